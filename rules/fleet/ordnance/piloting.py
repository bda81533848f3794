"""The tool that moves attack craft (F-AC-1)."""

from itertools import pairwise
from math import dist

from rules.fleet.deciding import wished_point
from rules.fleet.lengths import CM, SLACK, cm, cm_over
from rules.fleet.ordnance.encounters import Encounter, can_strike, first_encounter, is_fatal
from rules.fleet.ordnance.strikes import expected_damage
from rules.fleet.phenomena import charts
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import apart, nearest, on_table, spot
from rules.fleet.state import Body, Flight, Ship, State
from rules.fleet.words import name_of
from rules.geometry.shapes import Point, bearing, between, project
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Draft, Ghost, Overlay, Preview, Refusal

Path = tuple[Point, ...]  # the points after the start
_DETOURS = (5 * CM, -5 * CM, 8 * CM, -8 * CM)
_WIDE_DETOURS = (*_DETOURS, 13 * CM, -13 * CM, 20 * CM, -20 * CM)


def card_id(state: State, flight: Flight) -> str:
    return f"card:craft:{state.setup.craft.index(flight.craft[-1])}"


def in_reach(flight: Flight, body: Body) -> bool:
    return apart(flight, body) <= flight.speed + flight.radius + body.radius - SLACK


class Pilot:
    def __init__(self, state: State, flight: Flight) -> None:
        self.state = state
        self.flight = flight

    def _trimmed(self, points: Path) -> Path:
        path, left = [], float(self.flight.speed)
        for start, end in pairwise((spot(self.flight), *points)):
            if dist(start, end) > left:
                path.append(between(start, end, left / dist(start, end)))
                break
            path.append(end)
            left -= dist(start, end)
        return tuple(path)

    def meets(self, path: Path, mark: Ship | None = None, braved: bool = False) -> Encounter | None:
        """If `braved`, it looks past blast markers and asteroids."""
        for start, end in pairwise((spot(self.flight), *path)):
            if met := first_encounter(self.state, self.flight, start, end, mark, braved, braved):
                return met
        return None

    def _is_hazard(self, met: Encounter | None, goal: Point) -> bool:
        if met is None or isinstance(met.what, str | Feature):
            return met is not None
        if isinstance(met.what, Flight):
            return met.what.seat == self.flight.seat
        return dist(spot(met.what), goal) > met.what.radius + self.flight.radius

    def route(self, goal: Point, mark: Ship | None = None) -> Path:
        """Straight there, or round whatever it would be lost on or stopped by."""
        start, straight = spot(self.flight), self._trimmed((goal,))
        met = self.meets(straight, mark)
        if met is None or not met.distance or not self._is_hazard(met, goal):
            return straight
        heading = bearing(start, goal)
        arrives = in_reach(self.flight, mark) if mark else straight[-1] == goal
        wide = isinstance(met.what, Feature)
        for offset in _WIDE_DETOURS if wide else _DETOURS:
            ahead = project(start, heading, met.distance + (0 if wide else 3 * CM))
            corner = project(ahead, heading + 90, offset)
            path = self._trimmed((corner, goal))
            other = self.meets(path, mark)
            arrived = other is not None if mark else path[-1] == goal
            if on_table(self.state.setup, corner) and not self._is_hazard(other, goal):  # noqa: SIM102
                if arrived or not arrives:
                    return path
        return straight

    @lazy
    def quarry(self) -> Body | None:
        """Strikers seek ships; fighters seek ordnance, or else a capital ship to guard."""
        state, flight = self.state, self.flight
        if can_strike(flight):
            ships = state.side(1 - flight.seat)
            if near := [ship for ship in ships if in_reach(flight, ship)]:
                return max(near, key=lambda ship: state.profile(ship).cost)
            return nearest(ships, flight) if ships else None
        prey = [f for f in state.flights.values() if f.seat != flight.seat and not f.patrol]
        if prey and apart(flight, closest := nearest(prey, flight)) <= 2 * flight.speed:
            return closest
        ships = state.side(flight.seat)
        capital = [ship for ship in ships if state.profile(ship).hits > 1]
        return nearest(capital or ships, flight) if ships else None

    @lazy
    def proposal(self) -> Path:
        """It stops short of a rift that it has found no way round."""
        path = self.route(spot(self.quarry)) if self.quarry else ()
        met = self.meets(path, braved=True) if self.state.setup.sky.hazards else None
        if met and isinstance(met.what, Feature):
            share = max(0, met.distance - CM) / (dist(spot(self.flight), path[0]) or 1)
            return (between(spot(self.flight), path[0], share),) if len(path) == 1 else ()
        return path

    def solve(self, draft: Draft) -> Draft:
        wish = wished_point(self.state, draft, "F-AC-1")
        return Draft(
            draft.option, paths={self.flight.id: self.route(wish) if wish else self.proposal}
        )

    def check(self, draft: Draft) -> None:
        flight = self.flight
        if draft.paths is None or any(key != flight.id for key in draft.paths):
            raise Refusal("F-AC-1", f"Give one path, for “{flight.id}”.")
        path = draft.paths.get(flight.id, ())
        if not all(on_table(self.state.setup, point) for point in path):
            raise Refusal("F-AC-1", "That point is off the table.")
        length = sum([dist(*leg) for leg in pairwise((spot(flight), *path))])
        if length > flight.speed + SLACK:
            raise Refusal("F-AC-1", f"That is {cm_over(length)}; its speed is {cm(flight.speed)}.")

    def show(self, draft: Draft) -> Preview:
        return self.draw((draft.paths or {}).get(self.flight.id, ()))

    def draw(self, path: Path, mark: Ship | None = None) -> Preview:
        state, flight = self.state, self.flight
        points = (spot(flight), *path)
        facing = bearing(*points[-2:]) if path else flight.facing
        ghost = Ghost(flight.id, card_id(state, flight), *points[-1], flight.radius, facing, points)
        label = cm(sum([dist(*leg) for leg in pairwise(points)]))
        overlays = [Overlay("ring", (spot(flight),), flight.speed, look="fan")]
        first = self.meets(path, mark)
        if first and first.what == "blast":
            label += " · lost in blast markers on a 6"
        elif first and isinstance(first.what, Feature) and not is_fatal(flight, first.what):
            label += " · lost in the asteroids on a 6"
        met = self.meets(path, mark, braved=True)
        if met and isinstance(met.what, Feature):
            label += f" · lost to the {charts.name_of(met.what).lower()}"
            overlays += charts.marked(met.what, "bad")
        elif met and isinstance(body := met.what, Ship | Flight):
            label += f" · meets {name_of(body)}"
            if isinstance(body, Ship) and can_strike(flight):
                label += f", for about {expected_damage(state, flight, body):.1f} damage"
            overlays.append(Overlay("ring", (spot(body),), body.radius + 400, "good"))
        return Preview(label=label, ghosts=[ghost], overlays=overlays)
