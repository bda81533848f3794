"""Single fixtures in full, and those that await a player."""

from datetime import timedelta

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from msgspec import Struct
from msgspec.structs import asdict

from games.accounts.models import Player
from games.leagues import fixtures, forces, shapes, showing
from games.leagues.models import Fixture, League
from games.leagues.reckoning import bracket
from games.leagues.season import Listed, Season
from rules.kernel.dice import commitment

SOON = timedelta(days=2)


class Reminder(Struct, frozen=True):
    fixture: Fixture
    opponent: str
    text: str
    urgent: bool


def brief(it: Fixture, *, involved: bool = False) -> shapes.FixtureShown:
    entries = {entry.pk: entry for entry in it.entries}
    listed = Listed(
        id=it.id,
        round=it.round.number,
        players=tuple(entries),
        outcome=it.outcome,
        game=it.game_id,
        disputed=it.disputed and (involved or not showing.is_behind(it.game)),
        agreed=it.agreed,
    )
    seeds = {key: entry.seed or 0 for key, entry in entries.items()}
    through = it.round.knockout and bracket.advancing(listed, seeds, it.league.charter.drawn)
    names = [str(entry) for entry in it.entries]
    return showing.fixture(listed, names, str(entries[through]) if through else None)


def detail(it: Fixture, viewer: Player | None) -> shapes.FixtureDetail:
    own = it.seat_of(viewer)
    involved = own is not None or it.league.is_run_by(viewer)
    shown, sides = brief(it, involved=involved), []
    for seat, (entry, side) in enumerate(zip(it.entries, it.sides, strict=False)):
        revealed = seat == own or it.game or it.verdict
        force = side.force or forces.usual(entry.force)
        picks = it.league.charter.consistency != "fixed"
        each = shapes.SideShown(
            player=str(entry),
            report=showing.result(side.report, shown.players),
            force=force if revealed or not picks else None,
        )
        if involved:
            each.offers, each.ready = side.offers, fixtures.is_ready(side)
            each.tried, each.showed = side.tried, side.showed
        sides.append(each)
    return shapes.FixtureDetail(
        **asdict(shown),
        league=it.league_id,
        deadline=it.deadline,
        terms=it.round.agreed,
        commitment=it.game.commitment if it.game else commitment(it.secret),
        sides=sides,
        record=showing.record(it.minutes.all(), viewer),
    )


def awaiting(player: Player) -> QuerySet[Fixture]:
    return Fixture.objects.of(player).undecided().whole().order_by("deadline")


def reminders(player: Player | None, league_id: str = "") -> list[Reminder]:
    if player is None:
        return []
    found = awaiting(player).filter(league=league_id) if league_id else awaiting(player)
    return [_reminder(it, it.seat_of(player) or 0) for it in found]


def chores(organiser: Player) -> list[tuple[League, str]]:
    """The leagues that wait on this organiser, each with what for."""
    run = organiser.leagues_run.exclude(locked=None)
    disputed = run.filter(fixtures__disputed=True).distinct()
    waiting = Fixture.objects.undecided().filter(league=OuterRef("pk"))
    complete = [it for it in run.filter(~Exists(waiting), finished=None) if not Season(it).is_over]
    return [(it, "Settle a dispute") for it in disputed] + [
        (it, "Publish the next round") for it in complete
    ]


def _reminder(it: Fixture, seat: int) -> Reminder:
    now, own, other = timezone.now(), it.sides[seat], it.sides[1 - seat]
    near = it.deadline < now + SOON
    states = (
        (it.game and it.game.result, "Result posts soon", False),
        (it.game, "In play", True),
        (it.disputed, "Disputed", False),
        (other.report, "Confirm the result", True),
        (own.report, "Awaiting confirmation", False),
        (fixtures.is_ready(other), "They are ready now", True),
        (any(time > now for time in other.offers), "Answer their offer", True),
        (it.agreed and it.agreed > now, "Time agreed", False),
        (any(time > now for time in own.offers), "Awaiting their answer", near),
        (near, "Deadline is near", True),
        (True, "Offer a time", True),
    )
    text, urgent = next((text, urgent) for holds, text, urgent in states if holds)
    return Reminder(it, str(it.entries[1 - seat]), text, urgent)
