from datetime import datetime

from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts import guests, own_data, players, tokens
from games.accounts.authentication import Bearer, guest_of, required_player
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


class Identity(Struct):
    """`username` is null for a guest."""

    name: str
    username: str | None


class Farewell(Struct, forbid_unknown_fields=True):
    """A guest has no password to give."""

    password: str = ""


class NewToken(Struct, forbid_unknown_fields=True):
    name: str


class TokenEntry(Struct):
    id: int
    name: str
    created: datetime


class TokenList(Struct):
    results: list[TokenEntry]


class IssuedToken(Struct):
    token: str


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
        asked, player = read_body(request, NewAccount), guest_of(request) or Player()
        players.register(player, asked.username, asked.password, caller(request))
        return Response(Admitted(tokens.issue(player), player.name), 201)


class Me(APIView):
    @operation("getMe", {200: Identity})
    def get(self, request: Request) -> Response:
        """Who the caller is."""
        player = required_player(request)
        return Response(Identity(player.name, None if player.is_guest else player.username))


class MyData(APIView):
    @operation("downloadMyData", {200: dict})
    def get(self, request: Request) -> Response:
        """Everything that the site keeps about the caller."""
        return Response(own_data.collect(required_player(request)))


class Deletion(APIView):
    @operation("deleteMe", {204: None}, Farewell)
    def post(self, request: Request) -> Response:
        """Delete the caller for good. Their games stay, under "Former player"."""
        own_data.delete(required_player(request), read_body(request, Farewell).password)
        return Response(status=204)


class Tokens(APIView):
    @operation("listTokens", {200: TokenList})
    def get(self, request: Request) -> Response:
        """The caller's tokens, oldest first."""
        held = required_player(request).tokens.all()
        return Response(TokenList([TokenEntry(it.pk, it.name, it.created) for it in held]))

    @operation("createToken", {201: IssuedToken}, NewToken)
    def post(self, request: Request) -> Response:
        """Make another token. It is shown only this once."""
        token = tokens.issue(required_player(request), read_body(request, NewToken).name)
        return Response(IssuedToken(token), 201)


class OneToken(APIView):
    @operation("revokeToken", {204: None})
    def delete(self, request: Request, token_id: int) -> Response:
        """Revoke a token, and close its sockets."""
        tokens.revoke(required_player(request), token_id)
        return Response(status=204)
