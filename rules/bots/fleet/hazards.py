"""What a course itself may cost: the edge, phenomena, ordnance, blast markers and crowding."""

from itertools import pairwise
from math import dist, inf

from rules.bots.fleet.exchange import strike_of
from rules.bots.fleet.pieces import Piece, place, point
from rules.bots.fleet.tracks import DIRECTIONS
from rules.bots.fleet.worth import worth_of
from rules.fleet.condition import cysts, shield_rating, unsaved
from rules.fleet.lengths import BLAST_RADIUS, CM
from rules.fleet.movement.course import Course, plot
from rules.fleet.movement.helm import first_blast
from rules.fleet.ordnance.encounters import can_strike, is_boarding, stops_for_ship
from rules.fleet.phenomena.perils import chance_to_fail, entered
from rules.fleet.phenomena.sky import Feature, first_of
from rules.fleet.space import HEADINGS, Placed, on_table, spot
from rules.fleet.state import Flight, Ship, State
from rules.geometry.shapes import segment_distance

# As shares of a piece's worth.
_LEAVING = 1.0
_CROWDING = 0.02
_BLASTED = 0.01
_DETOUR = 0.03  # it can neither fire nor be of use in a hazard

_UNSTOPPED = 0.65  # guns or fighters may yet stop a salvo, unless the ship runs into it first


def _passes(course: Course, thing: Placed, reach: int) -> bool:
    path = (course.start, *course.points)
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
        self.features = [
            f for f in state.setup.sky.hazards if f.touches(*point(piece.at), 100 * CM)
        ]
        self.sporing = [ship for ship in state.side(1 - piece.ships[0].seat) if cysts(state, ship)]
        self.friends = [ship for ship in ships if "moved" in ship.done]
        self._harms: dict[tuple[str, str], float] = {}

    def cost(self, state: State, course: Course) -> float:
        """If each of its ships, on the order that it has in this state, takes the same course."""
        ships, total = self.piece.ships, 0.0
        struck: dict[str, float] = {}
        for ship in ships:
            own = plot(spot(ship), course.runs)
            share = self._on_course(ship, own) + self._among_phenomena(state, ship, own)
            total += share * self.piece.later.total / len(ships)
            for flight in self.strikers:
                if share := self._exposure(flight, ship, own):
                    harm = share * self._harm(flight, ship)
                    struck[flight.id] = max(harm, struck.get(flight.id, 0))
        return total + sum(struck.values())

    def _harm(self, flight: Flight, ship: Ship) -> float:
        if (key := (flight.id, ship.id)) not in self._harms:
            worth = worth_of(self.state, [ship], later=True)
            self._harms[key] = worth(strike_of(self.state, flight, ship))
        return self._harms[key]

    def _on_course(self, ship: Ship, course: Course) -> float:
        state, end = self.state, course.end
        if not all(on_table(state.setup, corner) for corner in course.points):
            return _LEAVING
        share = _CROWDING * any(
            dist(end, spot(friend)) < ship.radius + friend.radius - 10 for friend in self.friends
        )
        reach = ship.radius + BLAST_RADIUS
        share += _BLASTED * sum([dist(end, spot(each)) <= reach for each in state.blasts.markers])
        if not shield_rating(state, ship):  # F-BM-7, F-SPO-7
            hits = (not state.traits(ship).inert and first_blast(state, ship, course) < inf) / 6
            hits += sum([_passes(course, s, ship.radius + s.radius) for s in self.sporing])
            share += min(1, hits * unsaved(state, ship) / state.profile(ship).hits)
        return share

    def _among_phenomena(self, state: State, ship: Ship, course: Course) -> float:
        """Those that it enters, and one that it leaves too near ahead to be missed."""
        if not self.features:
            return 0

        def risk(feature: Feature) -> float:
            failure = chance_to_fail(state, state.ship(ship.id), feature)
            if feature.kind == "rift":
                return failure + _DETOUR
            damage = max(0.5, 3.5 - shield_rating(state, ship))  # F-CEL-6
            return failure * min(1, damage / state.profile(ship).hits) + _DETOUR

        share = sum(map(risk, entered(self.features, ship.radius, course)))
        outside = [each for each in self.features if not each.touches(*course.end, ship.radius)]
        share += _DETOUR * (len(outside) < len(self.features))
        room, ahead = first_of(outside, course.end, HEADINGS[course.heading], ship.radius)
        if ahead and (run_up := self.piece.helm.run_up):
            share += risk(ahead) * min(1, max(0, 2 - room / run_up))
        return share

    def _exposure(self, flight: Flight, ship: Ship, course: Course) -> float:
        """Ordnance moves twice before the ship moves again."""
        reach = flight.radius + ship.radius + 100
        if _passes(course, flight, reach):
            return 1
        local = (complex(*course.end) - complex(flight.x, flight.y)) / DIRECTIONS[flight.facing]
        if abs(local) > 2 * flight.speed + reach:
            return 0
        if not flight.strength:
            return 0.4  # it may well go for another ship
        if is_boarding(flight):
            return 0.6 * (local.real > -0.2 * abs(local.imag))
        return _UNSTOPPED * (local.real > 0 and abs(local.imag) <= reach)
