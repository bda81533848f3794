"""Random battlezones (F-CEL-1, F-CEL-2, F-CEL-9, F-CEL-12)."""

from collections.abc import Callable
from math import hypot
from random import Random

from msgspec.structs import replace

from rules.fleet.lengths import CM, halve
from rules.fleet.phenomena.sky import Feature, Kind, Sky
from rules.fleet.scenarios import HEIGHT, WIDTH
from rules.geometry.shapes import Point, project

SUNWARD = (180, 270, 270, 90, 90, 0)  # F-CEL-1, by the die
ZONES = (
    "Flare region",
    "Mercurial zone",
    "Inner biosphere",
    "Primary biosphere",
    "Outer reaches",
    "Deep space",
)
SQUARE = 60 * CM

# By zone, then by the die. A plural is D3 of them.
_CONTENTS = (
    ("flare", "flare", "burst", "field", "clouds", "planet a"),
    ("flare", "burst", "field", "clouds", "clouds", "planet a"),
    ("burst or flare", "field", "fields", "clouds", "clouds", "planet a"),
    ("field", "fields", "cloud", "clouds", "planet a", "planet a"),
    ("more fields", "fields", "clouds", "cloud", "planet b", "planet b"),
    ("fields", "field", "clouds", "cloud", "rift", "small planet"),
)
# The least and greatest diameter, and the gravity well.
SMALL, MEDIUM, LARGE = (8, 15, 10), (16, 25, 15), (26, 50, 30)
_MOON = (3, 5, 10)
_TRIES = 40


def box(kind: Kind, x: float, y: float, width: float, height: float) -> Feature:
    """In centimetres, by its centre."""
    return Feature(
        kind, round(x * CM), round(y * CM), round(width * CM / 2), round(height * CM / 2)
    )


def world(kind: Kind, at: Point, diameter: int, well: int) -> Feature:
    return Feature(kind, *at, radius=diameter * CM // 2, well=well * CM)


def ring(kind: Kind, planet: Feature, out: int, width: int) -> Feature:
    hole = planet.radius + out * CM
    return Feature(kind, planet.x, planet.y, radius=hole + width * CM, hole=hole)


def overlap(first: Feature, second: Feature) -> bool:
    if first.hole and second.hole:
        return first.hole < second.radius and second.hole < first.radius
    if first.hole or (first.radius and not second.hole):
        first, second = second, first
    if first.radius:
        return second.touches(first.x, first.y, first.radius)
    across, down = abs(first.x - second.x), abs(first.y - second.y)
    if second.radius:
        furthest = hypot(across + first.half_width, down + first.half_height)
        return first.touches(second.x, second.y, second.radius) and furthest > second.hole
    return (
        across <= first.half_width + second.half_width
        and down <= first.half_height + second.half_height
    )


class Surveyor:
    """The rules' dice say what there is, and `rng` just where it lies."""

    def __init__(self, die: Callable[[], int], rng: Random, zone: int = 0) -> None:
        self.die = die
        self.rng = rng
        self.zone = zone or die()
        self.sunward = SUNWARD[die() - 1]
        self.features: list[Feature] = []
        self.weather: list[str] = []
        self.corner = (0, 0)

    def d3(self) -> int:
        return halve(self.die())

    def survey(self) -> Sky:
        for top in range(0, HEIGHT, SQUARE):
            for left in range(0, WIDTH, SQUARE):
                self.corner = (left, top)
                if self.die() >= 4:
                    self._fill()
        flares, bursts = self.weather.count("flare"), self.weather.count("burst")
        name, features = ZONES[self.zone - 1], tuple(self.features)
        return Sky(name, self.zone, self.sunward, features, flares, bursts)

    def _fill(self) -> None:
        thing = _CONTENTS[self.zone - 1][self.die() - 1]
        if "planet" in thing and any(each.kind == "planet" for each in self.features):
            self._fill()
        elif "planet" in thing:
            die = 1 if thing == "small planet" else self.die()
            self._planet(
                LARGE if thing == "planet b" and die >= 4 else MEDIUM if die == 6 else SMALL
            )
        elif thing == "burst or flare":
            self.weather.append("burst" if self.die() <= 3 else "flare")
        elif thing in ("flare", "burst"):
            self.weather.append(thing)
        elif thing == "rift":
            self._patch("rift", self.d3() * 5, self.d3() * 10)
        else:
            for _ in range((self.d3() if thing.endswith("s") else 1) + thing.startswith("more")):
                if "cloud" in thing:
                    self._patch("cloud", self.die() * 2, self.die() * 5)
                else:
                    self._patch("asteroids", self.d3() * 5, self.d3() * 5)

    def _patch(self, kind: Kind, depth: int, length: int) -> None:
        """Its length runs parallel to the sunward edge."""
        size = (length, depth) if self.sunward % 180 else (depth, length)
        self._place(box(kind, 0, 0, *size))

    def _place(self, shape: Feature) -> Feature | None:
        margins = [half + shape.radius for half in (shape.half_width, shape.half_height)]
        for _ in range(_TRIES):
            x, y = [
                edge + self.rng.randint(margin, SQUARE - margin)
                for edge, margin in zip(self.corner, margins, strict=True)
            ]
            if self._add(placed := replace(shape, x=x, y=y)):
                return placed
        return None

    def _add(self, feature: Feature) -> bool:
        clear = not any(overlap(feature, other) for other in self.features)
        self.features += [feature] * clear
        return clear

    def _world(self, kind: Kind, at: Point, size: tuple[int, int, int]) -> Feature:
        return world(kind, at, self.rng.randint(*size[:2]), size[2])

    def _planet(self, size: tuple[int, int, int]) -> None:
        planet = self._place(self._world("planet", (0, 0), size))
        if planet is None or size is SMALL:
            return
        moons = self.d3() - 1 if size is MEDIUM else self.die() - 2
        orbits = [(self.die() + self.die()) * 10 * CM for _ in range(moons)]
        for _ in range(self.d3() if size is LARGE and self.die() >= 5 else 0):
            width, out = self.die(), self.die() * 5
            band = ring("cloud" if self.die() <= 4 else "asteroids", planet, out, width)
            self.features = [f for f in self.features if not overlap(band, f)] + [band]
        for orbit in orbits:
            for _ in range(_TRIES):
                x, y = project((planet.x, planet.y), self.rng.randrange(360), planet.radius + orbit)
                if (
                    0 < x < WIDTH
                    and 0 < y < HEIGHT
                    and self._add(self._world("moon", (x, y), _MOON))
                ):
                    break


def generate(seed: int, zone: int = 0) -> Sky:
    """Without an agreed `zone`, one is rolled."""
    rng = Random(seed)
    return Surveyor(lambda: rng.randint(1, 6), rng, zone).survey()
