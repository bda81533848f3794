"""One unit on a sketch: a disc, with its markers. Lengths are inches."""

from dataclasses import dataclass
from math import dist, hypot

from rules.bots.void.ground import Going, cell_at, going
from rules.bots.void.matchups import Matchup
from rules.bots.void.troops import Troop, troop_of
from rules.void.bodies import body, nearest_enemy
from rules.void.state import State, Unit
from rules.void.terrain import INCH
from rules.void.zones import zone

FREE = -1


@dataclass(slots=True, eq=False)
class Token:
    index: int
    id: str
    seat: int
    troop: Troop
    against: list[Matchup]  # by index; for enemies only
    going: Going
    x: float
    y: float
    cell: int
    radius: float  # to its front, toward the nearest enemy
    spread: float  # how far its models stand from its middle
    wounds: float  # left
    ready: bool
    hold: bool
    shell: bool
    firm: float  # the chance that it is not panicked when this turn ends
    foe: int = FREE  # the index of the enemy that it fights

    def copy(self) -> "Token":
        # fmt: off
        return Token(
            self.index, self.id, self.seat, self.troop, self.against, self.going, self.x, self.y,
            self.cell, self.radius, self.spread, self.wounds, self.ready, self.hold, self.shell,
            self.firm, self.foe,
        )
        # fmt: on

    @property
    def strength(self) -> float:
        """A lone model fights on at nearly full strength."""
        left = self.wounds / self.troop.wounds
        return left if self.troop.count > 1 else min(1, 2 * left)

    @property
    def models(self) -> float:
        return max(1, self.strength * self.troop.count)

    def gap(self, other: "Token") -> float:
        return max(0, hypot(other.x - self.x, other.y - self.y) - self.radius - other.radius)

    def pace(self, x: float, y: float) -> float:
        """What each inch of the way to a point on the table costs."""
        dx, dy, costs = (x - self.x) / 4, (y - self.y) / 4, self.going
        return (costs[cell_at(self.x + dx, self.y + dy)] + costs[cell_at(x - dx, y - dy)]) / 2

    def stride(self, x: float, y: float, length: float, *, rushing: bool) -> tuple[float, float]:
        """Where it gets to by going at most `length` toward a point."""
        dx, dy = x - self.x, y - self.y
        apart = hypot(dx, dy) or 1
        most = self.troop.rush if rushing else self.troop.move
        share = min(length, most, apart) / apart
        share = min(share, most / apart / self.pace(self.x + dx * share, self.y + dy * share))
        return self.x + dx * share, self.y + dy * share

    def arriving(self, slack: float) -> float:
        """The share of its models that make a charge which the nearest makes with this to spare."""
        return min(1, (slack + 0.7) / (2 * self.spread + 1))


def token_of(state: State, unit: Unit, index: int) -> Token:
    """A unit that has yet to deploy is taken to stand about the middle of its zone's front."""
    troop = troop_of(state, unit)
    if unit.models:
        own = body(unit.models)
        (x, y), spread = own.centre, min(2.2, 0.7 * (own.bound / INCH - troop.base))
    else:
        x, y = zone(state.setup, state.south_seat, unit.seat).post(0.25 + index * 0.31 % 0.5)
        spread = 0.7 * troop.base * (troop.count - 1) ** 0.6
    depth = spread
    if unit.models and state.enemies(unit):
        enemy = body(nearest_enemy(state, unit).models).centre
        depth = (dist((x, y), enemy) - dist(body(unit.models).nearest(enemy), enemy)) / INCH
    return Token(
        index,
        unit.id,
        unit.seat,
        troop,
        [],
        going(state.setup.layout, troop.mark.abilities.rough_terrain),
        x / INCH,
        y / INCH,
        cell_at(x / INCH, y / INCH, troop.mark.size),
        troop.base + min(2.5, max(spread / 3, depth)),
        spread,
        troop.wounds,
        not unit.activated,
        unit.hold,
        bool(unit.shell),
        troop.nerve * (not unit.activated) if unit.panicked else 1,
    )
