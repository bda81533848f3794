"""What ordnance is worth."""

from rules.bots.fleet.exchange import strike_of
from rules.bots.fleet.worth import turns_left, worth_of
from rules.fleet.ordnance.encounters import can_strike, is_boarding, patrols, stops_for_ship
from rules.fleet.space import HEADINGS, apart, reaches, spot
from rules.fleet.state import Flight, Ship, State

PER_MOVE = 0.7  # what is left of a strike's worth after each move that it must first make


def strike_gain(state: State, flight: Flight, ship: Ship) -> float:
    """Were it to reach the ship now, whosever that is."""
    if not ship.active:
        return 0
    guards = sum([len(patrol.craft) for patrol in patrols(state, ship)])
    through = not guards if flight.strength else max(0, 1 - guards / len(flight.craft))
    return through * worth_of(state, [ship])(strike_of(state, flight, ship))


def moves_to(flight: Flight, ship: Ship) -> int:
    """The whole moves that it must make before the one in which it arrives."""
    return int(max(0, apart(flight, ship) - flight.radius - ship.radius) // flight.speed)


def prospect(state: State, flight: Flight, ship: Ship) -> float:
    moves = moves_to(flight, ship)
    return strike_gain(state, flight, ship) * PER_MOVE**moves if moves <= turns_left(state) else 0


def danger_from(state: State, flight: Flight) -> float:
    """What the other side would gain by being rid of it."""
    ships = sorted(state.side(1 - flight.seat), key=lambda ship: apart(flight, ship))
    if not can_strike(flight):
        return 0
    if flight.strength and not is_boarding(flight):
        heading = HEADINGS[flight.facing]
        ships = [
            ship
            for ship in ships
            if reaches(spot(flight), heading, ship, flight.radius + ship.radius) <= 2 * flight.speed
            and stops_for_ship(state, flight, ship)
        ]
    return max([prospect(state, flight, ship) for ship in ships[:4]], default=0)
