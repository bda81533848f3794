"""Telling the sockets at one table what has changed, each as much as it may know."""

from collections.abc import Awaitable, Callable, Mapping

from games.live.rooms import Listener, Pulse, Room
from games.matches import presence
from games.matches.delay import Gallery
from games.matches.match import Match, beats_for
from games.matches.messages import Heartbeat, OffersChanged, OrdersChanged, RematchOffered, Update
from games.matches.models import is_bot
from games.matches.presence import Presence
from games.matches.recording import as_json
from rules.kernel.beats import Beat


class Audience:
    """A frame is encoded once for each seat, and once for all the spectators."""

    def __init__(self, latest: Callable[[], Awaitable[Match]]) -> None:
        self.room = Room(self._pulse)
        self.gallery = Gallery(self.room, latest)
        self._match: Match | None = None

    def enter(self, listener: Listener) -> None:
        self.room.enter(listener)
        self._count()

    def leave(self, listener: Listener) -> None:
        self.room.leave(listener)
        self._count()

    def shown_to(self, viewer: int | None) -> Match | None:
        """The moment that a viewer has been sent."""
        match = self._match
        return self.gallery.match if match and match.is_delayed_for(viewer) else match

    async def tell_row(self, match: Match, seq: int, beats: list[Beat]) -> None:
        def frame(seat: int | None) -> object:
            if seq == match.seq:
                return match.update(beats, seat)
            return Update(seq, "playing", beats_for(beats, seat), None, None, False, None)

        await self._tell(match, frame, public=not match.game.delay)

    async def tell_the_rest(self, match: Match) -> None:
        """Whatever takes no row."""
        before, self._match = self._match, match
        if not before or not self.room:
            return
        if before.faces != match.faces:
            self._count()
            if before.head:
                await self._tell(match, match.sync, public=not match.game.delay)
        if match.rematch and match.rematch != before.rematch:
            offered = RematchOffered(match.rematch)
            await self._tell(match, lambda _: offered, public=match.game.is_public)
        if before.offers is not match.offers and before.open_offers() != match.open_offers():
            await self._tell(match, lambda _: OffersChanged(match.open_offers()), public=False)
        if before.orders != match.orders:
            for player, old, new in zip(match.players, before.orders, match.orders, strict=False):
                if player and old != new:
                    await self.room.whisper(player, as_json(OrdersChanged(new)))
        if match.game.delay:
            self.gallery.stir(match)

    async def _tell(
        self, match: Match, frame: Callable[[int | None], object], *, public: bool
    ) -> None:
        room = self.room
        seated = [(seat, it) for seat, it in enumerate(match.players) if it and room.count(it)]
        private = {player: as_json(frame(seat)) for seat, player in seated}
        watched = public and len(room) > sum(map(room.count, private))
        await room.publish(as_json(frame(None)) if watched else None, private)

    def _count(self) -> None:
        if match := self._match:
            seats = [self.room.count(it) if it else 0 for it in (*match.players, None)[:2]]
            here = Presence(len(self.room) - sum(seats), (seats[0] > 0, seats[1] > 0))
            presence.note(match.game.id, here)

    def _pulse(self) -> Mapping[int | None, Pulse]:
        players = self._match.players if self._match else ()
        return {viewer: self._pulse_for(viewer) for viewer in {None, *players}}

    def _pulse_for(self, viewer: int | None) -> Pulse:
        match = self.shown_to(viewer)
        if match is None:
            return Pulse(0, as_json(Heartbeat(0, 0, (False, False))))
        present = presence.at(match.game.id)
        bots = [*map(is_bot, match.players), False]
        online = (bots[0] or present.online[0], bots[1] or present.online[1])
        online = (False, False) if match.delayed else online
        beat = Heartbeat(match.seq, present.watching, online, match.clocks())
        return Pulse(match.seq, as_json(beat))
