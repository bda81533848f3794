"""From a wished-for point to the nearest legal course, and the fan of all such points."""

from math import atan2, ceil, cos, degrees, dist, radians, sin

from msgspec.structs import replace

from rules.fleet.lengths import SLACK
from rules.fleet.movement.course import SHORTEST_LEG, Course, plot
from rules.fleet.movement.helm import Helm
from rules.fleet.space import ahead_and_right, bow, turn_between
from rules.geometry.shapes import Point, bearing, project

Runs = list[tuple[int, float]]


def _clamp(value: float, least: float, most: float) -> float:
    return max(least, min(most, value))


def _shortest(facing: int, helm: Helm, ahead: float, right: float) -> Runs:
    """Of the moves of the least length, the one that ends nearest a goal inside them all."""
    tries = []
    for turn in range(5, helm.angle + 1, 5):
        back, out = 1 - cos(radians(turn)), sin(radians(turn))
        along = ((helm.least - ahead) * back + abs(right) * out) / (2 * back)
        last = _clamp(along, 0, helm.least - helm.run_up)
        tries.append(
            (dist((helm.least - last * back, last * out), (ahead, abs(right))), turn, last)
        )
    _, turn, last = min(tries)
    return [(facing, helm.least - last), (facing + (turn if right > 0 else -turn), last)]


def quarterings(facing: int, helm: Helm) -> list[int]:
    """The headings open to a ship that pivots, at each eighth from the sun, where speeds change."""
    headings = [(helm.sunward + turn) % 360 for turn in range(0, 360, 45)]
    return [each for each in headings if abs(turn_between(facing, each)) <= helm.angle]


def _pivots(start: Point, facing: int, helm: Helm, goal: Point) -> list[Runs]:
    turn = _clamp(turn_between(facing, bearing(start, goal)), -helm.angle, helm.angle)
    headings, found = [round(facing + turn) % 360, *quarterings(facing, helm)], []
    for heading in headings if helm.turns and start != goal else [facing]:
        run = _clamp(ahead_and_right(start, heading, goal)[0], 0, helm.on(heading).most)
        found.append([(facing, 0.0), (heading, run * (run >= SHORTEST_LEG))])
    return found


def _candidates(start: Point, facing: int, helm: Helm, goal: Point) -> list[Runs]:
    if helm.pivots:
        return _pivots(start, facing, helm, goal)
    ahead, right = ahead_and_right(start, facing, goal)
    least, most, run_up = helm.least, helm.most, helm.run_up
    found: list[Runs] = [[(facing, _clamp(ahead, least, most))]]
    if not helm.turns or run_up > most:
        return found
    wanted = degrees(atan2(right, ahead - run_up))
    turn = round(_clamp(wanted, -helm.angle, helm.angle))
    onward = (ahead - run_up) * cos(radians(turn)) + right * sin(radians(turn))
    rest = _clamp(onward, max(0, least - run_up), most - run_up)
    found.append([(facing, run_up), (facing + turn, rest)])
    hard = helm.angle if right > 0 else -helm.angle
    if rest > onward:  # too near for the earliest turn, so a later and harder one may do
        last = _clamp(right / sin(radians(hard)), 0, most - run_up)
        first = _clamp(ahead - last * cos(radians(hard)), max(run_up, least - last), most - last)
        found.append([(facing, first), (facing + hard, last)])
        if least > run_up:
            found.append(_shortest(facing, helm, ahead, right))
    if helm.turns > 1 and abs(wanted) > helm.angle:
        after = replace(
            helm, turns=helm.turns - 1, least=max(0, least - run_up), most=most - run_up
        )
        for runs in _candidates(project(start, facing, run_up), (facing + hard) % 360, after, goal):
            found.append([(facing, run_up), *runs])  # noqa: PERF401
    return found


def toward(start: Point, facing: int, helm: Helm, goal: Point) -> Course:
    """Of courses that end about equally near, the one left pointing most nearly at the goal."""

    def miss(course: Course) -> float:
        gap = dist(course.end, goal)
        return gap + (gap > 500) * abs(turn_between(course.heading, bearing(course.end, goal)))

    return min([plot(start, runs) for runs in _candidates(start, facing, helm, goal)], key=miss)


def _before_last_turn(course: Course) -> Course:
    """Without any turn that is made where it ends."""
    turns_there = len(course.legs) > 1 and not course.legs[-1].length
    return Course(course.start, course.legs[:-1]) if turns_there else course


def last_swing(course: Course, helm: Helm) -> int:
    """How far it may turn where it ends."""
    if helm.pivots:
        return helm.angle * (helm.turns and not course.length)
    course = _before_last_turn(course)
    left = helm.turns - sum([ceil(abs(turn) / (helm.angle or 1)) for turn, _ in course.steps()])
    if left <= 0 or course.legs[-1].length < helm.run_up - SLACK:
        return 0
    return helm.angle * (1 if helm.run_up else left)


def ending_on(course: Course, helm: Helm, heading: int) -> list[Course]:
    """Courses that end about where this one does, as near to a heading as they can; best first."""
    facing, start = course.legs[0].heading, course.start
    base, swing = _before_last_turn(course), last_swing(course, helm)
    last = round(_clamp(turn_between(base.heading, heading), -swing, swing))
    found = [plot(start, [*base.runs, (base.heading + last, 0)])]
    ahead, right = ahead_and_right(start, facing, course.end)
    turn = round(_clamp(turn_between(facing, heading), -helm.angle, helm.angle))
    if turn * right > 0:
        after = _clamp(right / sin(radians(turn)), 0, max(0, helm.most - helm.run_up))
        before = _clamp(ahead - after * cos(radians(turn)), helm.run_up, helm.most - after)
        found.append(plot(start, [(facing, before), (facing + turn, after)]))
    return sorted([*found, course], key=lambda each: abs(turn_between(each.heading, heading)))


def fans(start: Point, facing: int, helm: Helm) -> list[tuple[Point, ...]]:
    """Outlines of where a move may end."""
    if helm.pivots and helm.turns:
        turns = [n + edge for n in range(-180, 180, 5) for edge in ((0,) if n % 45 else (-1, 0, 1))]
        headings = [helm.sunward + turn for turn in turns]
        reach = [helm.on(h).most * (abs(turn_between(facing, h)) <= helm.angle) for h in headings]
        return [tuple([project(start, *pair) for pair in zip(headings, reach, strict=True)])]
    helm = helm.on(facing)
    left = helm.most - helm.run_up
    if not helm.turns or left <= 0:
        ends = [project(start, facing, length) for length in (helm.least, helm.most)]
        near, far = [[project(end, facing + side, 400) for side in (-90, 90)] for end in ends]
        return [(*near, *reversed(far))]
    pivot, swing = (
        project(start, facing, helm.run_up),
        helm.angle * (1 if helm.run_up else helm.turns),
    )
    inner = max(0, helm.least - helm.run_up)
    near = bow(pivot, facing + swing, facing - swing, inner) if inner else [pivot]
    outlines = [(*bow(pivot, facing - swing, facing + swing, left), *near)]
    if helm.turns > 1 and 0 < helm.run_up < left:
        after = replace(helm, turns=1, least=inner, most=left)
        for turn in (-helm.angle, helm.angle):
            outlines += fans(pivot, (facing + turn) % 360, after)
    return outlines
