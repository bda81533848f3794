from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts import guests, players, tokens
from games.accounts.authentication import Bearer
from games.accounts.models import Player
from games.web.addresses import caller
from games.web.api import operation, read_body


class NewGuest(Struct, forbid_unknown_fields=True):
    name: str


class NewAccount(Struct, forbid_unknown_fields=True):
    username: str
    password: str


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


class Accounts(APIView):
    authentication_classes = (Bearer,)

    @operation("createAccount", {201: Admitted}, NewAccount)
    def post(self, request: Request) -> Response:
        """Register. With a guest's token, that guest becomes the account and keeps everything."""
        asked, user = read_body(request, NewAccount), request.user
        guest = user if isinstance(user, Player) and user.is_guest else None
        player = players.register(asked.username, asked.password, caller(request), guest)
        return Response(Admitted(tokens.issue(player), player.name), 201)
