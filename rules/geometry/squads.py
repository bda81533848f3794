"""Moving several bases at once so that they end as one squad."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain, islice
from math import dist, hypot

from rules.geometry.course import Course, Path
from rules.geometry.formations import (
    Spacing,
    along,
    is_whole,
    joins,
    overlapped,
    spots_round,
)
from rules.geometry.movers import Mover, contact_spots, wedges
from rules.geometry.paths import route, stops, way_toward
from rules.geometry.shapes import Disc, Point, bearing, between, middle, project

Paths = dict[str, Path]

_SHARES = (1, 0.7, 0.4, 0.15)  # of a move, tried in turn until the squad stays whole


@dataclass(slots=True)
class Squad:
    movers: Sequence[Mover]
    fixed: Sequence[Disc]  # members that stay where they are
    others: Sequence[Disc]  # that may be passed through, but not stood on
    spacing: Spacing

    def ends(self, paths: Paths) -> list[Disc]:
        return [*[mover.end(paths.get(mover.id, ())) for mover in self.movers], *self.fixed]

    def is_whole(self, paths: Paths) -> bool:
        return is_whole(self.ends(paths), self.spacing)

    def march(self, to: Point) -> Paths | None:
        """Keep the squad's shape, and bring its middle as near to a point as it can go."""
        centre = middle([mover.start for mover in self.movers])
        dx, dy = self._stride(centre, to)
        straight = self.lunge((0, 0), (dx, dy))
        if straight and self.is_whole(straight):
            return straight
        return self._approach([(m.start[0] + dx, m.start[1] + dy) for m in self.movers])

    def spread(self, line: tuple[Point, Point]) -> Paths | None:
        radius = max([mover.radius for mover in self.movers])
        spots = along(len(self.movers), line, radius, self.spacing)
        dx, dy = line[1][0] - line[0][0], line[1][1] - line[0][1]
        spots.sort(key=lambda spot: spot[0] * dx + spot[1] * dy)
        order = sorted(self.movers, key=lambda mover: mover.start[0] * dx + mover.start[1] * dy)
        goals = {mover.id: spot for mover, spot in zip(order, spots, strict=True)}
        return self._approach([goals[mover.id] for mover in self.movers])

    def gather(self) -> Paths:
        """Close up into one squad, or as nearly as it can."""
        centre = middle(self.fixed or self.ends({}))
        goals = [centre] * len(self.movers)
        whole = self.settle(goals, crowding=True)
        return whole if whole is not None and self.is_whole(whole) else self.straggle(goals)

    def settle(self, goals: Sequence[Point], *, crowding: bool = False) -> Paths | None:
        """Send each base toward its goal. The slowest goes first, and the rest keep with it."""
        arrangement = _Arrangement(self)
        arrangement.follow(list(zip(self.movers, goals, strict=True)), crowding=crowding)
        return arrangement.finished()

    def straggle(self, goals: Sequence[Point]) -> Paths:
        """Send each base as far toward its goal as it can go, whether or not the squad holds."""
        arrangement = _Arrangement(self, loose=True)
        pairs = zip(self.movers, goals, strict=True)
        arrangement.follow(sorted(pairs, key=lambda pair: dist(pair[0].start, pair[1])))
        return arrangement.paths

    def engage(self, targets: Sequence[Disc], room: float, *, loose: bool = False) -> Paths | None:
        """Bring as many bases as possible to within `room` of a target. The rest follow."""
        return self._engage(_Arrangement(self, loose=loose), targets, room)

    def edge_in(self, targets: Sequence[Disc], room: float) -> Iterator[Paths]:
        """A slower search than `engage`, from each spot by a target that a base can walk to."""
        for mover in self.movers:
            course, taken = mover.course, [*self.fixed, *self.others]
            spots = chain(contact_spots(mover, targets, room), wedges(mover, targets, room, taken))
            for x, y in spots:
                free = course.on_table(x, y) and not course.obstacle_at(x, y)
                if free and not overlapped(x, y, mover.radius, taken) and mover.walks(((x, y),)):
                    arrangement = _Arrangement(self)
                    arrangement.put(mover, ((x, y),))
                    yield self._engage(arrangement, targets, room) or {}
                    yield self.lunge(mover.start, (x, y)) or {}

    def _engage(
        self, arrangement: "_Arrangement", targets: Sequence[Disc], room: float
    ) -> Paths | None:
        points = [(x, y) for x, y, _ in targets]
        nearest = [min([(dist(m.start, point), point) for point in points]) for m in self.movers]
        order = sorted(zip(nearest, self.movers, strict=True), key=lambda pair: pair[0])
        followers = [
            (mover, goal)
            for (_, goal), mover in order
            if mover.id not in arrangement.paths and not arrangement.contact(mover, targets, room)
        ]
        if not arrangement.placed:
            return None
        arrangement.follow(followers, crowding=True)
        return arrangement.finished()

    def form_up(self, to: Point) -> Paths | None:
        """March toward a point, closing into two ranks."""
        centre = middle([mover.start for mover in self.movers])
        dx, dy = self._stride(centre, to)
        front = (centre[0] + dx, centre[1] + dy)
        half = self.movers[0].radius * len(self.movers) / 2
        across = bearing(centre, to) + 90
        return self.spread((project(front, across, half), project(front, across, -half)))

    def lunge(self, start: Point, end: Point) -> Paths | None:
        """Shift every base by the same step, if nothing at all is in the way."""
        dx, dy = end[0] - start[0], end[1] - start[1]
        taken = [*self.fixed, *self.others]
        paths: Paths = {}
        for mover in self.movers:
            x, y = mover.start[0] + dx, mover.start[1] + dy
            path = paths[mover.id] = ((x, y),) if dx or dy else ()
            free = mover.course.on_table(x, y) and not overlapped(x, y, mover.radius, taken)
            if not free or not mover.walks(path):
                return None
        return paths

    def nudge(self, paths: Paths, mover: Mover, goal: Point) -> Paths:
        """Redirect one base and leave the rest, even if the squad then breaks."""
        rest = [other.end(paths.get(other.id, ())) for other in self.movers if other is not mover]
        taken = [*rest, *self.fixed, *self.others]
        way = way_toward(mover.course, mover.start, goal, mover.budget)
        for path in stops(mover.course, mover.start, way, mover.budget):
            if not overlapped(*mover.end(path), taken) and mover.walks(path):
                return paths | {mover.id: path}
        return paths

    def _stride(self, centre: Point, to: Point) -> Point:
        """How far the whole squad shifts: along the way that its middle base would take."""
        guide = min(self.movers, key=lambda mover: dist(mover.start, centre))
        x, y = guide.start
        goal = (x + to[0] - centre[0], y + to[1] - centre[1])
        way = way_toward(guide.course, guide.start, goal, guide.budget)
        budget = min([mover.budget for mover in self.movers])
        # Only the length counts here: slow ground holds back just those that cross it.
        bare = Course(guide.radius, guide.course.width, guide.course.height)
        end_x, end_y, _ = guide.end(next(stops(bare, guide.start, way, budget)))
        return end_x - x, end_y - y

    def _approach(self, goals: Sequence[Point]) -> Paths | None:
        for share in _SHARES:
            pairs = zip(self.movers, goals, strict=True)
            paths = self.settle(
                goals if share == 1 else [between(m.start, g, share) for m, g in pairs]
            )
            if paths is not None and (not self.fixed or self.is_whole(paths)):
                return paths
        return None


class _Arrangement:
    """Bases placed one at a time. Unless it is loose, each must join those before it."""

    def __init__(self, squad: Squad, *, loose: bool = False) -> None:
        self.squad = squad
        self.loose = loose
        self.placed = list(squad.fixed)
        self.paths: Paths = {}

    def finished(self) -> Paths | None:
        return self.paths if len(self.paths) == len(self.squad.movers) else None

    def fits(self, mover: Mover, x: int, y: int) -> bool:
        radius = mover.radius
        if self.loose:
            # Those still to move keep their spots, so that each can always stay put.
            waiting = [m for m in self.squad.movers if m.id not in self.paths and m is not mover]
            if overlapped(x, y, radius, [*self.placed, *[m.end(()) for m in waiting]]):
                return False
        elif not joins(x, y, radius, self.placed, self.squad.spacing):
            return False
        return not overlapped(x, y, radius, self.squad.others)

    def put(self, mover: Mover, path: Path) -> None:
        self.paths[mover.id] = path
        self.placed.append(mover.end(path))

    def follow(self, pairs: list[tuple[Mover, Point]], *, crowding: bool = False) -> None:
        """One whose spot is taken stops short; if `crowding`, it first tries beside the goal."""
        waiting = []
        for mover, goal in pairs:
            way = way_toward(mover.course, mover.start, goal, mover.budget)
            along_way = stops(mover.course, mover.start, way, mover.budget)
            waiting.append((mover, goal, way, next(along_way), along_way))
        if not self.placed and not self.loose:
            waiting.sort(key=lambda entry: -dist(entry[0].end(entry[3])[:2], entry[1]))
        while waiting:
            late = [entry for entry in waiting if not self._take(entry[0], entry[3], entry[2])]
            if len(late) == len(waiting):
                late.sort(key=lambda entry: self._distance_from_placed(entry[0].end(entry[3])))
                mover, goal, way, _, shorter = late.pop(0)
                stopped = (
                    (crowding and self._squeeze(mover, goal, goal, mover.radius / 3))
                    or any(self._take(mover, path, way) for path in shorter)
                    or self._squeeze(mover, goal, mover.start, mover.radius / 3)
                    or self._squeeze(mover, goal, mover.start, self.squad.spacing.link - 4)
                )
                if not stopped:
                    return
            waiting = late

    def contact(self, mover: Mover, targets: Sequence[Disc], room: float) -> bool:
        course = mover.course
        spots = contact_spots(mover, targets, room)
        free = (
            spot
            for spot in spots
            if self.fits(mover, *spot) and not course.obstacle_at(*spot) and course.on_table(*spot)
        )
        # Whether there is a charge at all rests on the first contact, so that gets more tries.
        return self._reach_one(mover, free, 2 if self.placed else 3)

    def _take(self, mover: Mover, path: Path, way: Path) -> bool:
        x, y = path[-1] if path else mover.start
        if not self.fits(mover, x, y):
            return False
        if (path != way or mover.course.landing) and not mover.walks(path):
            return False
        self.put(mover, path)
        return True

    def _squeeze(self, mover: Mover, goal: Point, around: Point, room: float) -> bool:
        """Leave the way to the goal for a spot beside the bases that are nearest to `around`."""
        near = sorted(self.placed, key=lambda disc: dist(disc[:2], around))[:3]
        course = mover.course
        free = (
            spot
            for spot in spots_round(near, mover.radius, room, goal)
            if dist(spot, mover.start) <= mover.budget
            and course.on_table(*spot)
            and self.fits(mover, *spot)
            and not course.obstacle_at(*spot)
        )
        return self._reach_one(mover, free, 3)

    def _reach_one(self, mover: Mover, spots: Iterator[Point], tries: int) -> bool:
        for spot in islice(spots, tries):
            path = route(mover.course, mover.start, spot, mover.budget, mover.budget - 1e-6)
            if path is not None:
                self.put(mover, path)
                return True
        return False

    def _distance_from_placed(self, disc: Disc) -> float:
        return min([hypot(x - disc[0], y - disc[1]) for x, y, _ in self.placed], default=0)
