"""What a course itself may cost: the edge, ordnance, blast markers and crowding."""

from itertools import pairwise

from rules.bots.fleet.exchange import strike_of
from rules.bots.fleet.pieces import Piece, place
from rules.bots.fleet.tracks import DIRECTIONS
from rules.bots.fleet.worth import worth_of
from rules.fleet.condition import cysts, shield_rating, unsaved
from rules.fleet.lengths import BLAST_RADIUS, CM
from rules.fleet.movement.course import Course
from rules.fleet.ordnance.encounters import can_strike, is_boarding, stops_for_ship
from rules.fleet.space import Placed, on_table
from rules.fleet.state import Flight, Ship
from rules.geometry.shapes import Point, segment_distance

# As shares of a piece's worth.
_LEAVING = 1.0
_CROWDING = 0.02
_BLASTED = 0.01


def _passes(path: list[Point], thing: Placed, reach: int) -> bool:
    return any(segment_distance(thing.x, thing.y, *a, *b) <= reach for a, b in pairwise(path))


class Hazards:
    def __init__(self, piece: Piece) -> None:
        self.piece = piece
        self.state = state = piece.state
        self.strikers = [
            flight
            for flight in state.flights.values()
            if can_strike(flight) and stops_for_ship(state, flight, piece.ships[0])
            if abs(place(flight) - piece.at) < 2 * flight.speed / CM + 2 * piece.speed
        ]
        ships = state.side(piece.ships[0].seat)
        self.sporing = [ship for ship in state.side(1 - piece.ships[0].seat) if cysts(state, ship)]
        self.friends = [ship for ship in ships if "moved" in ship.done]

    def cost(self, course: Course) -> float:
        """If each of its ships takes the same course as the first."""
        ships, total = self.piece.ships, 0.0
        struck: dict[str, float] = {}
        for ship in ships:
            dx, dy = ship.x - ships[0].x, ship.y - ships[0].y
            path = [(x + dx, y + dy) for x, y in (course.start, *course.points)]
            total += self._on_path(ship, path) * self.piece.later.total / len(ships)
            for flight in self.strikers:
                if share := self._exposure(flight, ship, path):
                    worth = worth_of(self.state, [ship], later=True)
                    harm = share * worth(strike_of(self.state, flight, ship))
                    struck[flight.id] = max(harm, struck.get(flight.id, 0))
        return total + sum(struck.values())

    def _on_path(self, ship: Ship, path: list[Point]) -> float:
        state, (x, y) = self.state, path[-1]
        if not all(on_table(state.setup, corner) for corner in path):
            return _LEAVING
        share = _CROWDING * any(
            abs(complex(friend.x - x, friend.y - y)) < ship.radius + friend.radius - 10
            for friend in self.friends
        )
        reach = ship.radius + BLAST_RADIUS
        for marker in state.blasts.markers:
            share += _BLASTED * (abs(complex(marker.x - x, marker.y - y)) <= reach)
        if not shield_rating(state, ship):  # F-BM-7, F-SPO-7
            hits = any(_passes(path, marker, reach) for marker in state.blasts.markers) / 6
            hits += sum([_passes(path, s, ship.radius + s.radius) for s in self.sporing])
            share += min(1, hits * unsaved(state, ship) / state.profile(ship).hits)
        return share

    def _exposure(self, flight: Flight, ship: Ship, path: list[Point]) -> float:
        """Ordnance moves twice before the ship moves again."""
        reach = flight.radius + ship.radius + 100
        if _passes(path, flight, reach):
            return 1
        local = (complex(*path[-1]) - complex(flight.x, flight.y)) / DIRECTIONS[flight.facing]
        if abs(local) > 2 * flight.speed + reach:
            return 0
        if not flight.strength:
            return 0.4  # it may well go for another ship
        if is_boarding(flight):
            return 0.6 * (local.real > -0.2 * abs(local.imag))
        return local.real > 0 and abs(local.imag) <= reach
