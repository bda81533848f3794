"""The pages of one league that anyone may read."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.views.decorators.http import require_safe

from games.leagues import (
    agenda,
    careers,
    entries,
    exports,
    invitations,
    prospectus,
    showing,
    statistics,
)
from games.leagues.models import League
from games.leagues.pages import diagrams
from games.leagues.pages.forms import Action, form_page, respond
from games.leagues.pages.frame import frame
from games.leagues.season import Entrant, Season
from games.matches import pictures
from games.rosters import sharing
from games.web.addresses import shared_link

LEADERS = 12


def _page(request: HttpRequest, name: str, season: Season, **context: object) -> HttpResponse:
    return render(request, f"leagues/{name}.html", frame(request, season) | context)


def _table(season: Season, most: int | None = None) -> list[tuple[object, ...]]:
    """Each standing, with its entry, its latest results and the words for what split its tie."""
    marks = {} if most else diagrams.marks(season)  # the leaders' short table has none
    splits = prospectus.CRITERIA if any(line.taken for line in season.table) else {}
    return [
        (
            it,
            line.player,
            [*marks.get(line.player, {}).values()][-6:],
            splits.get(it.split_by or ""),
        )
        for line, it in zip(season.table[:most], showing.standings(season), strict=False)
    ]


def _by_name(season: Season) -> list[Entrant]:
    return sorted(season.entrants.values(), key=lambda it: it.name.lower())


@form_page
def overview(request: HttpRequest, league_id: str) -> HttpResponse:
    def context() -> dict[str, object]:
        season = Season.of(league_id)
        around, league = frame(request, season), season.league
        own = league.entries.filter(player=around["viewer"]).first() if around["entrant"] else None
        return around | {
            "clauses": prospectus.clauses(season.charter),
            "organisers": league.organisers.order_by("username"),
            "entrants": _by_name(season),
            "force": own.force if own else None,
            "invited": invitations.held(league, around["viewer"], ""),
            "reminders": agenda.reminders(around["viewer"], league.id),
            "round": showing.one_round(season, season.rounds[-1]) if season.rounds else None,
            "table": _table(season, LEADERS),
            "link": shared_link(request, league.get_absolute_url()),
        }

    actions: dict[str, Action] = {"withdraw": lambda form: entries.withdraw(league_id, form.player)}
    return respond(request, "leagues/overview.html", context, actions)


@require_safe
def rules(request: HttpRequest, league_id: str) -> HttpResponse:
    season = Season.of(league_id)
    return _page(request, "rules", season, clauses=prospectus.clauses(season.charter))


@require_safe
def standings(request: HttpRequest, league_id: str) -> HttpResponse:
    season = Season.of(league_id)
    ties = next(it for it in prospectus.clauses(season.charter) if it.heading == "Tie-breaks")
    armies = [(it, round(100 * statistics.share(it))) for it in statistics.armies(season)]
    chart, table = diagrams.chart(season), _table(season)
    return _page(request, "standings", season, table=table, ties=ties, chart=chart, armies=armies)


@require_safe
def one_round(request: HttpRequest, league_id: str, number: int = 0) -> HttpResponse:
    season = Season.of(league_id)
    found, game = season.round(number or len(season.rounds)), season.charter.game
    return _page(
        request,
        "round",
        season,
        round=showing.one_round(season, found),
        titles=[(it.number, season.title(it.number)) for it in season.rounds],
        summary=pictures.in_brief(game, found.agreed),
        picture=pictures.thumbnail(game, found.agreed),
    )


@require_safe
def crosstable(request: HttpRequest, league_id: str) -> HttpResponse:
    columns, rows = diagrams.cross_table(season := Season.of(league_id))
    return _page(request, "crosstable", season, columns=columns, rows=rows)


@require_safe
def bracket(request: HttpRequest, league_id: str) -> HttpResponse:
    season = Season.of(league_id)
    seeds = {it.name: it.seed for it in season.entrants.values()}
    return _page(request, "bracket", season, columns=diagrams.bracket(season), seeds=seeds)


@require_safe
def entrants(request: HttpRequest, league_id: str) -> HttpResponse:
    season = Season.of(league_id)
    return _page(request, "players", season, entrants=_by_name(season))


@require_safe
def entrant(request: HttpRequest, league_id: str, entry_id: int) -> HttpResponse:
    around = frame(request, season := Season.of(league_id))
    entry = get_object_or_404(season.league.entries, id=entry_id)
    force = showing.declared(season.league, entry, around["viewer"])
    own = [showing.listed(season, it) for it in season.meetings if entry.pk in it.players]
    sheet = sharing.sheet_path(force.roster) if force else ""
    context = {"entry": entry, "force": force, "fixtures": own, "sheet": sheet}
    return render(request, "leagues/player.html", around | context)


@require_safe
def record(request: HttpRequest, league_id: str) -> HttpResponse:
    around = frame(request, season := Season.of(league_id))
    minutes = showing.record(season.league.minutes.all(), around["viewer"])
    return render(request, "leagues/record.html", around | {"record": minutes[::-1]})


@require_safe
def history(request: HttpRequest, league_id: str) -> HttpResponse:
    season = Season.of(league_id)
    every = map(Season, careers.seasons(season.league))
    seasons = [(it, showing.standings(it)[:3]) for it in every]
    return _page(request, "history", season, seasons=seasons)


@require_safe
def calendar(request: HttpRequest, league_id: str) -> HttpResponse:
    league = League.find(league_id)
    agreed = league.fixtures.whole().filter(agreed__isnull=False)
    return exports.calendar(request, str(league), agreed, deadlines=False)
