"""A roster, costed and judged: all that a builder or a printed sheet shows."""

from msgspec import Struct

from rules.armies.roster import Roster, Verdict
from rules.kernel.prompts import Problem
from rules.kernel.scene import Card


class Charge(Struct, frozen=True):
    """One line of a row's bill."""

    label: str
    count: int
    each: int
    source: str


class Breach(Struct, frozen=True):
    """A broken rule, and the rows at fault, counted from 0."""

    rule: str
    text: str
    rows: tuple[int, ...] = ()
    waivable: bool = True


class Tally(Struct, frozen=True):
    """The units in one slot. `most` is None where there is no limit."""

    slot: str
    used: int
    least: int = 0
    most: int | None = None


class RowReview(Struct, frozen=True, kw_only=True):
    name: str  # as the game will call it
    slot: str
    models: int  # with those that options add
    cost: int
    charges: tuple[Charge, ...]
    cards: tuple[Card, ...] = ()
    squadron: str = ""
    leads: bool = False
    may_lead: bool = False


class Review(Struct, frozen=True, kw_only=True):
    roster: Roster  # with every name as the list spells it
    title: str  # of the list
    leader: str
    cost: int
    limit: int
    rows: tuple[RowReview, ...]
    tallies: tuple[Tally, ...]
    breaches: tuple[Breach, ...]
    waived: tuple[Breach, ...]
    rules: tuple[str, ...]  # the ids of those that its models use in play

    @property
    def verdict(self) -> Verdict:
        problems = tuple(Problem(breach.rule, breach.text) for breach in self.breaches)
        return Verdict(not problems, self.cost, problems)
