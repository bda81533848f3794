"""Where units stand: distances, contact and cohesion."""

from functools import lru_cache
from itertools import repeat
from math import dist, hypot

from rules.geometry.formations import Spacing, is_whole
from rules.geometry.shapes import Disc, Point, middle
from rules.kernel.lazy import lazy
from rules.void.lengths import COHESION, CONTACT
from rules.void.profiles import Profile
from rules.void.state import Model, State, Unit

Models = tuple[Model, ...]

_ANY_WIDTH = Spacing(COHESION.link, float("inf"))


class Body:
    """Some models, measured once. Every base lies within `bound` of `centre`."""

    def __init__(self, models: Models) -> None:
        self.models = models
        self.discs: list[Disc] = [(model.x, model.y, model.radius) for model in models]
        self.points: list[Point] = [(model.x, model.y) for model in models]
        self.centre = middle(self.points)
        sizes = [model.size for model in models]
        self.shortest, self.tallest = min(sizes), max(sizes)
        self.radius = max([model.radius for model in models])
        self.bound = max(map(dist, repeat(self.centre), self.points)) + self.radius
        self.kinds = tuple(dict.fromkeys([model.kind for model in models]))

    @lazy
    def whole(self) -> bool:
        return is_whole(self.discs, COHESION)

    def gaps_from(self, model: Model) -> list[float]:
        x, y, radius = model.x, model.y, model.radius
        return [hypot(ox - x, oy - y) - radius - other for ox, oy, other in self.discs]

    def nearest(self, point: Point) -> Point:
        return min(zip(map(dist, repeat(point), self.points), self.points, strict=True))[1]

    def at_least(self, other: "Body") -> float:
        """A quick lower bound on the gap."""
        return dist(self.centre, other.centre) - self.bound - other.bound


@lru_cache(maxsize=2048)
def body(models: Models) -> Body:
    return Body(models)


def spot(model: Model) -> Point:
    return model.x, model.y


def gap(first: Model, second: Model) -> float:
    return hypot(first.x - second.x, first.y - second.y) - first.radius - second.radius


def gap_to(model: Model, point: Point) -> float:
    return hypot(model.x - point[0], model.y - point[1]) - model.radius


@lru_cache(maxsize=2048)
def _gap_between(first: Body, second: Body) -> float:
    if first.shortest == first.tallest and second.shortest == second.tallest:
        apart = min([min(map(dist, repeat(point), second.points)) for point in first.points])
        return apart - first.radius - second.radius
    return min([min(second.gaps_from(model)) for model in first.models])


def unit_gap(first: Unit, second: Unit) -> float:
    return _gap_between(body(first.models), body(second.models))


def is_within(first: Unit, second: Unit, reach: float) -> bool:
    one, other = body(first.models), body(second.models)
    return one.at_least(other) <= reach and _gap_between(one, other) <= reach


@lru_cache(maxsize=2048)
def _touching(first: Body, second: Body) -> tuple[tuple[Model, Model], ...]:
    centre, reach = second.centre, second.bound + CONTACT + 1
    return tuple(
        (model, other)
        for model in first.models
        if gap_to(model, centre) <= reach
        for other, apart in zip(second.models, second.gaps_from(model), strict=True)
        if apart <= CONTACT
    )


def contacts(first: Unit, second: Unit) -> tuple[tuple[Model, Model], ...]:
    """V-TAB-2: the pairs of models in base contact."""
    one, other = body(first.models), body(second.models)
    return _touching(one, other) if one.at_least(other) <= CONTACT else ()


def opponents(state: State, unit: Unit) -> list[Unit]:
    """V-ASL-3: the enemy units that this one is engaged with."""
    own = body(unit.models)
    centre, reach, seat = own.centre, own.bound + CONTACT, unit.seat
    return [
        enemy
        for enemy in state.units
        if enemy.seat != seat
        and enemy.models
        and dist(centre, (other := body(enemy.models)).centre) <= reach + other.bound
        and _touching(own, other)
    ]


def engaged_units(state: State) -> frozenset[str]:
    second = [(unit.id, body(unit.models)) for unit in state.side(1)]
    found = []
    for unit in state.side(0):
        one = body(unit.models)
        centre, reach = one.centre, one.bound + CONTACT
        for other_id, other in second:
            if dist(centre, other.centre) <= reach + other.bound and _touching(one, other):
                found += [unit.id, other_id]
    return frozenset(found)


def profiles(state: State, unit: Unit) -> list[Profile]:
    """Each kind of model that the unit now has."""
    return [state.setup.profiles[kind] for kind in body(unit.models).kinds]


def is_swarm(state: State, unit: Unit) -> bool:
    """A Skull Swarm, as opposed to any model with the Swarm ability."""
    return state.setup.profiles[unit.kinds[0]].role == "swarm"


def is_breeder(state: State, unit: Unit) -> bool:
    return state.setup.profiles[unit.kinds[0]].spawns is not None


def spacing(state: State, unit: Unit) -> Spacing:
    """V-MOV-4, and V-KOR-6 for swarms."""
    return _ANY_WIDTH if is_swarm(state, unit) else COHESION


def is_split(state: State, unit: Unit) -> bool:
    own = body(unit.models)
    return not own.whole and not (is_swarm(state, unit) and is_whole(own.discs, _ANY_WIDTH))


def nearest_enemy(state: State, unit: Unit) -> Unit:
    """By their middles, seen or not. Good enough for a proposal, never for a rule."""
    centre = body(unit.models).centre
    return min(state.enemies(unit), key=lambda enemy: dist(centre, body(enemy.models).centre))
