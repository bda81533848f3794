"""What a model shoots with."""

from functools import lru_cache
from typing import NamedTuple

from rules.void.bodies import Body
from rules.void.checks import Modifier
from rules.void.lengths import BANDS, band_at
from rules.void.profiles import Band, Profile, Teardrop, Weapon
from rules.void.rulings import RULINGS
from rules.void.state import Model, Unit
from rules.void.terrain import INCH

OBLITERATE = Weapon("Obliterate", hands=0, teardrop=Teardrop("large", dam=5, wounds=2))  # V-PWR-2

MOVED = Modifier(RULINGS.shooting.moved, "moved", "V-SHT-3")
_SUPPRESSED = Modifier(RULINGS.shooting.suppressed, "suppressed", "V-SHT-7")


class Arms(NamedTuple):
    guns: tuple[Weapon, ...]
    templates: tuple[Weapon, ...]
    carried: tuple[Weapon, ...]  # of both kinds, in the profile's order
    reach: int

    def wields(self, weapon: Weapon, model: Model, target: Body) -> bool:
        """A model fires every mounted weapon, and the first carried one that suits the range."""
        if not weapon.hands or len(self.carried) < 2:
            return True
        gap = min(target.gaps_from(model))
        return weapon == next((held for held in self.carried if _suits(held, gap)), None)


@lru_cache(maxsize=1024)
def arms(profile: Profile, *, powers: bool = True) -> Arms:
    ranged = [weapon for weapon in profile.weapons if reach(weapon)]
    if powers and "obliterate" in profile.abilities.powers:
        ranged.append(OBLITERATE)
    return Arms(
        tuple([weapon for weapon in ranged if not weapon.teardrop and not weapon.blast]),
        tuple([weapon for weapon in ranged if weapon.teardrop or weapon.blast]),
        tuple([weapon for weapon in ranged if weapon.hands]),
        max(map(reach, ranged), default=0),
    )


def _suits(weapon: Weapon, gap: float) -> bool:
    return gap <= reach(weapon) if weapon.teardrop else bands(weapon)[band_at(gap)] is not None


def bands(weapon: Weapon) -> tuple[Band | None, ...]:
    """Indexed by `band_at`, so the last is for beyond Extreme."""
    return weapon.short, weapon.medium, weapon.long, weapon.extreme, None


@lru_cache(maxsize=1024)
def reach(weapon: Weapon) -> int:
    if weapon.teardrop:
        return round(RULINGS.templates.teardrop[weapon.teardrop.size][0] * INCH)
    return max(
        [limit for limit, band in zip(BANDS, bands(weapon), strict=False) if band], default=0
    )


def shots(profile: Profile, model: Model) -> int:
    """V-ABL-12, and V-KOR-10."""
    abilities = profile.abilities
    return max(1, abilities.multiple_shots - (model.hurt if abilities.weakens == "shots" else 0))


def unit_penalties(unit: Unit, others: tuple[Modifier, ...] = ()) -> tuple[Modifier, ...]:
    return (*others, _SUPPRESSED) if unit.suppressed else others
