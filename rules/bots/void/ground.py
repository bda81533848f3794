"""The table as a coarse grid, so that sight and going cost one look-up."""

from functools import lru_cache

from rules.void.bodies import Body
from rules.void.checks import chance
from rules.void.ground import features, open_course
from rules.void.rulings import RULINGS
from rules.void.sight import View, terrain_between
from rules.void.state import Model
from rules.void.terrain import INCH, Layout

CELLS = 1 << 13

_SIDE = 2  # inches
_ROWS = 32
_SQUAD_RADIUS = INCH
_SHORT, _TALL = 2, 4  # the sizes that stand for those that a wall hides, and the rest
_DETOUR = 1.8  # what an inch through something impassable costs, to go round


def cell_at(x: float, y: float, size: int = 0) -> int:
    return (int(x / _SIDE) * _ROWS + int(y / _SIDE)) * 2 + (size >= _TALL)


class Exposure(dict[int, float]):
    """By the viewer's cell times `CELLS` plus the target's: the share of hits that cover lets by.

    It is 0 with no line of sight. Models hide nothing.
    """

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._probes: dict[int, Body] = {}

    def __missing__(self, key: int) -> float:
        near, far = [self._probes.get(cell) or self._probe(cell) for cell in divmod(key, CELLS)]
        share = 1.0
        terrain = terrain_between(self._layout, near.centre, far.centre, _SQUAD_RADIUS)
        if terrain and near.centre != far.centre:
            seen, pair = View(near, far, terrain, ()), (near.models[0], far.models[0])
            if not seen.sees(*pair):
                share = 0
            elif cover := seen.cover(*pair):
                share -= chance(RULINGS.sight.cover_saves[cover])
        self[key] = share
        return share

    def _probe(self, cell: int) -> Body:
        x, y = _middle(cell)
        for *_, solid in open_course(self._layout, 0).solids:
            if solid.contains(x, y):
                x, y = solid.push_out(x, y, INCH / 2)
        size = _TALL if cell % 2 else _SHORT
        self._probes[cell] = Body((Model(str(cell), "", 0, size, _SQUAD_RADIUS, x=x, y=y),))
        return self._probes[cell]


class Going(dict[int, float]):
    """By cell: what an inch costs."""

    def __init__(self, layout: Layout, at_home_in: tuple[str, ...]) -> None:
        self._slow = [f for f in features(layout) if f.kind not in at_home_in]

    def __missing__(self, cell: int) -> float:
        costs = {"rough": RULINGS.movement.rough_cost, "impassable": _DETOUR}
        x, y = _middle(cell)
        met = [costs.get(f.rules.going, 1.3) for f in self._slow if f.shape.contains(x, y, 500)]
        self[cell] = max(met, default=1)
        return self[cell]


def _middle(cell: int) -> tuple[int, int]:
    column, row = divmod(cell // 2, _ROWS)
    return round((column + 0.5) * _SIDE * INCH), round((row + 0.5) * _SIDE * INCH)


exposure = lru_cache(maxsize=8)(Exposure)
going = lru_cache(maxsize=64)(Going)
