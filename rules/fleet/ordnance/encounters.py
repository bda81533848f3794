"""What ordnance stops for, and what it meets first on a line. These are all queries (F-OD-4)."""

from math import dist
from typing import Literal

from msgspec import Struct

from rules.fleet import blasts
from rules.fleet.lengths import LARGE_BASE, TOUCH
from rules.fleet.phenomena.sky import Feature, Sky, first_of, heading_of
from rules.fleet.space import reaches, to_edge, touching
from rules.fleet.state import Body, Flight, Ship, State
from rules.geometry.shapes import Point


class Encounter(Struct, frozen=True):
    distance: float
    what: Body | Feature | Literal["blast", "edge"]


def is_boarding(flight: Flight) -> bool:
    return flight.craft[0].kind == "boarding-torpedo"


def can_strike(flight: Flight) -> bool:
    """F-AC-3: fighters alone do nothing to ships."""
    return flight.count("fighter") < len(flight.craft)


def patrols(state: State, ship: Ship) -> list[Flight]:
    return [flight for flight in state.flights.values() if flight.patrol == ship.id]


def _spares(state: State, flight: Flight, body: Body) -> bool:
    return any(key == body.id and state.turn <= until for key, until in flight.spares)


def stops_for_ship(state: State, flight: Flight, ship: Ship) -> bool:
    """F-TRP-2, F-TRP-4, F-TRP-8, F-AC-1."""
    if flight.patrol or _spares(state, flight, ship):
        return False
    if flight.strength and not is_boarding(flight):
        return ship.active or ship.wrecked
    return ship.active and ship.seat != flight.seat


def stops_for_flight(state: State, flight: Flight, other: Flight) -> bool:
    """F-TRP-5, F-TRP-8, F-AC-2, F-AC-4. What one side launches together does not collide."""
    if other.patrol or other.id == flight.id or _spares(state, flight, other):
        return False
    friends = flight.seat == other.seat
    together = friends and flight.launched == other.launched
    if flight.strength and other.strength:
        return not together and not (friends and is_boarding(flight) and is_boarding(other))
    if flight.strength or other.strength:
        salvo, wave = (flight, other) if flight.strength else (other, flight)
        passes = (friends and is_boarding(salvo)) or (together and salvo.launched == state.turn)
        return not passes and wave.count("fighter") > 0
    return not friends and flight.count("fighter") + other.count("fighter") > 0


def _bars(state: State, flight: Flight, ship: Ship, mark: Ship | None, distance: float) -> bool:
    if mark and ship is mark:
        return True
    if mark and touching(ship, mark):  # F-AC-1, F-OD-4: it picks one of a stack
        return False
    leaving = not distance and not can_strike(flight) and not patrols(state, ship)
    return not leaving and stops_for_ship(state, flight, ship)


def is_fatal(flight: Flight, feature: Feature) -> bool:
    return bool(flight.strength) or feature.kind == "rift"


def first_phenomenon(
    sky: Sky, flight: Flight, start: Point, heading: tuple[float, float], rocked: bool = False
) -> tuple[float, Feature | None]:
    """F-CEL-5, F-CEL-8, F-CEL-10."""
    hazards = [each for each in sky.hazards if not rocked or is_fatal(flight, each)]
    met = [first_of(hazards, start, heading, flight.radius)]
    met += [(each.rim(start, heading), each) for each in sky.worlds if flight.strength]
    return min(met, key=lambda pair: pair[0])


def first_encounter(
    state: State,
    flight: Flight,
    start: Point,
    end: Point,
    mark: Ship | None,
    blasted: bool,
    rocked: bool = False,
) -> Encounter | None:
    """`mark` is a ship picked for attack.

    Once `blasted`, it has rolled for blast markers in this move; once `rocked`, for asteroids.
    """
    length, radius, heading = dist(start, end), flight.radius, heading_of(start, end)
    found = [Encounter(to_edge(state.setup, start, heading), "edge")] if length else []
    if length and not blasted:
        found.append(Encounter(blasts.first_along(state, start, heading, radius), "blast"))
    if state.setup.sky.solids:
        distance, feature = first_phenomenon(state.setup.sky, flight, start, heading, rocked)
        found += [Encounter(distance, feature)] if feature and distance <= length else []
    margin = radius + 2 * LARGE_BASE
    left, right = min(start[0], end[0]) - margin, max(start[0], end[0]) + margin
    top, bottom = min(start[1], end[1]) - margin, max(start[1], end[1]) + margin
    for other in state.flights.values():
        near = left < other.x < right and top < other.y < bottom
        if near and (other.seat != flight.seat or other.strength or flight.strength):
            distance = reaches(start, heading, other, radius + other.radius)
            if distance <= length + TOUCH and stops_for_flight(state, flight, other):
                found.append(Encounter(distance, other))
    for ship in state.ships:
        if left < ship.x < right and top < ship.y < bottom:
            distance = reaches(start, heading, ship, radius + ship.radius)
            if distance <= length + TOUCH and _bars(state, flight, ship, mark, distance):
                found.append(Encounter(distance, ship))
    found = [e for e in found if e.distance < length - 1 or not isinstance(e.what, str)]
    return min(found, key=lambda encounter: encounter.distance, default=None)
