"""Ranges, arcs and contact (F-GEN-2, F-GEN-3, F-ARC)."""

from collections.abc import Iterable
from math import cos, dist, hypot, inf, radians, sin, sqrt
from typing import Protocol, TypeVar

from rules.fleet.lengths import CM, TOUCH
from rules.fleet.phenomena.sky import Sky
from rules.fleet.profiles import Arc
from rules.fleet.state import Body, Setup, Ship, State
from rules.geometry.shapes import Point, project, segment_distance

FIELD_RANGE = 10 * CM  # F-CEL-7
ARC_BEARINGS: dict[Arc, int] = {"front": 0, "right": 90, "rear": 180, "left": 270}
HEADINGS = [(cos(radians(angle)), sin(radians(angle))) for angle in range(360)]


class Placed(Protocol):
    @property
    def x(self) -> int: ...
    @property
    def y(self) -> int: ...


P = TypeVar("P", bound=Placed)


def spot(thing: Placed) -> Point:
    return thing.x, thing.y


def apart(first: Placed, second: Placed) -> float:
    return hypot(first.x - second.x, first.y - second.y)


def nearest(things: Iterable[P], to: Placed) -> P:
    x, y = to.x, to.y
    return min(things, key=lambda thing: hypot(thing.x - x, thing.y - y))


def touching(first: Body, second: Body) -> bool:
    return apart(first, second) <= first.radius + second.radius + TOUCH


def turn_between(heading: int, other: int) -> int:
    """Degrees to the right; to the left if negative."""
    return (other - heading + 179) % 360 - 179


def ahead_and_right(origin: Point, facing: int, point: Point) -> tuple[float, float]:
    ux, uy = HEADINGS[facing]
    dx, dy = point[0] - origin[0], point[1] - origin[1]
    return dx * ux + dy * uy, dy * ux - dx * uy


def arcs_at(origin: Point, facing: int, point: Point) -> list[Arc]:
    """F-ARC-1, F-ARC-3: two arcs on a boundary, and all four at the stem itself."""
    ahead, right = ahead_and_right(origin, facing, point)
    abeam, along = abs(right) - 1, abs(ahead) - 1
    arcs: list[Arc] = ["front"] if ahead >= abeam else []
    if right >= along:
        arcs.append("right")
    if -right >= along:
        arcs.append("left")
    if -ahead >= abeam:
        arcs.append("rear")
    return arcs


def arcs_to(ship: Ship, thing: Placed) -> list[Arc]:
    return arcs_at((ship.x, ship.y), ship.facing, (thing.x, thing.y))


def _is_obscured(sky: Sky, start: Point, end: Point, ends: tuple[Body, ...]) -> bool:
    """F-CEL-7, F-CEL-8, F-CEL-10."""
    length = dist(start, end)
    near, far = [max([0, *[b.radius for b in ends if spot(b) == at]]) for at in (start, end)]
    for feature in sky.solids:
        gap = feature.gap(*start)
        if gap > length + near + far:
            continue
        if feature.kind == "asteroids":
            inside = (gap <= near + TOUCH) + feature.touches(*end, far)
            if inside == 2 and length <= FIELD_RANGE:
                continue
            if inside:
                return True
        elif feature.well and (not gap or not feature.gap(*end)):
            continue
        if feature.lies_across(start, end):
            return True
    return False


def is_blocked(state: State, start: Point, end: Point, *ends: Body) -> bool:
    """F-ARC-4: by a phenomenon, or by a hulk other than one of the bodies at the line's `ends`."""
    if state.setup.sky.solids and _is_obscured(state.setup.sky, start, end, ends):
        return True
    for hulk in state.ships:
        if hulk.fate in ("hulk", "blazing") and hulk not in ends:  # noqa: SIM102 - the rare case
            if segment_distance(hulk.x, hulk.y, *start, *end) < hulk.radius:
                return True
    return False


def reaches(start: Point, heading: tuple[float, float], thing: Placed, reach: float) -> float:
    """How far along a line a point first comes within `reach` of something; infinity if never."""
    dx, dy = thing.x - start[0], thing.y - start[1]
    if hypot(dx, dy) <= reach + TOUCH:
        return 0
    ahead, aside = dx * heading[0] + dy * heading[1], dy * heading[0] - dx * heading[1]
    if ahead <= 0 or abs(aside) > reach:
        return inf
    return ahead - sqrt(reach * reach - aside * aside)


def astride(start: Point, heading: tuple[float, float], things: Iterable[P], reach: int) -> list[P]:
    """Those near enough to a line, at any point of it, that `reaches` is worth asking."""
    (ux, uy), reach = heading, reach + 2 * TOUCH
    least = start[1] * ux - start[0] * uy - reach
    most = least + 2 * reach
    return [thing for thing in things if least < thing.y * ux - thing.x * uy < most]


def to_edge(setup: Setup, start: Point, heading: tuple[float, float]) -> float:
    """How far a line runs before it leaves the table."""
    (x, y), (ux, uy) = start, heading
    across = (setup.width - x) / ux if ux > 1e-9 else -x / ux if ux < -1e-9 else inf
    down = (setup.height - y) / uy if uy > 1e-9 else -y / uy if uy < -1e-9 else inf
    return max(0, min(across, down))


def on_table(setup: Setup, point: Point) -> bool:
    return 0 <= point[0] <= setup.width and 0 <= point[1] <= setup.height


def onto_table(setup: Setup, point: Point) -> Point:
    return min(max(point[0], 0), setup.width), min(max(point[1], 0), setup.height)


def bow(centre: Point, first: int, last: int, radius: float) -> list[Point]:
    """Points along a part of a circle, from one bearing to another."""
    steps = max(1, abs(last - first) // 6)
    return [project(centre, first + (last - first) * n / steps, radius) for n in range(steps + 1)]
