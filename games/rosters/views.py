from typing import Any, NamedTuple

from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import content_disposition_header, url_has_allowed_host_and_scheme, urlencode
from django.utils.text import slugify
from django.views.decorators.http import require_POST, require_safe
from msgspec import to_builtins
from msgspec.structs import replace

from games.accounts import guests
from games.rosters import lists, picker, saving, sharing, sheet
from games.rosters.checking import checked
from games.rosters.messages import Saved, Workbench
from games.rosters.models import SavedForce
from games.web.refusals import Denied
from rules.armies.reading import convert_roster
from rules.armies.review import Review
from rules.armies.roster import MAX_POINTS, Roster
from rules.armies.writing import write_roster
from rules.kernel.prompts import Refusal
from rules.registry import SYSTEMS
from rules.system import System


class Shelved(NamedTuple):
    """A saved force. It has a `fault` in place of a review if, say, its pack has been removed."""

    force: SavedForce
    review: Review | None = None
    fault: str = ""


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    lobby = _lobby(request)
    wanted = SYSTEMS.get(request.GET.get("system", ""))
    listings = [listing for listing in lists.listings() if wanted in (None, listing[0])]
    list_ids = [catalogue.id for _, catalogue in listings]
    offered = [
        {"system": system, "catalogue": catalogue, "starters": _starters(system, catalogue.id)}
        for system, catalogue in listings
    ]
    saved = [f for f in saving.forces_of(request.user) if not wanted or f.roster.list in list_ids]
    context = {
        "forces": [_shelved(force) for force in saved],
        "lists": offered,
        "onward": f"?{urlencode({'lobby': lobby})}" if lobby else "",
        "csrf": get_token(request),
        "ticket": guests.new_ticket(),
    }
    return render(request, "rosters/index.html", context)


@require_safe
def new(request: HttpRequest) -> HttpResponse:
    terms = {name: given for name in ("points", "scenario") if (given := request.GET.get(name))}
    if code := request.GET.get("from"):
        return _builder(request, convert_roster(to_builtins(sharing.decode(code)) | terms), None)
    name = request.GET.get("list")
    if not name:
        return redirect(reverse("forces", query=request.GET))
    system, catalogue = lists.find(name[:60])
    fields = {"list": catalogue.id, "points": system.points[0]} | terms
    return _builder(request, convert_roster(fields), None)


@require_safe
def edit(request: HttpRequest, force_id: str) -> HttpResponse:
    force = saving.owned(request.user, force_id)
    return _builder(request, force.roster, force.saved)


@require_safe
def copy(request: HttpRequest, force_id: str) -> HttpResponse:
    force = saving.owned(request.user, force_id)
    return _builder(request, replace(force.roster, name=f"{str(force)[:53]} (copy)"), None)


@require_safe
def play(request: HttpRequest, force_id: str) -> HttpResponse:
    review = lists.review(saving.owned(request.user, force_id).roster)
    return redirect(picker.play_link(_lobby(request), picker.SAVED + force_id, review))


@require_safe
def export(request: HttpRequest, force_id: str) -> HttpResponse:
    roster = saving.owned(request.user, force_id).roster
    filename = f"{slugify(roster.name) or 'force'}.toml"
    headers = {"Content-Disposition": content_disposition_header(True, filename)}
    return HttpResponse(write_roster(roster), "application/toml; charset=utf-8", headers=headers)


@require_POST
def delete(request: HttpRequest, force_id: str) -> HttpResponse:
    saving.delete(request.user, force_id)
    return redirect("forces")


@require_POST
def become_guest(request: HttpRequest) -> HttpResponse:
    """Gives a visitor somewhere to keep forces. They type a name when they first play."""
    ticket = request.POST.get("ticket", "")
    if len(ticket) < len(guests.new_ticket()):
        raise Denied(400, "Reload the page and try again.")
    if request.user.is_anonymous:
        guest = guests.sign_in(request, "Guest", ticket)
        guest.name = ""  # so that the lobby asks for one
        guest.save(update_fields=["name"])
    return HttpResponse(status=204)


@require_safe
def shared(request: HttpRequest, code: str) -> HttpResponse:
    result = checked(request, sharing.decode(code))
    review = result.review
    system, _ = lists.find(review.roster.list)
    context = {
        "system": system,
        "checked": result,
        "review": review,
        "code": code,
        "play": picker.play_link("", picker.SHARED + code, review),
        "cards": sheet.cards_in(review),
        "rules": sheet.rules_in(review, system.id),
    }
    return render(request, "rosters/sheet.html", context)


def _builder(request: HttpRequest, roster: Roster, saved: Saved | None) -> HttpResponse:
    system, catalogue = lists.find(roster.list)
    bench = Workbench(
        system=system.id,
        limits=system.points,
        most_points=MAX_POINTS,
        catalogue=catalogue,
        checked=checked(request, roster),
        saved=saved,
        csrf=get_token(request),
        ticket=guests.new_ticket(),
        lobby=_lobby(request),
    )
    return render(request, "rosters/builder.html", {"bench": to_builtins(bench)})


def _lobby(request: HttpRequest) -> str:
    """The invitation that the visitor came from, to which "Play with this" returns."""
    path = request.GET.get("lobby", "")
    return path if path.startswith("/") and url_has_allowed_host_and_scheme(path, None) else ""


def _shelved(force: SavedForce) -> Shelved:
    try:
        return Shelved(force, lists.review(force.roster))
    except Refusal as refusal:
        return Shelved(force, fault=refusal.text)


def _starters(system: System[Any], list_id: str) -> list[tuple[Roster, str, str]]:
    """Each with its scenario or else its points, and its code."""
    scenarios = {offer.id: offer.name for offer in system.scenarios}
    own = [roster for roster in system.all_starters().values() if roster.list == list_id]
    own.sort(key=lambda roster: (roster.scenario, roster.points))
    return [(it, scenarios.get(it.scenario, str(it.points)), sharing.encode(it)) for it in own]
