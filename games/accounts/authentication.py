"""How the API knows its caller, and what needs an account."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec, TypeVar
from urllib.parse import urlsplit

from django.contrib.auth.views import redirect_to_login
from django.http import HttpRequest
from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.request import Request

from games.accounts import tokens
from games.accounts.models import Player
from games.web.refusals import Denied

P = ParamSpec("P")
R = TypeVar("R")


class Bearer(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[Player, None] | None:
        token = tokens.bearer(request.META.get("HTTP_AUTHORIZATION", ""))
        if token is None:
            return None
        if player := tokens.holder(token):
            return player, None
        raise Denied(401, "That token is not known here.")


class Session(SessionAuthentication):
    def enforce_csrf(self, request: Any) -> None:
        # The framework's wrapper would parse, and so use up, the body to look for a form field.
        super().enforce_csrf(request._request)


def required_player(request: HttpRequest | Request) -> Player:
    if isinstance(request.user, Player):
        return request.user
    raise Denied(401, "Say who you are: send `Authorization: Bearer TOKEN`, from /api/guests/.")


def required_account(request: Request) -> Player:
    if player := account_of(request):
        return player
    status = 403 if request.user.is_authenticated else 401
    raise Denied(status, "That needs an account. Register at /api/accounts/, and send its token.")


def account_required(view: Callable[Concatenate[HttpRequest, P], R]) -> Callable[..., Any]:
    """For a page: send anyone without an account to sign in or register, and then back."""

    @wraps(view)
    def checked(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> Any:
        if account_of(request):
            return view(request, *args, **kwargs)
        # A form's address may take only POST, so return to the page that held the form.
        back = request.get_full_path()
        if request.method == "POST":
            back = urlsplit(request.headers.get("Referer", "/")).path
        return redirect_to_login(back)

    return checked


def account_of(request: HttpRequest | Request) -> Player | None:
    user = request.user
    return user if isinstance(user, Player) and not user.is_guest else None


def guest_of(request: HttpRequest | Request) -> Player | None:
    user = request.user
    return user if isinstance(user, Player) and user.is_guest else None


class BearerSchema(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = Bearer
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class SessionSchema(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = f"{__name__}.Session"
    name = "session"
