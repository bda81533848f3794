import os

from channels.routing import ProtocolTypeRouter, URLRouter
from django.core.asgi import get_asgi_application
from django.urls import re_path

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "voidsite.settings")
pages = get_asgi_application()

# These import models, which Django allows only once it is set up.
from games.accounts.sockets import guard, turn_away  # noqa: E402
from games.matches import urls as matches  # noqa: E402
from games.watching import urls as watching  # noqa: E402

routes = [*matches.socket_patterns, *watching.socket_patterns]
sockets = URLRouter([*routes, re_path("", turn_away)])  # type: ignore[arg-type, list-item]
application = ProtocolTypeRouter({"http": pages, "websocket": guard(sockets)})
