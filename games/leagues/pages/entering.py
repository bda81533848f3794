"""Picking the force to enter with."""

from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse

from games.accounts.authentication import account_required
from games.leagues import entries, forces, invitations
from games.leagues.forces import Force
from games.leagues.pages.forms import Form, form_page, respond
from games.leagues.pages.frame import frame
from games.leagues.season import Season
from games.rosters import picker
from games.web.refusals import Denied
from rules.armies.roster import Roster
from rules.kernel.prompts import Refusal


class Offered(NamedTuple):
    id: str
    name: str
    force: Force | None
    problem: str = ""


def brought(form: Form) -> Roster | str:
    return picker.chosen(form.player, form["force"]) or form["force"]


@form_page
@account_required
def enter(request: HttpRequest, league_id: str, code: str = "") -> HttpResponse:
    def send(form: Form) -> str:
        return entries.enter(league_id, form.player, brought(form), code).league.get_absolute_url()

    def context() -> dict[str, Any]:
        around = frame(request, season := Season.of(league_id))
        charter, wanted = season.charter, request.POST.get("force") or request.GET.get("force", "")
        if code and not invitations.held(season.league, around["viewer"], code):
            raise Denied(404, "That invitation has been used or taken back.")
        own, offered = picker.own_forces(request.user, charter.game, wanted), []
        for key, roster in (own | forces.starters(charter)).items():
            try:
                offered.append(Offered(key, roster.name, forces.declare(charter, roster)))
            except Refusal as refusal:
                offered.append(Offered(key, roster.name, None, refusal.text))
        usable = [it.id for it in offered if it.force]
        return around | {
            "offered": sorted(offered, key=lambda it: not it.force),
            "picked": wanted if wanted in usable else next(iter(usable), ""),
            "limit": charter.pool_limit if charter.consistency == "pool" else charter.limit,
        }

    return respond(request, "leagues/enter.html", context, {"enter": send})
