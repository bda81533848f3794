"""What damage is worth, in the scenario's victory points."""

from collections.abc import Sequence
from functools import lru_cache, partial
from math import ceil
from typing import NamedTuple

from rules.bots.fleet.memo import Memo
from rules.fleet.condition import hits_left, is_crippled, shield_rating, shields_up, unsaved
from rules.fleet.scoring import score
from rules.fleet.state import Fate, Setup, Ship, State
from rules.kernel.odds import binomial

# Expected hits. The real part meets shields, and the imaginary part goes past them.
Hits = complex

_STEPS = 8  # to a hit, in a curve
_USUAL_CHANCE = 0.45  # of one die, which sets how widely a volley's hits spread
_MOST_HITS = 24
_OUTLOOKS = (0.1, 0.4, 0.6, 0.75)  # by the rounds left: how much of a loss is lost fighting power


def heft(hits: Hits) -> float:
    """For comparing hits, with no target in mind."""
    return hits.real + 2 * hits.imag


class Layer(NamedTuple):
    """One ship of a target, in the order that hits fall on them."""

    shields: int
    hull: int
    unsaved: float


class Worth:
    """`ladder[n]` is what n points of damage to a target are worth."""

    def __init__(self, ladder: tuple[float, ...], layers: tuple[Layer, ...]) -> None:
        self.ladder = ladder
        self.total = ladder[-1]
        self._shielded = Memo(partial(self._over_dice, layers))
        self._bare = Memo(partial(self._over_dice, [one._replace(shields=0) for one in layers]))

    def __call__(self, hits: Hits) -> float:
        value = self._shielded[int(hits.real * _STEPS + 0.5)]
        if hits.imag:
            value += self._bare[int(hits.imag * _STEPS + 0.5)] * (1 - value / self.total)
        return value

    def of_damage(self, points: float) -> float:
        whole = int(points)
        if whole + 1 >= len(self.ladder):
            return self.total
        low, high = self.ladder[whole : whole + 2]
        return low + (high - low) * (points - whole)

    def _over_dice(self, layers: Sequence[Layer], step: int) -> float:
        mean = min(_MOST_HITS, step / _STEPS)
        dice = ceil(mean / _USUAL_CHANCE)
        chances = enumerate(binomial(dice, mean / (dice or 1)))
        return sum([p * self.of_damage(_damage(layers, hits)) for hits, p in chances if p > 1e-3])


def _damage(layers: Sequence[Layer], hits: float) -> float:
    damage = 0.0
    for shields, hull, share in layers:
        if hits <= shields:
            break
        damage += min(hull, (hits - shields) * share)
        hits -= shields + hull / share
    return damage


def turns_left(state: State) -> int:
    """After this one, counting both players'."""
    return 2 * state.setup.rounds - state.turn


def lead_of(state: State, seat: int) -> int:
    points = score(state)
    return points[seat] - points[1 - seat]


def outlook(state: State) -> float:
    return _OUTLOOKS[min(len(_OUTLOOKS) - 1, (turns_left(state) + 1) // 2)]


def worth_of(state: State, ships: Sequence[Ship], *, later: bool = False) -> Worth:
    """Of ships of one unit: as they stand, or `later`, unbraced and clear of blast markers."""
    crew = [ship for ship in state.ships if ship.unit == ships[0].unit]
    crew.sort(key=lambda ship: ships.index(ship) if ship in ships else len(ships))
    layers = [
        Layer(shield_rating(state, s), hits_left(state, s), unsaved(state, _unordered(s)))
        if later
        else Layer(shields_up(state, s), hits_left(state, s), unsaved(state, s))
        for s in ships
    ]
    members = tuple([(ship.kind, ship.damage, ship.fate) for ship in crew])
    return _worth(state.setup, members, tuple(layers), outlook(state))


def _unordered(ship: Ship) -> Ship:
    return stand_in(ship.kind, ship.damage, ship.criticals)


def stand_in(kind: int, damage: int = 0, criticals: tuple[str, ...] = (), seat: int = 0) -> Ship:
    """A ship of no game, to put the rules' own queries to."""
    ship = Ship(f"ship{seat}", seat, "", f"unit{seat}", "", kind, 0, "active")
    ship.damage, ship.criticals = damage, criticals
    return ship


@lru_cache(maxsize=2048)
def _worth(
    setup: Setup,
    members: tuple[tuple[int, int, Fate], ...],
    layers: tuple[Layer, ...],
    outlook: float,
) -> Worth:
    """Points that are scored come in steps, and fighting power goes by degrees."""
    state = State(setup, [stand_in(kind, damage) for kind, damage, _ in members])
    for ship, (_, _, fate) in zip(state.ships, members, strict=True):
        ship.fate = fate
    scored, spent = [score(state)[1]], [_spent(state)]
    for ship, layer in zip(state.ships, layers, strict=False):
        for left in reversed(range(layer.hull)):
            ship.damage, ship.fate = ship.damage + 1, "active" if left else "destroyed"
            scored.append(score(state)[1])
            spent.append(_spent(state))
    for ship in state.ships:
        ship.damage, ship.fate = state.profile(ship).hits, "destroyed"
    whole = score(state)[1]
    ladder = [
        (1 - outlook) * (points - scored[0]) + outlook * whole * (share - spent[0])
        for points, share in zip(scored, spent, strict=True)
    ]
    return Worth(tuple(ladder), layers)


def _spent(state: State) -> float:
    """The share of a unit's fighting power that is gone."""
    gone = 0.0
    for ship in state.ships:
        profile = state.profile(ship)
        share = 0.75 * ship.damage / profile.hits + 0.15 * is_crippled(state, ship)
        gone += profile.cost * (share if ship.active else 1)
    return gone / sum([state.profile(ship).cost for ship in state.ships])
