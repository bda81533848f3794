"""Previewing, swapping and publishing a round."""

import hashlib
from datetime import datetime

import msgspec
from django.utils import timezone
from msgspec import Struct

from games.accounts.models import Player
from games.leagues import alerts, rating, rulings
from games.leagues.models import Entry, Fixture, League, Minute, Round
from games.leagues.reckoning import bracket, pairing
from games.leagues.reckoning.results import Outcome, Table
from games.leagues.season import Season
from games.matches import lobby
from games.web.refusals import Denied


class Draft(Struct, frozen=True):
    """The next round. Pairing is repeatable, so only an organiser's swaps need storing."""

    number: int
    tables: list[Table]
    paired: list[Table]  # before any swap
    seeded: list[int]  # if it opens a knockout

    @property
    def version(self) -> str:
        return hashlib.sha256(msgspec.json.encode((self.number, self.tables))).hexdigest()[:16]


def obstacle(season: Season) -> str:
    """Why the next round cannot be paired yet."""
    if season.is_over:
        return "The season is over."
    if waiting := len(season.pending):
        fixtures = "1 fixture" if waiting == 1 else f"{waiting} fixtures"
        return f"Round {len(season.rounds)} still has {fixtures} without a result."
    if len(season.active) < 2 and not season.seeds:
        return "A round needs at least two players."
    return ""


def preview(season: Season) -> Draft:
    if why := obstacle(season):
        raise Denied(409, why)
    number = len(season.rounds) + 1
    seeded = _seeded(season) if number == season.main_rounds + 1 else []
    paired = bracket.opening(seeded) if seeded else _paired(season, number)
    kept = msgspec.convert(season.league.draft, Draft | None)
    if kept and (kept.number, kept.paired) == (number, paired):
        return Draft(number, kept.tables, paired, seeded)
    return Draft(number, paired, paired, seeded)


def faults(season: Season, number: int, table: Table) -> list[str]:
    """What an organiser should know about a table before publishing it."""
    past, charter = season.past, season.charter
    if number > season.main_rounds:
        found = {"apart": sorted(table) in season.league.apart}
    elif charter.format == "round-robin":
        found = {"rematch": past.met[frozenset(table)] >= charter.legs}
    else:
        fewest = min(past.byes[player] for player in season.active) if len(table) == 1 else 0
        found = {
            "rematch": past.met[frozenset(table)] > 0,
            "apart": sorted(table) in season.league.apart,
            "bye": len(table) == 1 and past.byes[table[0]] > fewest,
        }
    return [fault for fault, present in found.items() if present]


def swap(league_id: str, organiser: Player, names: tuple[str, str], version: str) -> None:
    """`version` is that of the preview, so a repeat cannot swap the two back."""
    with League.run_by(league_id, organiser) as league:
        season = Season(league)
        draft = preview(season)
        one, other = (season.named(name).id for name in names)
        if one == other or not {one, other} <= {it for table in draft.tables for it in table}:
            raise Denied(422, "Name two different players of this round.")
        change = {one: other, other: one}
        tables = [tuple(change.get(it, it) for it in table) for table in draft.tables]
        swapped = Draft(draft.number, tables, draft.paired, [])
        if version != swapped.version:
            _check_seen(draft, version)
            league.draft = msgspec.to_builtins(swapped)
            league.save(update_fields=["draft"])


def unswap(league_id: str, organiser: Player) -> None:
    with League.run_by(league_id, organiser) as league:
        league.draft = None
        league.save(update_fields=["draft"])


def publish(
    league_id: str,
    organiser: Player,
    number: int,
    deadline: datetime | None = None,
    version: str = "",
) -> None:
    """A round that is already published is left as it is."""
    with League.run_by(league_id, organiser) as league:
        season = Season(league)
        if number <= len(season.rounds):
            return
        draft = preview(season)
        if number != draft.number:
            raise Denied(409, f"The next round is round {draft.number}.")
        if version:
            _check_seen(draft, version)
        post(season, draft, season.charter.moment(deadline) if deadline else None, organiser)


def post(
    season: Season, draft: Draft, deadline: datetime | None = None, by: Player | None = None
) -> None:
    """The league must be held. Publishing round 1 locks the forces."""
    league, number = season.league, draft.number
    deadline = deadline or season.charter.usual_deadline()
    made = Round.objects.create(
        league=league,
        number=number,
        knockout=number > season.main_rounds,
        terms=msgspec.to_builtins(season.charter.terms(number, lobby.new_seed())),
        warnings=[
            slot for slot, it in enumerate(draft.tables) if "rematch" in faults(season, number, it)
        ],
        deadline=deadline,
    )
    fixtures = [_fixture(made, slot, table) for slot, table in enumerate(draft.tables) if table]
    Fixture.objects.bulk_create(fixtures)
    seeds = [Entry(id=entry, seed=seed) for seed, entry in enumerate(draft.seeded, 1)]
    Entry.objects.bulk_update(seeds, ["seed"])
    league.rounds.filter(number__lt=number).update(closed=True)
    league.draft, league.locked = None, league.locked or timezone.now()
    league.save(update_fields=["draft", "locked"])
    if draft.tables != draft.paired:
        reason = f"{season.title(number)} was changed by hand before it was published."
        league.minutes.create(kind=Minute.Kind.SWAP, by=by, reason=reason)
    due = alerts.when(league, deadline)
    for fixture in fixtures:
        seated = [season.entrants[it] for it in draft.tables[fixture.slot]]
        news = f"{seated[0].name} v {seated[1].name}, by {due}" if seated[1:] else "you have a bye"
        text, path = f"{season.title(number)}: {news}.", fixture.get_absolute_url()
        alerts.tell(league, [it.player_id for it in seated], f"{fixture.id}:paired", text, path)


def extend(league_id: str, organiser: Player, number: int, until: datetime, reason: str) -> None:
    """For every fixture of the round that has no result."""
    with League.run_by(league_id, organiser) as league:
        season, reason = Season(league), rulings.stated(reason)
        extended, until = season.round(number), season.charter.moment(until)
        if until == extended.deadline:
            return
        if until < extended.deadline:
            raise Denied(422, "A deadline can only be made later.")
        if not (waiting := extended.fixtures.undecided()).exists():
            raise Denied(409, "Every fixture of that round has a result. Extend one by a ruling.")
        waiting.filter(deadline__lt=until).update(deadline=until, warned=False)
        league.rounds.filter(number=number).update(deadline=until)
        reason = f"{season.title(number)}: {reason}"
        league.minutes.create(kind=Minute.Kind.EXTEND, by=organiser, reason=reason, until=until)


def end(league_id: str, organiser: Player, reason: str) -> None:
    """Stop the season where it stands. Fixtures with no result are annulled."""
    with League.run_by(league_id, organiser) as league:
        reason = rulings.stated(reason)
        if Season(league).is_over:
            return
        if not league.locked:
            raise Denied(409, "The season has not begun. Delete the league instead.")
        for fixture in league.fixtures.undecided().whole():
            rulings.check_impartial(fixture, organiser)
            minute = Minute(kind=Minute.Kind.ANNUL, by=organiser, reason=reason)
            rulings.decide(fixture, Outcome("annulled"), minute)
        league.minutes.create(kind=Minute.Kind.END, by=organiser, reason=reason)
        league.finished = timezone.now()
        league.save(update_fields=["finished"])


def _check_seen(draft: Draft, version: str) -> None:
    if version != draft.version:
        raise Denied(409, "The pairings have changed since you looked. Check them again.")


def _paired(season: Season, number: int) -> list[Table]:
    active = set(season.active)
    if season.seeds:
        through = {it.slot: season.advancing(it) for it in season.in_round(number - 1)}
        gone = season.entrants.keys() - active
        return bracket.following(through, 2 ** (season.length - number), gone)
    if season.charter.format == "round-robin":
        return pairing.round_robin(season.active, season.past, season.charter.legs, number)
    points = {line.player: line.points for line in season.table if line.player in active}
    return pairing.swiss(points, season.past, {frozenset(pair) for pair in season.league.apart})


def _seeded(season: Season) -> list[int]:
    """A cut is seeded by the table, and a plain knockout by rating, then by lot."""
    if season.charter.format != "knockout":
        staying = [it.player for it in season.table if not season.entrants[it.player].withdrawn]
        return staying[: season.charter.cut]
    ratings = rating.of_system(season.league.system)
    strength = {it.id: rating.value(ratings, it.player_id) for it in season.entrants.values()}
    return sorted(season.active, key=lambda entry: -strength[entry])


def _fixture(of: Round, slot: int, table: Table) -> Fixture:
    first, second = table[0], table[1] if table[1:] else None
    return Fixture(
        league_id=of.league_id,
        round=of,
        slot=slot,
        first_id=first,
        second_id=second,
        deadline=of.deadline,
        verdict=None if second else msgspec.to_builtins(Outcome("bye", 0)),
    )
