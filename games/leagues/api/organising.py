"""Calls for organisers only."""

from django.http import HttpResponse
from django.http.request import RawPostDataException
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts import players
from games.accounts.authentication import required_account
from games.leagues import entries, exports, founding, invitations, rounds, shapes, showing
from games.leagues.api.public import CSV, REFUSED, Sheet
from games.leagues.models import League
from games.leagues.reckoning import spreadsheets
from games.leagues.season import Season
from games.web.api import operation, read_body
from games.web.refusals import Denied


def _run(request: Request, league_id: str) -> League:
    organiser, league = required_account(request), League.find(league_id)
    league.check_organiser(organiser)
    return league


def _invited(request: Request, league: League, added: int = 0) -> Response:
    return Response(shapes.InvitationsPage(exports.invitations(request, league), added))


class Preview(APIView):
    @operation("previewRound", {200: shapes.RoundPreview})
    def get(self, request: Request, league_id: str) -> Response:
        """The next round as it would be published, with any warnings."""
        return Response(showing.preview(Season(_run(request, league_id))))

    @operation("swapPlayers", {200: shapes.RoundPreview}, shapes.Swapping)
    def post(self, request: Request, league_id: str) -> Response:
        """Swap two players in the preview of that `version`."""
        organiser, body = required_account(request), read_body(request, shapes.Swapping)
        rounds.swap(league_id, organiser, body.players, body.version)
        return Response(showing.preview(Season.of(league_id)))

    @operation("undoSwaps", {204: None})
    def delete(self, request: Request, league_id: str) -> Response:
        """Undo every swap."""
        rounds.unswap(league_id, required_account(request))
        return Response(status=204)


class Extension(APIView):
    @operation("extendRound", {200: shapes.RoundShown}, shapes.Extending)
    def post(self, request: Request, league_id: str, number: int) -> Response:
        """Give every fixture of the round that has no result a later deadline."""
        organiser, body = required_account(request), read_body(request, shapes.Extending)
        rounds.extend(league_id, organiser, number, body.deadline, body.reason)
        season = Season.of(league_id)
        return Response(showing.one_round(season, season.round(number)))


class Apart(APIView):
    @operation("keepApart", {204: None}, shapes.TwoPlayers)
    def post(self, request: Request, league_id: str) -> Response:
        """Keep two players apart in a Swiss, unless that would force a rematch."""
        organiser, body = required_account(request), read_body(request, shapes.TwoPlayers)
        entries.keep_apart(league_id, organiser, body.players, wanted=True)
        return Response(status=204)


class Together(APIView):
    @operation("letMeet", {204: None})
    def delete(self, request: Request, league_id: str, one: str, other: str) -> Response:
        """Stop keeping two players apart."""
        entries.keep_apart(league_id, required_account(request), (one, other), wanted=False)
        return Response(status=204)


class Removals(APIView):
    @operation("removeEntrant", {204: None}, shapes.Removing)
    def post(self, request: Request, league_id: str) -> Response:
        """Withdraw a player, with a reason."""
        organiser, body = required_account(request), read_body(request, shapes.Removing)
        entries.remove(league_id, organiser, body.player, body.reason)
        return Response(status=204)


class Organisers(APIView):
    @operation("addOrganiser", {204: None}, shapes.Appointing)
    def post(self, request: Request, league_id: str) -> Response:
        """Add a co-organiser."""
        organiser, body = required_account(request), read_body(request, shapes.Appointing)
        founding.appoint(league_id, organiser, body.player)
        return Response(status=204)


class OneOrganiser(APIView):
    @operation("removeOrganiser", {204: None})
    def delete(self, request: Request, league_id: str, username: str) -> Response:
        """Step down or, as the founder, remove a co-organiser."""
        founding.dismiss(league_id, required_account(request), username)
        return Response(status=204)


class Invitations(APIView):
    @operation("listInvitations", {200: shapes.InvitationsPage})
    def get(self, request: Request, league_id: str) -> Response:
        """Every invitation, with its link."""
        return _invited(request, _run(request, league_id))

    @operation("invite", {200: shapes.InvitationsPage}, shapes.Inviting)
    def post(self, request: Request, league_id: str) -> Response:
        """Invite accounts by username."""
        league, body = _run(request, league_id), read_body(request, shapes.Inviting)
        named = [spreadsheets.Invitee(username=players.named(it).username) for it in body.players]
        added = invitations.invite(league_id, required_account(request), named)
        return _invited(request, league, added)


class Import(APIView):
    @extend_schema(
        operation_id="importEntrants",
        request={"text/csv": OpenApiTypes.STR},
        responses={200: shapes.InvitationsPage, **REFUSED},
    )
    def post(self, request: Request, league_id: str) -> Response:
        """Invite everyone in a CSV file that has a column of names, usernames or emails."""
        league = _run(request, league_id)
        try:
            invitees = spreadsheets.read_entrants(request._request.body)
        except RawPostDataException:
            raise Denied(400, "Send the file itself as the body, not as a form.") from None
        added = invitations.invite(league_id, required_account(request), invitees)
        return _invited(request, league, added)


class InvitationsSheet(Sheet):
    @extend_schema(operation_id="exportInvitations", responses=CSV)
    def get(self, request: Request, league_id: str) -> HttpResponse:
        """Every invitation and its link, as CSV for a mail merge."""
        return exports.invitations_csv(request, _run(request, league_id))


class OneInvitation(APIView):
    @operation("revokeInvitation", {204: None})
    def delete(self, request: Request, league_id: str, code: str) -> Response:
        """Take an invitation back."""
        invitations.revoke(league_id, required_account(request), code)
        return Response(status=204)


class End(APIView):
    @operation("endSeason", {200: shapes.LeagueDetail}, shapes.Explained)
    def post(self, request: Request, league_id: str) -> Response:
        """End the season early, annulling fixtures that have no result."""
        organiser, body = required_account(request), read_body(request, shapes.Explained)
        rounds.end(league_id, organiser, body.reason)
        return Response(showing.detail(Season.of(league_id)))


class NextSeason(APIView):
    @operation("copyToNextSeason", {200: shapes.LeagueDetail})
    def post(self, request: Request, league_id: str) -> Response:
        """Copy the settings and organisers to a new season, once, and invite the players."""
        following = founding.next_season(league_id, required_account(request))
        return Response(showing.detail(Season(following)))
