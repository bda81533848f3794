"""Hints that something has changed, by topic. The database holds the change itself."""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager

# Called on the event loop with a hint's text, or with None if hints may have been lost.
Hear = Callable[[str | None], None]

_listeners: dict[str, dict[Hear, asyncio.AbstractEventLoop]] = {}


@contextmanager
def listening(topic: str, hear: Hear) -> Iterator[None]:
    _listeners.setdefault(topic, {})[hear] = asyncio.get_running_loop()
    try:
        yield
    finally:
        del _listeners[topic][hear]
        if not _listeners[topic]:
            del _listeners[topic]


def announce(topic: str, text: str = "") -> None:
    """Tell the topic's listeners in every process. Call it from any thread, after the commit."""
    for hear, loop in list(_listeners.get(topic, {}).items()):
        loop.call_soon_threadsafe(hear, text)
