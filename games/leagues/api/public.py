"""Making and entering a league, and all that anyone may read."""

from typing import Any

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse, extend_schema
from msgspec.structs import asdict
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts import players
from games.accounts.authentication import account_of, required_account
from games.leagues import careers, entries, exports, founding, rounds, shapes, showing, statistics
from games.leagues.charter import Charter
from games.leagues.models import League
from games.leagues.season import Season
from games.matches import lobby
from games.web.addresses import own_link
from games.web.api import operation, read_body
from games.web.decoding import query_number
from games.web.refusals import Reason

PAGED = (OpenApiParameter("page", int),)
REFUSED = {"default": OpenApiResponse(Reason, "Refused; nothing changed.")}
CSV: dict[Any, Any] = {(200, "text/csv"): OpenApiTypes.STR, **REFUSED}


def _page(request: Request, items: Any) -> tuple[list[Any], str | None]:
    page = query_number(request, "page", least=1)
    found = list(items[(page - 1) * showing.PAGE : page * showing.PAGE + 1])
    following = own_link(request, f"{request.path}?page={page + 1}")
    return found[: showing.PAGE], following if len(found) > showing.PAGE else None


class Leagues(APIView):
    @operation("listLeagues", {200: shapes.LeaguesPage}, query=PAGED)
    def get(self, request: Request) -> Response:
        """Every league, the newest first."""
        found, following = _page(request, showing.counted_leagues())
        return Response(shapes.LeaguesPage([showing.summary(it) for it in found], following))

    @operation("createLeague", {201: shapes.LeagueDetail}, shapes.NewLeague)
    def post(self, request: Request) -> Response:
        """Start a league, as its organiser."""
        founder, fields = required_account(request), asdict(read_body(request, shapes.NewLeague))
        organisers = fields.pop("organisers")
        league = founding.create(founder, Charter(**fields), organisers)
        return Response(showing.detail(Season(league)), 201)


class OneLeague(APIView):
    @operation("getLeague", {200: shapes.LeagueDetail})
    def get(self, request: Request, league_id: str) -> Response:
        """A league, with its settings and its rules in words."""
        return Response(showing.detail(Season.of(league_id)))

    @operation("changeLeague", {200: shapes.LeagueDetail}, Charter)
    def patch(self, request: Request, league_id: str) -> Response:
        """Change the settings that are given. Organisers only."""
        founding.change(league_id, required_account(request), read_body(request, dict))
        return Response(showing.detail(Season.of(league_id)))

    @operation("deleteLeague", {204: None})
    def delete(self, request: Request, league_id: str) -> Response:
        """Delete a league that has not begun. Its founder only."""
        founding.delete(league_id, required_account(request))
        return Response(status=204)


class Entries(APIView):
    @operation("listEntries", {200: shapes.EntriesPage})
    def get(self, request: Request, league_id: str) -> Response:
        """The entrants, with their forces once round 1 is published."""
        shown = showing.entries(League.find(league_id), account_of(request))
        return Response(shapes.EntriesPage(shown))

    @operation("enterLeague", {201: shapes.EntryShown}, shapes.Entering)
    def post(self, request: Request, league_id: str) -> Response:
        """Enter or rejoin. Before the lock, entering again changes the force."""
        player, body = required_account(request), read_body(request, shapes.Entering)
        entry = entries.enter(league_id, player, body.roster, body.invitation)
        return Response(showing.entry(entry.league, entry, player), 201)


class OwnEntry(APIView):
    @operation("withdraw", {204: None})
    def delete(self, request: Request, league_id: str) -> Response:
        """Withdraw. Results stand, and a fixture that has not begun is forfeited."""
        entries.withdraw(league_id, required_account(request))
        return Response(status=204)


class Rounds(APIView):
    @operation("listRounds", {200: shapes.RoundsPage})
    def get(self, request: Request, league_id: str) -> Response:
        """Every published round, with its fixtures and results."""
        season = Season.of(league_id)
        return Response(shapes.RoundsPage([showing.one_round(season, it) for it in season.rounds]))

    @operation("publishRound", {200: shapes.RoundShown}, shapes.Publishing)
    def post(self, request: Request, league_id: str) -> Response:
        """Pair and publish a round, once however often it is called. Organisers only."""
        organiser, body = required_account(request), read_body(request, shapes.Publishing)
        rounds.publish(league_id, organiser, body.number, body.deadline, body.version)
        season = Season.of(league_id)
        return Response(showing.one_round(season, season.round(body.number)))


class OneRound(APIView):
    @operation("getRound", {200: shapes.RoundShown})
    def get(self, request: Request, league_id: str, number: int) -> Response:
        """One published round."""
        season = Season.of(league_id)
        return Response(showing.one_round(season, season.round(number)))


class Standings(APIView):
    @operation("getStandings", {200: shapes.StandingsPage})
    def get(self, request: Request, league_id: str) -> Response:
        """The table, best first."""
        return Response(shapes.StandingsPage(showing.standings(Season.of(league_id))))


class Statistics(APIView):
    @operation("getLeagueStatistics", {200: shapes.Statistics})
    def get(self, request: Request, league_id: str) -> Response:
        """Places by round, and results by force."""
        season = Season.of(league_id)
        return Response(shapes.Statistics(statistics.places(season), statistics.armies(season)))


class Record(APIView):
    @operation("getLeagueRecord", {200: shapes.RecordPage})
    def get(self, request: Request, league_id: str) -> Response:
        """Disputes, rulings and changes, oldest first."""
        minutes = League.find(league_id).minutes.all()
        return Response(shapes.RecordPage(showing.record(minutes, account_of(request))))


class Export(APIView):
    @operation("exportLeague", {200: shapes.SeasonExport})
    def get(self, request: Request, league_id: str) -> Response:
        """The whole season, as far as it is public."""
        return Response(exports.whole(Season.of(league_id)))


class Sheet(APIView):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A caller may well accept only CSV, which no renderer offers."""
        return super().perform_content_negotiation(request, force=True)


class StandingsSheet(Sheet):
    @extend_schema(operation_id="exportStandings", responses=CSV)
    def get(self, request: Request, league_id: str) -> HttpResponse:
        """The table, as CSV."""
        return exports.standings_csv(Season.of(league_id))


class ResultsSheet(Sheet):
    @extend_schema(operation_id="exportResults", responses=CSV)
    def get(self, request: Request, league_id: str) -> HttpResponse:
        """Every fixture, as CSV."""
        return exports.results_csv(request, Season.of(league_id))


class Ratings(APIView):
    @operation("getRatings", {200: shapes.RatingsPage}, query=PAGED)
    def get(self, request: Request, system_id: str) -> Response:
        """Ratings from the league games of one system, best first."""
        ladder = careers.ladder(lobby.system_named(system_id).id)
        return Response(shapes.RatingsPage(*_page(request, ladder)))


class Versus(APIView):
    @operation("getHeadToHead", {200: shapes.HeadToHead})
    def get(self, request: Request, one: str, other: str) -> Response:
        """Two players' fixtures in every league, the latest first."""
        return Response(careers.head_to_head(players.named(one), players.named(other)))
