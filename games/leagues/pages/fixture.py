"""One fixture: arranging it, playing it, reporting it, disputing it and ruling on it."""

from functools import partial
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.utils import timezone

from games.accounts.authentication import account_of
from games.leagues import agenda, fixtures, forces, rulings, shapes
from games.leagues.models import Fixture
from games.leagues.pages.entering import brought
from games.leagues.pages.forms import Action, Form, form_page, respond
from games.matches import forces as lobby_forces
from games.matches import pace, pictures
from games.rosters import picker
from games.web.decoding import query_number
from games.web.refusals import Denied
from rules.armies.roster import Roster

NOBODY = "-"
RULINGS = (
    ("uphold", "Uphold", "The result stands."),
    ("amend", "Set the result", "It counts as a game played."),
    ("forfeit", "Forfeit", "The loser scores nothing. Not rated."),
    ("annul", "Annul", "Neither player scores."),
    ("extend", "Extend", "More time, even after the deadline."),
)


@form_page
def fixture(request: HttpRequest, fixture_id: str) -> HttpResponse:
    actions: dict[str, Action] = {
        "offer": lambda form: fixtures.offer(fixture_id, form.player, form.moment("time")),
        "retract": lambda form: fixtures.retract(fixture_id, form.player, form.moment("time")),
        "play": partial(_play, fixture_id),
        "stand_down": lambda form: fixtures.stand_down(fixture_id, form.player),
        "report": partial(_report, fixture_id),
        "dispute": partial(_dispute, fixture_id),
        "rule": partial(_rule, fixture_id),
    }
    return respond(request, "leagues/fixture.html", partial(_context, request, fixture_id), actions)


def _context(request: HttpRequest, fixture_id: str) -> dict[str, Any]:
    it, viewer = Fixture.find(fixture_id), account_of(request)
    league, charter, terms = it.league, it.league.charter, it.round.agreed
    shown, seat, runs = agenda.detail(it, viewer), it.seat_of(viewer), league.is_run_by(viewer)
    delay = it.game.delay if it.game else charter.delay
    context = {
        "league": league,
        "charter": charter,
        "system": charter.game,
        "zone": charter.zone,
        "now": timezone.now(),
        "viewer": viewer,
        "fixture": shown,
        "entries": list(zip(it.entries, shown.sides, strict=True)),
        "runs": runs,
        "rulings": RULINGS,
        "recused": rulings.is_recused(it, viewer),
        "at": query_number(request, "at", least=0) if shown.game else 0,
        "lines": pictures.in_words(charter.game, terms),
        "picture": pictures.thumbnail(charter.game, terms),
        "clock": pace.describe(it.game.clock_terms if it.game else pace.settle(charter.clock)),
        "delay": pace.span(delay) if delay else "",
        "versus": it.second and all(entry.player_id for entry in it.entries),
    }
    if seat is None or not it.second:
        return context
    own = {"seat": seat, "me": shown.sides[seat], "them": shown.sides[1 - seat]}
    if it.game and it.game.result and not shown.result:
        return context | own | {"posts_at": it.game.public_at}
    is_open = not (shown.result or it.game)
    picking = _picking(request, it, seat) if is_open else {}
    return context | own | picking | {"open": is_open}


def _picking(request: HttpRequest, it: Fixture, seat: int) -> dict[str, object]:
    charter, declared = it.league.charter, it.entries[seat].force
    if charter.consistency == "fixed":
        return {}
    limit = charter.game.limit(it.round.agreed, seat)
    if charter.consistency == "open":
        own = picker.own_forces(request.user, charter.game, request.GET.get("force", ""))
        offered = own | lobby_forces.starters(charter.game, it.round.agreed, seat)
        return {"limit": limit, "lists": {key: force.name for key, force in offered.items()}}
    rows, taken = list((it.sides[seat].force or forces.usual(declared)).roster.units), []
    for at, row in enumerate(declared.roster.units):
        if row in rows:
            rows.remove(row)
            taken.append(str(at))
    return {"limit": limit, "pool": declared, "taken": request.POST.getlist("row") or taken}


def _force(fixture_id: str, form: Form) -> Roster | str:
    it = Fixture.find(fixture_id)
    if not form["pool"] or (seat := it.seat_of(form.player)) is None:
        return brought(form)
    pool, ticked = it.entries[seat].force.roster, form.request.POST.getlist("row")
    return forces.picked(pool, [at for at in range(len(pool.units)) if str(at) in ticked])


def _winner(form: Form) -> str | None:
    if not form["winner"]:
        raise Denied(422, "Say who won.")
    return None if form["winner"] == NOBODY else form["winner"]


def _play(fixture_id: str, form: Form) -> str | None:
    nonce = form.read(shapes.Readying).nonce
    fixtures.ready(fixture_id, form.player, _force(fixture_id, form), nonce)
    game = Fixture.find(fixture_id).game
    return game.get_absolute_url() if game else None


def _report(fixture_id: str, form: Form) -> None:
    body = form.read(shapes.ReportingResult, winner=_winner(form), score=form.score())
    fixtures.report(fixture_id, form.player, body.winner, body.score, _force(fixture_id, form))


def _dispute(fixture_id: str, form: Form) -> str:
    body = form.read(shapes.Disputing, reason=form["reason"])
    rulings.dispute(fixture_id, form.player, body.reason, body.seq)
    messages.success(form.request, "Your dispute has gone to the organisers.")
    return f"{form.request.path}#top"  # or the browser keeps #dispute, and opens the form again


def _rule(fixture_id: str, form: Form) -> None:
    fields: dict[str, object] = {"action": form["ruling"], "reason": form["reason"]}
    if form["ruling"] in {"amend", "forfeit"}:
        fields |= {"winner": _winner(form), "score": form.score()}
    if form["ruling"] == "extend":
        fields["deadline"] = form.moment("until")
    rulings.rule(fixture_id, form.player, form.read(rulings.Ruling, **fields))
