import os
from typing import Any

from channels.routing import ProtocolTypeRouter, URLRouter
from django.conf import settings
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "voidsite.settings")
_django: Any = get_asgi_application()

# These import models, which Django allows only once it is set up.
from games.accounts.sockets import guard, turn_away  # noqa: E402
from games.matches import urls as matches  # noqa: E402
from games.watching import urls as watching  # noqa: E402
from games.web import bodies, metrics  # noqa: E402

_routes = [*matches.socket_patterns, *watching.socket_patterns]
_sockets = guard(URLRouter([*_routes, re_path("", turn_away)]))  # type: ignore[arg-type, list-item]


async def pages(scope: dict[str, Any], receive: Any, send: Any) -> None:
    if settings.SECURE_SSL_REDIRECT:
        scope["scheme"] = "https"  # unless the proxy says otherwise; not all of them say
    await _django(scope, bodies.bounded(receive, scope["path"]), send)


async def sockets(scope: dict[str, Any], receive: Any, send: Any) -> None:
    with metrics.SOCKETS.track_inprogress():
        await _sockets(scope, receive, send)


application = ProtocolTypeRouter({"http": pages, "websocket": sockets})
