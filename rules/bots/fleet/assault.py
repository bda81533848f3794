"""What contact with an enemy is worth: boarding, claws and tentacles."""

from collections.abc import Sequence
from functools import cache
from itertools import product

from rules.bots.fleet.worth import worth_of
from rules.fleet.blasts import in_contact
from rules.fleet.condition import (
    chance,
    cysts,
    has_holofield,
    hits_left,
    is_escort,
    shield_rating,
    working,
)
from rules.fleet.damage.boarding import OUTCOMES, modifier
from rules.fleet.state import Ship, State
from rules.fleet.traits.holofields import SAVES_ON
from rules.fleet.traits.jaws import sets_of

_CRITICAL = 0.8  # in points of damage
_TENTACLES, _CLAWS = 1.6, 1.2


@cache
def _leads(own_dice: int, other_dice: int) -> list[tuple[int, float]]:
    """By how much one side's roll beats the other's, with the chance of each."""
    own, other = [
        [max(dice) for dice in product(range(1, 7), repeat=count)]
        for count in (own_dice, other_dice)
    ]
    leads = [a - b for a in own for b in other]
    return [(lead, leads.count(lead) / len(leads)) for lead in range(-5, 6)]


def _harm(state: State, ships: Sequence[Ship], margin: int) -> float:
    """The damage to one side, which lost by `margin`, or won if that is negative."""
    _, loser, winner = OUTCOMES[min(abs(margin), len(OUTCOMES)) - 1]
    need = loser if margin > 0 else winner
    risk = chance(need) if need else 0
    return max(0, margin) + risk * (len(ships) if is_escort(state, ships[0]) else _CRITICAL)


def _unveiled(state: State, victim: Ship) -> float:
    """F-HOL-2, F-HOL-3."""
    return 1 - chance(SAVES_ON) * has_holofield(state, victim)


def willing(state: State, ships: Sequence[Ship], victim: Ship) -> list[Ship]:
    """Those that its spores could not destroy (F-SPO-7), or that have no other way to fight."""
    return [
        ship
        for ship in ships
        if not cysts(state, victim)
        or shield_rating(state, ship)
        or hits_left(state, ship) > 1
        or not working(state, ship, "battery", "lance", "torpedoes")
    ]


def boarding_gain(state: State, attackers: list[Ship], victim: Ship) -> float:
    if not attackers or state.traits(victim).unboardable or state.traits(attackers[0]).undermanned:
        return 0
    lead = modifier(state, attackers, [victim], False) - modifier(state, [victim], attackers, True)
    lead += bool(cysts(state, attackers[0])) and not in_contact(state, victim)  # F-SPO-6
    party = [ship for ship in attackers if ship.unit == attackers[0].unit]
    own, other = worth_of(state, party), worth_of(state, [victim])
    gain = 0.0
    for roll, weight in _leads(*[1 + state.traits(s).devours for s in (attackers[0], victim)]):
        if margin := roll + lead:
            gain += weight * other.of_damage(_harm(state, [victim], margin))
            gain -= weight * own.of_damage(_harm(state, party, -margin))
    return gain * _unveiled(state, victim)


def bite_gain(state: State, attackers: Sequence[Ship], victim: Ship) -> float:
    """With spores, which strike whichever ship has no shields."""
    hits = 0.0
    for ship in attackers:
        jaws = _TENTACLES * sets_of(state, ship, "tentacles") + _CLAWS * sets_of(
            state, ship, "claws"
        )
        hits += jaws * _unveiled(state, victim)
        hits += bool(cysts(state, ship)) and not shield_rating(state, victim)
    return worth_of(state, [victim])(1j * hits) if hits else 0
