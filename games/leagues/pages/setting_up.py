"""A new league's few questions, and the page with every setting."""

from typing import Any, get_args

import msgspec
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from games.accounts.authentication import account_of, account_required
from games.leagues import founding, prospectus
from games.leagues.charter import Charter, zones
from games.leagues.models import League
from games.leagues.pages.forms import Form, form_page, respond
from games.leagues.pages.frame import frame
from games.leagues.reckoning.standings import Scoring, TieBreak
from games.leagues.season import Season
from games.matches import pace
from rules.registry import SYSTEMS
from rules.system import LIST_RULES

LISTED_ROUNDS = 8

CHOICES = {
    "format": prospectus.FORMATS,
    "entry": {"open": "Anyone", "invited": "By invitation"},
    "legs": {"1": "Once", "2": "Twice", "3": "Three times", "4": "Four times"},
    "drawn": {"score": "Higher score, then seed", "seed": "Better seed"},
    "consistency": {"fixed": "One fixed force", "pool": "Picked from a pool", "open": "Open lists"},
    "overdue": {"effort": "Goes to whoever tried", "draw": "Is drawn", "forfeit": "Both forfeit"},
    "automatic": {"false": "An organiser", "true": "The site, by itself"},
    "tie_break": {"": "None"}
    | {it: prospectus.CRITERIA[it].capitalize() for it in get_args(TieBreak)},
}


@form_page
@account_required
def new(request: HttpRequest) -> HttpResponse:
    def create(form: Form) -> str:
        league = founding.create(form.player, form.read(Charter, name=form["name"]))
        return league.get_absolute_url()

    def context() -> dict[str, Any]:
        usual = msgspec.to_builtins(Charter(name="", system=next(iter(SYSTEMS))))
        return {"values": request.POST or usual, "choices": CHOICES, "zones": zones()}

    return respond(request, "leagues/new.html", context, {"create": create})


@form_page
@account_required
def settings(request: HttpRequest, league_id: str) -> HttpResponse:
    league = League.find(league_id)
    league.check_organiser(account_of(request))

    def save(form: Form) -> str:
        founding.change(league_id, form.player, _changes(form, league.charter))
        messages.success(request, "The settings are saved.")
        return reverse("league-rules" if league.locked else "league", args=[league_id])

    return respond(
        request, "leagues/settings.html", lambda: _context(request, league), {"save": save}
    )


def _context(request: HttpRequest, league: League) -> dict[str, Any]:
    charter, game = league.charter, league.charter.game
    season, most = Season(league), max(LISTED_ROUNDS, charter.rounds, len(charter.scenarios))
    rounds = range(1, 1 + (min(most, season.length) if league.locked else most))
    options = [setting for setting in game.settings if setting.id != LIST_RULES.id]
    # A clock that was set through the API may have no name. It is kept unless another is picked.
    clock, clocks = (
        pace.settle(charter.clock),
        {it: pace.settle(it) for it in ("none", *pace.PRESETS)},
    )
    named = next((name for name, preset in clocks.items() if preset == clock), "")
    values = msgspec.to_builtins(charter) | msgspec.to_builtins(charter.scoring)
    values |= {"automatic": str(charter.automatic).lower(), "clock": named}
    values |= {f"scenario-{number}": charter.terms(number).scenario for number in rounds}
    values |= {f"option-{name}": value for name, value in charter.options.items()}
    values |= {f"tie_break-{at}": it for at, it in enumerate(charter.tie_breaks, 1)}
    scenarios = {offer.id: offer.name for offer in game.scenarios}
    only = {key: f"Only in {name}. The host is named first." for key, name in scenarios.items()}
    delays = sorted({*pace.DELAYS, charter.delay})
    return frame(request, season) | {
        "values": values | request.POST.dict(),
        "fixed": founding.fixed_settings(league),
        "choices": CHOICES,
        "zones": zones(),
        "numbers": rounds,
        "clocks": {name: pace.describe(it) for name, it in (clocks | {named: clock}).items()},
        "delays": {str(it): pace.span(it) if it else "None" for it in delays},
        "scenarios": scenarios,
        "tables": {"": "Changes each round"} | {it.id: it.name for it in game.tables},
        "options": [
            (it, {offer.id: offer.name for offer in it.offers}, only.get(it.scenario))
            for it in options
        ],
    }


def _changes(form: Form, charter: Charter) -> dict[str, Any]:
    """A control that is disabled sends nothing, and its setting stays as it is."""
    sent = form.request.POST

    def each(prefix: str) -> dict[str, str]:
        return {key.removeprefix(prefix): form[key] for key in sent if key.startswith(prefix)}

    fields: dict[str, Any] = msgspec.to_builtins(charter)
    blank = {"name": "", "about": "", "table": "", "cut": 0, "pool": None, "late_entry": None}
    for name in fields.keys() & sent.keys():
        fields[name] = form[name] or blank.get(name, fields[name])
    if "win" in sent:
        fields["scoring"] = form.read(Scoring)
    if tie_breaks := each("tie_break-"):
        fields["tie_breaks"] = [it for it in tie_breaks.values() if it]
    if scenarios := each("scenario-"):
        fields["scenarios"] = _pattern([*scenarios.values()])
        fields["options"] = each("option-")
    return dict(msgspec.to_builtins(form.read(Charter, **fields)))


def _pattern(scenarios: list[str]) -> list[str]:
    """The shortest list that gives them by repeating."""
    lengths = range(1, len(scenarios) + 1)
    return scenarios[: next(n for n in lengths if scenarios[n:] == scenarios[:-n])]
