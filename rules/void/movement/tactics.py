"""Where a sensible player would most often send a unit. These are proposals, never rules."""

from math import dist

from rules.geometry.shapes import Point
from rules.void.bodies import body, nearest_enemy, profiles, unit_gap
from rules.void.lengths import BANDS, KEEP_AWAY
from rules.void.movement.manoeuvre import approach
from rules.void.movement.stepping import hurried
from rules.void.scenarios import OBJECTIVE_REACH, distance_to_objective, objectives
from rules.void.shooting.weapons import arms
from rules.void.state import State, Unit
from rules.void.terrain import INCH


def gun_reach(state: State, unit: Unit) -> int:
    """How far it shoots, if it is better at that than at fighting."""
    shooters = [p for p in profiles(state, unit) if p.shooting > p.assault]
    return max([arms(profile).reach for profile in shooters], default=0)


def goal(state: State, unit: Unit) -> Point:
    if (post := _post(state, unit)) is not None:
        return post
    room = BANDS[0] - 3 * INCH if gun_reach(state, unit) > BANDS[0] else KEEP_AWAY
    return approach(unit, nearest_enemy(state, unit), room)


def merits(state: State, unit: Unit) -> tuple[int, int]:
    """Of a move and of a rush, against 30 for holding."""
    own, post = body(unit.models), _post(state, unit)
    stride = min(map(hurried(1), profiles(state, unit)))
    if post is not None:
        if min(map(distance_to_objective(state.setup, post), unit.models)) < OBJECTIVE_REACH - INCH:
            return 20, 15
        return (40, 45) if dist(own.centre, post) > 2 * stride else (45, 40)
    gap = unit_gap(unit, nearest_enemy(state, unit))
    far = gap > max(gun_reach(state, unit) + stride, 3.5 * stride)
    return (40, 45) if far else (45, 20)


def _post(state: State, unit: Unit) -> Point | None:
    centre = body(unit.models).centre
    return min(objectives(state.setup), key=lambda point: dist(point, centre), default=None)
