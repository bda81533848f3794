"""The limits on one ship's course, and the test of a course against them (F-MOV, F-ORD)."""

from itertools import pairwise
from math import inf
from typing import NamedTuple

from rules.fleet import blasts
from rules.fleet.condition import grappled, is_locked, size, speed
from rules.fleet.lengths import CM, SLACK, TOUCH, cm, cm_over, cm_under
from rules.fleet.movement.course import Course, plot
from rules.fleet.orders import ORDERS
from rules.fleet.space import HEADINGS, spot
from rules.fleet.state import Ship, State
from rules.fleet.traits.instinct import DRIFT, STARE, WHEEL
from rules.kernel.prompts import Problem

BLAST_DRAG = 5 * CM  # F-BM-5
RUN_UPS = {"escort": 0, "cruiser": 10 * CM, "battleship": 15 * CM, "defence": 0}  # F-MOV-4


class Helm(NamedTuple):
    least: int
    most: int
    slowed: int  # the most, once it has met a blast marker
    turns: int = 0
    angle: int = 0
    run_up: int = 0
    least_rule: str = "F-MOV-2"
    most_rule: str = "F-MOV-1"
    turn_rule: str = "F-MOV-3"

    @property
    def forced(self) -> bool:
        """Whether there is only one legal course."""
        return self.least == self.most and (not self.turns or self.run_up > self.most)


def in_tow(state: State, ship: Ship) -> list[Ship]:
    """Every other ship that claws bind to this one."""
    bound = [ship]
    for link in bound:
        bound += [other for other in grappled(state, link) if other not in bound]
    return bound[1:]


def is_pinned(state: State, ship: Ship) -> bool:
    """F-CLW-3, F-BRD-7."""
    towed = in_tow(state, ship)
    outweighed = any(size(state, other) >= size(state, ship) for other in towed)
    return outweighed or any(is_locked(state, each) for each in (ship, *towed))


def helm_of(state: State, ship: Ship, roaming: bool = False) -> Helm:
    """A drone that is `roaming` heads for a hive ship in place of drifting (F-INS-7)."""
    if is_pinned(state, ship):
        rule = "F-CLW-3" if grappled(state, ship) else "F-BRD-7"
        return Helm(0, 0, 0, 0, 0, 0, rule, rule, rule)
    helm = _unhindered(state, ship, roaming)
    if helm.slowed < helm.most and blasts.in_contact(state, ship):
        helm = helm._replace(
            least=min(helm.least, helm.slowed), most=helm.slowed, most_rule="F-BM-5"
        )
    return helm


def _unhindered(state: State, ship: Ship, roaming: bool) -> Helm:
    profile, full, terms = state.profile(ship), speed(state, ship), ORDERS[ship.order]
    slow, half = max(0, full - BLAST_DRAG), full // 2
    # A braced ship on instinct still moves as its row says (F-SYN-5).
    turns = {STARE.rule: 0, WHEEL.rule: 2}.get(ship.control, terms.turns)
    helm = Helm(half, full, slow, turns, profile.turn, RUN_UPS[profile.type], turn_rule=terms.rule)
    if "steering" in ship.criticals:
        helm = helm._replace(turns=0, turn_rule="F-TCH-1" if profile.traits.spores else "F-CRT-3")
    if grappled(state, ship):
        return helm._replace(least=0, most=half, slowed=slow // 2, most_rule="F-CLW-3")
    if ship.surge:
        length, rule = full + ship.surge, "F-ORD-1"
        return Helm(length, length, max(0, length - BLAST_DRAG), 0, 0, 0, rule, rule, rule)
    if ship.order == "retros":
        return helm._replace(least=0, most=half, slowed=slow // 2, run_up=0, most_rule="F-ORD-3")
    if ship.control == DRIFT.rule and not roaming:
        return Helm(half, half, min(half, slow), 0, 0, 0, DRIFT.rule, DRIFT.rule, DRIFT.rule)
    return helm


def first_blast(state: State, ship: Ship, course: Course) -> float:
    """How far along a course the ship first touches a blast marker."""
    start, gone = course.start, 0
    for leg in course.legs if state.blasts.markers else ():
        distance = blasts.first_met(state, ship, start, HEADINGS[leg.heading])
        if distance <= leg.length + TOUCH:
            return gone + distance
        start, gone = leg.end, gone + leg.length
    return inf


def allowance(state: State, ship: Ship, helm: Helm, course: Course) -> int:
    """How long this course may be, given the blast markers on it (F-BM-5, F-BM-6)."""
    if course.length <= helm.slowed:
        return helm.most
    contact = first_blast(state, ship, course)
    if contact == inf:
        return helm.most
    short = round(contact) - 100  # a ship that may choose its length stops just short
    return min(helm.most, max(helm.slowed, short if short >= helm.least else round(contact)))


def within_allowance(state: State, ship: Ship, helm: Helm, course: Course) -> Course:
    most = allowance(state, ship, helm, course)
    return course.cut(most) if course.length > most else course


def straight(state: State, ship: Ship, helm: Helm, length: int) -> Course:
    return within_allowance(state, ship, helm, plot(spot(ship), [(ship.facing, length)]))


def fault_in(state: State, ship: Ship, helm: Helm, course: Course) -> Problem | None:
    turns, steps, length = 0, course.steps(), course.length
    for (_, run), (turn, _) in pairwise(steps):
        if not helm.turns:
            return Problem(helm.turn_rule, "It cannot turn in this move.")
        turns += 1 + (abs(turn) > helm.angle and not helm.run_up and helm.turns > 1)
        if abs(turn) > helm.angle * (1 if helm.run_up else helm.turns):
            return Problem("F-MOV-3", f"That is a turn of {abs(turn)}°; the most is {helm.angle}°.")
        if turns > helm.turns:
            return Problem(
                helm.turn_rule, f"It may turn only {'once' if helm.turns == 1 else 'twice'}."
            )
        if run < helm.run_up - SLACK:
            return Problem(
                "F-MOV-4", f"It turns after {cm_under(run)}; it must first run {cm(helm.run_up)}."
            )
    if length > helm.most + SLACK:
        return Problem(helm.most_rule, f"That is {cm_over(length)}; the most is {cm(helm.most)}.")
    if length > allowance(state, ship, helm, course) + SLACK:
        text = f"That is {cm_over(length)}; through blast markers the most is {cm(helm.slowed)}."
        return Problem("F-BM-5", text)
    hindered = length >= helm.slowed - SLACK and first_blast(state, ship, course) < inf
    if length < helm.least - SLACK and not hindered:
        return Problem(
            helm.least_rule, f"That is {cm_under(length)}; the least is {cm(helm.least)}."
        )
    return None
