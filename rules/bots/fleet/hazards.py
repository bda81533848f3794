"""What a course itself may cost: the edge, ordnance, blast markers and crowding."""

from itertools import pairwise

from rules.bots.fleet.exchange import strike_of
from rules.bots.fleet.pieces import Piece, place
from rules.bots.fleet.tracks import DIRECTIONS
from rules.bots.fleet.worth import worth_of
from rules.fleet.condition import shield_rating
from rules.fleet.lengths import BLAST_RADIUS, CM
from rules.fleet.movement.course import Course
from rules.fleet.ordnance.encounters import can_strike, is_boarding, stops_for_ship
from rules.fleet.space import on_table
from rules.fleet.state import Flight, Ship
from rules.geometry.shapes import segment_distance

# As shares of a piece's worth.
_LEAVING = 1.0
_CROWDING = 0.02
_BLASTED = 0.01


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

    def _on_path(self, ship: Ship, path: list[tuple[int, int]]) -> float:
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
        if not shield_rating(state, ship) and any(
            segment_distance(marker.x, marker.y, *start, *end) <= reach
            for start, end in pairwise(path)
            for marker in state.blasts.markers
        ):
            share += 1 / 6 / state.profile(ship).hits  # F-BM-7
        return share

    def _exposure(self, flight: Flight, ship: Ship, path: list[tuple[int, int]]) -> float:
        """Ordnance moves twice before the ship moves again."""
        reach = flight.radius + ship.radius + 100
        if any(segment_distance(flight.x, flight.y, *a, *b) <= reach for a, b in pairwise(path)):
            return 1
        local = (complex(*path[-1]) - complex(flight.x, flight.y)) / DIRECTIONS[flight.facing]
        if abs(local) > 2 * flight.speed + reach:
            return 0
        if not flight.strength:
            return 0.4  # it may well go for another ship
        if is_boarding(flight):
            return 0.6 * (local.real > -0.2 * abs(local.imag))
        return local.real > 0 and abs(local.imag) <= reach
