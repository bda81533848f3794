"""The pieces on a table (V-TAB-4)."""

from typing import Literal

from msgspec import Struct

from rules.kernel.scene import Point

INCH = 2540

TerrainKind = Literal["jungle", "broken", "sand", "water", "obstacle", "wall", "building", "spire"]


class Terrain(Struct, frozen=True, array_like=True, cache_hash=True):
    """A convex polygon, clockwise on the screen. Other shapes are made of several."""

    kind: TerrainKind
    outline: tuple[Point, ...]


class Layout(Struct, frozen=True, cache_hash=True):
    name: str
    width: int
    height: int
    terrain: tuple[Terrain, ...]
