"""What lies on a table, and its exact geometry. It needs no game."""

from collections.abc import Iterable, Sequence
from functools import cached_property
from math import dist, hypot, inf, sqrt
from typing import Literal

from msgspec import Struct

from rules.fleet.lengths import TOUCH
from rules.geometry.shapes import Point, between

Kind = Literal["cloud", "asteroids", "rift", "planet", "moon"]
Heading = tuple[float, float]


def _chord(dx: float, dy: float, heading: Heading, radius: float) -> tuple[float, float]:
    """How far along a line from the origin it enters and leaves a circle round (dx, dy)."""
    ahead, aside = dx * heading[0] + dy * heading[1], dy * heading[0] - dx * heading[1]
    if abs(aside) > radius:
        return inf, inf
    half = sqrt(radius * radius - aside * aside)
    return (ahead - half, ahead + half) if ahead + half >= 0 else (inf, inf)


def _into_box(centre: Point, heading: Heading, halves: tuple[float, float]) -> float:
    enter, leave = 0.0, inf
    for at, step, half in zip(centre, heading, halves, strict=True):
        if abs(step) > 1e-9:
            near, far = sorted([(at - half) / step, (at + half) / step])
            enter, leave = max(enter, near), min(leave, far)
        elif abs(at) > half:
            return inf
    return enter if enter <= leave else inf


def heading_of(start: Point, end: Point) -> Heading:
    length = dist(start, end)
    return ((end[0] - start[0]) / length, (end[1] - start[1]) / length) if length else (1, 0)


class Feature(Struct, frozen=True, array_like=True, cache_hash=True):
    """An upright rectangle; or with a `radius`, a disc; or with a `hole` too, a planet's ring."""

    kind: Kind
    x: int
    y: int
    half_width: int = 0
    half_height: int = 0
    radius: int = 0
    hole: int = 0
    well: int = 0  # how far its gravity reaches, from its edge

    def gap(self, x: float, y: float) -> float:
        """From a point to its nearest part."""
        if self.radius:
            out = hypot(x - self.x, y - self.y)
            return max(0, out - self.radius, self.hole - out)
        across, down = abs(x - self.x) - self.half_width, abs(y - self.y) - self.half_height
        return hypot(max(0, across), max(0, down))

    def touches(self, x: float, y: float, radius: float = 0) -> bool:
        """F-CEL-3."""
        return self.gap(x, y) <= radius + TOUCH

    def nearest_point(self, point: Point) -> Point:
        if self.radius:
            out = dist(point, (self.x, self.y)) or 1
            return between((self.x, self.y), point, min(self.radius, max(self.hole, out)) / out)
        return (
            min(self.x + self.half_width, max(self.x - self.half_width, point[0])),
            min(self.y + self.half_height, max(self.y - self.half_height, point[1])),
        )

    def entry(self, start: Point, heading: Heading, radius: float = 0) -> float:
        """How far a base runs before it touches this; infinity if never."""
        dx, dy, across, down = (
            self.x - start[0],
            self.y - start[1],
            self.half_width,
            self.half_height,
        )
        outer, _ = _chord(dx, dy, heading, (self.radius or hypot(across, down)) + radius + TOUCH)
        if outer == inf:
            return inf
        if self.touches(*start, radius):
            return 0
        if hypot(dx, dy) < self.hole:
            return _chord(dx, dy, heading, self.hole - radius)[1]
        if self.radius:
            return _chord(dx, dy, heading, self.radius + radius)[0]
        sides = [(across + radius, down), (across, down + radius)]
        corners = [(dx + x, dy + y) for x in (-across, across) for y in (-down, down)]
        return min(
            *[_into_box((dx, dy), heading, halves) for halves in sides],
            *[_chord(x, y, heading, radius)[0] for x, y in corners],
        )

    def rim(self, start: Point, heading: Heading) -> float:
        """How far a point runs before it crosses a disc's edge, going in or out."""
        enter, leave = _chord(self.x - start[0], self.y - start[1], heading, self.radius)
        return enter if enter >= 0 else leave

    def lies_across(self, start: Point, end: Point) -> bool:
        length = dist(start, end)
        return self.gap(*start) <= length and self.entry(start, heading_of(start, end)) <= length


def first_of(
    features: Iterable[Feature], start: Point, heading: Heading, radius: float = 0
) -> tuple[float, Feature | None]:
    met = [(feature.entry(start, heading, radius), feature) for feature in features]
    return min(met, key=lambda pair: pair[0], default=(inf, None))


class Sky(Struct, frozen=True, cache_hash=True, dict=True, omit_defaults=True):
    name: str = ""
    zone: int = 0  # F-CEL-2: from 1, nearest the sun, to 6; 0 in open space
    sunward: int | None = None  # the heading toward that edge, unless it is rolled in the game
    features: tuple[Feature, ...] = ()
    flares: int = 0
    bursts: int = 0

    def _of(self, *kinds: Kind) -> Sequence[Feature]:
        return [feature for feature in self.features if feature.kind in kinds]

    @cached_property
    def clouds(self) -> Sequence[Feature]:
        return self._of("cloud")

    @cached_property
    def fields(self) -> Sequence[Feature]:
        return self._of("asteroids")

    @cached_property
    def hazards(self) -> Sequence[Feature]:
        return self._of("asteroids", "rift")

    @cached_property
    def worlds(self) -> Sequence[Feature]:
        """The planet, and then its moons."""
        return [*self._of("planet"), *self._of("moon")]

    @cached_property
    def solids(self) -> Sequence[Feature]:
        """Those that block fire and destroy hulks."""
        return [*self.hazards, *self.worlds]

    def field_at(self, x: int, y: int, radius: int) -> Feature | None:
        return next((field for field in self.fields if field.touches(x, y, radius)), None)
