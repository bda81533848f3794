"""One base on the move, and the places where it could touch others."""

from collections.abc import Iterator, Sequence
from heapq import heapify, heappop, heappush
from math import acos, atan2, cos, dist, hypot, pi, sin

from msgspec import Struct

from rules.geometry.course import Course, Path
from rules.geometry.paths import is_walkable
from rules.geometry.shapes import Disc, Point

_CONTACT_STEP = pi / 8


class Mover(Struct, frozen=True):
    id: str
    start: Point
    radius: int
    budget: float
    course: Course

    def end(self, path: Path) -> Disc:
        x, y = path[-1] if path else self.start
        return x, y, self.radius

    def walks(self, path: Path) -> bool:
        return is_walkable(self.course, self.start, path, self.budget)


def contact_spots(mover: Mover, targets: Sequence[Disc], room: float) -> Iterator[Point]:
    """Spots beside the targets that are within the budget in a straight line, nearest first."""
    sx, sy = mover.start

    def entry(target: Disc, turn: float) -> tuple[float, Point, Disc, float]:
        x, y, radius = target
        angle, reach = atan2(sy - y, sx - x) + turn, radius + mover.radius + room
        spot = (round(x + reach * cos(angle)), round(y + reach * sin(angle)))
        return hypot(spot[0] - sx, spot[1] - sy), spot, target, turn

    queue = [entry(target, 0) for target in targets]
    heapify(queue)
    while queue and queue[0][0] <= mover.budget:
        _, spot, target, turn = heappop(queue)
        yield spot
        if 0 <= turn < pi - 0.01:
            heappush(queue, entry(target, turn + _CONTACT_STEP))
        if -pi + _CONTACT_STEP + 0.01 < turn <= 0:
            heappush(queue, entry(target, turn - _CONTACT_STEP))


def wedges(
    mover: Mover, targets: Sequence[Disc], room: float, taken: Sequence[Disc]
) -> Iterator[Point]:
    """Spots within the budget that are beside a target and hard up against something else."""
    discs = (mover.course.landing or mover.course).discs
    others = [*discs, *[(x, y, radius + mover.radius) for x, y, radius in taken]]
    for x, y, radius in targets:
        reach = radius + mover.radius + room
        if dist(mover.start, (x, y)) - reach > mover.budget:
            continue
        for other_x, other_y, keep in others:
            apart, clear = hypot(other_x - x, other_y - y), keep + 2
            if abs(reach - clear) < apart < reach + clear and (other_x, other_y) != (x, y):
                toward = atan2(other_y - y, other_x - x)
                aside = acos((reach**2 + apart**2 - clear**2) / (2 * reach * apart))
                for angle in (toward - aside, toward + aside):
                    spot = (round(x + reach * cos(angle)), round(y + reach * sin(angle)))
                    if dist(mover.start, spot) <= mover.budget:
                        yield spot
