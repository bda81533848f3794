"""daphne, set up for many small messages."""

import asyncio
import gc
from collections.abc import Callable
from typing import Any

# This import installs Twisted's asyncio reactor, so it comes before the others.
from daphne.server import Server  # isort: skip
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from django.conf import settings
from django.urls import get_resolver

from games import worker


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Twisted would spool a body of any size to disk. This keeps enough for Django to refuse it."""

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802 - Twisted's name
        if self.content.tell() <= settings.DATA_UPLOAD_MAX_MEMORY_SIZE:
            super().handleContentChunk(data)


def run(application: object, address: str, port: int, announce: Callable[[], None]) -> bool:
    """Serve until told to stop. False if the port could not be opened."""

    tasks: list[asyncio.Task[None]] = []

    def ready() -> None:
        build_protocol = server.http_factory.buildProtocol

        def build_bounded_protocol(peer: object) -> Any:
            protocol = build_protocol(peer)
            protocol.requestFactory = BoundedRequest
            return protocol

        server.http_factory.buildProtocol = build_bounded_protocol
        _calm_the_collector()
        tasks.append(asyncio.get_event_loop().create_task(worker.work()))
        announce()

    (endpoint,) = build_endpoint_description_strings(host=address, port=port)
    server = Server(
        application,
        endpoints=[f"{endpoint}:backlog=1024"],
        websocket_timeout=-1,  # a game may stay open in a tab for days
        ready_callable=ready,
        server_name="voidsite",
    )
    server.run()
    return not server.abort_start


def _calm_the_collector() -> None:
    """Take all that start-up loaded out of the garbage collector's way, to shorten its pauses."""
    get_resolver().check()  # imports every view
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
