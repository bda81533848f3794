"""What every page of one league has above its own content."""

from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from games.accounts.authentication import account_of
from games.leagues import prospectus
from games.leagues.season import Season


def frame(request: HttpRequest, season: Season) -> dict[str, Any]:
    league, charter, viewer = season.league, season.charter, account_of(request)
    runs, begun = league.is_run_by(viewer), bool(season.rounds)
    tabs = [
        ("Overview", "league", True),
        ("Desk", "league-desk", runs),
        ("Standings", "league-standings", begun),
        ("Rounds", "league-rounds", begun),
        ("Cross-table", "league-crosstable", begun and charter.format != "knockout"),
        ("Bracket", "league-bracket", bool(season.seeds)),
        ("Players", "league-players", begun),
        ("Rules", "league-rules", begun),
        ("Record", "league-record", True),
        ("History", "league-history", True),
    ]
    return {
        "season": season,
        "league": league,
        "charter": charter,
        "system": charter.game,
        "zone": charter.zone,
        "viewer": viewer,
        "entrant": season.entry_of(viewer),
        "runs": runs,
        "brief": prospectus.in_brief(charter),
        "stage": _stage(season),
        "tabs": [(label, reverse(name, args=[league.id])) for label, name, shown in tabs if shown],
    }


def _stage(season: Season) -> str:
    number = len(season.rounds)
    if season.is_over or not number:
        return "Finished" if number else "Taking entries"
    title = season.title(number)
    return title if number > season.main_rounds else f"{title} of {season.main_rounds}"
