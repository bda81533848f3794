"""Everything that the site needs to host one game system."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, Protocol, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.armies.armoury import Armoury
from rules.armies.roster import MAX_POINTS, Roster, Verdict
from rules.kernel.calculator import Calculator
from rules.kernel.prompts import Problem, Refusal
from rules.kernel.ruleset import Ruleset
from rules.kernel.scene import Entity

S = TypeVar("S")


class Terms(Struct, frozen=True):
    """What the host sets. An empty field takes the system's default."""

    points: int = 0
    scenario: str = ""
    table: str = ""
    seed: int = 0  # for a generated table
    options: dict[str, str] = {}


class Offer(Struct, frozen=True):
    id: str
    name: str
    note: str = ""


class Setting(Struct, frozen=True):
    """One of `Terms.options`. The first offer is the default."""

    id: str
    name: str
    offers: tuple[Offer, ...]
    scenario: str = ""  # the only scenario that it applies to, if any


# For every system's `settings`. To join a game is to agree to it.
LIST_RULES = Setting(
    "lists",
    "Forces",
    (
        Offer("any", "Tournament or friendly"),
        Offer("tournament", "Tournament only"),
        Offer("waivers", "Waivers allowed", "A friendly force may waive list rules, even cost."),
    ),
)


def _known(ids: list[str], wanted: str, what: str) -> str:
    if wanted and wanted not in ids:
        raise Refusal("", f"There is no such {what}. Pick one of: {', '.join(ids)}.")
    return wanted or ids[0]


def _offered(offers: tuple[Offer, ...], wanted: str, what: str) -> str:
    return _known([offer.id for offer in offers], wanted, what)


def settled(
    terms: Terms,
    usual_points: int,
    scenarios: tuple[Offer, ...],
    tables: tuple[Offer, ...],
    settings: tuple[Setting, ...],
    limit_rule: str,
) -> Terms:
    """The terms with their defaults filled in. Raises `Refusal`."""
    points = terms.points or usual_points
    if not 0 < points <= MAX_POINTS:
        raise Refusal(limit_rule, f"The limit must be from 1 to {MAX_POINTS:,} points.")
    scenario = _offered(scenarios, terms.scenario, "scenario")
    for key in terms.options:
        _known([setting.id for setting in settings], key or "?", "setting")
    options = {
        setting.id: _offered(setting.offers, terms.options.get(setting.id, ""), setting.id)
        for setting in settings
        if setting.scenario in ("", scenario)
    }
    table = _offered(tables, terms.table, "table")
    return replace(terms, points=points, scenario=scenario, table=table, options=options)


class Starters(Protocol):
    def __call__(
        self, points: int, scenario: str = "", opposing: Roster | None = None, /
    ) -> dict[str, Roster]:
        """By id, the default first: the forces that suit a limit, a scenario and an opponent."""


@dataclass(frozen=True)
class System(Generic[S]):
    id: str
    name: str
    blurb: str
    ruleset: Ruleset[S]
    points: tuple[int, ...]  # the usual limits; the first of each of these is the default
    scenarios: tuple[Offer, ...]
    tables: tuple[Offer, ...]
    settings: tuple[Setting, ...]
    settle: Callable[[Terms], Terms]  # fills in defaults; raises Refusal
    limit: Callable[[Terms, int], int]  # the points that a seat may spend
    starters: Starters
    check: Callable[[Roster], Verdict]  # against the roster's own `points`
    layout: Callable[[Terms], dict[str, Entity]]  # the empty table, for the lobby
    begin: Callable[[Terms, tuple[Roster, Roster]], S]
    armoury: Armoury
    calculator: Calculator | None = None
    # Why the first force, legal by itself and held to a game's terms, cannot meet the second.
    matched: Callable[[Roster, Roster], Problem | None] = lambda *_: None

    def all_starters(self) -> dict[str, Roster]:
        """By id, each at the first of the usual limits that it suits."""
        found: dict[str, Roster] = {}
        for scenario in self.scenarios:
            for points in self.points:
                for key, roster in self.starters(points, scenario.id).items():
                    found.setdefault(key, roster)
        return found

    def held_to(self, terms: Terms, seat: int, roster: Roster) -> Roster:
        """The roster under a game's terms in place of its own: the one to check and to freeze."""
        lists = terms.options.get(LIST_RULES.id)
        return replace(
            roster,
            points=self.limit(terms, seat),
            scenario=terms.scenario,
            mode="tournament" if lists == "tournament" else roster.mode,
            waive=roster.waive if lists == "waivers" else (),
        )
