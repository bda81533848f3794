"""A league's settings, which are also the rules that its page states."""

from datetime import UTC, datetime, time, timedelta
from functools import cache
from typing import Annotated, Any, Literal
from zoneinfo import ZoneInfo, available_timezones

from django.utils import timezone
from msgspec import Meta, Struct
from msgspec.structs import replace

from games.leagues.reckoning.bracket import DrawnRule
from games.leagues.reckoning.spreadsheets import MOST_ENTRANTS
from games.leagues.reckoning.standings import Scoring, TieBreak
from games.matches import lobby, pace
from games.matches.lobby import Word
from games.web.refusals import Denied
from rules.armies.roster import MAX_POINTS
from rules.system import LIST_RULES, System, Terms

MOST_ROUNDS = 64
MOST_IN_ROUND_ROBIN = 64
FURTHEST = timedelta(days=400)

Format = Literal["swiss", "round-robin", "knockout"]
Consistency = Literal["fixed", "pool", "open"]
Overdue = Literal["effort", "draw", "forfeit"]
Prose = Annotated[str, Meta(max_length=2000, pattern=r"^[^\u0000]*$")]
Rounds = Annotated[int, Meta(ge=0, le=MOST_ROUNDS)]


class Charter(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    """Only a Swiss takes its length from `rounds`; the other formats take it from their field."""

    name: Annotated[str, Meta(max_length=80, pattern=r"^[^\u0000-\u001f]*$")]
    system: Word
    format: Format = "swiss"
    rounds: Rounds = 5
    points: Annotated[int, Meta(ge=1, le=MAX_POINTS)] | None = None
    about: Prose = ""
    legs: Annotated[int, Meta(ge=1, le=4)] = 1
    cut: Annotated[int, Meta(ge=0, le=64)] = 0
    drawn: DrawnRule = "score"
    scenarios: Annotated[tuple[Word, ...], Meta(max_length=MOST_ROUNDS)] = ()
    table: Word = ""
    options: dict[Word, Word] = {}
    clock: pace.AnyClock = None
    delay: pace.Delay = 0
    consistency: Consistency = "fixed"
    pool: Annotated[int, Meta(ge=1, le=MAX_POINTS)] | None = None
    scoring: Scoring = Scoring()
    tie_breaks: tuple[TieBreak, ...] = ("head-to-head", "opponents", "margin", "wins")
    entry: Literal["open", "invited"] = "open"
    late_entry: Rounds | None = None
    days: Annotated[int, Meta(ge=1, le=90)] = 7
    timezone: Word = "UTC"
    overdue: Overdue = "effort"
    automatic: bool = False

    @property
    def game(self) -> System[Any]:
        return lobby.system_named(self.system)

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.timezone)

    @property
    def limit(self) -> int:
        return self.points or self.game.points[0]

    @property
    def pool_limit(self) -> int:
        return self.pool or min(MAX_POINTS, self.limit * 3 // 2)

    @property
    def capacity(self) -> int:
        return MOST_IN_ROUND_ROBIN if self.format == "round-robin" else MOST_ENTRANTS

    def terms(self, number: int, seed: int = 0) -> Terms:
        """Those of a round. Scenarios repeat when they run out, and so do the system's tables."""
        tables, scenarios = self.game.tables, self.scenarios or ("",)
        wanted = Terms(
            points=self.limit,
            scenario=scenarios[(number - 1) % len(scenarios)],
            table=self.table or tables[(number - 1) % len(tables)].id,
            seed=seed,
            options=self.options | {LIST_RULES.id: "tournament"},
        )
        return self.game.settle(wanted)

    def each_scenario(self) -> list[Terms]:
        every = map(self.terms, range(1, max(1, len(self.scenarios)) + 1))
        return list({terms.scenario: terms for terms in every}.values())

    def usual_deadline(self) -> datetime:
        day = timezone.now().astimezone(self.zone).date() + timedelta(days=self.days)
        return datetime.combine(day, time(23, 59), self.zone).astimezone(UTC)

    def moment(self, given: datetime) -> datetime:
        """A time to come. One with no offset is on the league's own clocks."""
        now = timezone.now()
        aware = given if given.tzinfo else given.replace(tzinfo=self.zone)
        if not now < aware < now + FURTHEST:
            raise Denied(422, f"Pick a time within the next {FURTHEST.days} days.")
        exact = aware.astimezone(UTC)
        if exact.astimezone(aware.tzinfo).time() != aware.time():
            raise Denied(422, f"The clocks in {self.timezone} skip that time. Pick another.")
        return exact


@cache
def zones() -> list[str]:
    return sorted(available_timezones() - {"localtime", "Factory"})


def settle(charter: Charter) -> Charter:
    """With its defaults filled in. Raises `Refusal`."""
    name = " ".join(charter.name.split())
    zone = next((it for it in zones() if it.lower() == charter.timezone.strip().lower()), "")
    faults = {
        "Give the league a name.": not name,
        "That time zone is not known here. Give one such as Europe/London.": not zone,
        "A Swiss needs at least one round.": charter.format == "swiss" and not charter.rounds,
        "A cut takes at least two players.": charter.cut == 1,
        "A knockout cannot end in a cut.": charter.format == "knockout" and charter.cut,
        "Name each tie-break once.": len(set(charter.tie_breaks)) < len(charter.tie_breaks),
        "A pool cannot be smaller than a force.": charter.pool_limit < charter.limit,
        "A win must score more than a loss, and a draw must lie between them.": not (
            charter.scoring.loss <= charter.scoring.draw <= charter.scoring.win
            and charter.scoring.loss < charter.scoring.win
        ),
        "A league checks every force under tournament rules.": (
            charter.options.get(LIST_RULES.id, "tournament") != "tournament"
        ),
    }
    for text, found in faults.items():
        if found:
            raise Denied(422, text)
    charter.each_scenario()
    clock = pace.settle(charter.clock)
    return replace(charter, name=name, timezone=zone, points=charter.limit, clock=clock)
