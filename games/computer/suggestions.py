"""What the strongest bot would answer in a player's place."""

from games.computer import pool
from games.matches import previews
from games.matches.hosting import stale, visit
from games.matches.models import is_bot
from games.matches.running import position_of, seat_held
from games.web.limits import Allowance, Quota
from games.web.refusals import Denied
from rules.kernel.prompts import Preview
from rules.registry import players

SUGGESTIONS = Allowance("suggestions from your address", burst=60, rate=1)
AT_ONCE = Quota("suggestions at once", 2)


async def suggest(game_id: str, player: int, address: str, seq: int) -> Preview:
    _, match = await visit(game_id)
    seat = seat_held(match, player)
    if not any(map(is_bot, match.players)):
        raise Denied(422, "Moves are suggested only in games against the computer.")
    waiting = position_of(match).waiting
    if seq != match.seq:
        raise stale()
    if waiting and waiting.seat != seat:
        raise Denied(403, "It is your opponent's decision.")
    SUGGESTIONS.take(address)
    with AT_ONCE.holding(player):
        value = await pool.think(match, players(match.game.system).offers[-1].id, player)
    return await previews.preview(game_id, player, seq, value)
