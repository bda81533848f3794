"""Discs, convex polygons and teardrops, with exact distances."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import pairwise
from math import acos, atan2, ceil, cos, degrees, hypot, pi, radians, sin, sqrt
from typing import NamedTuple

Point = tuple[int, int]
Disc = tuple[int, int, float]  # x, y, radius


def bearing(start: Sequence[float], end: Sequence[float]) -> int:
    """Whole degrees, clockwise on the screen from the x axis."""
    return round(degrees(atan2(end[1] - start[1], end[0] - start[0]))) % 360


def project(start: Sequence[float], angle: float, distance: float) -> Point:
    turn = radians(angle)
    return round(start[0] + distance * cos(turn)), round(start[1] + distance * sin(turn))


def between(start: Sequence[float], end: Sequence[float], share: float) -> Point:
    return (
        round(start[0] + (end[0] - start[0]) * share),
        round(start[1] + (end[1] - start[1]) * share),
    )


def middle(points: Sequence[Sequence[float]]) -> Point:
    count = len(points)
    return round(sum([p[0] for p in points]) / count), round(sum([p[1] for p in points]) / count)


def is_ahead(origin: Point, facing: int, point: Point) -> bool:
    """Whether a point is within 90 degrees of a facing. The boundary counts."""
    turn = radians(facing)
    return (point[0] - origin[0]) * cos(turn) + (point[1] - origin[1]) * sin(turn) > -1e-6


def segment_distance(x: float, y: float, ax: float, ay: float, bx: float, by: float) -> float:
    dx, dy, x, y = bx - ax, by - ay, x - ax, y - ay
    along = x * dx + y * dy
    if along <= 0:
        return hypot(x, y)
    length = dx * dx + dy * dy
    if along >= length:
        return hypot(x - dx, y - dy)
    return abs(x * dy - y * dx) / sqrt(length)


class Polygon:
    """A convex polygon, clockwise on the screen."""

    __slots__ = ("bound", "box", "centre", "planes", "points", "sides")

    def __init__(self, points: Sequence[Point]) -> None:
        self.points = tuple(points)
        self.sides = [(*a, *b) for a, b in pairwise([*points, points[0]])]
        self.planes: list[tuple[float, float, float]] = []  # outward normal and its offset
        for ax, ay, bx, by in self.sides:
            length = hypot(bx - ax, by - ay)
            nx, ny = (by - ay) / length, (ax - bx) / length
            self.planes.append((nx, ny, nx * ax + ny * ay))
        xs, ys = [x for x, _ in points], [y for _, y in points]
        self.box = (min(xs), min(ys), max(xs), max(ys))
        self.centre = cx, cy = middle(points)
        self.bound = max([hypot(x - cx, y - cy) for x, y in points])

    def contains(self, x: float, y: float, margin: float = 0) -> bool:
        """With a margin the corners stay sharp, so it may say yes a little too often."""
        for nx, ny, offset in self.planes:  # noqa: SIM110 - a generator takes twice as long
            if nx * x + ny * y - offset > margin:
                return False
        return True

    def distance(self, x: float, y: float) -> float:
        if self.contains(x, y):
            return 0
        return min([segment_distance(x, y, *side) for side in self.sides])

    def clip(
        self, ax: float, ay: float, bx: float, by: float, margin: float = 0
    ) -> tuple[float, float] | None:
        """The part of a segment that is inside, as shares of its length."""
        dx, dy = bx - ax, by - ay
        enter, leave = 0.0, 1.0
        for nx, ny, offset in self.planes:
            outside = nx * ax + ny * ay - offset - margin
            closing = nx * dx + ny * dy
            if outside > 0:
                if outside + closing >= 0:
                    return None
                share = -outside / closing
                if share > enter:
                    enter = share
            elif outside + closing > 0:
                share = -outside / closing
                if share < leave:
                    leave = share
        return (enter, leave) if enter < leave else None

    def meets_sweep(self, ax: int, ay: int, bx: int, by: int, radius: float) -> bool:
        """Whether a disc that slides along a segment ever overlaps the polygon."""
        radius -= 1e-6
        if not self.clip(ax, ay, bx, by, radius):
            return False
        if self.clip(ax, ay, bx, by):
            return True
        for x, y in self.points:
            if segment_distance(x, y, ax, ay, bx, by) < radius:
                return True
        return self.overlaps(bx, by, radius) or self.overlaps(ax, ay, radius)

    def overlaps(self, x: float, y: float, radius: float) -> bool:
        return self.contains(x, y, radius) and self.distance(x, y) < radius - 1e-6

    def push_out(self, x: int, y: int, radius: float) -> Point:
        """The nearest centre, straight out from a side, at which a disc is clear."""
        depth, nx, ny = min(
            [(offset + radius - nx * x - ny * y, nx, ny) for nx, ny, offset in self.planes]
        )
        return (round(x + nx * depth), round(y + ny * depth)) if depth > 0 else (x, y)


@lru_cache(maxsize=4096)
def grown(polygon: Polygon, margin: float) -> Polygon:
    """A polygon that keeps at least `margin` from this one, with its sharp corners cut."""
    points = []
    for index, (x, y) in enumerate(polygon.points):
        (ax, ay, _), (bx, by, _) = polygon.planes[index - 1], polygon.planes[index]
        first, turn = atan2(ay, ax), acos(max(-1, min(1, ax * bx + ay * by)))
        cuts = max(1, ceil(turn / (pi / 3)))
        reach = margin / cos(turn / cuts / 2)
        for cut in range(cuts):
            angle = first + turn * (cut + 0.5) / cuts
            points.append((round(x + reach * cos(angle)), round(y + reach * sin(angle))))
    return Polygon(points)


class Teardrop:
    """A point joined by its tangents to a circle at the far end."""

    def __init__(self, tip: Point, angle: float, length: float, width: float) -> None:
        self.origin = tip
        self.angle = angle
        self.radius = width / 2
        self.stem = length - self.radius
        self._heading = cos(radians(angle)), sin(radians(angle))

    def touches(self, x: int, y: int, radius: float) -> bool:
        hx, hy = self._heading
        dx, dy = x - self.origin[0], y - self.origin[1]
        along, across = dx * hx + dy * hy, abs(dx * hy - dy * hx)
        flare = self.radius / self.stem
        slope = sqrt(1 - flare * flare)
        up_the_side = along * slope + across * flare
        if up_the_side < 0:
            distance = hypot(along, across)
        elif up_the_side > self.stem * slope:
            distance = hypot(along - self.stem, across) - self.radius
        else:
            distance = across * slope - along * flare
        return distance <= radius + 1e-6

    def outline(self) -> tuple[Point, ...]:
        centre = project(self.origin, self.angle, self.stem)
        sweep = 180 - degrees(acos(self.radius / self.stem))
        turns = [self.angle + sweep * step / 9 for step in range(-9, 10)]
        return (self.origin, *[project(centre, turn, self.radius) for turn in turns])


class Circle(NamedTuple):
    origin: Point
    radius: float

    def touches(self, x: int, y: int, radius: float) -> bool:
        return hypot(x - self.origin[0], y - self.origin[1]) <= self.radius + radius + 1e-6

    def outline(self) -> tuple[Point, ...]:
        return tuple([project(self.origin, angle, self.radius) for angle in range(0, 360, 10)])
