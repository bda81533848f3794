"""uvicorn, which reaches many spectators sooner."""

import asyncio
import signal
import socket
from collections.abc import Callable
from typing import Any

import uvicorn
from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol

from voidsite import lifecycle
from voidsite.asgi import application
from voidsite.servers.framing import text_frame


class ImpatientSocket(WebSocketsSansIOProtocol):
    def pause_writing(self) -> None:
        """Waiting for one reader would freeze its whole room. Rooms drop those who fall behind."""

    async def send(self, message: Any) -> None:
        text = message.get("text")
        if (
            text
            and self.handshake_complete
            and not (self.close_sent or self.transport.is_closing())
        ):
            self.transport.write(text_frame(text))
        else:
            await super().send(message)


def run(address: str, port: int, announce: Callable[[], None]) -> bool:
    class Server(uvicorn.Server):
        async def startup(self, sockets: list[socket.socket] | None = None) -> None:
            await super().startup(sockets)
            lifecycle.start(asyncio.get_running_loop())
            announce()

        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            await super().shutdown(sockets)
            await lifecycle.stop()

    config = uvicorn.Config(
        application,
        address,
        port,
        ws=ImpatientSocket,
        ws_max_size=1024 * 1024,
        ws_per_message_deflate=False,  # it would compress each update once for every spectator
        lifespan="off",
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        timeout_graceful_shutdown=lifecycle.GRACE_SECONDS,
    )
    signal.signal(signal.SIGTERM, lambda *_: None)  # uvicorn raises it again once it has stopped
    server = Server(config)
    server.run()
    return server.started
