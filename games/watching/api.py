"""The calls for spectators. Each docstring is that call's description in the schema."""

from functools import lru_cache

from drf_spectacular.utils import OpenApiParameter
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.matches import history
from games.matches.exported import Export
from games.watching import listing, opening, records
from games.watching.checking import DiceCheck, check_dice
from games.watching.listing import ListedGame, OpenSeat
from games.watching.luck import Luck
from games.watching.reading import MOST_BYTES
from games.web import bodies
from games.web.addresses import caller, own_link
from games.web.api import operation
from games.web.decoding import query_number

bodies.LARGER["/api/opened/"] = MOST_BYTES

_PAGED = (OpenApiParameter("page", int),)


class ListedGames(Struct):
    results: list[ListedGame]
    next: str | None


class OpenSeats(Struct):
    results: list[OpenSeat]
    next: str | None


class OpenedExport(Struct):
    """The pages of its replay and its battle report."""

    url: str
    report_url: str


class Live(APIView):
    @operation("listLiveGames", {200: ListedGames}, query=_PAGED)
    def get(self, request: Request) -> Response:
        """Listed games in play, the most watched first."""
        games, more = listing.live(_page(request))
        return Response(ListedGames(games, _next(request, more)))


class Finished(APIView):
    @operation("listFinishedGames", {200: ListedGames}, query=_PAGED)
    def get(self, request: Request) -> Response:
        """Listed games that have ended, the latest first."""
        games, more = listing.finished(_page(request))
        return Response(ListedGames(games, _next(request, more)))


class Lobby(APIView):
    @operation("listOpenSeats", {200: OpenSeats}, query=_PAGED)
    def get(self, request: Request) -> Response:
        """Games that anyone may join, the newest first."""
        seats, more = listing.seats(_page(request))
        return Response(OpenSeats(seats, _next(request, more)))


class GameLuck(APIView):
    @operation("getLuck", {200: Luck})
    def get(self, request: Request, game_id: str) -> Response:
        """Each seat's dice against the odds, as far as the caller may see the game."""
        return Response(_luck(records.sighting(game_id, request.user.pk)))


class GameDice(APIView):
    @operation("checkDice", {200: DiceCheck})
    def get(self, request: Request, game_id: str) -> Response:
        """The check of `voidsite verify`, on a finished game."""
        return Response(check_dice(records.whole(history.find(game_id), request.user.pk)))


class Opened(APIView):
    authentication_classes = ()  # it belongs to nobody

    @operation("openExport", {201: OpenedExport}, Export)
    def post(self, request: Request) -> Response:
        """Open an export of up to 8 MB as a replay. It is kept for a day, and listed nowhere."""
        file = opening.keep(request._request.read(MOST_BYTES + 1), caller(request))
        links = [own_link(request, path) for path in (file.get_absolute_url(), file.report_path)]
        return Response(OpenedExport(*links), 201)


@lru_cache(maxsize=256)  # everyone at a table asks as the game ends
def _luck(seen: records.Sighting) -> Luck:
    return seen.record().luck()


def _page(request: Request) -> int:
    return query_number(request, "page", least=1)


def _next(request: Request, more: bool) -> str | None:
    return own_link(request, f"{request.path}?page={_page(request) + 1}") if more else None
