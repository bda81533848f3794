"""From a few figures in inches to a pair of terrain pieces, one for each side."""

from math import cos, radians, sin, tau
from random import Random

from msgspec import Struct

from rules.void.terrain import INCH, Terrain, TerrainKind

BUILT = ("obstacle", "wall", "building")


class Sketch(Struct, frozen=True, forbid_unknown_fields=True):
    """A piece, placed from the table's centre: x to the right, y down, and turned clockwise."""

    kind: TerrainKind
    at: tuple[float, float]
    size: tuple[float, float]
    turn: float = 0


def mirrored(sketch: Sketch, width: int, height: int) -> tuple[Terrain, ...]:
    """The piece and its twin, half a turn round the centre. A central piece is its own twin."""
    central = sketch.at == (0, 0)
    corners = _box() if sketch.kind in BUILT else _blob(sketch, central)
    along, across = cos(radians(sketch.turn)), sin(radians(sketch.turn))
    offsets = []
    for u, v in corners:
        x, y = u * sketch.size[0] / 2, v * sketch.size[1] / 2
        x, y = sketch.at[0] + x * along - y * across, sketch.at[1] + x * across + y * along
        offsets.append((round(x * INCH), round(y * INCH)))
    return tuple(
        Terrain(sketch.kind, tuple((width // 2 + s * x, height // 2 + s * y) for x, y in offsets))
        for s in ((1,) if central else (1, -1))
    )


def _box() -> list[tuple[float, float]]:
    return [(-1, -1), (1, -1), (1, 1), (-1, 1)]


def _blob(sketch: Sketch, central: bool) -> list[tuple[float, float]]:
    """An uneven but convex outline within the unit circle, the same for the same sketch."""
    rng = Random(f"{sketch.at[0]:.2f} {sketch.at[1]:.2f}")
    count = 8 if sketch.kind == "spire" else 10 if central else 9
    while True:
        points = []
        for index in range(count // 2 if central else count):
            angle = tau * (index + rng.uniform(-0.28, 0.28)) / count
            reach = rng.uniform(0.84, 1)
            points.append((reach * cos(angle), reach * sin(angle)))
        if central:
            points += [(-x, -y) for x, y in points]
        if all(_bend(points[i - 2], points[i - 1], points[i]) > 0.04 for i in range(count)):
            return points


def _bend(a: tuple[float, float], b: tuple[float, float], c: tuple[float, float]) -> float:
    return (b[0] - a[0]) * (c[1] - b[1]) - (b[1] - a[1]) * (c[0] - b[0])
