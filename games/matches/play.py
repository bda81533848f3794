"""What a seat can do to a game: answer, undo, resign and give standing orders.

Each runs on the event loop, and returns once what it wrote is committed.
"""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace

from games.matches import history, standing
from games.matches.hosting import advanced, changed, stale, visit
from games.matches.match import Match
from games.matches.messages import OrdersChanged, StandingOrder, Update
from games.matches.models import Row
from games.matches.recording import as_json, record
from games.matches.running import (
    position_of,
    require_playing,
    rules_running,
    seat_held,
    wait_for_share,
)
from games.web.database import read, write
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.kernel import run
from rules.kernel.beats import Beat, Result
from rules.kernel.beats import player as player_in
from rules.kernel.save import load
from rules.kernel.scene import Group, Status

# Nothing else bounds how long a log can grow.
UNDOS = Allowance("undos", burst=200, rate=0.2)
ORDERS = Allowance("standing orders", burst=100, rate=1)

# Given the latest moment and the caller's seat: the next moment, and the beats that lead to it.
Move = Callable[[Match, int], Awaitable[tuple[Match, list[Beat]]]]


async def answer(game_id: str, player: int | None, seq: int, value: object) -> Update:
    async def move(match: Match, seat: int) -> tuple[Match, list[Beat]]:
        position = position_of(match)
        if position.waiting and position.waiting.seat != seat:
            raise Denied(403, "It is your opponent's decision.")
        with rules_running(match, player, value):
            step = run.answer(position, seat, value)
            row = record(game_id, match.seq + 1, Row.Kind.ANSWER, step, seat, as_json(value))
        return advanced(match, row, step), step.beats

    return await _make(move, game_id, player, seq)


async def undo(game_id: str, player: int | None, seq: int) -> Update:
    async def move(match: Match, seat: int) -> tuple[Match, list[Beat]]:
        position, head = position_of(match), match.head
        assert head
        if head.seat not in {None, seat}:
            raise Denied(422, "That cannot be undone: your opponent has answered since.")
        if head.undo_to is None:
            raise Denied(422, head.final)
        UNDOS.take(player)
        target, state = await read(history.save_at, game_id, head.undo_to)
        with rules_running(match, player, "undo"):
            save = load(position.ruleset, state.encode(), target.progress.encode())
            step = run.undo(position, seat, save)
            row = record(game_id, match.seq + 1, Row.Kind.UNDO, step, seat)
        # A further undo takes back what led to the restored row, if that was this seat's too.
        row.undo_to, row.final = target.undo_to, target.final
        if target.seat not in {None, seat}:
            row.undo_to, row.final = None, "The answer before that was your opponent's."
        return advanced(match, row, step), step.beats

    return await _make(move, game_id, player, seq)


async def resign(game_id: str, player: int | None) -> Update:
    """It runs no rule, so a game whose rules fail can still be ended."""

    async def move(match: Match, seat: int) -> tuple[Match, list[Beat]]:
        status = match.scene(None).get("status")
        score = status.score if isinstance(status, Status) else (0, 0)
        result = Result(1 - seat, f"{player_in(seat)} resigns.", score)
        beats = [Beat(result.text, seat=seat)]
        row = Row(
            game_id=game_id,
            seq=match.seq + 1,
            kind=Row.Kind.RESIGN,
            seat=seat,
            beats=as_json(beats),
        )
        return replace(match, head=row, result=result), beats

    return await _make(move, game_id, player, None)


async def give_order(game_id: str, player: int | None, order: StandingOrder) -> OrdersChanged:
    """It applies at once, even to a reaction that is already being asked."""
    _, match = await visit(game_id)
    seat = seat_held(match, player)
    require_playing(match)
    group = match.scene(seat).get(order.group)
    own = isinstance(group, Group) and group.seat == seat
    if order.group and not own and order.policy != "inherit":
        raise Denied(422, "That is not one of your units.")
    ORDERS.take(player)
    await write(standing.store, game_id, seat, order, match.seq)
    await changed(game_id)
    _, match = await visit(game_id)
    return OrdersChanged(match.orders[seat])


def _make(move: Move, game_id: str, player: int | None, seq: int | None) -> Awaitable[Update]:
    async def make() -> Update:
        await wait_for_share(player)
        venue, match = await visit(game_id)
        seat = seat_held(match, player)
        async with venue.lock:
            match = venue.match or await venue.reload()
            if seq is not None and seq > match.seq:
                match = await venue.reload()  # the caller may have heard from another process
            require_playing(match)
            if seq is not None and seq != match.seq:
                raise stale()
            after, beats = await move(match, seat)
            await venue.commit(after, beats)
            await venue.follow_orders()
        return after.update(beats, seat)

    # A caller who hangs up between the commit and the broadcast must not stop the broadcast.
    return asyncio.shield(make())
