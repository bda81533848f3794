"""Matching a roster's rows to a catalogue, and costing them."""

from collections import Counter
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.armies.catalogue import Catalogue, Choice, Entry, Scenario
from rules.armies.names import Index, lettered
from rules.armies.review import Charge
from rules.armies.roster import Roster, Row
from rules.kernel.prompts import Refusal

Named = TypeVar("Named", bound=Entry | Choice)


class Pick(Struct, frozen=True):
    """A row, with what its names stand for."""

    index: int
    name: str
    row: Row
    entry: Entry
    choices: tuple[Choice, ...]
    strays: tuple[Choice, ...]  # options that only other entries of the list may take
    earlier: int = 0  # models of its entry in the rows above

    @property
    def models(self) -> int:
        return self.row.models + sum(choice.adds for choice in self.choices)

    @property
    def charges(self) -> tuple[Charge, ...]:
        entry, models = self.entry, self.models
        taken = Counter(choice.name for choice in self.choices)
        return (
            *(Charge(entry.name, count, cost, entry.source) for cost, count in self._prices),
            *(
                Charge(c.name, taken[c.name] * (models if c.each else 1), c.cost, c.source)
                for c in entry.choices
                if c.name in taken
            ),
        )

    @property
    def cost(self) -> int:
        models = self.models
        extras = sum(choice.cost * (models if choice.each else 1) for choice in self.choices)
        return sum(cost * count for cost, count in self._prices) + extras

    @property
    def _prices(self) -> list[tuple[int, int]]:
        """Each price that its own models pay, with how many pay it."""
        if not self.entry.later_costs:
            return [(self.entry.cost, self.row.models)]
        costs = (self.entry.cost, *self.entry.later_costs)
        places = range(self.earlier, self.earlier + self.row.models)
        return list(Counter(costs[min(place, len(costs) - 1)] for place in places).items())


class Force(Struct, frozen=True):
    roster: Roster  # with every name as the list spells it
    picks: tuple[Pick, ...]
    scenario: Scenario | None

    @property
    def cost(self) -> int:
        return sum(pick.cost for pick in self.picks)

    @property
    def limit(self) -> int:
        return self.roster.points * (self.scenario.percent if self.scenario else 100) // 100


class Matcher:
    """Reads rosters against one catalogue. `hints` explain names that are not entries."""

    def __init__(self, catalogue: Catalogue, hints: dict[str, str] | None = None) -> None:
        self.catalogue = catalogue
        entries = catalogue.entries
        self._entries = Index(f"a unit in the {catalogue.title} list", _named(entries))
        self._choices = {
            e.name: Index(f"an option of {e.name}", _named(e.choices)) for e in entries
        }
        self._any_choice = Index("an option", _named(tuple(c for e in entries for c in e.choices)))
        self._scenarios = Index(
            "a scenario",
            ((name, s) for s in catalogue.scenarios for name in (s.id, s.name, *s.aliases)),
        )
        self._waivable = Index("a rule that can be waived", ((r, r) for r in catalogue.waivable))
        self._hints = Index("", (hints or {}).items())

    def match(self, roster: Roster) -> Force:
        """Raises `Refusal` at the first name that the list does not know."""
        entries = [self._entry(row, index) for index, row in enumerate(roster.units)]
        names = lettered([entry.name for entry in entries])
        picks = []
        seen: Counter[str] = Counter()
        for index, (row, entry) in enumerate(zip(roster.units, entries, strict=True)):
            picks.append(self._pick(index, names[index], row, entry, seen[entry.name]))
            seen[entry.name] += row.models
        scenario = self._scenarios.find(roster.scenario, "scenario") if roster.scenario else None
        spelled = replace(
            roster,
            list=self.catalogue.id,
            scenario=scenario.id if scenario else "",
            waive=tuple(sorted({self._waivable.find(rule, "waive") for rule in roster.waive})),
            units=tuple(pick.row for pick in picks),
        )
        return Force(spelled, tuple(picks), scenario)

    def _entry(self, row: Row, index: int) -> Entry:
        place = f"Unit {index + 1}, type"
        if not self._entries.get(row.type) and (hint := self._hints.get(row.type)):
            raise Refusal("", f"{place}: {hint}")
        return self._entries.find(row.type, place)

    def _pick(self, index: int, name: str, row: Row, entry: Entry, earlier: int) -> Pick:
        place = f"Unit {index + 1} ({entry.name})"
        if row.squadron and not (entry.squadrons or entry.aloof):
            raise Refusal("", f"{place}, squadron: this unit does not form squadrons.")
        if row.leads and not self.catalogue.leader:
            raise Refusal("", f"{place}, leads: no unit is named as leader in this list.")
        own = self._choices[entry.name]
        choices: list[Choice] = []
        strays: list[Choice] = []
        for option in row.options:
            # A name that could be several of its own options is no stray: it is cut too short.
            stray = None if own.get(option) else self._any_choice.get(option)
            if stray and len(own.holding(option)) < 2:
                strays.append(stray)
            else:
                choices.append(own.find(option, f"{place}, options"))
        spelled = replace(row, type=entry.name, options=tuple(c.name for c in choices + strays))
        return Pick(index, name, spelled, entry, tuple(choices), tuple(strays), earlier)


def _named(things: tuple[Named, ...]) -> list[tuple[str, Named]]:
    return [(name, thing) for thing in things for name in (thing.name, *thing.aliases)]
