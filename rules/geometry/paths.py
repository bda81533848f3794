"""Finding a way round obstacles."""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import acos, atan2, ceil, cos, dist, floor, hypot, inf, pi, sin

from rules.geometry.course import Course, Path
from rules.geometry.shapes import Disc, Point, Polygon, between, grown

CLEARANCE = 8  # kept from obstacles, so that rounding to whole units never touches one
_DISC_SIDES = 10
_MOST_STEPS = 80


def route(
    course: Course, start: Point, goal: Point, budget: float, most: float = inf
) -> Path | None:
    """The cheapest way found that costs no more than `most`.

    It is A* that looks at an obstacle only once a step runs into it. It goes round slow ground
    only where that could bring the goal within `budget`.
    """
    queue = [(dist(start, goal), False, goal, start)]
    costs = {start: 0.0}
    came_from: dict[Point, Point] = {}
    tried = {(start, goal)}

    def consider(here: Point, there: Point, limit: float) -> None:
        if there not in costs and (here, there) not in tried and course.on_table(*there):
            tried.add((here, there))
            estimate = costs[here] + dist(here, there) + dist(there, goal)
            if estimate <= limit:
                heappush(queue, (estimate, False, there, here))

    for _ in range(_MOST_STEPS):
        if not queue:
            break
        estimate, priced, there, here = heappop(queue)
        if estimate > most:
            break
        if there in costs:
            continue
        if not priced:
            if blocker := course.blocker(*here, *there):
                for corner in _corners(blocker, course.radius, here):
                    consider(here, corner, most)
                continue
            if delays := course.delays(*here, *there):
                true = costs[here] + course.travel(*here, *there)[0] + dist(there, goal)
                heappush(queue, (true, True, there, here))
                if estimate < budget < true:
                    for _, _, area in delays:
                        if not area.contains(*here) and not area.contains(*goal):
                            for corner in _corners(area, 0, here):
                                consider(here, corner, budget)
                continue
        costs[there] = estimate - dist(there, goal)
        came_from[there] = here
        if there == goal:
            path = [goal]
            while (previous := came_from[path[-1]]) != start:
                path.append(previous)
            return tuple(reversed(path))
        consider(there, goal, most)
    return () if start == goal else None


def way_toward(course: Course, start: Point, goal: Point, budget: float) -> Path:
    """A clear way to the goal, or to a spot short of it. It may be longer than the budget."""
    goal = _standing_room(course, start, goal)
    found = route(course, start, goal, budget)
    if found is not None:
        return found
    clear, blocked = 0.0, 1.0
    for _ in range(8):
        share = (clear + blocked) / 2
        if course.blocker(*start, *between(start, goal, share)):
            blocked = share
        else:
            clear = share
    return (between(start, goal, clear),) if clear else ()


def stops(course: Course, start: Point, way: Path, budget: float) -> Iterator[Path]:
    """Paths along a way that are within the budget, the longest first, down to staying put.

    Rounding moves a point off the way, so ask `is_walkable` of the one that you keep.
    """
    legs = []
    here = start
    for there in way:
        spent, share = course.travel(*here, *there, budget)
        legs.append((here, there, share))
        if share < 1:
            break
        here, budget = there, budget - spent
    for index in range(len(legs) - 1, -1, -1):
        here, there, share = legs[index]
        length = dist(here, there) or 1
        if share < 1:
            share -= 2 / length
        while share > 0:
            yield (*way[:index], between(here, there, share))
            share -= course.radius * 0.7 / length
    yield ()


def is_walkable(course: Course, start: Point, path: Path, budget: float) -> bool:
    return not course.first_blocker(start, path) and course.cost(start, path) <= budget


def _standing_room(course: Course, start: Point, goal: Point) -> Point:
    """The goal, moved out of walls to their nearest side, and back from discs toward the start."""
    radius = course.radius
    for attempt in range(40):
        x = min(max(goal[0], radius), course.width - radius)
        y = min(max(goal[1], radius), course.height - radius)
        obstacle = course.obstacle_at(x, y)
        if obstacle is None:
            return x, y
        length = hypot(x - start[0], y - start[1])
        if isinstance(obstacle, Polygon):
            if attempt < 2:
                goal = obstacle.push_out(x, y, radius + CLEARANCE)
                continue
            back = float(radius)
        else:
            back = _way_out(obstacle, (x, y), start) + CLEARANCE
        if back >= length:
            break
        goal = between((x, y), start, back / length)
    return start


def _way_out(disc: Disc, inside: Point, toward: Point) -> float:
    length = dist(inside, toward) or 1
    ux, uy = (toward[0] - inside[0]) / length, (toward[1] - inside[1]) / length
    dx, dy = disc[0] - inside[0], disc[1] - inside[1]
    across = dx * uy - dy * ux
    return dx * ux + dy * uy + float(max(0, disc[2] ** 2 - across**2) ** 0.5)


def _corners(obstacle: Polygon | Disc, radius: int, here: Point) -> list[Point]:
    """The corner to head for on each side of an obstacle."""
    x, y = here
    if isinstance(obstacle, Polygon):
        ring = grown(obstacle, radius + CLEARANCE)
        heights = [nx * x + ny * y - offset for nx, ny, offset in ring.planes]
        level = min(-2, max(heights))
        facing = [height >= level for height in heights]
        return [point for i, point in enumerate(ring.points) if facing[i] != facing[i - 1]]
    cx, cy, keep = obstacle
    step = 2 * pi / _DISC_SIDES
    apothem = keep + CLEARANCE
    toward = atan2(y - cy, x - cx) / step
    spread = acos(min(1, (apothem - 2) / (hypot(x - cx, y - cy) or 1))) / step
    first, last = ceil(toward - spread), floor(toward + spread)
    if first > last:
        first = last = round(toward)
    reach = apothem / cos(step / 2)
    angles = ((first - 0.5) * step, (last + 0.5) * step)
    return [(round(cx + reach * cos(angle)), round(cy + reach * sin(angle))) for angle in angles]
