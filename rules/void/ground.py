"""A layout's terrain as geometry (V-TAB-4)."""

from dataclasses import dataclass
from functools import lru_cache

from rules.geometry.course import Course, boxed
from rules.geometry.shapes import Polygon
from rules.void.profiles import RoughKind
from rules.void.rulings import RULINGS, TerrainRulings
from rules.void.terrain import INCH, Layout, TerrainKind


@dataclass(frozen=True, slots=True, eq=False)
class Feature:
    kind: TerrainKind
    shape: Polygon
    rules: TerrainRulings


@lru_cache(maxsize=1024)
def features(layout: Layout) -> tuple[Feature, ...]:
    return tuple(
        Feature(piece.kind, Polygon(piece.outline), RULINGS.terrain[piece.kind])
        for piece in layout.terrain
    )


@lru_cache(maxsize=4096)
def open_course(
    layout: Layout, radius: int, at_home_in: tuple[RoughKind, ...] = (), clears: float = -1
) -> Course:
    """The table with no models on it, for a base that ignores terrain up to `clears` high."""
    met = [f for f in features(layout) if f.rules.height > clears and f.kind not in at_home_in]
    return Course(
        radius,
        layout.width,
        layout.height,
        solids=[boxed(f.shape, radius) for f in met if f.rules.going == "impassable"],
        rough=[boxed(f.shape) for f in met if f.rules.going == "rough"],
        hurdles=[boxed(f.shape) for f in met if f.rules.going == "hurdle"],
        rough_cost=RULINGS.movement.rough_cost,
        toll=RULINGS.movement.hurdle_cost * INCH,
    )
