from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.accounts import players
from games.leagues.careers import career
from games.profiles import records
from games.profiles.searching import read_search


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player = players.named(username)
    search, page = read_search(request)
    ledger = records.Ledger(player, request.user.pk, search.opponent)
    games, more = ledger.history(search, page)
    forces = ledger.by_force()
    context = {
        "player": player,
        "search": search,
        "games": games,
        "page": page,
        "more": more,
        "forces": forces,
        "searchable": ledger.lines or search.opponent,
        "totals": {it: sum(getattr(force, it) for force in forces) for it in records.OUTCOMES},
    }
    return render(request, "profiles/profile.html", context)


@require_safe
def leagues(request: HttpRequest, username: str) -> HttpResponse:
    """Apart from the history, since each place in a league takes that league's whole table."""
    player = players.named(username)
    return render(request, "profiles/leagues.html", {"player": player, "career": career(player)})
