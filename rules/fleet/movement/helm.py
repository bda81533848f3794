"""The limits on one ship's course, and the test of a course against them (F-MOV, F-ORD)."""

from itertools import pairwise
from math import inf

from msgspec import Struct
from msgspec.structs import replace

from rules.fleet import blasts
from rules.fleet.condition import grappled, is_locked, size, speed
from rules.fleet.damage.tables import tables_of
from rules.fleet.lengths import CM, SLACK, TOUCH, cm, cm_over, cm_under
from rules.fleet.movement.course import Course, plot
from rules.fleet.orders import ORDERS
from rules.fleet.phenomena import gravity
from rules.fleet.space import HEADINGS, spot, turn_between
from rules.fleet.state import FREE, Ship, State
from rules.fleet.traits.instinct import DRIFT, SHY, STARE, WHEEL
from rules.geometry.shapes import project
from rules.kernel.prompts import Problem

BLAST_DRAG = 5 * CM  # F-BM-5
INERTIALESS_RUN_UP = 20 * CM  # F-NEC-7
RUN_UPS = {"escort": 0, "cruiser": 10 * CM, "battleship": 15 * CM, "defence": 0}  # F-MOV-4


class Helm(Struct, frozen=True):
    least: int
    most: int
    slowed: int  # the most, once it has met a blast marker
    turns: int = 0
    angle: int = 0
    run_up: int = 0
    least_rule: str = "F-MOV-2"
    most_rule: str = "F-MOV-1"
    turn_rule: str = "F-MOV-3"
    pivots: bool = False  # it turns only before it moves (F-ELD-2)
    sunward: int = 0
    shortfalls: tuple[int, ...] = ()  # from `most`, with the sun ahead, astern and abeam (F-ELD-3)
    swings: bool = False  # a gravity well may give it a free turn (F-CEL-11)
    orbits: bool = False  # it may hold still in one

    def on(self, heading: int) -> "Helm":
        """Its limits on one heading. On a boundary it takes the greater speed."""
        if not self.shortfalls:
            return self
        off, (ahead, astern, abeam) = abs(turn_between(heading, self.sunward)), self.shortfalls
        less = min([ahead] * (off <= 45) + [astern] * (off >= 135) + [abeam] * (45 <= off <= 135))
        most, slowed = max(0, self.most - less), max(0, self.slowed - less)
        return replace(self, most=most, slowed=slowed, shortfalls=())

    @property
    def forced(self) -> bool:
        """Whether there is only one legal course."""
        fixed = self.least == self.most and (not self.turns or self.run_up > self.most)
        return fixed and not self.swings


def in_tow(state: State, ship: Ship) -> list[Ship]:
    """Every other ship that claws bind to this one."""
    bound = [ship]
    for link in bound:
        bound += [other for other in grappled(state, link) if other not in bound]
    return bound[1:]


def is_pinned(state: State, ship: Ship) -> bool:
    """F-CLW-3, F-BRD-7."""
    return is_locked(state, ship) or any(
        size(state, other) >= size(state, ship) or is_locked(state, other)
        for other in in_tow(state, ship)
    )


def helm_of(state: State, ship: Ship, roaming: bool = False) -> Helm:
    """A ship that is `roaming` heads for a planet or a hive ship in place of drifting (F-INS-7)."""
    if is_pinned(state, ship):
        rule = "F-CLW-3" if grappled(state, ship) else "F-BRD-7"
        return Helm(0, 0, 0, 0, 0, 0, rule, rule, rule)
    helm = _unhindered(state, ship, roaming)
    if state.traits(ship).inert:  # F-NEC-6
        helm = replace(helm, slowed=helm.most)
    hindered = helm.slowed < helm.most and blasts.in_contact(state, ship)
    if hindered and not blasts.first_met(state, ship, spot(ship), HEADINGS[ship.facing]):
        helm = replace(
            helm, least=min(helm.least, helm.slowed), most=helm.slowed, most_rule="F-BM-5"
        )
    return _with_gravity(state, ship, helm) if state.setup.sky.worlds else helm


def _with_gravity(state: State, ship: Ship, helm: Helm) -> Helm:
    sky, start = state.setup.sky, spot(ship)
    within = gravity.in_well(sky, start, ship.radius)
    if helm.forced:
        near = within or gravity.in_well(sky, project(start, ship.facing, helm.most), ship.radius)
    else:
        near = gravity.in_well(sky, start, ship.radius + helm.most)
    steers = "steering" not in ship.criticals and helm.turn_rule != DRIFT.rule
    orbits = within and not ship.surge and ship.control in ("", FREE)
    return replace(helm, swings=near and steers, orbits=orbits)


def _pivoting(state: State, ship: Ship, helm: Helm) -> Helm:
    """F-ELD-2, F-ELD-3, F-WRP-2."""
    profile = state.profile(ship)
    sails, share = profile.traits.sails, 2 if grappled(state, ship) else 1
    rule = "F-ELD-2" if sails else "F-WRP-2"
    return replace(
        helm,
        least=0,
        run_up=0,
        angle=90 if "rigging" in ship.criticals else 180,
        most_rule="F-ELD-3" if sails else rule,
        turn_rule=rule if helm.turns else helm.turn_rule,
        pivots=True,
        sunward=state.sunward or 0,
        shortfalls=tuple([(profile.speed - each) * CM // share for each in sails]),
    )


def _unhindered(state: State, ship: Ship, roaming: bool) -> Helm:
    profile, full, terms = state.profile(ship), speed(state, ship), ORDERS[ship.order]
    slow, half = max(0, full - BLAST_DRAG), full // 2
    # A braced ship on instinct still moves as its row says (F-SYN-5).
    turns = {STARE.rule: 0, WHEEL.rule: 2}.get(ship.control, terms.turns)
    run_up = max(0, RUN_UPS[profile.type] - profile.traits.shorter_run_up * CM)
    helm = Helm(half, full, slow, turns, profile.turn, run_up, turn_rule=terms.rule)
    if profile.traits.pivots:
        helm = _pivoting(state, ship, helm)
    if "steering" in ship.criticals:
        helm = replace(helm, turns=0, turn_rule=tables_of(state, ship).critical_rule)
    if grappled(state, ship):
        return replace(helm, least=0, most=half, slowed=slow // 2, most_rule="F-CLW-3")
    if ship.surge:
        length, rule = full + ship.surge, "F-ORD-1"
        if profile.traits.inertialess and "steering" not in ship.criticals:
            turns, rule = length // INERTIALESS_RUN_UP, "F-NEC-7"
            return Helm(
                length, length, length, turns, profile.turn, INERTIALESS_RUN_UP, rule, rule, rule
            )
        return Helm(length, length, max(0, length - BLAST_DRAG), 0, 0, 0, rule, rule, rule)
    if ship.order == "retros" or ship.control == SHY.rule:
        return replace(helm, least=0, most=half, slowed=slow // 2, run_up=0, most_rule="F-ORD-3")
    if ship.control == DRIFT.rule and not roaming:
        return Helm(half, half, min(half, slow), 0, 0, 0, DRIFT.rule, DRIFT.rule, DRIFT.rule)
    return helm


def first_blast(state: State, ship: Ship, course: Course) -> float:
    """How far along a course the ship first touches a blast marker."""
    start, gone = course.start, 0
    for leg in course.legs if blasts.are_about(state) else ():
        distance = blasts.first_met(state, ship, start, HEADINGS[leg.heading])
        if distance <= leg.length + TOUCH:
            return gone + distance
        start, gone = leg.end, gone + leg.length
    return inf


def allowance(state: State, ship: Ship, helm: Helm, course: Course) -> int:
    """How long this course may be, given the blast markers on it (F-BM-5, F-BM-6)."""
    helm = helm.on(course.track) if helm.shortfalls else helm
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


def unswung(state: State, ship: Ship, helm: Helm, course: Course) -> Course:
    """From after the free turn at its start, which a ship that pivots does not get (F-ELD-4)."""
    swings = helm.swings and not helm.pivots
    return gravity.after_first_swing(state.setup.sky, ship.radius, course) if swings else course


def fault_in(state: State, ship: Ship, helm: Helm, course: Course) -> Problem | None:
    helm, own = helm.on(course.track) if helm.shortfalls else helm, course
    if helm.swings:
        own = gravity.before_last_swing(
            state.setup.sky, ship.radius, unswung(state, ship, helm, course)
        )
    turns, steps, length = 0, own.steps(), course.length
    for (_, run), (turn, _) in pairwise(steps):
        if helm.pivots and helm.turns and run:
            return Problem(helm.turn_rule, "It turns only before it moves.")
        if not helm.turns:
            return Problem(helm.turn_rule, "It cannot turn in this move.")
        turns += 1 + (abs(turn) > helm.angle and not helm.run_up and helm.turns > 1)
        if abs(turn) > helm.angle * (1 if helm.run_up else helm.turns):
            return Problem("F-MOV-3", f"That is a turn of {abs(turn)}°; the most is {helm.angle}°.")
        if turns > helm.turns:
            times = {1: "once", 2: "twice"}.get(helm.turns, f"{helm.turns} times")
            return Problem(helm.turn_rule, f"It may turn only {times}.")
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
    if length < helm.least - SLACK and not hindered and not (helm.orbits and not length):
        return Problem(
            helm.least_rule, f"That is {cm_under(length)}; the least is {cm(helm.least)}."
        )
    return None
