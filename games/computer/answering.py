"""Playing the bots' seats, through the same service as people.

Every process that has a game in memory may think about it. The row's unique insert lets one answer.
"""

import asyncio
import contextvars
import logging

import msgspec

from games.computer import pacing, pool
from games.matches import endings, hosting, play, presence
from games.matches.match import Match
from games.matches.models import Game, Seat, is_bot
from games.matches.running import position_of
from games.web.database import read
from games.web.refusals import Denied

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1
LOOK_FOR_SPECTATORS_SECONDS = 0.5
WITH_BOTS = {Game.Kind.COMPUTER.value, Game.Kind.LESSON.value, Game.Kind.EXHIBITION.value}
PASSING = {429, 503}  # refusals that are no fault of the answer

_playing: dict[str, asyncio.Task[None]] = {}


def notice(match: Match) -> None:
    """Called with each new moment of every game."""
    game = match.game
    if game.kind in WITH_BOTS and game.id not in _playing and _awaited_bot(match):
        # It outlives the request that set it off, so it takes nothing of that request's context.
        _playing[game.id] = asyncio.create_task(_play(game.id), context=contextvars.Context())


async def _play(game_id: str) -> None:
    """For as long as a bot is awaited. If it fails, `due` starts it again."""
    try:
        while holder := _awaited_bot(match := (await hosting.visit(game_id))[1]):
            if match.game.kind == Game.Kind.EXHIBITION and not presence.at(game_id).watching:
                await asyncio.sleep(LOOK_FOR_SPECTATORS_SECONDS)
                continue
            try:
                await _answer(match, holder)
            except Denied as denied:
                if denied.status in PASSING:
                    await asyncio.sleep(RETRY_SECONDS)
                elif denied.status == 409:
                    await hosting.changed(game_id)
                elif match.game.kind == Game.Kind.EXHIBITION:
                    await endings.resign(game_id, holder)  # nobody else could end it
                else:
                    raise
    except Exception:
        logger.exception("The computer cannot go on with game %s.", game_id)
    finally:
        del _playing[game_id]


async def _answer(match: Match, holder: int) -> None:
    prompt, game_id = position_of(match).prompt, match.game.id
    assert prompt
    bot = await read(Seat.objects.values_list("bot", flat=True).get, pk=-holder)
    person = max(filter(None, match.players))  # or, in an exhibition, one of the bots
    try:
        value = await pool.think(match, bot, person)
        await asyncio.sleep(pacing.pause(match))
        await play.answer(game_id, holder, match.seq, value)
    except Exception as error:
        if isinstance(error, Denied) and error.status in {409, *PASSING}:
            raise
        logger.exception("The %s bot failed in game %s, and takes the default.", bot, game_id)
        await play.answer(game_id, holder, match.seq, msgspec.to_builtins(prompt.default))


def _awaited_bot(match: Match) -> int | None:
    if match.head is None or match.head.waiting is None:
        return None
    holder = match.players[match.head.waiting]
    return holder if is_bot(holder) else None
