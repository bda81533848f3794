"""The pages that belong to no one league."""

from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.views.decorators.http import require_safe

from games.accounts import players
from games.accounts.authentication import account_of
from games.leagues import agenda, careers, exports, prospectus, showing
from games.leagues.models import Fixture, League
from games.matches import lobby
from games.web.addresses import shared_link
from games.web.decoding import query_number
from rules.registry import SYSTEMS


def _card(league: League) -> tuple[object, ...]:
    charter = league.charter
    return showing.summary(league), charter.game.name, prospectus.in_brief(charter)


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    viewer, context = account_of(request), dict[str, object]()
    every = showing.counted_leagues().filter(system__in=SYSTEMS)
    if viewer:
        invited = viewer.invitations.exclude(league__entries__player=viewer).values("league")
        own = every.filter(careers.own_leagues(viewer), finished=None)
        context = {
            "reminders": agenda.reminders(viewer),
            "chores": agenda.chores(viewer),
            "invited": [_card(it) for it in every.filter(id__in=invited, finished=None)],
            "joined": [_card(it) for it in own],
            "feed": shared_link(request, reverse("player-calendar", args=[viewer.username])),
        }
        every = every.exclude(careers.own_leagues(viewer), finished=None)
    finished = "finished" in request.GET
    pages = Paginator(every.filter(finished__isnull=not finished), showing.PAGE)
    page = pages.get_page(query_number(request, "page", least=1))
    context |= {"page": page, "others": [_card(it) for it in page], "finished": finished}
    return render(request, "leagues/index.html", context | {"viewer": viewer})


@require_safe
def ratings(request: HttpRequest, system_id: str) -> HttpResponse:
    system = lobby.system_named(system_id)
    pages = Paginator(careers.ladder(system.id), showing.PAGE)
    page = pages.get_page(query_number(request, "page", least=1))
    context = {"system": system, "page": page, "viewer": account_of(request)}
    return render(request, "leagues/ratings.html", context)


@require_safe
def versus(request: HttpRequest, one: str, other: str) -> HttpResponse:
    record = careers.head_to_head(players.named(one), players.named(other))
    return render(request, "leagues/versus.html", {"versus": record})


@require_safe
def calendar(request: HttpRequest, username: str) -> HttpResponse:
    """It needs no key, since pairings, deadlines and agreed times are all public."""
    player = players.named(username)
    own = Fixture.objects.of(player).whole()
    return exports.calendar(request, f"Voidsite: {player}", own, deadlines=True)
