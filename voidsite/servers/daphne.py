"""daphne, set up for many small messages."""

import asyncio
from collections.abc import Callable
from typing import Any

# This import installs Twisted's asyncio reactor, so it comes before the others.
from daphne.server import Server, twisted_loop  # isort: skip
from daphne.endpoints import build_endpoint_description_strings
from daphne.http_protocol import WebRequest
from daphne.ws_protocol import WebSocketProtocol
from twisted.internet.defer import Deferred

from games.web.bodies import largest_body
from voidsite import lifecycle
from voidsite.asgi import application
from voidsite.servers.framing import text_frame

RESTARTING = 4012  # the standard's 1012, which daphne will not send


class BoundedRequest(WebRequest):  # type: ignore[misc]
    """Twisted would spool a body of any size to disk. This keeps enough for Django to refuse it."""

    def handleContentChunk(self, data: bytes) -> None:  # noqa: N802 - Twisted's name
        if self.content.tell() <= largest_body(self.channel._path.decode("latin-1")):
            super().handleContentChunk(data)


class PromptSocket(WebSocketProtocol):  # type: ignore[misc]
    def handle_reply(self, message: dict[str, Any]) -> None:
        """Twisted would first wait to hear that the socket has room, as it nearly always has."""
        transport, text = self.transport, message.get("text")
        if not text or self.state != self.STATE_OPEN:
            super().handle_reply(message)
        elif transport.dataBuffer or transport._tempDataBuffer:
            transport.write(text_frame(text))
        else:
            frame = text_frame(text)
            sent = transport.writeSomeData(frame)
            if sent != len(frame):
                transport.write(frame[sent:] if isinstance(sent, int) else frame)


class GracefulServer(Server):  # type: ignore[misc]
    def listen_success(self, port: Any) -> None:
        self.port = port

    def kill_all_applications(self) -> Deferred[None]:
        return Deferred.fromFuture(twisted_loop.create_task(self._wind_down()))

    async def _wind_down(self) -> None:
        self.port.stopListening()
        for protocol in list(self.connections):
            if isinstance(protocol, WebSocketProtocol) and protocol.state == protocol.STATE_OPEN:
                protocol.serverClose(RESTARTING)
        running = [it.get("application_instance") for it in self.connections.values()]
        if running := list(filter(None, running)):
            await asyncio.wait(running, timeout=lifecycle.GRACE_SECONDS)
        await lifecycle.stop()
        await asyncio.sleep(0.05)  # Twisted writes the last responses on a later turn


def run(address: str, port: int, announce: Callable[[], None]) -> bool:
    def ready() -> None:
        build_protocol = server.http_factory.buildProtocol

        def build_bounded_protocol(peer: object) -> Any:
            protocol = build_protocol(peer)
            protocol.requestFactory = BoundedRequest
            return protocol

        server.http_factory.buildProtocol = build_bounded_protocol
        server.ws_factory.protocol = PromptSocket
        lifecycle.start(twisted_loop)
        announce()

    (endpoint,) = build_endpoint_description_strings(host=address, port=port)
    server = GracefulServer(
        application,
        endpoints=[f"{endpoint}:backlog=2048"],
        websocket_timeout=-1,  # a game may stay open in a tab for days
        ready_callable=ready,
        server_name="voidsite",
    )
    server.run()
    return not server.abort_start
