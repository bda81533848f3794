"""One model's attacks on another (V-ASL-4, V-ASL-6, V-ASL-7)."""

from functools import lru_cache
from typing import NamedTuple

from rules.kernel.odds import Distribution, maybe, mean
from rules.void.checks import Modifier, chance, needs
from rules.void.damage import Guard, Hit, guard, harm
from rules.void.profiles import Melee, Profile, Weapon
from rules.void.rulings import RULINGS
from rules.void.state import Model, State

MOST_SWARMED = 3

_BARE_HANDS = Weapon("Bare hands", hands=0, melee=Melee())


class Swing(NamedTuple):
    need: int
    hit: Hit
    reasons: str


def attacks(profile: Profile, model: Model) -> int:
    """V-ABL-12, V-KOR-8 and V-KOR-10."""
    if profile.spawns:
        return 0
    abilities = profile.abilities
    return max(
        1, abilities.multiple_attacks - (model.hurt if abilities.weakens == "attacks" else 0)
    )


@lru_cache(maxsize=4096)
def swing(
    attacker: Profile, weapon: Weapon, defender: Profile, charged: bool, swarmed: int
) -> Swing:
    melee, rulings = weapon.melee or Melee(), RULINGS.assault
    one_handed = [held for held in attacker.weapons if held.melee and held.hands == 1]
    paired = weapon.hands == 1 and len(one_handed) > 1 and not attacker.abilities.weakens
    modifiers = [
        Modifier(melee.to_hit, weapon.name, "V-ASL-4"),
        Modifier(rulings.charge_to_hit if charged else 0, "charging", "V-ASL-6"),
        Modifier(rulings.paired_weapons if paired else 0, "two weapons", "V-ASL-7"),
        Modifier(-min(MOST_SWARMED, swarmed), "swarmed", "V-ABL-15"),
    ]
    counting = [modifier for modifier in modifiers if modifier.amount]
    target = needs(rulings.base + defender.assault - attacker.assault)
    dam = melee.dam + attacker.strength * melee.strength + rulings.charge_dam * charged
    piercing = weapon.piercing + attacker.abilities.find_weakness  # V-ABL-4
    return Swing(
        needs(target, sum([modifier.amount for modifier in counting])),
        Hit(dam, melee.wounds, piercing, weapon.corrosion),
        ", ".join([f"AS {attacker.assault} against {defender.assault}", *map(str, counting)]),
    )


@lru_cache(maxsize=4096)
def best_weapon(
    attacker: Profile, defender: Profile, guard: Guard, charged: bool, swarmed: int
) -> Weapon:
    """A model uses one profile in a round, and nothing is gained by picking a worse one."""
    weapons = [weapon for weapon in attacker.weapons if weapon.melee] or [_BARE_HANDS]
    return max(
        weapons,
        key=lambda w: mean(swing_wounds(swing(attacker, w, defender, charged, swarmed), guard)),
    )


@lru_cache(maxsize=4096)
def swing_wounds(blow: Swing, guard: Guard) -> Distribution:
    return maybe(chance(blow.need), harm(guard, blow.hit))


def charging_wounds(state: State, model: Model, foe: Model) -> float:
    """What one model can expect to do to another by charging it from where it stands."""
    own, theirs = state.profile(model), state.profile(foe)
    protection = guard(theirs, foe, (model.x, model.y))
    blow = swing(own, best_weapon(own, theirs, protection, True, 0), theirs, True, 0)
    return attacks(own, model) * mean(swing_wounds(blow, protection))
