from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts import guests, tokens
from games.web.api import operation, read_body


class NewGuest(Struct, forbid_unknown_fields=True):
    name: str


class Admitted(Struct):
    token: str
    name: str


class Guests(APIView):
    authentication_classes = ()

    @operation("createGuest", {201: Admitted}, NewGuest)
    def post(self, request: Request) -> Response:
        """Become a guest. The token is shown only this once."""
        player = guests.admit(request, read_body(request, NewGuest).name, guests.new_ticket())
        return Response(Admitted(tokens.issue(player), player.name), 201)
