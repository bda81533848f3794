"""The spectators' delay. Their moment is read back from the log, so it survives a restart."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from datetime import datetime

from django.utils import timezone

from games.live.rooms import Room
from games.matches import history
from games.matches.match import Match
from games.matches.models import Game, Row
from games.matches.recording import as_json
from games.web.database import read
from rules.kernel.scene import Scene, fold

logger = logging.getLogger(__name__)

RETRY_SECONDS = 1


class Gallery:
    """What spectators have been shown of a delayed game.

    Its own lock keeps their updates in order, so the players never wait for it.
    """

    def __init__(self, room: Room, latest: Callable[[], Awaitable[Match]]) -> None:
        self.lock = asyncio.Lock()
        self.match: Match | None = None
        self._room = room
        self._latest = latest
        self._next_due: datetime | None = None  # if the next row is known
        self._stirred = asyncio.Event()
        self._task: asyncio.Task[None] | None = None

    async def catch_up(self) -> Match:
        """Show spectators each row whose time has come, and give their moment. Hold the lock."""
        live, before = await self._latest(), self.match
        rows: list[Row] = []
        if before is None or (self._is_behind(before, live) and not self._watched(live)):
            self._next_due = None
            head, scene = await read(_moment, live.game, live.seq)
        else:
            head, scene = before.head, before.layers[None]
            if self._is_behind(before, live):
                rows, self._next_due = await read(_released, live.game, before.seq, live.seq)
        players = dict.fromkeys(filter(None, live.players))
        for head in rows:
            beats = history.decode_beats(head.beats)
            for beat in beats:
                if beat.audience is None:
                    fold(scene, beat.patch)
            self.match = _as_of(live, head, scene)
            await self._room.publish(as_json(self.match.update(beats, None)), players)
        self.match = _as_of(live, head, scene)
        # With nothing shown before, any spectator here has just lost a seat.
        if before is None or (before.head and before.faces != live.faces):
            await self._room.publish(as_json(self.match.sync(None)), players)
        return self.match

    def stir(self, live: Match) -> None:
        """Call this when the game changes, and when a spectator arrives."""
        if self._watched(live):
            self._stirred.set()
            self._task = self._task or asyncio.create_task(self._follow())

    async def _follow(self) -> None:
        """It ends once the spectators have seen all that there is."""
        try:
            while self._stirred.is_set() or (self._next_due and self._room):
                self._stirred.clear()
                try:
                    async with self.lock:
                        await self.catch_up()
                except Exception:
                    logger.exception("Delayed rows could not be read, and will be tried again.")
                    self._next_due = timezone.now()
                    await asyncio.sleep(RETRY_SECONDS)
                if self._next_due:
                    await self._rest((self._next_due - timezone.now()).total_seconds())
        finally:
            self._task = None

    async def _rest(self, seconds: float) -> None:
        alarm = asyncio.get_running_loop().call_later(seconds, self._stirred.set)
        await self._stirred.wait()
        alarm.cancel()

    def _is_behind(self, shown: Match, live: Match) -> bool:
        return shown.seq < live.seq and (not self._next_due or self._next_due <= timezone.now())

    def _watched(self, live: Match) -> bool:
        return len(self._room) > sum(self._room.count(it) for it in live.players if it)


def _as_of(live: Match, head: Row | None, scene: Scene) -> Match:
    over = head is not None and head.waiting is None
    return replace(
        live,
        head=head,
        position=None,
        layers={None: scene},
        result=live.result if over else None,
        rematch=live.rematch if over else None,
        delayed=True,
    )


def _moment(game: Game, latest: int) -> tuple[Row | None, Scene]:
    seq = min(latest, history.last_seen(game))
    head = Row.objects.filter(game_id=game.id, seq=seq).first()
    return head, history.layers_at(game.id, seq)[None]


def _released(game: Game, shown: int, latest: int) -> tuple[list[Row], datetime | None]:
    """The rows that spectators may now see, and when the one after them is due."""
    seq = max(shown, min(latest, history.last_seen(game)))
    rows = history.rows_after(game.id, shown).defer("state", "progress", "keyframe")
    following = rows.filter(seq=seq + 1).values_list("at", flat=True).first()
    due = following + game.lag if following and seq < latest else None
    return list(rows.filter(seq__lte=seq)), due
