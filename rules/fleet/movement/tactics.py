"""The course that is proposed: toward the enemy, with guns bearing, and clear of hazards."""

from collections.abc import Iterable
from itertools import pairwise
from math import dist, inf

from rules.fleet.condition import cysts, shield_rating, speed, working
from rules.fleet.gunnery.targets import LANCE_FIREPOWER
from rules.fleet.lengths import CM
from rules.fleet.movement.course import Course, plot
from rules.fleet.movement.helm import Helm, first_blast
from rules.fleet.movement.plotting import quarterings, toward
from rules.fleet.phenomena.perils import entered
from rules.fleet.phenomena.sky import first_of
from rules.fleet.space import (
    HEADINGS,
    apart,
    arcs_at,
    is_blocked,
    on_table,
    spot,
    to_edge,
    turn_between,
)
from rules.fleet.state import Ship, State
from rules.fleet.traits.jaws import sets_of
from rules.geometry.shapes import bearing, project, segment_distance

SEA_ROOM = 30 * CM  # with less than this ahead, a ship risks leaving the table next turn
BITE_WEIGHT = 8
CROWDING = 6  # ending on a friend shares its blast markers, and is hard to read


FIELD_PERIL, RIFT_PERIL, BLAST_PERIL, SPORE_PERIL = 40, 200, 2, 30
STAND_OFF = 48 * CM  # where a second move leaves a ship: out of most guns' reach, but in its own


class Tactics:
    def __init__(self, state: State, ship: Ship) -> None:
        self.state = state
        self.ship = ship
        self.guns = working(state, ship, "battery", "lance")
        self.bites = sets_of(state, ship, "tentacles") + sets_of(state, ship, "claws")
        enemies = sorted(state.side(1 - ship.seat), key=lambda enemy: apart(ship, enemy))
        self.enemies = enemies[:3]
        self.friends = [friend for friend in state.side(ship.seat) if friend.unit != ship.unit]

        sky, reach = state.setup.sky, speed(state, ship) + ship.surge + SEA_ROOM
        self.hazards = [each for each in sky.hazards if each.touches(ship.x, ship.y, reach)]
        self.pivots = state.traits(ship).pivots

    def peril(self, course: Course) -> float:
        """Of the hazards on a course, and of one that it leaves too near ahead to be missed."""
        ship, radius = self.ship, self.ship.radius + CM  # with a berth for those that follow
        kinds = [each.kind for each in entered(self.hazards, ship.radius, course)]
        peril = float(RIFT_PERIL * kinds.count("rift") + FIELD_PERIL * kinds.count("asteroids"))
        if self.hazards and not self.pivots:
            outside = [each for each in self.hazards if not each.touches(*course.end, ship.radius)]
            room, ahead = first_of(outside, course.end, HEADINGS[course.heading], radius)
            weight = 2 if ahead and ahead.kind == "rift" else 1
            peril += weight * max(0, SEA_ROOM * 0.8 - room) / CM
        return peril

    def _exposure(self, course: Course) -> float:
        """What a ship with no shields risks from spores and blast markers."""
        state, ship = self.state, self.ship
        if shield_rating(state, ship) or self.bites or state.traits(ship).spores:
            return 0
        legs = list(pairwise((course.start, *course.points)))
        spores = any(
            segment_distance(enemy.x, enemy.y, *start, *end) <= ship.radius + enemy.radius + 100
            for enemy in state.side(1 - ship.seat)
            if cysts(state, enemy)
            for start, end in legs
        )
        skimmed = state.traits(ship).skims and entered(state.setup.sky.clouds, ship.radius, course)
        return SPORE_PERIL * spores + BLAST_PERIL * bool(
            skimmed or first_blast(state, ship, course) < inf
        )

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
        merit = -self.peril(course) - self._exposure(course)
        if self.state.stage == "second move":
            gaps = [dist(end, spot(enemy)) for enemy in self.state.side(1 - self.ship.seat)]
            return merit - abs(min(gaps, default=0) - STAND_OFF) / (3 * CM)
        room = inf if self.pivots else to_edge(setup, end, HEADINGS[course.heading])
        hidden = (
            setup.sky.solids and self.enemies and is_blocked(self.state, end, spot(self.enemies[0]))
        )
        merit += self.firepower(course) / (3 if hidden else 1) - max(0, SEA_ROOM - room) / CM
        radius = self.ship.radius + CM
        merit -= CROWDING * any(dist(end, spot(f)) < radius + f.radius for f in self.friends)
        if self.enemies:
            quarry = spot(self.enemies[0])
            merit -= dist(end, quarry) / (10 * CM)
            merit -= abs(turn_between(course.heading, bearing(end, quarry))) / 45
        return merit

    def courses(self, helm: Helm) -> Iterable[Course]:
        start, facing = spot(self.ship), self.ship.facing
        if helm.pivots:
            yield from self._pivots(helm)
            return
        for length in (helm.least, (helm.least + helm.most) // 2, helm.most):
            yield plot(start, [(facing, length)])
        if self.enemies:
            yield toward(start, facing, helm, spot(self.enemies[0]))
        if helm.turns and helm.run_up <= helm.most:
            least = max(helm.least, helm.run_up)
            turns = (helm.angle, helm.angle // 2) if self.hazards else (helm.angle,)
            for turn in [side * turn for turn in turns for side in (-1, 1)]:
                for first, total in (
                    (helm.run_up, least),
                    (helm.run_up, helm.most),
                    (helm.most,) * 2,
                ):
                    yield plot(start, [(facing, first), (facing + turn, total - first)])

    def _pivots(self, helm: Helm) -> Iterable[Course]:
        start, facing = spot(self.ship), self.ship.facing
        yield plot(start, [(facing, 0)])
        for enemy in self.enemies[:2]:
            for gap in (14 * CM, 28 * CM):
                short = min(gap, dist(start, spot(enemy)) - CM)
                yield toward(
                    start, facing, helm, project(spot(enemy), bearing(spot(enemy), start), short)
                )
        for heading in quarterings(facing, helm) if helm.turns else [facing]:
            most = helm.on(heading).most
            for length in (most, most // 2) if most >= CM else ():
                yield plot(start, [(facing, 0), (heading, length)])

    def best(self, helm: Helm) -> Course:
        return max(self.courses(helm), key=self.merit)
