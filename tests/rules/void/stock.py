"""Models, units and terrain for tiny positions. Lengths are inches; x runs east and y south."""

from dataclasses import dataclass, replace
from math import cos, sin, tau

from msgspec import structs

from rules.void.forces import profiles
from rules.void.profiles import Abilities, Band, Melee, Profile, Teardrop, Weapon
from rules.void.terrain import Terrain

INCH = 2540
HAIR = 0.1 / 25.4  # a tenth of a millimetre

CLUB = Weapon("Club", melee=Melee())
RIFLE = Weapon("Rifle", 2, Melee(), Band(4), Band(4), Band(4), Band(4))
PISTOL = Weapon("Pistol", 1, Melee(), Band(4))
FLAMER = Weapon("Flamer", 2, Melee(), teardrop=Teardrop("large", dam=4))
LAUNCHER = Weapon("Launcher", 2, Melee(), Band(4), Band(4), blast="small")

_STATS = {field.encode_name: field.name for field in structs.fields(Profile)}


def kind(base, **changes):
    """A profile, by name or as it is, with some stats or abilities changed."""
    if isinstance(base, str):
        base = next(profile for profile in profiles() if profile.name == base)
    abilities = {key: changes.pop(key) for key in Abilities.__struct_fields__ if key in changes}
    stats = {_STATS[key]: value for key, value in changes.items()}
    return structs.replace(base, abilities=structs.replace(base.abilities, **abilities), **stats)


def soldier(weapon=RIFLE, **changes):
    """Against its like it hits and wounds on 6+, and it passes a command check on 5+."""
    plain = {"name": "Soldier", "cost": 10, "strain": None, "swarm": False, "fearless": False}
    return kind("Stinger", **plain | {"AS": 4, "weapons": (weapon,)} | changes)


def phazon(*powers):
    return kind("Phazon", powers=("obliterate", *powers))


SOLDIER = soldier()
BRAWLER = soldier(CLUB)
HERO = soldier(name="Hero", role="individual", cost=40)


def radius(model):
    return {1: 25, 2: 25, 3: 30, 4: 40, 5: 50}.get(kind(model).size, 60) / 2 / 25.4


def apart(one, other, gap=0):
    """From centre to centre, for a gap between two bases."""
    return radius(one) + gap + radius(other)


def ring(count, middle, model):
    """Spots for models that all touch one at (10, 24), the first to its east."""
    reach = apart(middle, model, 0.01)
    turns = [tau * index / count for index in range(count)]
    return [(10 + reach * cos(turn), 24 + reach * sin(turn)) for turn in turns]


def exact(*inches):
    return tuple(round(length * INCH) for length in inches)


def box(terrain, left, top, right, bottom):
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return Terrain(terrain, tuple(exact(*corner) for corner in corners))


def belt(terrain, left, right):
    """Terrain from the north edge to the south."""
    return box(terrain, left, 0, right, 48)


@dataclass
class Stand:
    kinds: list
    spots: list  # empty if the unit has yet to deploy
    marks: dict

    def east_of(self, other, gap):
        """This unit, moved so that its first model is `gap` east of the other's."""
        (x, y), (own_x, own_y) = other.spots[0], self.spots[0]
        dx, dy = x + apart(other.kinds[0], self.kinds[0], gap) - own_x, y - own_y
        return replace(self, spots=[(x + dx, y + dy) for x, y in self.spots])


def unit(kinds, x=10, y=24, *, n=1, step=1.5, at=None, **marks):
    """A file of models running south from (x, y), or models `at` the spots given.

    `marks` are fields of the unit, or of its models: one value for all, or a list.
    """
    kinds = kinds if isinstance(kinds, list) else [kinds] * (len(at) if at else n)
    file = [(x, y + step * index) for index in range(len(kinds))]
    return Stand([kind(model) for model in kinds], file if at is None else at, marks)
