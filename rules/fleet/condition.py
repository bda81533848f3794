"""What a ship can still do, given its damage and its order. These are all queries."""

from functools import lru_cache

from msgspec.structs import replace

from rules.fleet.blasts import in_contact
from rules.fleet.lengths import CM, halve
from rules.fleet.profiles import Arc, ShipType, Weapon
from rules.fleet.state import Ship, State

SIZES: tuple[ShipType, ...] = ("escort", "cruiser", "battleship", "defence")  # F-SHP-3
BRACED_SAVE = 4
BRACED_HULL_SAVE, BRACED_HULL_ARMOUR = 2, 4  # F-NEC-5


def size(state: State, ship: Ship) -> int:
    return SIZES.index(state.profile(ship).type)


def is_escort(state: State, ship: Ship) -> bool:
    return state.profile(ship).type == "escort"


def hits_left(state: State, ship: Ship) -> int:
    return state.profile(ship).hits - ship.damage


def is_crippled(state: State, ship: Ship) -> bool:
    """F-DMG-2."""
    return 2 * ship.damage >= state.profile(ship).hits


def speed(state: State, ship: Ship) -> int:
    """F-MOV-5, before any blast marker. Under sail, on its best heading."""
    lost = 5 * is_crippled(state, ship)
    if ship.criticals:
        lost += 10 * ("thrusters" in ship.criticals) + 5 * ("drive" in ship.criticals)
    return max(0, state.profile(ship).speed - lost) * CM


def cysts(state: State, ship: Ship) -> int:
    """F-SPO-2, F-SPO-16."""
    profile = state.profile(ship)
    failed = "cysts" in ship.criticals or "shields" in ship.criticals
    return profile.shields if profile.traits.spores and ship.active and not failed else 0


def shield_rating(state: State, ship: Ship) -> int:
    if state.traits(ship).spores:
        return cysts(state, ship)
    if not ship.active or "shields" in ship.criticals:
        return 0
    return halve(state.profile(ship).shields, is_crippled(state, ship))


def shields_up(state: State, ship: Ship) -> int:
    """F-SHD-1, F-SPO-1."""
    rating = shield_rating(state, ship)
    return rating and max(0, rating - in_contact(state, ship))


def turret_rating(state: State, ship: Ship) -> int:
    """F-DMG-3, F-SPO-9, F-HLK-2."""
    if state.traits(ship).spores:
        return cysts(state, ship)
    return halve(state.profile(ship).turrets, is_crippled(state, ship)) if ship.active else 0


def has_holofield(state: State, ship: Ship) -> bool:
    return state.traits(ship).holofield and ship.active and "holofield" not in ship.criticals


def save(state: State, ship: Ship, hull: bool = True) -> int:
    """The roll that saves a point of damage, or 0 (F-ORD-6, F-TSH-8, F-NEC-5).

    `hull` is whether an unbraced reactive hull covers it.
    """
    traits = state.traits(ship)
    if not ship.active:
        return 0
    if ship.order == "brace" or traits.always_braced:
        return BRACED_HULL_SAVE if traits.hull_save else BRACED_SAVE
    return traits.hull_save * hull


def takes_orders(state: State, ship: Ship) -> bool:
    """F-WRP-2, F-NEC-8."""
    return not state.traits(ship).no_orders and not ship.cowed_until


def may_brace(state: State, ship: Ship) -> bool:
    return ship.active and not save(state, ship, hull=False) and takes_orders(state, ship)


def armour(state: State, ship: Ship, side: Arc) -> int:
    profile = state.profile(ship)
    if profile.traits.hull_save and ship.order == "brace":
        return BRACED_HULL_ARMOUR
    return profile.front_armour if side == "front" else profile.armour


def working(state: State, ship: Ship, *kinds: str) -> list[Weapon]:
    """Its weapons of these kinds that no critical hit has silenced."""
    weapons = state.profile(ship).weapons
    if ship.criticals:
        weapons = _unsilenced(weapons, frozenset(ship.criticals))
    return [weapon for weapon in weapons if weapon.kind in kinds]


@lru_cache(maxsize=1024)
def _unsilenced(weapons: tuple[Weapon, ...], criticals: frozenset[str]) -> tuple[Weapon, ...]:
    """A critical hit names a location, a kind of weapon, all guns, or an arc (F-NEC-9)."""
    left = []
    for weapon in weapons:
        gun = weapon.kind in ("battery", "lance")
        if not criticals & {weapon.location, weapon.kind, "guns" if gun else ""}:
            arcs = tuple([arc for arc in weapon.arcs if not gun or arc not in criticals])
            left.append(replace(weapon, arcs=arcs))
    return tuple(left)


def grappled(state: State, ship: Ship) -> list[Ship]:
    """F-CLW-2: the ships that it holds, or that hold it."""
    return [other for other in state.ships if other.holding == ship.id or ship.holding == other.id]


def is_locked(state: State, ship: Ship) -> bool:
    """F-BRD-7."""
    return ship.locked or ship.id in [other.boarding for other in state.ships if other.locked]


def is_silenced(state: State, ship: Ship) -> bool:
    """Whether it may neither shoot nor launch (F-BRD-1, F-BRD-7, F-DIS-2)."""
    return "silenced" in ship.done or bool(ship.boarding) or is_locked(state, ship)


def chance(need: int) -> float:
    """Of a die showing `need` or more."""
    return min(6, max(0, 7 - need)) / 6


def unsaved(state: State, ship: Ship, hull: bool = True) -> float:
    need = save(state, ship, hull)
    return 1 - chance(need) if need else 1
