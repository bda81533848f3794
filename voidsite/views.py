"""Pages that belong to no app."""

from contextlib import suppress

from django.conf import settings
from django.contrib.messages import get_messages
from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.accounts.models import Player
from games.profiles import awaiting
from games.web.middleware import refusal_page
from games.web.refusals import Denied, too_large
from rules.registry import SYSTEMS


def navigation(request: HttpRequest) -> dict[str, object]:
    menu = [
        ("Watch", "/watch/"),
        ("Leagues", "/leagues/"),
        ("Forces", reverse("forces")),
    ]
    named = request.resolver_match.kwargs.get("system_id") if request.resolver_match else None
    wanted = named or request.GET.get("system", "")
    system = SYSTEMS.get(wanted) or next(iter(SYSTEMS.values()))
    pages = ("rules", "odds") if system.calculator else ("rules",)
    menu += [(page.title(), reverse(page, args=[system.id])) for page in pages]
    return {
        "menu": menu,
        "hosted": SYSTEMS.values(),
        "masthead": lambda: _visitor(request),  # only for pages that show it
        "flashes": get_messages(request),
        "sends_mail": settings.SENDS_MAIL,
    }


def _visitor(request: HttpRequest) -> dict[str, object]:
    """For the masthead, which error pages have too: they may have no session, or no database."""
    with suppress(DatabaseError):
        if isinstance(player := getattr(request, "user", None), Player):
            return {"name": player.name, "awaiting": awaiting.count(player)}
    return {}


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return refusal_page(request, too_large())
    if isinstance(exception, DisallowedHost):
        text = (
            "This server does not know the address that you used. "
            "Whoever runs it should start it with --public-url and that address."
        )
        return refusal_page(request, Denied(400, text))
    return refusal_page(request, Denied(400, "The request could not be read."))


def expired_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    text = "That form has expired, or your browser blocks cookies. Go back, reload and try again."
    return refusal_page(request, Denied(403, text))


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_page(request, Denied(403, "You may not open this page."))


def too_many(request: HttpRequest) -> HttpResponse:
    return refusal_page(request, Denied(429, "Too many attempts. Try again later."))


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_page(request, Denied(404, "There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal_page(request, Denied(500, "The server hit a fault. Your games are safe."))
