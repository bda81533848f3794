from typing import Any

from drf_spectacular.utils import OpenApiParameter
from msgspec import Struct
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.accounts.authentication import required_player
from games.rosters import lists, saving
from games.rosters.checking import checked
from games.rosters.messages import Checked, Saved
from games.web.addresses import caller
from games.web.api import operation, read_body
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.armies.catalogue import Catalogue
from rules.armies.reading import convert_roster, read_roster
from rules.armies.roster import Roster
from rules.kernel.prompts import Refusal

CHECKS = Allowance("roster checks from your address", burst=600, rate=50)

_REVISION = OpenApiParameter("revision", int, description="The revision that you last saw.")


class ForceList(Struct):
    id: str
    name: str
    system: str
    unofficial: bool


class ForceLists(Struct):
    results: list[ForceList]


class SavedForces(Struct):
    results: list[Saved]


def _roster(request: Request) -> Roster:
    if "toml" in request.content_type:
        return read_roster(request._request.body)
    return convert_roster(read_body(request, dict[str, Any]))


class Lists(APIView):
    authentication_classes = ()

    @operation("listForceLists", {200: ForceLists})
    def get(self, request: Request) -> Response:
        """The lists that forces can be built from, packs included."""
        found = [ForceList(c.id, c.name, system.id, c.unofficial) for system, c in lists.listings()]
        return Response(ForceLists(found))


class OneList(APIView):
    authentication_classes = ()

    @operation("getCatalogue", {200: Catalogue})
    def get(self, request: Request, list_id: str) -> Response:
        """A list's units and options, with each cost and its source."""
        try:
            return Response(lists.find(list_id[:60])[1])
        except Refusal as refusal:
            raise Denied(404, refusal.text) from None


class Check(APIView):
    authentication_classes = ()

    @operation("checkRoster", {200: Checked}, Roster)
    def post(self, request: Request) -> Response:
        """Cost and judge a roster, storing nothing. An unreadable one is a 422.

        Wherever a roster is the body, a roster file may be sent instead, as `application/toml`.
        """
        CHECKS.take(caller(request._request))
        return Response(checked(request._request, _roster(request)))


class Rosters(APIView):
    @operation("listRosters", {200: SavedForces})
    def get(self, request: Request) -> Response:
        """Your saved forces, the last changed first."""
        forces = saving.forces_of(required_player(request))
        return Response(SavedForces([force.saved for force in forces]))

    @operation("saveRoster", {201: Saved}, Roster)
    def post(self, request: Request) -> Response:
        """Save a force. It must be readable, but need not be legal yet."""
        return Response(saving.create(required_player(request), _roster(request)).saved, 201)


class OneRoster(APIView):
    @operation("getRoster", {200: Saved})
    def get(self, request: Request, force_id: str) -> Response:
        """One of your saved forces."""
        return Response(saving.owned(required_player(request), force_id).saved)

    @operation("replaceRoster", {200: Saved}, Roster, (_REVISION,))
    def put(self, request: Request, force_id: str) -> Response:
        """Replace a saved force. With `revision`, a force that has changed since is a 409."""
        player = required_player(request)
        given = request.query_params.get("revision")
        if given is not None and not (given.isdecimal() and len(given) < 10):
            raise Denied(400, "`revision` must be a whole number.")
        revision = int(given) if given else None
        return Response(saving.update(player, force_id, _roster(request), revision).saved)

    @operation("deleteRoster", {204: None})
    def delete(self, request: Request, force_id: str) -> Response:
        """Delete a saved force. Games that used it keep their copies."""
        saving.delete(required_player(request), force_id)
        return Response(status=204)
