"""One ship's legal courses: the nearest to a wish, the proposal, and why another is refused."""

from math import dist
from typing import NamedTuple

from rules.fleet.lengths import CM, LINK
from rules.fleet.movement import plotting
from rules.fleet.movement.course import Course, plot
from rules.fleet.movement.helm import fault_in, helm_of, straight, unswung, within_allowance
from rules.fleet.movement.tactics import Tactics
from rules.fleet.phenomena.gravity import FREE_TURN, free_part
from rules.fleet.phenomena.perils import entered
from rules.fleet.space import apart, nearest, on_table, spot, turn_between
from rules.fleet.state import FREE, Ship, State
from rules.fleet.traits.instinct import DRIFT, POUNCE, SHY, hazard_ahead
from rules.geometry.shapes import Point, bearing
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Problem

LEEWAY = CM // 2


class Duty(NamedTuple):
    """A point that it must end within reach of, or else as near to as it can."""

    goal: Point
    reach: float
    problem: Problem
    optional: bool = False  # it may go straight on instead


def _planet_duty(state: State, ship: Ship) -> list[Duty]:
    """F-INS-7, if it can end nearer."""
    for planet in state.setup.sky.worlds[:1]:
        helm, goal, reach = (
            helm_of(state, ship, roaming=True),
            spot(planet),
            apart(ship, planet) - 1,
        )
        course = within_allowance(
            state, ship, helm, plotting.toward(spot(ship), ship.facing, helm, goal)
        )
        if dist(course.end, goal) <= reach and not fault_in(state, ship, helm, course):
            return [
                Duty(goal, reach, Problem(DRIFT.rule, "Its instinct is to close on the planet."))
            ]
    return []


def _duties(state: State, ship: Ship) -> list[Duty]:
    """It must meet any one of them."""
    if ship.control == POUNCE.rule and (enemies := state.side(1 - ship.seat)):
        prey = nearest(enemies, ship)
        text = f"Its instinct is to make contact with {prey.name}."
        return [Duty(spot(prey), ship.radius + prey.radius, Problem(POUNCE.rule, text))]
    if ship.control == DRIFT.rule:
        duties = _planet_duty(state, ship)
        hives = [friend for friend in state.side(ship.seat) if state.traits(friend).synapse]
        if hives and state.traits(ship).seeks_synapse:
            hive = nearest(hives, ship)
            text = f"On instinct it goes ahead at half speed, or heads for {hive.name}."
            duties.insert(0, Duty(spot(hive), LINK, Problem(DRIFT.rule, text), not duties))
        return duties
    if "astray" in ship.done and (
        mates := [s for s in state.unit(ship.unit) if "astray" not in s.done]
    ):
        text = "It must rejoin its squadron as soon as it can."
        return [Duty(spot(nearest(mates, ship)), LINK, Problem("F-SQN-3", text))]
    return []


def is_perilous(state: State, ship: Ship, course: Course) -> bool:
    """Whether it enters a hazard, or leaves the table."""
    setup = state.setup
    return not on_table(setup, course.end) or bool(entered(setup.sky.hazards, ship.radius, course))


class Navigator:
    def __init__(self, state: State, ship: Ship) -> None:
        self.state = state
        self.ship = ship
        self.duties = _duties(state, ship)
        self.helm = helm_of(state, ship, roaming=bool(self.duties))
        self._dutiful = [self._closest(duty.goal) for duty in self.duties]
        if self.duties and ship.control in ("", FREE) and self.is_perilous(self._dutiful[0]):
            self.duties, self._dutiful = [], []  # a stray need not rejoin through a hazard
        self.shunned = hazard_ahead(state, ship) if ship.control == SHY.rule else None
        if self.shunned and not self._ranked:  # it can turn no further away
            self.shunned = None

    @lazy
    def ahead(self) -> Course:
        """Straight on, for the least that it may."""
        return straight(self.state, self.ship, self.helm, self.helm.least)

    def _legal(self, course: Course) -> Course:
        """Cut short for blast markers, which on rare courses leaves nothing legal."""
        course = within_allowance(self.state, self.ship, self.helm, course)
        return self.ahead if fault_in(self.state, self.ship, self.helm, course) else course

    def _free(self, point: Point, heading: int, turn: int) -> int:
        return free_part(self.state.setup.sky, point, self.ship.radius, heading, turn)

    def _from_here(self, course: Course) -> Course:
        """With the free turn that brings it to the course's first heading."""
        if course.legs[0].heading == self.ship.facing:
            return course
        return plot(course.start, [(self.ship.facing, 0), *course.runs])

    @lazy
    def first_headings(self) -> list[int]:
        """Its own, and the furthest to which a gravity well can swing it before it moves."""
        start, facing = spot(self.ship), self.ship.facing
        turns = (-FREE_TURN, FREE_TURN) if self.helm.swings and not self.helm.pivots else ()
        return [
            *dict.fromkeys(
                [facing, *[(facing + self._free(start, facing, n)) % 360 for n in turns]]
            )
        ]

    def _closest(self, goal: Point, swinging: bool = False) -> Course:
        start, facing = spot(self.ship), self.ship.facing
        best = self._legal(plotting.toward(start, facing, self.helm, goal))
        if swinging and len(self.first_headings) > 1:
            turn = self._free(start, facing, turn_between(facing, bearing(start, goal)))
            course = plotting.toward(start, (facing + turn) % 360, self.helm, goal)
            swung = self._legal(self._from_here(course))
            return swung if dist(swung.end, goal) < dist(best.end, goal) - LEEWAY else best
        return best

    def is_perilous(self, course: Course) -> bool:
        return is_perilous(self.state, self.ship, course)

    @lazy
    def tactics(self) -> Tactics:
        return Tactics(self.state, self.ship)

    @lazy
    def _ranked(self) -> list[Course]:
        """Legal courses worth weighing, the best first."""
        tactics = self.tactics
        courses = [*map(self._legal, tactics.courses(self.helm)), *self._dutiful]
        return sorted(
            [each for each in courses if not self.fault(each)], key=tactics.merit, reverse=True
        )

    @lazy
    def proposal(self) -> Course:
        if self.duties and not self.is_perilous(self._dutiful[0]):
            return self._dutiful[0]
        if self.duties or self.shunned:
            return self._ranked[0]
        return self._legal(self.tactics.best(self.helm))

    def fault(self, course: Course) -> Problem | None:
        if problem := fault_in(self.state, self.ship, self.helm, course):
            return problem
        if self.shunned and not self.duties:
            toward = bearing(course.start, self.shunned.nearest_point(course.start))
            if abs(turn_between(course.heading, toward)) <= abs(
                turn_between(self.ship.facing, toward)
            ):
                return Problem(SHY.rule, "Its instinct is to turn away from the hazard ahead.")
        for duty, nearest_course in zip(self.duties, self._dutiful, strict=True):
            best = dist(nearest_course.end, duty.goal)
            reach = duty.reach if best <= duty.reach else best + LEEWAY
            if dist(course.end, duty.goal) <= reach or (duty.optional and course == self.ahead):
                return None
        return self.duties[-1].problem if self.duties else None

    def least(self) -> Course:
        """Straight on, unless it has a duty elsewhere."""
        return self.proposal if self.fault(self.ahead) else self.ahead

    def still(self) -> Course:
        """In high orbit, if it may (F-CEL-11)."""
        course = plot(spot(self.ship), [(self.ship.facing, 0)])
        return self.least() if self.fault(course) else course

    def toward(self, goal: Point) -> Course:
        course = self._closest(goal, swinging=True)
        return self.proposal if (self.duties or self.shunned) and self.fault(course) else course

    def swing(self, course: Course) -> int:
        """How far it might turn where it ends, to one side or the other."""
        own = plotting.last_swing(unswung(self.state, self.ship, self.helm, course), self.helm)
        turns = (-FREE_TURN, FREE_TURN) if self.helm.swings else ()
        free = [abs(self._free(course.end, course.track, turn)) for turn in turns]
        return min(180, own + max(free, default=0))

    def facing(self, course: Course, heading: int) -> Course:
        """About the same end, on the legal heading nearest to the one wanted."""
        own = unswung(self.state, self.ship, self.helm, course)
        found = [self._from_here(each) for each in plotting.ending_on(own, self.helm, heading)]
        if self.helm.swings:
            for each in found.copy():
                turn = self._free(each.end, each.heading, turn_between(each.heading, heading))
                found.append(plot(each.start, [*each.runs, (each.heading + turn, 0)]))
            found.sort(key=lambda each: abs(turn_between(each.heading, heading)))
        return next((each for each in found if not self.fault(each)), course)

    def following(self, runs: tuple[tuple[int, int], ...], wary: bool = True) -> Course:
        """The same course as a squadron's leader, or the nearest to it.

        If `wary`, as when the leader keeps clear of hazards, it keeps clear too if it can.
        """
        if self.duties and self.duties[0].problem.rule != DRIFT.rule:
            return self.proposal
        copy = course = plot(spot(self.ship), runs)
        if runs[0][0] != self.ship.facing or self.fault(copy):
            course = self.facing(self.toward(copy.end), copy.heading)
        if wary and self.is_perilous(course):
            safe = [each for each in self._ranked if not self.is_perilous(each)]
            return min(safe, key=lambda each: dist(each.end, copy.end), default=course)
        return course
