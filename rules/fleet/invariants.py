"""What must hold at every prompt, for the conformance suite."""

from rules.fleet.condition import hits_left, is_escort
from rules.fleet.space import on_table, spot
from rules.fleet.state import State


def faults(state: State) -> list[str]:
    found = []
    working = [ship.id for ship in state.ships if ship.active]
    for ship in state.ships:
        dead = ship.wrecked or ship.fate == "destroyed"
        checks = {
            "has the wrong hits for its fate": (hits_left(state, ship) == 0) != dead,
            "has more damage than hits": hits_left(state, ship) < 0,
            "is off the table": not on_table(state.setup, spot(ship)),
            "has no proper heading": not 0 <= ship.facing < 360,
            "is an escort's hulk": ship.wrecked and is_escort(state, ship),
            "is tied to a lost ship": any(
                k and k not in working for k in (ship.holding, ship.boarding)
            ),
            "is on an order though lost": bool(ship.order) and not ship.active,
        }
        found += [f"{ship.name} {fault}" for fault, broken in checks.items() if broken]
    for flight in state.flights.values():
        checks = {
            "is empty": not flight.craft or flight.strength < 0,
            "is off the table": not on_table(state.setup, spot(flight)),
            "guards a lost ship": bool(flight.patrol) and flight.patrol not in working,
        }
        found += [f"{flight.id} {fault}" for fault, broken in checks.items() if broken]
    if min(*state.rerolls, *state.imperatives) < 0:
        found.append("a fleet has spent more than it had")
    return found
