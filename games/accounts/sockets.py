"""How a websocket knows its caller."""

import asyncio
from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie

from games.accounts import revocation, tokens
from games.live import relay
from games.live.rooms import Listener
from games.web.addresses import client_address, is_own_origin
from games.web.database import read
from games.web.refusals import Denied

REVOKED = 4401

Application = Callable[..., Any]


def guard(application: Application) -> Application:
    """Shut out other sites' pages, and add `player` (an id, or None) and `address` to the scope."""

    async def guarded(scope: dict[str, Any], receive: Any, send: Any) -> None:
        headers = {name.decode(): value.decode("latin-1") for name, value in scope["headers"]}
        origin = headers.get("origin")  # browsers always send one; scripts need not
        if origin is not None and not is_own_origin(origin, headers.get("host", "")):
            await turn_away(scope, receive, send)
            return
        token = tokens.bearer(headers.get("authorization", ""))
        session = parse_cookie(headers.get("cookie", "")).get(settings.SESSION_COOKIE_NAME)
        peer, _ = scope.get("client") or ("", 0)
        address = client_address(peer, headers.get("x-forwarded-for", ""))
        scope = scope | {"player": None, "address": address}
        if token or session:
            await Pass(token, session).admit(application, scope, receive, send)
        else:
            await application(scope, receive, send)

    return guarded


class Pass:
    """A socket's token or session. The socket stays open only while that names the same player."""

    def __init__(self, token: str | None, session_key: str | None) -> None:
        self.credentials = token, session_key
        self.player: int | None = None
        self.doubted = asyncio.Event()
        self.revoked = False

    async def admit(self, application: Application, scope: Any, receive: Any, send: Any) -> None:
        async def receive_until_revoked() -> Any:
            message = await receive()  # a client may ignore the close, and go on sending
            return {"type": "websocket.disconnect", "code": REVOKED} if self.revoked else message

        # Listening starts first, so that no revocation falls between it and the look-up.
        with relay.listening(revocation.TOPIC, self._hear):
            try:
                self.player = await read(_identify, *self.credentials)
            except Denied:
                await turn_away(scope, receive, send)
                return
            watcher = asyncio.create_task(self._watch(send))
            try:
                await application(scope | {"player": self.player}, receive_until_revoked, send)
            finally:
                watcher.cancel()

    def _hear(self, hint: str | None) -> None:
        if self.player is None or hint in (None, str(self.player)):
            self.doubted.set()

    async def _watch(self, send: Any) -> None:
        while self.player is not None and not self.revoked:
            await self.doubted.wait()
            self.doubted.clear()
            try:
                self.revoked = await read(_identify, *self.credentials) != self.player
            except Denied:
                self.revoked = True  # reconnecting will settle it
        if self.revoked:
            await Listener(send, self.player).close(REVOKED)


async def turn_away(scope: dict[str, Any], receive: Any, send: Any) -> None:
    """Refuse the handshake."""
    await receive()
    await send({"type": "websocket.close"})


def _identify(token: str | None, session_key: str | None) -> int | None:
    if token:
        player = tokens.holder(token)
        return player.pk if player else None
    request = HttpRequest()
    request.session = import_module(settings.SESSION_ENGINE).SessionStore(session_key)
    return get_user(request).pk
