"""A course: straight legs on whole-degree headings, and how it is sent and written."""

from collections.abc import Iterable, Sequence
from math import dist

from msgspec import Struct

from rules.fleet.lengths import cm
from rules.fleet.space import turn_between
from rules.geometry.shapes import Point, bearing, project

# On a shorter leg than this, rounding its end could change its heading by a degree.
SHORTEST_LEG = 200


class Leg(Struct, frozen=True):
    heading: int
    length: int
    end: Point


class Course(Struct, frozen=True):
    """The first leg is on the ship's own heading, and each later one follows a turn."""

    start: Point
    legs: tuple[Leg, ...]

    @property
    def end(self) -> Point:
        return self.legs[-1].end

    @property
    def heading(self) -> int:
        return self.legs[-1].heading

    @property
    def length(self) -> int:
        total = 0
        for leg in self.legs:
            total += leg.length
        return total

    @property
    def points(self) -> tuple[Point, ...]:
        """Those after the start."""
        return tuple([leg.end for leg in self.legs if leg.length])

    @property
    def runs(self) -> tuple[tuple[int, int], ...]:
        return tuple([(leg.heading, leg.length) for leg in self.legs])

    @property
    def track(self) -> int:
        """The heading on which it runs furthest."""
        return max(self.legs, key=lambda leg: leg.length).heading

    def cut(self, length: int) -> "Course":
        runs = []
        for heading, run in self.runs:
            runs.append((heading, min(run, length)))
            if run > length:
                break
            length -= run
        return plot(self.start, runs)

    def steps(self) -> list[tuple[int, int]]:
        """Each turn, the first being none, with the run that follows it."""
        before = [self.legs[0], *self.legs]
        return [
            (turn_between(last.heading, leg.heading), leg.length)
            for last, leg in zip(before, self.legs, strict=False)
        ]

    def label(self) -> str:
        parts = [part for turn, run in self.steps() for part in (_turn(turn), run and cm(run))]
        return " · ".join([part for part in parts if part]) or "Holds still"

    def told(self) -> list[str]:
        parts = []
        for turn, run in self.steps():
            parts += [f"turns {_turn(turn)}"] * bool(turn) + [f"runs {cm(run)}"] * bool(run)
        return parts or ["holds still"]


def _turn(degrees: int) -> str:
    return f"{abs(degrees)}° {'right' if degrees > 0 else 'left'}" if degrees else ""


def plot(start: Point, runs: Iterable[tuple[int, float]]) -> Course:
    """From headings and lengths, of which the first heading is the ship's own."""
    tidy: list[list[int]] = []
    for heading, length in runs:
        if tidy and length < SHORTEST_LEG:
            max(tidy, key=lambda run: run[1] or run is tidy[0])[1] += round(length)
        run = 0 if tidy and length < SHORTEST_LEG else round(length)
        if len(tidy) > 1 and not tidy[-1][1]:  # two turns on one spot look like one
            tidy.pop()
        if tidy and tidy[-1][0] == heading % 360:
            tidy[-1][1] += run
        else:
            tidy.append([heading % 360, run])
    legs, end = [], start
    for heading, length in tidy:
        end = project(end, heading, length)
        legs.append(Leg(heading, length, end))
    return Course(start, tuple(legs))


def traced(start: Point, facing: int, path: Sequence[Point], final: int | None) -> Course:
    """The course that an exact answer describes."""
    legs = [Leg(facing, 0, start)]
    for point in path:
        last = legs[-1]
        length = round(dist(last.end, point))
        straight = dist(project(last.end, last.heading, length), point) < 2
        if straight or bearing(last.end, point) == last.heading:
            legs[-1] = Leg(last.heading, last.length + length, point)
        else:
            legs.append(Leg(bearing(last.end, point), length, point))
    if final is not None and final != legs[-1].heading:
        legs.append(Leg(final, 0, legs[-1].end))
    return Course(start, tuple(legs))
