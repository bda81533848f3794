"""The websocket at /ws/watch/, which keeps the lists of /watch/ up to date."""

import asyncio
import logging
from contextlib import suppress
from typing import Any
from urllib.parse import parse_qs

from msgspec import Struct

from games.live import relay
from games.live.rooms import Listener
from games.matches.consumer import SOCKETS
from games.matches.recording import as_json
from games.watching import board
from games.watching.board import Cards
from games.web.database import read
from games.web.refusals import Denied

logger = logging.getLogger(__name__)

POLL_SECONDS = 3  # answers and the passing of a delay send no hint, so the lists are also polled
PAUSE_SECONDS = 0.5  # hints that come within it share one redraw


class Lists(Struct, tag="lists", tag_field="type"):
    """Each list's games in order, with their HTML, or null where the client has it already."""

    lists: dict[str, list[tuple[str, str | None]]]


class Feed:
    """Redraws the board for as long as anyone follows it."""

    def __init__(self) -> None:
        self.lists: dict[str, Cards] = {}
        self.followers: set[asyncio.Event] = set()
        self._task: asyncio.Task[None] | None = None

    def follow(self, changed: asyncio.Event) -> None:
        self.followers.add(changed)
        if self.lists:
            changed.set()
        self._task = self._task or asyncio.create_task(self._run())

    async def _run(self) -> None:
        hinted = asyncio.Event()
        with relay.listening("lobby", lambda _: hinted.set()):
            while self.followers:
                hinted.clear()
                await self._redraw()
                await asyncio.sleep(PAUSE_SECONDS)
                with suppress(TimeoutError):
                    await asyncio.wait_for(hinted.wait(), POLL_SECONDS - PAUSE_SECONDS)
        self.lists, self._task = {}, None

    async def _redraw(self) -> None:
        try:
            drawn = await read(board.current, 0)
        except Exception:
            logger.exception("The lists could not be drawn, and will be tried again.")
            return
        # `strip` also gives a plain `str`, which JSON takes and Django's safe string is not.
        self.lists = {
            name: {key: html.strip() for key, html in cards.items()}
            for name, cards in drawn.lists.items()
        }
        for changed in self.followers:
            changed.set()


_feed = Feed()


async def follow_lists(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """Any message acknowledges a frame, and the next waits for that: a slow reader only skips."""
    listener, changed, ready = Listener(send, None), asyncio.Event(), asyncio.Event()
    held = parse_qs(scope["query_string"].decode("latin-1")).get("held", [""])[0].split(",")
    await receive()
    await send({"type": "websocket.accept"})
    try:
        with SOCKETS.holding(scope["address"]):
            _feed.follow(changed)
            async with asyncio.TaskGroup() as tasks:
                sending = tasks.create_task(_send_changes(listener, changed, ready, held))
                while (await receive())["type"] == "websocket.receive":
                    ready.set()
                sending.cancel()
    except Denied as denied:
        await listener.close(4000 + denied.status)
    finally:
        _feed.followers.discard(changed)


async def _send_changes(
    listener: Listener, changed: asyncio.Event, ready: asyncio.Event, held: list[str]
) -> None:
    shown: dict[str, Cards] = {}

    def has(name: str, key: str, html: str) -> bool:
        return shown[name].get(key) == html if shown else board.stamp(html) in held

    while await changed.wait():
        changed.clear()
        lists = {
            name: [(key, None if has(name, key, html) else html) for key, html in cards.items()]
            for name, cards in _feed.lists.items()
            if name not in shown or [*shown[name].items()] != [*cards.items()]
        }
        if lists:
            shown = _feed.lists
            ready.clear()
            await listener.tell(as_json(Lists(lists)))
            await ready.wait()
