from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.accounts import players
from games.profiles import records
from games.profiles.searching import read_search


@require_safe
def profile(request: HttpRequest, username: str) -> HttpResponse:
    player, viewer = players.named(username), request.user.pk
    search, page = read_search(request)
    ledger = records.Ledger(player, viewer)
    games, more = ledger.history(search, page)
    forces = ledger.by_force()
    context = {
        "player": player,
        "is_own": player.pk == viewer,
        "search": search,
        "games": games,
        "page": page,
        "more": more,
        "forces": forces,
        "totals": {it: sum(getattr(force, it) for force in forces) for it in records.OUTCOMES},
    }
    return render(request, "profiles/profile.html", context)
