"""Disengaging, as the Movement phase ends (F-DIS)."""

from collections.abc import Sequence

from rules.fleet.condition import is_escort, is_locked
from rules.fleet.damage.hull import depart
from rules.fleet.leadership import best_leadership, dares
from rules.fleet.lengths import CM
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import Placed, apart
from rules.fleet.state import FREE, Play, Ship, State, Unit, note
from rules.fleet.words import unit_named


def party(state: State, ship: Ship) -> Unit:
    """F-DIS-1, F-DIS-4: escorts test together, and a capital ship alone."""
    return state.unit(ship.unit) if is_escort(state, ship) else [ship]


def is_free_to_go(state: State, ships: Unit) -> bool:
    """F-CLW-3, F-BRD-7, F-SYN-8."""
    held = [other.holding for other in state.ships]
    return not any(
        ship.id in held or is_locked(state, ship) or ship.control not in ("", FREE)
        for ship in ships
    )


def is_bound_to_go(state: State, ships: Unit) -> bool:
    """F-DIS-3, F-LD-10. One that a rift swallowed only scores as disengaged (F-CEL-8)."""
    gone = any(
        not any(f.kind == "rift" and f.touches(s.x, s.y, s.radius) for f in state.setup.sky.hazards)
        for s in state.ships
        if s.fate == "disengaged" and s.unit == ships[0].unit
    )
    return (gone and is_escort(state, ships[0])) or best_leadership(state, ships) <= 1


def disengage_target(state: State, ships: Unit) -> int:
    seat = ships[0].seat
    threats: list[Placed] = [*state.side(1 - seat)]
    for flight in state.flights.values():
        threats += [flight] * len(flight.craft) * (flight.seat != seat)

    def within(things: list[Placed], reach: int) -> int:
        return sum([any(apart(ship, thing) <= reach for ship in ships) for thing in things])

    def phenomena(features: Sequence[Feature], reach: int) -> int:
        return sum([any(each.touches(s.x, s.y, reach) for s in ships) for each in features])

    sky, stormy = state.setup.sky, state.radiation or state.flared == state.turn
    cover = within([*state.blasts.markers], 5 * CM) + phenomena(sky.clouds, 5 * CM)
    cover += 3 * bool(stormy or phenomena(sky.features, 15 * CM))
    return best_leadership(state, ships) + cover - within(threats, 15 * CM)


def disengage_next(table: Play) -> bool:
    state = table.state
    for ship in state.side(state.seat):
        ships = party(state, ship)
        if ship is not ships[0] or "silenced" in ship.done:
            continue
        if ("leaving" in ship.done or is_bound_to_go(state, ships)) and is_free_to_go(state, ships):
            _try_to_leave(table, ships)
            return True
    return False


def _try_to_leave(table: Play, ships: Unit) -> None:
    state, seat, who = table.state, ships[0].seat, unit_named(ships)
    fades = state.traits(ships[0]).fades  # F-NEC-7
    if fades or dares(table, ships, disengage_target(state, ships), "disengaging", "F-DIS-1"):
        depart(table, ships, "disengaged", f"{who} disengages, and slips away.", "F-DIS-2")
        return
    note(ships, "silenced")
    table.tell(f"{who} fails to disengage, and cannot fire this turn.", "F-DIS-2", seat)
    if len(ships) < len(state.unit(ships[0].unit)):
        ships[0].unit, ships[0].unit_name = state.new_id("alone"), ships[0].name
        table.tell(f"{who} drops out of its squadron.", "F-DIS-4", seat)
