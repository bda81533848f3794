"""A room is the sockets, in this process, that follow one numbered stream of updates."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Collection, Mapping
from dataclasses import dataclass
from typing import Any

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
        await self._try({"type": "websocket.send", "text": text})

    async def close(self, code: int) -> None:
        await self._try({"type": "websocket.close", "code": code})

    async def _try(self, message: dict[str, Any]) -> None:
        try:
            await self.send(message)
        except Exception:
            # A socket that is closing raises, each server in its own way. Others must still hear.
            logger.debug("A send failed.", exc_info=True)


class Room:
    def __init__(self, pulse: Callable[[], tuple[int, str]]) -> None:
        """`pulse` gives the number of the latest update, and the heartbeat to send."""
        self._pulse = pulse
        self._listeners: dict[Listener, None] = {}
        self._heart: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._listeners)

    def __contains__(self, listener: Listener) -> bool:
        return listener in self._listeners

    def enter(self, listener: Listener) -> None:
        self._listeners[listener] = None
        if self._heart is None:
            self._heart = asyncio.create_task(self._beat())

    def leave(self, listener: Listener) -> None:
        self._listeners.pop(listener, None)

    def viewers(self) -> Collection[int | None]:
        return [listener.viewer for listener in self._listeners]

    async def publish(self, public: str, private: Mapping[int, str] = {}) -> None:
        """Send each viewer in `private` their own frame, and then everyone else the public one."""
        others = []
        for listener in list(self._listeners):
            if listener.viewer is not None and listener.viewer in private:
                await listener.tell(private[listener.viewer])
            else:
                others.append(listener)
        for listener in others:
            await listener.tell(public)

    async def whisper(self, viewer: int, text: str) -> None:
        for listener in list(self._listeners):
            if listener.viewer == viewer:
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
                due, _ = self._pulse()
                await asyncio.sleep(HEARTBEAT_SECONDS)
                for listener in list(self._listeners):
                    if due - listener.acknowledged > MOST_UNACKNOWLEDGED:
                        await self._drop(listener, FELL_BEHIND)
                if self._listeners:
                    await self.publish(self._pulse()[1])
        finally:
            self._heart = None

    async def _drop(self, listener: Listener, code: int) -> None:
        self.leave(listener)
        await listener.close(code)
