"""What a unit is made of, and what it can expect to do to another. Lengths are inches.

Every rate comes from the queries that resolution uses, so a force pack needs no advice of its own.
"""

from bisect import bisect_left
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.void.abilities.jump import jump_reach
from rules.void.assault.blows import attacks, best_weapon, swing
from rules.void.assault.charge import charge_reach
from rules.void.bodies import body
from rules.void.checks import Modifier, chance, needs
from rules.void.damage import Guard, Hit, felt, guard
from rules.void.lengths import BANDS, band_at, base_radius
from rules.void.movement.stepping import Reach, hurried, move_reach
from rules.void.profiles import Profile, Weapon
from rules.void.rulings import RULINGS
from rules.void.shooting.attack import NEAR_MISS
from rules.void.shooting.volley import salvo_of
from rules.void.shooting.weapons import MOVED, arms, bands, reach, shots
from rules.void.state import Model, State, Unit
from rules.void.terrain import INCH

# The ranges between which a unit's fire stays the same, and the index for each whole inch.
RANGES = (4, 7, *[band // INCH for band in BANDS])
STEP = [bisect_left(RANGES, inch + 1) for inch in range(200)]

_CAUGHT = {"small": 2.0, "large": 3.0}  # models of a squad under a template, usually
_LEAST_WORTH = 4  # of a model that scores nothing, since it still bites
_SHOCKWAVE, _SHOCKWAVE_RANGE = Hit(dam=5), 24


class Troop:
    def __init__(self, members: Sequence[tuple[Profile, int]]) -> None:
        """Each member is a profile and the wounds that it has lost."""
        self.members = members
        profiles = [profile for profile, _ in members]

        def slowest(pace: Reach) -> float:
            return min(map(pace, profiles)) / INCH

        # The one that its owner gives up first.
        self.mark = min(profiles, key=lambda profile: (profile.role != "trooper", profile.cost))
        self.count = len(members)
        self.wounds = sum([profile.wounds - hurt for profile, hurt in members])
        self.cost = sum([profile.cost for profile in profiles])
        self.worth = max(self.cost, _LEAST_WORTH * self.count) / self.wounds  # of each wound
        self.base = base_radius(self.mark.size) / INCH
        self.swarm = self.mark.role == "swarm"
        self.reckless = self.swarm or all(profile.abilities.impetuous for profile in profiles)
        self.leap = slowest(jump_reach) * all(p.abilities.jump_trooper for p in profiles)
        self.move = slowest(move_reach)
        self.rush = slowest(hurried(RULINGS.movement.rush))
        self.charge = slowest(charge_reach(moved=False))
        self.lunge = slowest(charge_reach(moved=True))
        if self.swarm or self.mark.spawns:  # V-KOR-8
            self.rush = self.move
        if self.mark.spawns:
            self.charge = self.lunge = -1
        best = max([profile.command for profile in profiles])
        self.nerve = chance(needs(RULINGS.dice.command_base - best))
        self.unshakeable = any(profile.abilities.immune_to_panic for profile in profiles)
        self.indirect = any(weapon.indirect for p in profiles for weapon in p.weapons)
        self.range = max([arms(profile).reach for profile in profiles]) / INCH
        if any("shockwave" in profile.abilities.powers for profile in profiles):
            self.range = max(self.range, _SHOCKWAVE_RANGE)


_troop = lru_cache(maxsize=1024)(Troop)


def troop_of(state: State, unit: Unit) -> Troop:
    profiles = state.setup.profiles
    return _troop(tuple([(profiles[m.kind], m.hurt) for m in unit.models or unit.reserve]))


class Fire(NamedTuple):
    """Wounds at each of `RANGES`, and beyond. Cover does nothing against `splash`."""

    guns: tuple[float, ...]
    splash: tuple[float, ...]


@lru_cache(maxsize=4096)
def fire(own: Troop, target: Troop, moved: bool) -> Fire:
    each = [_fire(p, hurt, target.mark, min(3, target.count), moved) for p, hurt in own.members]
    guns, splash = [tuple(map(sum, zip(*rows, strict=True))) for rows in zip(*each, strict=True)]
    return Fire(guns, splash)


def blows(own: Troop, target: Troop, charged: bool) -> float:
    """Wounds in a round, for each model in contact."""
    return sum([_blows(p, hurt, target.mark, charged) for p, hurt in own.members]) / own.count


def _dummy(profile: Profile, hurt: int = 0, x: int = 0) -> Model:
    return Model("", "", 0, profile.size, 0, x=x, hurt=hurt)


def _facing(profile: Profile) -> Guard:
    return guard(profile, _dummy(profile), (1, 0))


@lru_cache(maxsize=4096)
def _blows(profile: Profile, hurt: int, mark: Profile, charged: bool) -> float:
    protection = _facing(mark)
    blow = swing(profile, best_weapon(profile, mark, protection, charged, 0), mark, charged, 0)
    hits = attacks(profile, _dummy(profile, hurt)) * chance(blow.need)
    return hits * felt(protection, blow.hit, mark.wounds)


@lru_cache(maxsize=4096)
def _fire(profile: Profile, hurt: int, mark: Profile, crowd: int, moved: bool) -> Fire:
    armed, model = arms(profile), _dummy(profile, hurt)
    guns, splash = [], []
    for inches in RANGES:
        gap = inches * INCH
        target = body((_dummy(mark, x=gap),))
        rates = {
            weapon: _rate(profile, model, weapon, gap, mark, crowd, (MOVED,) * moved)
            for weapon in (*armed.guns, *armed.templates)
            if gap <= reach(weapon) and armed.wields(weapon, model, target)
        }
        guns.append(sum([rates.get(weapon, 0) for weapon in armed.guns]))
        splash.append(sum([rates.get(weapon, 0) for weapon in armed.templates]))
        if "shockwave" in profile.abilities.powers and inches <= _SHOCKWAVE_RANGE:
            splash[-1] = max(splash[-1], 0.7 * crowd * felt(_facing(mark), _SHOCKWAVE, 1))
    return Fire((*guns, 0), (*splash, 0))


def _rate(
    profile: Profile,
    model: Model,
    weapon: Weapon,
    gap: int,
    mark: Profile,
    crowd: int,
    penalties: tuple[Modifier, ...],
) -> float:
    if drop := weapon.teardrop:
        hit = Hit(drop.dam, drop.wounds, weapon.piercing)
        return min(crowd, _CAUGHT[drop.size]) * felt(_facing(mark), hit, mark.wounds)
    if not (band := bands(weapon)[band_at(gap)]):
        return 0
    salvo = salvo_of(profile, weapon, band_at(gap), mark.size, penalties)
    hits = chance(salvo.need)
    if weapon.blast:
        hits = (hits + (1 - hits) * NEAR_MISS) * min(crowd, _CAUGHT[weapon.blast]) * 1.3
    return shots(profile, model) * band.dice * hits * felt(_facing(mark), salvo.hit, mark.wounds)
