"""The free turns of a gravity well (F-CEL-11). These are all queries."""

from rules.fleet.movement.course import Course, Leg
from rules.fleet.phenomena.sky import Sky
from rules.fleet.space import turn_between
from rules.geometry.shapes import Point, bearing

FREE_TURN = 45


def in_well(sky: Sky, point: Point, radius: int) -> bool:
    return any(each.touches(*point, radius + each.well) for each in sky.worlds)


def free_part(sky: Sky, point: Point, radius: int, heading: int, turn: int) -> int:
    """How much of a turn a well gives: toward its centre, and never past it."""
    parts = [0]
    for each in sky.worlds:
        if each.touches(*point, radius + each.well):
            pull = turn_between(heading, bearing(point, (each.x, each.y)))
            if pull * turn > 0 or pull == 180:
                parts.append(min(FREE_TURN, abs(pull), abs(turn)))
    return max(parts) if turn > 0 else -max(parts)


def after_first_swing(sky: Sky, radius: int, course: Course) -> Course:
    """The course as it runs from the heading that a free turn at its start gives."""
    first, *rest = course.legs
    if first.length or not rest:
        return course
    turn = turn_between(first.heading, rest[0].heading)
    free = free_part(sky, course.start, radius, first.heading, turn)
    swung = [Leg((first.heading + free) % 360, 0, first.end)] * (free != turn)
    return Course(course.start, (*swung, *rest))


def before_last_swing(sky: Sky, radius: int, course: Course) -> Course:
    *rest, last = course.legs
    if last.length or not rest:
        return course
    turn = turn_between(rest[-1].heading, last.heading)
    free = free_part(sky, last.end, radius, rest[-1].heading, turn)
    own = [Leg((last.heading - free) % 360, 0, last.end)] * (free != turn)
    return Course(course.start, (*rest, *own))
