"""How the API knows its caller."""

from typing import Any

from drf_spectacular.authentication import SessionScheme
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication, SessionAuthentication
from rest_framework.request import Request

from games.accounts import tokens
from games.accounts.models import Player
from games.web.refusals import Denied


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


def required_player(request: Request) -> Player:
    if isinstance(request.user, Player):
        return request.user
    raise Denied(401, "Say who you are: send `Authorization: Bearer TOKEN`, from /api/guests/.")


class BearerSchema(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = Bearer
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}


class SessionSchema(SessionScheme):  # type: ignore[no-untyped-call]
    target_class = f"{__name__}.Session"
    name = "session"
