"""One ship's legal courses: the nearest to a wish, the proposal, and why another is refused."""

from functools import cached_property
from math import dist
from typing import NamedTuple

from rules.fleet.lengths import CM, LINK
from rules.fleet.movement import plotting
from rules.fleet.movement.course import Course, plot
from rules.fleet.movement.helm import fault_in, helm_of, straight, within_allowance
from rules.fleet.movement.tactics import Tactics
from rules.fleet.space import nearest, spot
from rules.fleet.state import Ship, State
from rules.fleet.traits.instinct import DRIFT, POUNCE
from rules.geometry.shapes import Point
from rules.kernel.prompts import Problem

LEEWAY = CM // 2


class Duty(NamedTuple):
    """A ship that it must end within reach of, or else as near to as it can."""

    ship: Ship
    reach: int
    problem: Problem


def _duty(state: State, ship: Ship) -> Duty | None:
    friends = state.side(ship.seat)
    if ship.control == POUNCE.rule and (enemies := state.side(1 - ship.seat)):
        prey = nearest(enemies, ship)
        text = f"Its instinct is to make contact with {prey.name}."
        return Duty(prey, ship.radius + prey.radius, Problem(POUNCE.rule, text))
    if ship.control == DRIFT.rule and state.traits(ship).seeks_synapse:
        if hives := [friend for friend in friends if state.traits(friend).synapse]:
            hive = nearest(hives, ship)
            text = f"On instinct it goes ahead at half speed, or heads for {hive.name}."
            return Duty(hive, LINK, Problem(DRIFT.rule, text))
    elif "astray" in ship.done and (
        mates := [s for s in state.unit(ship.unit) if "astray" not in s.done]
    ):
        text = "It must rejoin its squadron as soon as it can."
        return Duty(nearest(mates, ship), LINK, Problem("F-SQN-3", text))
    return None


class Navigator:
    def __init__(self, state: State, ship: Ship) -> None:
        self.state = state
        self.ship = ship
        self.duty = _duty(state, ship)
        self.helm = helm_of(state, ship, roaming=self.duty is not None)

    @cached_property
    def ahead(self) -> Course:
        """Straight on, for the least that it may."""
        return straight(self.state, self.ship, self.helm, self.helm.least)

    def _legal(self, course: Course) -> Course:
        """Cut short for blast markers, which on rare courses leaves nothing legal."""
        course = within_allowance(self.state, self.ship, self.helm, course)
        return self.ahead if fault_in(self.state, self.ship, self.helm, course) else course

    def _closest(self, goal: Point) -> Course:
        return self._legal(plotting.toward(spot(self.ship), self.ship.facing, self.helm, goal))

    @cached_property
    def proposal(self) -> Course:
        if self.duty:
            return self._closest(spot(self.duty.ship))
        return self._legal(Tactics(self.state, self.ship).best(self.helm))

    def fault(self, course: Course) -> Problem | None:
        if problem := fault_in(self.state, self.ship, self.helm, course):
            return problem
        if self.duty is None or (self.duty.problem.rule == DRIFT.rule and course == self.ahead):
            return None
        goal, reach = spot(self.duty.ship), self.duty.reach
        best = dist(self.proposal.end, goal)
        done = dist(course.end, goal) <= (reach if best <= reach else best + LEEWAY)
        return None if done else self.duty.problem

    def least(self) -> Course:
        """Straight on, unless it has a duty elsewhere."""
        return self.proposal if self.fault(self.ahead) else self.ahead

    def toward(self, goal: Point) -> Course:
        course = self._closest(goal)
        return self.proposal if self.duty and self.fault(course) else course

    def facing(self, course: Course, heading: int) -> Course:
        """About the same end, on the legal heading nearest to the one wanted."""
        found = plotting.ending_on(course, self.helm, heading)
        return next((each for each in found if not self.fault(each)), course)

    def following(self, runs: tuple[tuple[int, int], ...]) -> Course:
        """The same course as a squadron's leader, or the nearest to it."""
        if self.duty and self.duty.problem.rule != DRIFT.rule:
            return self.proposal
        copy = plot(spot(self.ship), runs)
        if runs[0][0] == self.ship.facing and not self.fault(copy):
            return copy
        return self.facing(self.toward(copy.end), copy.heading)
