"""The ground as one round base meets it: what bars its way, and what a step costs."""

from collections.abc import Sequence
from math import hypot, inf

from msgspec import Struct

from rules.geometry.shapes import Disc, Point, Polygon, segment_distance

Path = tuple[Point, ...]  # the points after the start
Boxed = tuple[float, float, float, float, Polygon]


def boxed(polygon: Polygon, margin: float = 0) -> Boxed:
    left, top, right, bottom = polygon.box
    return left - margin, top - margin, right + margin, bottom + margin, polygon


class Course(Struct, frozen=True):
    radius: int
    width: int
    height: int
    solids: Sequence[Boxed] = ()  # boxed with the radius as margin
    discs: Sequence[Disc] = ()  # that the centre stays out of
    rough: Sequence[Boxed] = ()
    hurdles: Sequence[Boxed] = ()
    rough_cost: float = 1  # of each unit of length with the centre in rough
    toll: float = 0  # for the centre entering a hurdle
    landing: "Course | None" = None  # for a leap: the ground that it must end on

    def on_table(self, x: int, y: int) -> bool:
        radius = self.radius
        return radius <= x <= self.width - radius and radius <= y <= self.height - radius

    def obstacle_at(self, x: int, y: int) -> Polygon | Disc | None:
        """What stops the base from ending here."""
        if self.landing:
            return self.landing.obstacle_at(x, y)
        for left, top, right, bottom, solid in self.solids:
            if left < x < right and top < y < bottom and solid.overlaps(x, y, self.radius):
                return solid
        for disc in self.discs:
            if hypot(disc[0] - x, disc[1] - y) < disc[2]:
                return disc
        return None

    def blocker(self, ax: int, ay: int, bx: int, by: int) -> Polygon | Disc | None:
        """Something that stops a straight step."""
        x0, x1 = (ax, bx) if ax < bx else (bx, ax)
        y0, y1 = (ay, by) if ay < by else (by, ay)
        for left, top, right, bottom, solid in self.solids:
            near = left < x1 and x0 < right and top < y1 and y0 < bottom
            if near and solid.meets_sweep(ax, ay, bx, by, self.radius):
                return solid
        for disc in self.discs:
            x, y, keep = disc
            near = x0 - keep < x < x1 + keep and y0 - keep < y < y1 + keep
            if near and segment_distance(x, y, ax, ay, bx, by) < keep:
                return disc
        return None

    def delays(self, ax: int, ay: int, bx: int, by: int) -> list[tuple[float, float, Polygon]]:
        """Where a step is slowed, in order, as shares of it. A hurdle's share has no length."""
        x0, x1 = (ax, bx) if ax < bx else (bx, ax)
        y0, y1 = (ay, by) if ay < by else (by, ay)
        found = []
        for left, top, right, bottom, area in self.rough:
            near = left < x1 and x0 < right and top < y1 and y0 < bottom
            if near and (span := area.clip(ax, ay, bx, by)):
                found.append((span[0], span[1], area))
        for left, top, right, bottom, hurdle in self.hurdles:
            near = left <= x1 and x0 <= right and top <= y1 and y0 <= bottom
            # Paid on the way in, by the step that leaves the outside or the very edge.
            if near and (span := hurdle.clip(ax, ay, bx, by, -0.001)) and span[0] > 0:
                found.append((span[0], span[0], hurdle))
        if len(found) > 1:
            found.sort(key=lambda delay: delay[0])
        return found

    def travel(
        self, ax: int, ay: int, bx: int, by: int, budget: float = inf
    ) -> tuple[float, float]:
        """The cost of a step and 1; or, if the budget runs out, the budget and the share made."""
        length = hypot(bx - ax, by - ay)
        if not length:
            return 0, 1
        spent = done = 0.0
        for enter, leave, _ in self.delays(ax, ay, bx, by):
            if enter > done:
                if spent + (enter - done) * length > budget:
                    break
                spent, done = spent + (enter - done) * length, enter
            if enter == leave:
                if spent + self.toll > budget:
                    return budget, max(0, enter - 2 / length)
                spent += self.toll
            elif leave > done:
                dear = length * self.rough_cost
                if spent + (leave - done) * dear > budget:
                    return budget, done + (budget - spent) / dear
                spent, done = spent + (leave - done) * dear, leave
        total = spent + (1 - done) * length
        return (total, 1) if total <= budget else (budget, done + (budget - spent) / length)

    def cost(self, start: Point, path: Path) -> float:
        total = 0.0
        ax, ay = start
        for bx, by in path:
            total += self.travel(ax, ay, bx, by)[0]
            ax, ay = bx, by
        return total

    def first_blocker(self, start: Point, path: Path) -> Polygon | Disc | None:
        ax, ay = start
        for bx, by in path:
            if blocker := self.blocker(ax, ay, bx, by):
                return blocker
            ax, ay = bx, by
        return self.landing.obstacle_at(ax, ay) if self.landing else None
