"""Ending a game from outside its rules: by resigning, aborting, claiming or a ruling."""

from django.db import IntegrityError

from games.matches import changes, history, hosting, uptime, writer
from games.matches.changes import Change
from games.matches.match import ABANDONED_AFTER, Match
from games.matches.messages import Update
from games.matches.models import Game, Row
from games.matches.moving import make
from games.web.refusals import Denied
from rules.kernel.beats import player as player_in


async def resign(game_id: str, player: int | None) -> Update:
    async def move(match: Match, seat: int) -> Change:
        return changes.ended(match, Row.Kind.RESIGN, 1 - seat, f"{player_in(seat)} resigns.", seat)

    return await make(move, game_id, player)


async def abort(game_id: str, player: int | None) -> Update:
    async def move(match: Match, seat: int) -> Change:
        if match.game.kind == Game.Kind.LEAGUE:
            raise Denied(422, "A league game cannot be aborted. Ask its organiser.")
        if not match.may_abort(seat):
            raise Denied(422, "Both sides have moved, so the game can no longer be aborted.")
        text = f"{player_in(seat)} aborts the game."
        return changes.ended(match, Row.Kind.ABORT, None, text, seat)

    return await make(move, game_id, player)


async def claim(game_id: str, player: int | None) -> Update:
    async def move(match: Match, seat: int) -> Change:
        await uptime.make_sure()
        if match.claim_in(seat) != 0:
            raise Denied(
                422,
                "A game can be claimed only if no clock is running, and your opponent has kept "
                f"you waiting for {ABANDONED_AFTER.days} days.",
            )
        text = f"{player_in(1 - seat)} has abandoned the game."
        return changes.ended(match, Row.Kind.CLAIM, seat, text, seat)

    return await make(move, game_id, player)


def by_ruling(game_id: str, winner: int | None, text: str) -> bool:
    """End a game in the caller's transaction, if it is in play. `text` names seats as beats do."""
    game = history.find(game_id)
    while (head := history.head_of(game_id)) and head.waiting is not None:
        scene = history.scene_at(game_id, head.seq)
        row, _, result = changes.ending(head, scene, Row.Kind.RULING, winner, text)
        try:
            writer.insert([writer.Entry(game, row, result)])
        except IntegrityError:
            continue  # an answer got in first
        hosting.changed_on_commit(game_id)
        return True
    return False
