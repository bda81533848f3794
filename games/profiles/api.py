from datetime import datetime

from drf_spectacular.utils import OpenApiParameter
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from games.accounts import players
from games.profiles import records
from games.profiles.searching import read_search
from games.web.addresses import own_link
from games.web.api import operation

SEARCH = (
    OpenApiParameter("opponent", str, description="Any part of a name."),
    OpenApiParameter("system", str),
    OpenApiParameter("force", str, description="The id of the player's army list."),
    OpenApiParameter("result", str, enum=list(records.OUTCOMES)),
    OpenApiParameter("page", int),
)


class Profile(Struct):
    username: str
    joined: datetime
    forces: list[records.ForceRecord]


class PastGames(Struct):
    results: list[records.PastGame]
    next: str | None


class OneProfile(APIView):
    @operation("getProfile", {200: Profile})
    def get(self, request: Request, username: str) -> Response:
        """An account's results by force, over the games that its history shows the caller."""
        player = players.named(username)
        forces = records.Ledger(player, request.user.pk).by_force()
        return Response(Profile(player.username, player.date_joined, forces))


class History(APIView):
    @operation("listPastGames", {200: PastGames}, query=SEARCH)
    def get(self, request: Request, username: str) -> Response:
        """Finished games, the latest first. Only its players see one that is unlisted."""
        search, page = read_search(request)
        ledger = records.Ledger(players.named(username), request.user.pk, search.opponent)
        games, more = ledger.history(search, page)
        following = replace_query_param(request.get_full_path(), "page", page + 1)
        return Response(PastGames(games, own_link(request, following) if more else None))
