"""The shapes that a squad of round bases stands in."""

from collections.abc import Callable, Iterator, Sequence
from math import ceil, cos, dist, hypot, pi, sin, sqrt
from typing import NamedTuple

from rules.geometry.shapes import Disc, Point

_TURNS = [(cos(pi * step / 6), sin(pi * step / 6)) for step in range(12)]


class Spacing(NamedTuple):
    link: float  # the widest gap within a chain
    span: float  # the greatest width, over the bases' outer edges


def is_chain(discs: Sequence[Disc], link: float) -> bool:
    reached, rest = list(discs[:1]), discs[1:]
    for x, y, radius in reached:
        if not rest:
            break
        reach = radius + link
        further = []
        for disc in rest:
            if hypot(disc[0] - x, disc[1] - y) <= reach + disc[2]:
                reached.append(disc)
            else:
                further.append(disc)
        rest = further
    return not rest


def links(discs: Sequence[Disc]) -> list[tuple[float, Disc, Disc]]:
    """The gaps that join the discs most tightly into one chain."""
    joined, rest, found = list(discs[:1]), list(discs[1:]), []
    while rest:
        link = min([(gap(a, b), a, b) for a in joined for b in rest])
        found.append(link)
        joined.append(link[2])
        rest.remove(link[2])
    return found


def slack(discs: Sequence[Disc], link: float) -> float:
    """How much too long the links are, in all."""
    return sum([max(0, length - link) for length, _, _ in links(discs)])


def width(discs: Sequence[Disc]) -> float:
    return max(
        [
            hypot(x - other[0], y - other[1]) + radius + other[2]
            for index, (x, y, radius) in enumerate(discs)
            for other in discs[index:]
        ]
    )


def is_whole(discs: Sequence[Disc], spacing: Spacing) -> bool:
    if len(discs) < 2:
        return True
    xs, ys, radii = zip(*discs, strict=True)
    at_most = hypot(max(xs) - min(xs), max(ys) - min(ys)) + 2 * max(radii)
    narrow = at_most <= spacing.span or width(discs) <= spacing.span
    return narrow and is_chain(discs, spacing.link)


def gap(a: Disc, b: Disc) -> float:
    return hypot(a[0] - b[0], a[1] - b[1]) - a[2] - b[2]


def overlapped(x: int, y: int, radius: float, discs: Sequence[Disc]) -> Disc | None:
    for disc in discs:
        if hypot(disc[0] - x, disc[1] - y) < radius + disc[2]:
            return disc
    return None


def joins(x: int, y: int, radius: float, placed: Sequence[Disc], spacing: Spacing) -> bool:
    """Whether a base here would be clear of those placed, and keep them one squad."""
    linked = not placed
    for other_x, other_y, other_radius in placed:
        apart, both = hypot(other_x - x, other_y - y), radius + other_radius
        if apart < both or apart + both > spacing.span:
            return False
        if apart - both <= spacing.link:
            linked = True
    return linked


def spots_round(placed: Sequence[Disc], radius: float, room: float, goal: Point) -> list[Point]:
    """Spots `room` away from each placed base, the nearest to the goal first."""
    spots = [
        (round(x + (other + radius + room) * ux), round(y + (other + radius + room) * uy))
        for x, y, other in placed
        for ux, uy in _TURNS
    ]
    return sorted(spots, key=lambda spot: dist(spot, goal))


def spiral(centre: Point, step: float, rings: int) -> Iterator[Point]:
    yield centre
    for ring in range(1, rings + 1):
        for index in range(6 * ring):
            angle = 2 * pi * index / (6 * ring)
            reach = ring * step
            yield round(centre[0] + reach * cos(angle)), round(centre[1] + reach * sin(angle))


def block(count: int, centre: Point, pitch: float, across: tuple[float, float]) -> list[Point]:
    """Staggered ranks that run along the unit vector `across`, with their middle at the centre."""
    files = count if count < 4 else ceil(sqrt(count * 2))
    return _ranks(count, files, centre, pitch, pitch * 0.9, across)


def along(count: int, line: tuple[Point, Point], radius: float, spacing: Spacing) -> list[Point]:
    """Spots spread along a line, in more ranks if it is too short for one."""
    (ax, ay), (bx, by) = line
    drawn = dist(*line)
    across = ((bx - ax) / drawn, (by - ay) / drawn) if drawn else (1, 0)
    tight = 2.1 * radius
    widest = spacing.span - tight
    room = max(min(drawn, widest * 0.9), sqrt(count) * tight / 2)
    ranks = ceil(count / (int(room / tight) + 1))
    files = ceil(count / ranks)
    # The ranks are staggered by half a pitch, and the span is measured across their corners.
    allowed = sqrt(max(0, widest**2 - ((ranks - 1) * tight) ** 2)) / max(
        1, files - 1 + (ranks > 1) / 2
    )
    pitch = max(tight, min(drawn / max(1, files - 1), allowed, 2 * radius + spacing.link - 4))
    return _ranks(count, files, ((ax + bx) // 2, (ay + by) // 2), pitch, tight, across)


def pack(
    radii: Sequence[int],
    goals: Sequence[Point],
    fits: Callable[[int, int, int], bool],
    spacing: Spacing,
) -> list[Point] | None:
    """Set bases down as one squad, each as near its goal as it fits, and the first exactly."""
    placed: list[Disc] = []
    for radius, goal in zip(radii, goals, strict=True):
        if joins(*goal, radius, placed, spacing) and fits(*goal, radius):
            placed.append((*goal, radius))
            continue
        for x, y in spots_round(placed, radius, radius / 5, goal):
            if joins(x, y, radius, placed, spacing) and fits(x, y, radius):
                placed.append((x, y, radius))
                break
        else:
            return None
    return [(x, y) for x, y, _ in placed]


def _ranks(
    count: int, files: int, centre: Point, pitch: float, depth: float, across: tuple[float, float]
) -> list[Point]:
    offsets = []
    for index in range(count):
        rank, file = divmod(index, files)
        in_rank = min(files, count - rank * files)
        # Alternate ranks stand in the gaps, which a rank of the other parity does by itself.
        stagger = 0.5 if rank % 2 != (files - in_rank) % 2 else 0
        offsets.append(((file - (in_rank - 1) / 2 + stagger) * pitch, rank * depth))
    mean_u = sum([u for u, _ in offsets]) / count
    mean_v = sum([v for _, v in offsets]) / count
    (x, y), (ux, uy) = centre, across
    return [
        (
            round(x + (u - mean_u) * ux - (v - mean_v) * uy),
            round(y + (u - mean_u) * uy + (v - mean_v) * ux),
        )
        for u, v in offsets
    ]
