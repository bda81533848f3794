"""Building a ship's profile from its hull and its refits."""

from collections.abc import Iterable, Iterator, Sequence
from typing import get_args

from msgspec import convert

from rules.fleet.forces.book import Fields, Hull, Refit, Yard
from rules.fleet.profiles import Commander, Craft, CraftKind, Location, Ship, Traits, Weapon

_ARCS = {"L": "left", "F": "front", "R": "right", "B": "rear"}
_SIDES = {"port": "L", "starboard": "R"}
_FIGURES = ("hits", "speed", "turn", "shields", "armour", "turrets")
_LARGE_SHIELDS, _LARGE_HITS = 3, 11  # F-GEN-4


def fit(
    yard: Yard, hull: Hull, refits: Sequence[Refit], traits: Fields, commander: Commander | None
) -> Ship:
    """`traits` are those that the list gives to all its ships."""
    mounts = list(hull.mounts)
    figures = {name: getattr(hull, name) for name in _FIGURES}
    traits = yard.traits | traits | hull.traits
    for refit in refits:
        kept = [m for m in mounts if f"{m['at']} {m['weapon']}" not in refit.replaces]
        mounts = kept + list(refit.mounts)
        for name, amount in refit.adds.items():
            figures[name] += amount
        traits |= refit.traits | (refit.flag_traits if commander and commander.flag else {})
    needs_large = figures["shields"] >= _LARGE_SHIELDS or figures["hits"] >= _LARGE_HITS
    return Ship(
        name=hull.name,
        type=hull.type,
        grade=hull.grade,
        cost=hull.cost + sum(refit.cost for refit in refits),
        silhouette=hull.name.lower().replace(" ", "-"),
        front_armour=hull.front_armour or hull.armour,
        leadership=max([refit.leadership for refit in refits], default=0) or hull.leadership,
        large_base=needs_large or any(refit.large_base for refit in refits),
        damage_tables=yard.damage_tables,
        weapons=weapons(yard, mounts),
        traits=convert(traits, Traits),
        commander=commander,
        **figures,
    )


def weapons(yard: Yard, mounts: Iterable[Fields]) -> tuple[Weapon, ...]:
    fitted = [weapon for mount in mounts for weapon in _mounted(yard, mount)]
    return tuple(sorted(fitted, key=lambda weapon: get_args(Location).index(weapon.location)))


def craft(yard: Yard, kind: CraftKind) -> Craft:
    return convert(yard.craft[kind] | {"kind": kind}, Craft)


def _mounted(yard: Yard, mount: Fields) -> Iterator[Weapon]:
    fields = yard.weapons[mount["weapon"]] | mount
    places = _SIDES if mount["at"] == "sides" else {mount["at"]: fields.get("arcs", "F")}
    fields = {name: value for name, value in fields.items() if name in Weapon.__struct_fields__}
    fields["launches"] = [craft(yard, kind) for kind in fields.get("launches", ())]
    for location, letters in places.items():
        arcs = [] if fields["kind"] == "bays" else [_ARCS[letter] for letter in letters]
        yield convert(fields | {"location": location, "arcs": arcs}, Weapon)
