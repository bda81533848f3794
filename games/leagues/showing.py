"""A season, as a viewer may see it."""

from collections.abc import Sequence

import msgspec
from django.db.models import Count, Q, QuerySet

from games.accounts.models import Player
from games.leagues import prospectus, rounds, shapes
from games.leagues.forces import Force
from games.leagues.models import Entry, League, Minute, Round, outcome_of
from games.leagues.reckoning.results import Outcome
from games.leagues.season import Listed, Season
from games.matches.models import Game

PAGE = 50

WARNINGS = {
    "rematch": "These two have met before.",
    "apart": "These two were to be kept apart.",
    "bye": "Someone else has had fewer byes.",
}


def counted_leagues() -> QuerySet[League]:
    staying = Count("entries", filter=Q(entries__withdrawn=False))
    return League.objects.annotate(staying=staying).order_by("-created")


def summary(league: League, entrants: int | None = None) -> shapes.LeagueSummary:
    """Without `entrants`, the league must come from `counted_leagues`."""
    charter = league.charter
    return shapes.LeagueSummary(
        id=league.id,
        url=league.get_absolute_url(),
        name=charter.name,
        system=league.system,
        format=charter.format,
        points=charter.limit,
        status=league.status,
        entrants=vars(league)["staying"] if entrants is None else entrants,
    )


def detail(season: Season) -> shapes.LeagueDetail:
    league = season.league
    brief = summary(league, len(season.active))
    brief.status = season.status
    return shapes.LeagueDetail(
        **msgspec.structs.asdict(brief),
        rounds=season.length,
        published=len(season.rounds),
        takes_entries=season.takes_entries,
        organisers=sorted(league.organisers.values_list("username", flat=True)),
        previous=league.previous_id,
        next=League.objects.filter(previous=league).values_list("id", flat=True).first(),
        settings=season.charter,
        rules=prospectus.clauses(season.charter),
    )


def declared(league: League, entry: Entry, viewer: Player | None) -> Force | None:
    """The one gate for an entered force. Being an organiser does not open it."""
    return entry.force if league.locked or (viewer and viewer.pk == entry.player_id) else None


def entry(league: League, it: Entry, viewer: Player | None) -> shapes.EntryShown:
    force = declared(league, it, viewer)
    return shapes.EntryShown(it.pk, str(it), it.withdrawn, it.missed, it.seed, force)


def entries(league: League, viewer: Player | None) -> list[shapes.EntryShown]:
    found = league.entries.select_related("player").order_by("id")
    return [entry(league, it, viewer) for it in found]


def result(outcome: Outcome | None, names: Sequence[str]) -> shapes.FixtureResult | None:
    if outcome is None:
        return None
    winner = None if outcome.winner is None else names[outcome.winner]
    plain = f"{winner} won" if winner else "Drawn"
    text = {
        "played": plain,
        "reported": f"{plain} on a real table",
        "amended": f"{plain}, by ruling",
        "forfeit": f"{plain} by forfeit" if winner else "Both forfeited",
        "unplayed": "Drawn at the deadline",
        "annulled": "Annulled",
        "bye": "Bye",
    }[outcome.how]
    return shapes.FixtureResult(outcome.how, winner, outcome.score, text)


def fixture(it: Listed, names: list[str], through: str | None = None) -> shapes.FixtureShown:
    states: dict[shapes.FixtureStatus, object] = {
        "bye": len(names) == 1,
        "disputed": it.disputed,
        "decided": it.outcome,
        "playing": it.game,
        "scheduled": it.agreed,
        "open": True,
    }
    status = next(state for state, holds in states.items() if holds)
    shown = result(it.outcome, names)
    return shapes.FixtureShown(it.id, it.round, names, status, shown, it.agreed, it.game, through)


def listed(season: Season, it: Listed) -> shapes.FixtureShown:
    through = season.advancing(it) if it.knockout else None
    names = [season.entrants[player].name for player in it.players]
    return fixture(it, names, season.entrants[through].name if through else None)


def one_round(season: Season, it: Round) -> shapes.RoundShown:
    fixtures = {each.slot: listed(season, each) for each in season.in_round(it.number)}
    warnings = [f"{' v '.join(fixtures[slot].players)} is a rematch." for slot in it.warnings]
    title, shown = season.title(it.number), list(fixtures.values())
    return shapes.RoundShown(
        it.number, title, it.published, it.deadline, it.agreed, warnings, shown
    )


def preview(season: Season) -> shapes.RoundPreview:
    draft = rounds.preview(season)
    points = {line.player: line.points for line in season.table}
    fixtures = [
        shapes.PairingShown(
            [season.entrants[player].name for player in table],
            [points[player] for player in table],
            [WARNINGS[fault] for fault in rounds.faults(season, draft.number, table)],
        )
        for table in draft.tables
        if table
    ]
    title, swapped = season.title(draft.number), draft.tables != draft.paired
    return shapes.RoundPreview(draft.number, title, draft.version, swapped, fixtures)


def standings(season: Season) -> list[shapes.Standing]:
    reached = {
        p: season.title(it.round) for it in season.meetings if it.knockout for p in it.players
    }
    return [
        shapes.Standing(
            place=place,
            player=(entrant := season.entrants[line.player]).name,
            points=line.points,
            played=len(line.taken),
            wins=line.wins,
            draws=line.draws,
            losses=line.losses,
            byes=line.byes,
            credit=line.credit,
            opponents=round(line.opponents, 3),
            margin=line.margin,
            split_by=line.split_by,
            army=entrant.army,
            withdrawn=entrant.withdrawn,
            reached=reached.get(line.player, ""),
        )
        for place, line in enumerate(season.table, 1)
    ]


def is_behind(game: Game | None) -> bool:
    """Whether its spectators have yet to see what its players know."""
    return game is not None and game.delay > 0 and not game.is_public


def record(minutes: QuerySet[Minute], viewer: Player | None) -> list[shapes.MinuteShown]:
    """Oldest first. A dispute could give a delayed game away, so it waits with the game."""
    seats = ("fixture__first__player", "fixture__second__player", "fixture__round")
    shown = []
    for it in minutes.select_related("by", "about", "game", "league", *seats):
        fixture = it.fixture
        behind = it.kind == Minute.Kind.DISPUTE and is_behind(it.game)
        outsider = fixture and fixture.seat_of(viewer) is None
        if behind and outsider and not it.league.is_run_by(viewer):
            continue
        names = [str(entry) for entry in fixture.entries] if fixture else []
        minute = shapes.MinuteShown(
            at=it.at,
            kind=it.kind,
            title=str(it),
            by=it.by.username if it.by else None,
            about=it.about.username if it.about else None,
            reason=it.reason,
            fixture=it.fixture_id,
            round=fixture.round.number if fixture else None,
            players=names,
            result=result(outcome_of(it.verdict, None), names),
            deadline=it.until,
            game=it.game_id,
            seq=it.seq,
        )
        shown.append(minute)
    return shown
