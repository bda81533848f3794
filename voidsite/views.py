"""Pages that belong to no app."""

from django.core.exceptions import DisallowedHost, RequestDataTooBig
from django.db import DatabaseError, connection
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.web.middleware import refusal_page
from games.web.refusals import Denied, too_large
from rules.registry import SYSTEMS


def navigation(request: HttpRequest) -> dict[str, object]:
    menu = [
        ("Play", reverse("front")),
        ("Watch", "/watch/"),
        ("Leagues", "/leagues/"),
        ("My games", reverse("my-games")),
        ("Forces", reverse("forces")),
    ]
    named = request.resolver_match.kwargs.get("system_id") if request.resolver_match else None
    wanted = named or request.GET.get("system", "")
    system = SYSTEMS.get(wanted) or next(iter(SYSTEMS.values()))
    pages = ("rules", "odds") if system.calculator else ("rules",)
    menu += [(page.title(), reverse(page, args=[system.id])) for page in pages]
    return {"menu": menu, "hosted": SYSTEMS.values()}


def health(request: HttpRequest) -> HttpResponse:
    try:
        with connection.cursor() as cursor:
            cursor.execute("SELECT 1")
    except DatabaseError:
        return HttpResponse("no database\n", content_type="text/plain", status=503)
    return HttpResponse("ok\n", content_type="text/plain")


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


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return refusal_page(request, Denied(404, "There is nothing at this address."))


def server_error(request: HttpRequest) -> HttpResponse:
    return refusal_page(request, Denied(500, "The server hit a fault. Your games are safe."))
