"""The course that is proposed: toward the enemy, with guns bearing, and clear of hazards."""

from collections.abc import Iterable
from functools import partial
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
        self.range = max([weapon.range for weapon in self.guns], default=0) * CM
        self.bites = sets_of(state, ship, "tentacles") + sets_of(state, ship, "claws")
        enemies = sorted(state.side(1 - ship.seat), key=partial(apart, ship))
        self.enemies, self.enemy_spots = enemies[:3], [(enemy.x, enemy.y) for enemy in enemies]
        self.friends = [
            ((friend.x, friend.y), ship.radius + CM + friend.radius)
            for friend in state.side(ship.seat)
            if friend.unit != ship.unit
        ]

        sky, reach = state.setup.sky, speed(state, ship) + ship.surge + SEA_ROOM
        self.hazards = [each for each in sky.hazards if each.touches(ship.x, ship.y, reach)]
        self.pivots = state.traits(ship).pivots
        self.exposed = not (shield_rating(state, ship) or self.bites or state.traits(ship).spores)
        self.spored = [enemy for enemy in enemies if cysts(state, enemy)] if self.exposed else []
        self._merits: dict[Course, float] = {}

    def peril(self, course: Course) -> float:
        """Of the hazards on a course, and of one that it leaves too near ahead to be missed."""
        if not self.hazards:
            return 0
        ship, radius = self.ship, self.ship.radius + CM  # with a berth for those that follow
        kinds = [each.kind for each in entered(self.hazards, ship.radius, course)]
        peril = float(RIFT_PERIL * kinds.count("rift") + FIELD_PERIL * kinds.count("asteroids"))
        if not self.pivots:
            outside = [each for each in self.hazards if not each.touches(*course.end, ship.radius)]
            room, ahead = first_of(outside, course.end, HEADINGS[course.heading], radius)
            weight = 2 if ahead and ahead.kind == "rift" else 1
            peril += weight * max(0, SEA_ROOM * 0.8 - room) / CM
        return peril

    def _exposure(self, course: Course) -> float:
        """What a ship with no shields risks from spores and blast markers."""
        state, ship = self.state, self.ship
        spores = bool(self.spored) and any(
            segment_distance(enemy.x, enemy.y, *start, *end) <= ship.radius + enemy.radius + 100
            for start, end in pairwise((course.start, *course.points))
            for enemy in self.spored
        )
        skimmed = state.traits(ship).skims and entered(state.setup.sky.clouds, ship.radius, course)
        return SPORE_PERIL * spores + BLAST_PERIL * bool(
            skimmed or first_blast(state, ship, course) < inf
        )

    def firepower(self, course: Course) -> float:
        """A rough measure of what it could do from a course's end."""
        end, heading, seen, contact = course.end, course.heading, [], False
        for enemy, at in zip(self.enemies, self.enemy_spots, strict=False):
            distance = dist(end, at)
            contact |= distance <= self.ship.radius + enemy.radius
            if distance <= self.range:
                seen.append((distance, arcs_at(end, heading, at)[0]))
        total = 0.0
        for weapon in self.guns:
            for distance, arc in seen:
                if arc in weapon.arcs and distance <= weapon.range * CM:
                    short = 1.3 if distance <= 15 * CM else 1 if distance <= 30 * CM else 0.7
                    total += weapon.strength * (
                        LANCE_FIREPOWER if weapon.kind == "lance" else short
                    )
                    break
        return total + (BITE_WEIGHT * self.bites - 2) if contact else total

    def merit(self, course: Course) -> float:
        if (merit := self._merits.get(course)) is None:
            merit = self._merits[course] = self._weigh(course)
        return merit

    def _weigh(self, course: Course) -> float:
        setup, end, heading, enemies = (
            self.state.setup,
            course.end,
            course.heading,
            self.enemy_spots,
        )
        if not on_table(setup, end):
            return -1000 - course.length / CM
        merit = -self.peril(course) - (self._exposure(course) if self.exposed else 0)
        if self.state.stage == "second move":
            gap = min([dist(end, at) for at in enemies], default=0)
            return merit - abs(gap - STAND_OFF) / (3 * CM)
        room = inf if self.pivots else to_edge(setup, end, HEADINGS[heading])
        hidden = setup.sky.solids and enemies and is_blocked(self.state, end, enemies[0])
        merit += self.firepower(course) / (3 if hidden else 1) - max(0, SEA_ROOM - room) / CM
        for at, berth in self.friends:
            if dist(end, at) < berth:
                merit -= CROWDING
                break
        if enemies:
            merit -= dist(end, enemies[0]) / (10 * CM)
            merit -= abs(turn_between(heading, bearing(end, enemies[0]))) / 45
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
