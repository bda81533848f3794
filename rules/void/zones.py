"""Where each seat deploys (V-SCN-1, V-SCN-4)."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist
from typing import Protocol

from rules.geometry.shapes import Point, Polygon, between, middle, project
from rules.void.scenarios import SCENARIOS, tower
from rules.void.state import Setup
from rules.void.terrain import INCH

Box = tuple[int, int, int, int]


class Zone(Protocol):
    def holds(self, x: int, y: int, radius: int) -> bool:
        """Whether a base is wholly inside."""

    def touches(self, x: int, y: int, radius: int) -> bool: ...

    def bring_in(self, spots: list[Point], radius: int) -> list[Point]:
        """The spots, shifted together to lie inside as far as they can."""

    def post(self, share: float) -> Point:
        """A spot along the zone's front, for a share from 0 to 1."""

    def outlines(self) -> list[tuple[Point, ...]]: ...


@dataclass(frozen=True)
class Strips:
    """One or more boxes along the table's edges."""

    boxes: tuple[Box, ...]
    centre: Point

    def holds(self, x: int, y: int, radius: int) -> bool:
        # Coordinates are whole, so one more unit of margin lets a base sit on the line.
        return self.touches(x, y, 1 - radius)

    def touches(self, x: int, y: int, radius: int) -> bool:
        return any(
            left - radius < x < right + radius and top - radius < y < bottom + radius
            for left, top, right, bottom in self.boxes
        )

    def bring_in(self, spots: list[Point], radius: int) -> list[Point]:
        shifts = [_shift_into(box, spots, radius) for box in self.boxes]
        dx, dy = min(shifts, key=lambda shift: abs(shift[0]) + abs(shift[1]))
        return [(x + dx, y + dy) for x, y in spots]

    def post(self, share: float) -> Point:
        index, share = divmod(share * len(self.boxes), 1)
        left, top, right, bottom = self.boxes[int(index)]
        x, y = between((left, top), (right, bottom), 0.1 + 0.8 * share)
        if right - left > bottom - top:
            return x, min(max(self.centre[1], top), bottom)
        return min(max(self.centre[0], left), right), y

    def outlines(self) -> list[tuple[Point, ...]]:
        return [((x0, y0), (x1, y0), (x1, y1), (x0, y1)) for x0, y0, x1, y1 in self.boxes]


@dataclass(frozen=True)
class Surround:
    """Everything within `depth` of a building."""

    building: Polygon
    depth: int

    def holds(self, x: int, y: int, radius: int) -> bool:
        return self.building.distance(x, y) + radius <= self.depth

    def touches(self, x: int, y: int, radius: int) -> bool:
        return self.building.distance(x, y) - radius < self.depth

    def bring_in(self, spots: list[Point], radius: int) -> list[Point]:
        beyond = max([self.building.distance(*spot) for spot in spots]) + radius + 2 - self.depth
        if beyond <= 0:
            return spots
        centre = middle(spots)
        x, y = between(
            centre, self.building.centre, beyond / (dist(centre, self.building.centre) or 1)
        )
        return [(sx + x - centre[0], sy + y - centre[1]) for sx, sy in spots]

    def post(self, share: float) -> Point:
        return project(self.building.centre, 360 * share, self.building.bound + self.depth / 3)

    def outlines(self) -> list[tuple[Point, ...]]:
        corners = enumerate(self.building.points)
        arcs = [(corner, 180 + 90 * i + turn) for i, corner in corners for turn in range(0, 91, 10)]
        return [tuple([project(corner, angle, self.depth) for corner, angle in arcs])]


def edge_zone(setup: Setup, *, south: bool, extra: int = 0) -> Strips:
    width, height = setup.layout.width, setup.layout.height
    depth = SCENARIOS.zone * INCH + extra
    box = (0, height - depth, width, height) if south else (0, 0, width, depth)
    return Strips((box,), (width // 2, height // 2))


def zone(setup: Setup, south_seat: int | None, seat: int, extra: int = 0) -> Zone:
    """`extra` deepens it, for a force with no room left."""
    if setup.scenario != "tower":
        return edge_zone(setup, south=seat == south_seat, extra=extra)
    if seat != setup.attacker:
        return Surround(tower(setup), SCENARIOS.defender_zone * INCH + extra)
    width, height = setup.layout.width, setup.layout.height
    depth = SCENARIOS.attacker_zone * INCH + extra
    boxes = ((0, 0, depth, height), (width - depth, 0, width, height))
    return Strips(boxes, (width // 2, height // 2))


def _shift_into(box: Box, spots: Sequence[Point], radius: int) -> Point:
    xs, ys = [x for x, _ in spots], [y for _, y in spots]
    left, top, right, bottom = box
    return (
        max(0, left + radius - min(xs)) + min(0, right - radius - max(xs)),
        max(0, top + radius - min(ys)) + min(0, bottom - radius - max(ys)),
    )
