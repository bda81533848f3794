"""The games that this process has in memory. All of it is a cache: the log is the truth."""

import asyncio
import logging
from collections import OrderedDict
from dataclasses import replace
from typing import Any
from weakref import WeakValueDictionary

from asgiref.sync import async_to_sync
from django.db import IntegrityError, transaction

from games.live.rooms import Room
from games.matches import history, standing
from games.matches.match import Match, beats_for, restore
from games.matches.messages import Heartbeat, OrdersChanged, RematchOffered, Sync, Update
from games.matches.models import Row
from games.matches.recording import as_json, record
from games.matches.running import rules_running
from games.matches.writer import WRITER, Entry
from games.web.database import read
from games.web.refusals import Denied
from rules.kernel import run
from rules.kernel.beats import Beat
from rules.kernel.prompts import Refusal
from rules.kernel.run import Step

logger = logging.getLogger(__name__)

KEPT_WITHOUT_SOCKETS = 500
GONE = 4404
BY_ORDER = "A standing order gave that answer."


class Venue:
    """One game's latest moment and its room.

    The lock keeps this process's updates in order. Between processes, the unique insert decides.
    """

    def __init__(self, game_id: str) -> None:
        self.id = game_id
        self.lock = asyncio.Lock()
        self.room = Room(self._pulse)
        self.match: Match | None = None
        self.loop = asyncio.get_running_loop()

    async def current(self) -> Match:
        if self.match:
            return self.match
        async with self.lock:
            return self.match or await self.reload()

    async def reload(self) -> Match:
        """Read the database again, and tell the room what is new. Hold the lock."""
        before = self.match
        match, correction = restore(await read(history.load, self.id))
        missed = []
        if before and self.room:
            rows = history.rows_after(self.id, before.seq).filter(seq__lte=match.seq)
            missed = await read(list, rows)
        self.match = None if correction else match  # others wait for a correction to be committed
        for row in missed:
            await self._announce(match, row.seq, history.decode_beats(row.beats))
        if before and match.rematch and match.rematch != before.rematch:
            await self.room.publish(as_json(RematchOffered(match.rematch)))
        if correction:
            row = record(self.id, match.seq + 1, Row.Kind.CORRECTION, correction)
            await self.commit(advanced(match, row, correction), correction.beats)
        await self._announce_orders(before, match)
        return await self.follow_orders()

    async def follow_orders(self) -> Match:
        """Give each answer that a standing order settles, as its seat would have. Hold the lock."""
        while (match := self.match) and (position := match.position) and not match.result:
            assert position.prompt
            assert position.waiting
            seat = position.waiting.seat
            option = standing.decide(position.prompt, match.orders[seat])
            if option is None:
                break
            try:
                with rules_running(match, match.players[seat], [option]):
                    step = replace(run.answer(position, seat, [option]), final=BY_ORDER)
                row = record(self.id, match.seq + 1, Row.Kind.ANSWER, step, seat, as_json([option]))
                await self.commit(advanced(match, row, step), step.beats)
            except Refusal:
                break  # the prompt stands, so the player can still answer it
        assert self.match
        return self.match

    async def commit(self, match: Match, beats: list[Beat]) -> Match:
        """Append a new moment's row; only then show it to anyone. Hold the lock."""
        assert match.head
        try:
            await WRITER.append(Entry(match.game, match.head, match.result))
        except IntegrityError:
            await self.reload()
            raise stale() from None
        except Exception:
            logger.exception("Row %s of game %s could not be written.", match.seq, self.id)
            raise Denied(503, "The server could not save that. Try again.") from None
        before, self.match = self.match, match
        await self._announce(match, match.seq, beats)
        await self._announce_orders(before, match)
        return match

    async def _announce_orders(self, before: Match | None, match: Match) -> None:
        if before and before.orders != match.orders:
            for player, old, new in zip(match.players, before.orders, match.orders, strict=False):
                if player and old != new:
                    await self.room.whisper(player, as_json(OrdersChanged(new)))

    async def _announce(self, match: Match, seq: int, beats: list[Beat]) -> None:
        def frame(seat: int | None) -> str:
            if seq == match.seq:
                return as_json(match.update(beats, seat))
            return as_json(Update(seq, "playing", beats_for(beats, seat), None, None, False, None))

        if self.room:
            private = {player: frame(seat) for seat, player in enumerate(match.players) if player}
            await self.room.publish(frame(None), private)

    def _pulse(self) -> tuple[int, str]:
        match = self.match
        seq = match.seq if match else 0
        seats = [match.seat_of(viewer) if match else None for viewer in self.room.viewers()]
        return seq, as_json(Heartbeat(seq, seats.count(None), (0 in seats, 1 in seats)))


# A venue lives while a socket or a call holds it, or while it is among the recently used.
_venues: WeakValueDictionary[str, Venue] = WeakValueDictionary()
_recent: OrderedDict[str, Venue] = OrderedDict()


async def visit(game_id: str) -> tuple[Venue, Match]:
    if (venue := _venues.get(game_id)) is None:
        venue = _venues[game_id] = Venue(game_id)
    match = await venue.current()
    _recent[game_id] = venue
    _recent.move_to_end(game_id)
    if len(_recent) > KEPT_WITHOUT_SOCKETS:
        _recent.popitem(last=False)
    return venue, match


def view(game_id: str, player: int | None) -> Sync:
    """For views, which run in threads."""
    _, match = async_to_sync(visit)(game_id)
    return match.sync(match.seat_of(player))


async def changed(game_id: str) -> None:
    """Call this after changing a game by any way but `Venue.commit`."""
    if venue := _venues.get(game_id):
        await asyncio.shield(_refresh(venue))


def changed_on_commit(game_id: str) -> None:
    """`changed`, from any thread, once its transaction commits. It waits for nothing."""

    def refresh() -> None:
        if venue := _venues.get(game_id):
            asyncio.run_coroutine_threadsafe(changed(game_id), venue.loop)

    transaction.on_commit(refresh)


async def _refresh(venue: Venue) -> None:
    async with venue.lock:
        try:
            await venue.reload()
        except Denied as denied:
            if denied.status == 404:
                venue.match = None
                await venue.room.close(GONE)


def advanced(match: Match, row: Row, step: Step[Any]) -> Match:
    orders = tuple(map(standing.next_turn, match.orders)) if row.keyframe else match.orders
    position = step.position
    return replace(
        match, head=row, position=position, layers={}, result=position.result, orders=orders
    )


def stale() -> Denied:
    return Denied(409, "The game has moved on since you saw it.")
