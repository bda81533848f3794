"""Hints that something has changed, by topic. The database holds the change itself.

With Redis they reach every process, but any of them may be lost on the way.
"""

import asyncio
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Protocol

# Called on the event loop with a hint's text, or with None if hints may have been lost.
Hear = Callable[[str | None], None]


class Link(Protocol):
    """The way to the other processes."""

    def publish(self, topic: str, text: str) -> None: ...

    def follow(self, topic: str) -> None:
        """The topic has gained its first listener, or lost its last."""


link: Link | None = None
listeners: dict[str, dict[Hear, asyncio.AbstractEventLoop]] = {}


@contextmanager
def listening(topic: str, hear: Hear) -> Iterator[None]:
    if link and topic not in listeners:
        link.follow(topic)
    listeners.setdefault(topic, {})[hear] = asyncio.get_running_loop()
    try:
        yield
    finally:
        del listeners[topic][hear]
        if not listeners[topic]:
            del listeners[topic]
            if link:
                link.follow(topic)


def announce(topic: str, text: str = "") -> None:
    """Tell the topic's listeners in every process. Call it from any thread, after the commit."""
    deliver(topic, text)
    pass_on(topic, text)


def pass_on(topic: str, text: str = "") -> None:
    """The same, for the other processes alone."""
    if link:
        link.publish(topic, text)


def deliver(topic: str, text: str | None) -> None:
    for hear, loop in list(listeners.get(topic, {}).items()):
        loop.call_soon_threadsafe(hear, text)
