"""A room is the sockets, in this process, that follow one numbered stream of updates."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from typing import Any, NamedTuple

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 5
MOST_UNACKNOWLEDGED = 64
FELL_BEHIND = 4008

Send = Callable[[dict[str, Any]], Awaitable[None]]


@dataclass(slots=True, eq=False)
class Listener:
    send: Send  # an ASGI `send`
    viewer: int | None  # who is signed in
    acknowledged: int = 0

    async def tell(self, text: str) -> None:
        await self.offer({"type": "websocket.send", "text": text})

    async def close(self, code: int) -> None:
        await self.offer({"type": "websocket.close", "code": code})

    async def offer(self, message: dict[str, Any]) -> None:
        try:
            await self.send(message)
        except Exception:
            # A socket that is closing raises, each server in its own way. Others must still hear.
            logger.debug("A send failed.", exc_info=True)


class Pulse(NamedTuple):
    seq: int  # the number of the latest update
    text: str  # the heartbeat to send


class Room:
    def __init__(self, pulse: Callable[[], Mapping[int | None, Pulse]]) -> None:
        """`pulse` is by viewer. Those whom it leaves out get the one under None."""
        self._pulse = pulse
        self._listeners: dict[Listener, None] = {}
        self._by_viewer: dict[int | None, dict[Listener, None]] = {}
        self._heart: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._listeners)

    def __contains__(self, listener: Listener) -> bool:
        return listener in self._listeners

    def enter(self, listener: Listener) -> None:
        self._listeners[listener] = None
        self._by_viewer.setdefault(listener.viewer, {})[listener] = None
        if self._heart is None:
            self._heart = asyncio.create_task(self._beat())

    def leave(self, listener: Listener) -> None:
        if listener in self._listeners:
            del self._listeners[listener], self._by_viewer[listener.viewer][listener]
            if not self._by_viewer[listener.viewer]:
                del self._by_viewer[listener.viewer]

    def count(self, viewer: int) -> int:
        return len(self._by_viewer.get(viewer, ()))

    async def publish(self, public: str | None, private: Mapping[int, str | None] = {}) -> None:
        """Send each viewer in `private` their own frame, and then everyone else the public one.

        None sends nothing.
        """
        for viewer, text in private.items():
            if text:
                await self.whisper(viewer, text)
        if public:
            message = {"type": "websocket.send", "text": public}
            for listener in list(self._listeners):
                if listener.viewer not in private:
                    await listener.offer(message)

    async def whisper(self, viewer: int, text: str) -> None:
        for listener in list(self._by_viewer.get(viewer, ())):
            await listener.tell(text)

    async def close(self, code: int) -> None:
        for listener in list(self._listeners):
            await self._drop(listener, code)

    async def _beat(self) -> None:
        """daphne buffers without bound for a reader that has stalled, so those are dropped.

        Each is judged against the previous beat: a burst of updates alone drops nobody.
        """
        try:
            while self._listeners:
                due = self._pulse()
                await asyncio.sleep(HEARTBEAT_SECONDS)
                for listener in list(self._listeners):
                    seq = due.get(listener.viewer, due[None]).seq
                    if seq - listener.acknowledged > MOST_UNACKNOWLEDGED:
                        await self._drop(listener, FELL_BEHIND)
                pulse = self._pulse()
                own = {viewer: it.text for viewer, it in pulse.items() if viewer}
                await self.publish(pulse[None].text, own)
        finally:
            self._heart = None

    async def _drop(self, listener: Listener, code: int) -> None:
        self.leave(listener)
        await listener.close(code)
