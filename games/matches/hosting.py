"""The games that this process has in memory. All of it is a cache: the database is the truth."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import AsyncIterator, Callable
from contextlib import ExitStack, asynccontextmanager, suppress
from functools import partial
from weakref import WeakValueDictionary, finalize

from asgiref.sync import async_to_sync
from django.db import IntegrityError, transaction

from games.live import relay
from games.matches import changes, clocks, history, standing, uptime
from games.matches.audience import Audience
from games.matches.changes import Change
from games.matches.chatroom import ChatRoom
from games.matches.match import Match, restore
from games.matches.messages import Sync
from games.matches.writer import WRITER, Entry
from games.web.database import read
from games.web.refusals import Denied
from rules.kernel.prompts import Refusal

logger = logging.getLogger(__name__)

KEPT_WITHOUT_SOCKETS = 500
GONE = 4404
NEW_ROW = "row"  # a hint that nothing but the log has changed

# Each is told of every new moment that this process commits or loads.
on_turn: list[Callable[[Match], None]] = []


class Venue:
    """One game's latest moment, and those who follow it.

    The lock keeps this process's updates in order. Between processes, the unique insert decides.
    """

    def __init__(self, game_id: str) -> None:
        self.id = game_id
        self.loop = asyncio.get_running_loop()
        self.lock = asyncio.Lock()
        self.audience = Audience(self.current)
        self.chat = ChatRoom(game_id)
        self.match: Match | None = None
        self.doubted = False  # a refresh has failed, and is still owed
        self._refreshing = 0

    async def current(self) -> Match:
        if self.match and not self._refreshing:
            return self.match
        async with self.lock:
            return self.match or await self.reload()

    @asynccontextmanager
    async def showing(self, viewer: int | None) -> AsyncIterator[Match]:
        """The moment that a viewer may see. No update is sent to them until the block ends."""
        async with self.lock:
            match = self.match or await self.reload()
            if not match.is_delayed_for(viewer):
                yield match
                return
        gallery = self.audience.gallery
        async with gallery.lock:
            yield await gallery.catch_up()
        gallery.stir(match)

    async def seen_by(self, viewer: int | None) -> Match:
        match = await self.current()
        if not match.is_delayed_for(viewer):
            return match
        async with self.showing(viewer) as delayed:
            return delayed

    async def reload(self) -> Match:
        """Read the database again, and tell the audience what is new. Hold the lock."""
        before = self.match
        stored = await read(history.load, self.id, before.seq if before else 0)
        if stored.game.clock:
            await uptime.make_sure()
        match, correction = restore(stored, before)
        missed = []
        if before and self.audience.room and before.seq < match.seq:
            rows = history.rows_after(self.id, before.seq).filter(seq__lte=match.seq)
            missed = await read(list, rows)
        self.match = None if correction else match  # others wait for a correction to be committed
        for row in missed:
            await self.audience.tell_row(match, row.seq, history.decode_beats(row.beats))
        if correction:
            await self.commit(changes.corrected(match, correction))
        else:
            await self._show(match)
        if before and match.game.declined and not before.game.declined:
            await self.audience.room.close(GONE)
        return await self.follow_orders()

    async def follow_orders(self) -> Match:
        """Give each answer that a standing order settles, as its seat would have. Hold the lock."""
        while (match := self.match) and (position := match.position) and not match.result:
            assert position.prompt
            assert position.waiting
            seat = position.waiting.seat
            option = standing.decide(position.prompt, match.orders[seat])
            if option is None or clocks.is_paused(match.head):
                break
            try:
                await self.commit(changes.answered(match, seat, [option], changes.BY_ORDER))
            except Refusal:
                break  # the prompt stands, so the player can still answer it
        assert self.match
        return self.match

    async def commit(self, change: Change) -> None:
        """Append a new moment's row; only then show it to anyone. Hold the lock."""
        match = change.match
        assert match.head
        try:
            await WRITER.append(Entry(match.game, match.head, match.result, change.also))
        except IntegrityError:
            await self.reload()
            raise stale() from None
        except Exception:
            logger.exception("Row %s of game %s could not be written.", match.seq, self.id)
            raise Denied(503, "The server could not save that. Try again.") from None
        relay.pass_on(_topic(self.id), NEW_ROW)
        await self._advance(change)

    async def keep_up(self) -> None:
        """Take in the rows that other processes have written."""
        async with self.lock:
            match = self.match or await self.reload()
            for row in await read(list, history.rows_after(self.id, match.seq)):
                if not (change := changes.repeated(match, row)):
                    await self.reload()
                    return
                await self._advance(change)
                match = change.match

    async def _advance(self, change: Change) -> None:
        self.match = match = change.match
        await self.audience.tell_row(match, match.seq, change.beats)
        await self._show(match)

    async def _show(self, match: Match) -> None:
        await self.audience.tell_the_rest(match)
        for hear in on_turn:
            hear(match)

    async def refresh(self) -> None:
        """Catch up with everything in the database: rows, seats, names, offers and chat."""
        self._refreshing += 1
        try:
            async with self.lock:
                match = await self.reload()
        except Denied as denied:
            self.doubted = denied.status != 404
            if denied.status == 404:
                self.match = None
                await self.audience.room.close(GONE)
            return
        finally:
            self._refreshing -= 1
        self.doubted = False
        await self.chat.catch_up(match)


# A venue lives while a socket or a call holds it, or while it is among the recently used.
_venues: WeakValueDictionary[str, Venue] = WeakValueDictionary()
_recent: OrderedDict[str, Venue] = OrderedDict()


async def visit(game_id: str) -> tuple[Venue, Match]:
    if (venue := _venues.get(game_id)) is None:
        venue = _venues[game_id] = Venue(game_id)
        if relay.link:
            _listen_for_life(venue)
    match = await venue.current()
    _recent[game_id] = venue
    _recent.move_to_end(game_id)
    if len(_recent) > KEPT_WITHOUT_SOCKETS:
        _recent.popitem(last=False)
    return venue, match


async def seen_by(game_id: str, viewer: int | None) -> Match:
    venue, _ = await visit(game_id)
    return await venue.seen_by(viewer)


def view(game_id: str, player: int | None) -> Sync:
    """For views, which run in threads."""

    async def look() -> Sync:
        venue, match = await visit(game_id)
        if written > match.seq:
            await venue.keep_up()
        match = await venue.seen_by(player)
        return match.sync(match.seat_of(player))

    # Another process may have answered this caller a moment ago.
    written = history.last_rows([game_id]).get(game_id, 0)
    return async_to_sync(look)()


async def changed(game_id: str) -> None:
    """Call this after changing a game by any way but `Venue.commit`."""
    relay.pass_on(_topic(game_id))
    if venue := _venues.get(game_id):
        await asyncio.shield(venue.refresh())


def changed_on_commit(game_id: str) -> None:
    """`changed`, from any thread, once its transaction commits. It waits for nothing."""

    def hint() -> None:
        relay.pass_on(_topic(game_id))
        _hear(game_id, None)

    transaction.on_commit(hint)


def venues() -> list[Venue]:
    return list(_venues.values())


def _topic(game_id: str) -> str:
    return f"game/{game_id}"


def _listen_for_life(venue: Venue) -> None:
    listening = ExitStack()
    listening.enter_context(relay.listening(_topic(venue.id), partial(_hear, venue.id)))
    finalize(venue, venue.loop.call_soon_threadsafe, listening.close).atexit = False


def _hear(game_id: str, hint: str | None) -> None:
    async def catch_up(venue: Venue) -> None:
        with suppress(Denied):  # the next sweep tries again
            await (venue.keep_up() if hint == NEW_ROW else venue.refresh())

    if (venue := _venues.get(game_id)) and not venue.loop.is_closed():
        asyncio.run_coroutine_threadsafe(catch_up(venue), venue.loop)


def stale() -> Denied:
    return Denied(409, "The game has moved on since you saw it.")
