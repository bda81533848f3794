"""The course that is proposed: toward the enemy, with guns bearing, and on the table."""

from collections.abc import Iterable
from math import dist

from rules.fleet.condition import working
from rules.fleet.gunnery.targets import LANCE_FIREPOWER
from rules.fleet.lengths import CM
from rules.fleet.movement.course import Course, plot
from rules.fleet.movement.helm import Helm
from rules.fleet.movement.plotting import toward
from rules.fleet.space import HEADINGS, apart, arcs_at, on_table, spot, to_edge, turn_between
from rules.fleet.state import Ship, State
from rules.fleet.traits.jaws import sets_of
from rules.geometry.shapes import bearing

SEA_ROOM = 30 * CM  # with less than this ahead, a ship risks leaving the table next turn
BITE_WEIGHT = 8
CROWDING = 6  # ending on a friend shares its blast markers, and is hard to read


class Tactics:
    def __init__(self, state: State, ship: Ship) -> None:
        self.state = state
        self.ship = ship
        self.guns = working(state, ship, "battery", "lance")
        self.bites = sets_of(state, ship, "tentacles") + sets_of(state, ship, "claws")
        enemies = sorted(state.side(1 - ship.seat), key=lambda enemy: apart(ship, enemy))
        self.enemies = enemies[:3]
        self.friends = [friend for friend in state.side(ship.seat) if friend.unit != ship.unit]

    def firepower(self, course: Course) -> float:
        """A rough measure of what it could do from a course's end."""
        end, ship = course.end, self.ship
        seen = [(dist(end, spot(e)), arcs_at(end, course.heading, spot(e))) for e in self.enemies]
        total = 0.0
        for weapon in self.guns:
            for distance, arcs in seen:
                if distance <= weapon.range * CM and arcs[0] in weapon.arcs:
                    short = 1.3 if distance <= 15 * CM else 1 if distance <= 30 * CM else 0.7
                    total += weapon.strength * (
                        LANCE_FIREPOWER if weapon.kind == "lance" else short
                    )
                    break
        if any(dist(end, spot(e)) <= ship.radius + e.radius for e in self.enemies):
            total += BITE_WEIGHT * self.bites - 2
        return total

    def merit(self, course: Course) -> float:
        setup, end = self.state.setup, course.end
        if not on_table(setup, end):
            return -1000 - course.length / CM
        room = to_edge(setup, end, HEADINGS[course.heading])
        merit = self.firepower(course) - max(0, SEA_ROOM - room) / CM
        radius = self.ship.radius + CM
        merit -= CROWDING * any(dist(end, spot(f)) < radius + f.radius for f in self.friends)
        if self.enemies:
            quarry = spot(self.enemies[0])
            merit -= dist(end, quarry) / (10 * CM)
            merit -= abs(turn_between(course.heading, bearing(end, quarry))) / 45
        return merit

    def courses(self, helm: Helm) -> Iterable[Course]:
        start, facing = spot(self.ship), self.ship.facing
        for length in (helm.least, (helm.least + helm.most) // 2, helm.most):
            yield plot(start, [(facing, length)])
        if self.enemies:
            yield toward(start, facing, helm, spot(self.enemies[0]))
        if helm.turns and helm.run_up <= helm.most:
            least = max(helm.least, helm.run_up)
            for turn in (-helm.angle, helm.angle):
                for first, total in (
                    (helm.run_up, least),
                    (helm.run_up, helm.most),
                    (helm.most,) * 2,
                ):
                    yield plot(start, [(facing, first), (facing + turn, total - first)])

    def best(self, helm: Helm) -> Course:
        return max(self.courses(helm), key=self.merit)
