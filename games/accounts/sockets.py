"""How a websocket knows its caller."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from django.conf import settings
from django.contrib.auth import get_user
from django.http import HttpRequest, parse_cookie

from games.accounts import tokens
from games.web.addresses import client_address, is_own_origin
from games.web.database import read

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
        player = await read(_identify, token, session) if token or session else None
        peer, _ = scope.get("client") or ("", 0)
        address = client_address(peer, headers.get("x-forwarded-for", ""))
        await application(scope | {"player": player, "address": address}, receive, send)

    return guarded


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
