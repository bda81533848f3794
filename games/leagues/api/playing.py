"""Calls about one fixture. Each answers with the fixture as it then stands."""

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts.authentication import account_of, required_account
from games.leagues import agenda, fixtures, rulings, shapes
from games.leagues.models import Fixture
from games.web.api import operation, read_body

SHOWN = {200: shapes.FixtureDetail}


def _shown(request: Request, fixture_id: str) -> Response:
    return Response(agenda.detail(Fixture.find(fixture_id), account_of(request)))


class OwnFixtures(APIView):
    @operation("listFixtures", {200: shapes.FixturesPage})
    def get(self, request: Request) -> Response:
        """The caller's fixtures that have no result, the most pressing first."""
        player = required_account(request)
        return Response(
            shapes.FixturesPage([agenda.detail(it, player) for it in agenda.awaiting(player)])
        )


class OneFixture(APIView):
    @operation("getFixture", SHOWN)
    def get(self, request: Request, fixture_id: str) -> Response:
        """A fixture, with its dice commitment and its part of the record."""
        return _shown(request, fixture_id)


class Times(APIView):
    @operation("offerTime", SHOWN, shapes.Timing)
    def post(self, request: Request, fixture_id: str) -> Response:
        """Offer a time, or accept one that the opponent has offered."""
        player, body = required_account(request), read_body(request, shapes.Timing)
        fixtures.offer(fixture_id, player, body.time)
        return _shown(request, fixture_id)


class Retraction(APIView):
    @operation("retractTime", SHOWN, shapes.Timing)
    def post(self, request: Request, fixture_id: str) -> Response:
        """Take back a time that has not been accepted."""
        player, body = required_account(request), read_body(request, shapes.Timing)
        fixtures.retract(fixture_id, player, body.time)
        return _shown(request, fixture_id)


class Play(APIView):
    @operation("playFixture", SHOWN, shapes.Readying)
    def post(self, request: Request, fixture_id: str) -> Response:
        """Be ready for 30 minutes. Once both players are, `game` is the started game."""
        player, body = required_account(request), read_body(request, shapes.Readying)
        fixtures.ready(fixture_id, player, body.roster, body.nonce)
        return _shown(request, fixture_id)

    @operation("standDown", SHOWN)
    def delete(self, request: Request, fixture_id: str) -> Response:
        """Stop being ready."""
        fixtures.stand_down(fixture_id, required_account(request))
        return _shown(request, fixture_id)


class Report(APIView):
    @operation("reportResult", SHOWN, shapes.ReportingResult)
    def post(self, request: Request, fixture_id: str) -> Response:
        """Report a game on a real table, or confirm one by reporting the same."""
        player, body = required_account(request), read_body(request, shapes.ReportingResult)
        fixtures.report(fixture_id, player, body.winner, body.score, body.roster)
        return _shown(request, fixture_id)


class Dispute(APIView):
    @operation("disputeFixture", SHOWN, shapes.Disputing)
    def post(self, request: Request, fixture_id: str) -> Response:
        """Dispute the result, or a moment of the game."""
        player, body = required_account(request), read_body(request, shapes.Disputing)
        rulings.dispute(fixture_id, player, body.reason, body.seq)
        return _shown(request, fixture_id)


class Rule(APIView):
    @operation("ruleOnFixture", SHOWN, rulings.Ruling)
    def post(self, request: Request, fixture_id: str) -> Response:
        """Rule on a fixture, which stops its game if that is in play. Organisers only."""
        organiser, body = required_account(request), read_body(request, rulings.Ruling)
        rulings.rule(fixture_id, organiser, body)
        return _shown(request, fixture_id)
