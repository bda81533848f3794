"""What a bio-ship does when no hive ship guides it (F-INS)."""

from typing import NamedTuple

from rules.fleet import orders
from rules.fleet.condition import speed, working
from rules.fleet.dice import total
from rules.fleet.lengths import CM
from rules.fleet.phenomena.sky import Feature, first_of
from rules.fleet.profiles import Traits
from rules.fleet.space import HEADINGS, apart, arcs_to, spot
from rules.fleet.state import FREE, Order, Play, Ship, State, Unit, note
from rules.fleet.words import unit_named

NEAR, FAR = 15 * CM, 90 * CM
FULL_AHEAD_DICE = 2  # F-SYN-7
MEAN_SURGE = 7 * CM


class Instinct(NamedTuple):
    rule: str
    order: Order
    name: str


SHY = Instinct("F-INS-1", "retros", "shy from a hazard")
POUNCE = Instinct("F-INS-2", "", "close and board")
RUSH = Instinct("F-INS-3", "full-ahead", "All Ahead Full")
WHEEL = Instinct("F-INS-4", "new-heading", "Come to New Heading")
STARE = Instinct("F-INS-5", "lock-on", "Lock On")
SPAWN = Instinct("F-INS-6", "reload", "Reload Ordnance")
DRIFT = Instinct("F-INS-7", "", "half speed ahead")
FORAGE = DRIFT._replace(name="make for the planet")


def hazard_ahead(state: State, ship: Ship, further: int = 0) -> Feature | None:
    """F-INS-1: what a move at full speed, straight ahead, would enter."""
    sky = state.setup.sky
    outside = [f for f in (*sky.hazards, *sky.clouds) if not f.touches(ship.x, ship.y, ship.radius)]
    distance, feature = first_of(outside, spot(ship), HEADINGS[ship.facing], ship.radius)
    return feature if distance <= speed(state, ship) + further else None


def _surge_dice(state: State, unit: Unit) -> int:
    """F-EVO-3 adds its die on instinct too."""
    dice = min([state.traits(ship).full_ahead_dice for ship in unit])
    return FULL_AHEAD_DICE + dice - Traits().full_ahead_dice


def _has_prey(state: State, ship: Ship, enemies: list[Ship]) -> bool:
    weapons = [w for w in working(state, ship, "battery", "lance") if "front" in w.arcs]
    reach = max([weapon.range for weapon in weapons], default=-1) * CM
    return any(apart(ship, e) <= reach and "front" in arcs_to(ship, e) for e in enemies)


def instincts(state: State, unit: Unit) -> list[Instinct]:
    """The first row that fits; and the next too, if bio-plasma lets it skip the first (F-INS-8)."""
    enemies = state.side(1 - unit[0].seat)
    pairs = [(ship, enemy) for ship in orders.in_formation(unit) for enemy in enemies]
    ship, enemy = min(pairs, key=lambda pair: apart(*pair))
    if hazard_ahead(state, ship):
        return [SHY]
    arcs, distance = arcs_to(ship, enemy), apart(ship, enemy)
    if "front" in arcs and distance > FAR:
        row = RUSH
    elif "rear" in arcs and state.profile(ship).type == "escort":
        row = WHEEL
    elif _has_prey(state, ship, enemies):
        row = STARE
    else:
        idle = FORAGE if state.setup.sky.worlds else DRIFT
        row = SPAWN if any(member.empty for member in unit) else idle
    if "front" in arcs and distance < NEAR:
        plasma = any(weapon.bypasses_shields for weapon in working(state, ship, "lance"))
        return [row, POUNCE] if plasma else [POUNCE]
    return [row]


def adopt(state: State, unit: Unit, row: Instinct) -> Unit:
    """Returns the ships that take its order. A braced unit stays braced (F-SYN-5)."""
    ships = orders.in_formation(unit)
    note(unit, "ordered")
    for ship in unit:
        ship.control = row.rule if ship in ships else FREE
    return ships if row.order and not orders.objection(state, ships, row.order) else []


def obey(table: Play, unit: Unit, row: Instinct) -> None:
    if ships := adopt(table.state, unit, row):
        dice = _surge_dice(table.state, ships)
        orders.give(table, ships, row.order, dice, " by instinct", row.rule)
        return
    deed = row.name if not row.order else "it stays as it is"
    table.tell(f"{unit_named(unit)} follows its instinct: {deed}.", row.rule, unit[0].seat)
    if row.order == "full-ahead" and all(ship.order == "brace" for ship in unit):
        dice = _surge_dice(table.state, unit)
        surge = total(table, "full ahead", dice, "extra distance", "F-SYN-5", unit[0].seat) * CM
        for ship in orders.in_formation(unit):
            ship.surge = surge
