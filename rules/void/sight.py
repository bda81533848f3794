"""Line of sight and cover (V-LOS-1 to V-LOS-3)."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from heapq import heapify, heappop, heappush
from math import hypot, inf, sqrt

from rules.geometry.shapes import Point, segment_distance
from rules.kernel.lazy import lazy
from rules.void.bodies import Body, body, unit_gap
from rules.void.ground import Feature, features
from rules.void.lengths import PORTAL_RADIUS
from rules.void.rulings import RULINGS, Cover
from rules.void.state import Model, State, Unit
from rules.void.terrain import INCH, Layout

Segment = tuple[float, float, float, float]
Screen = tuple[int, int, int, float]  # a model or a marker: x, y, radius, height

_JUNGLE_DEPTH = RULINGS.sight.jungle_depth * INCH
_OWN_COVER = RULINGS.sight.own_cover * INCH
_SAVES = RULINGS.sight.cover_saves


class View:
    """What one body of models sees of another. Each pair is worked out only when asked for."""

    def __init__(
        self, near: Body, far: Body, terrain: tuple[Feature, ...], screens: tuple[Screen, ...]
    ) -> None:
        self.near = near
        self.far = far
        self._covers = [feature for feature in terrain if feature.rules.cover]
        self._blocks = [f for f in terrain if f.rules.solid or f.kind == "jungle"]
        self._screens = screens
        self.open = not self._blocks and not screens
        self._seen: dict[tuple[str, str], bool] = {}

    def sees(self, viewer: Model, target: Model) -> bool:
        if self.open:
            return True
        pair = (viewer.id, target.id)
        seen = self._seen.get(pair)
        if seen is None:
            # In a fixed order, so that rounding cannot make sight one-sided.
            ends = (viewer, target) if viewer.id < target.id else (target, viewer)
            seen = self._seen[pair] = self._any_line_clear(*ends)
        return seen

    def nearest_seen(self, viewer: Model, reach: float = inf) -> tuple[float, Model] | None:
        gaps = self.far.gaps_from(viewer)
        for index in sorted(range(len(gaps)), key=gaps.__getitem__):
            if gaps[index] > reach:
                break
            if self.sees(viewer, self.far.models[index]):
                return gaps[index], self.far.models[index]
        return None

    def nearest_viewer(self, target: Model, viewers: Sequence[tuple[Model, float]]) -> Model | None:
        """Of some viewers, each with its reach, the nearest that reaches and sees the target."""
        x, y, radius = target.x, target.y, target.radius
        gaps = [hypot(viewer.x - x, viewer.y - y) - radius - viewer.radius for viewer, _ in viewers]
        for index in sorted(range(len(gaps)), key=gaps.__getitem__):
            viewer, reach = viewers[index]
            if gaps[index] <= reach and self.sees(viewer, target):
                return viewer
        return None

    @lazy
    def closest(self) -> tuple[float, Model, Model] | None:
        """The nearest pair that see each other."""
        best = None
        reach = inf
        x, y = self.far.centre
        for viewer in sorted(self.near.models, key=lambda model: hypot(model.x - x, model.y - y)):
            if (found := self.nearest_seen(viewer, reach)) and found[0] < reach:
                reach = found[0]
                best = (reach, viewer, found[1])
        return best

    @lazy
    def mostly_covered(self) -> bool:
        """V-SHT-2: whether the far body may be passed over."""
        if not self._covers:
            return False
        viewers = [(model, inf) for model in self.near.models]
        covered = [
            self.cover(viewer, target) is not None
            for target in self.far.models
            if (viewer := self.nearest_viewer(target, viewers))
        ]
        return sum(covered) >= len(covered) * RULINGS.shooting.in_cover_share

    def cover(self, firer: Model, target: Model) -> Cover | None:
        best: Cover | None = None
        lines: list[Segment] = []
        for feature in self._covers:
            cover = feature.rules.cover
            if cover is None or (best and _SAVES[best] <= _SAVES[cover]):
                continue
            if feature.shape.contains(target.x, target.y):
                best = cover
            elif feature.rules.height >= 1:
                lines = lines or [(firer.x, firer.y, target.x, target.y), *tangents(firer, target)]
                if _crosses_beyond(feature, lines, firer):
                    best = cover
        return best

    def _any_line_clear(self, one: Model, other: Model) -> bool:
        height = max(other.size, one.size)
        blocks, screens = self._blocks, self._screens
        if _is_clear(one.x, one.y, other.x, other.y, height, blocks, screens):
            return True
        left, right = tangents(one, other)
        return _is_clear(*left, height, blocks, screens) or _is_clear(
            *right, height, blocks, screens
        )


def tangents(one: Model, other: Model) -> tuple[Segment, Segment]:
    ax, ay, ar, bx, by, br = one.x, one.y, one.radius, other.x, other.y, other.radius
    length = hypot(bx - ax, by - ay)
    ux, uy = (bx - ax) / length, (by - ay) / length
    lean = (ar - br) / length
    rise = sqrt(1 - lean * lean)
    lx, ly = ux * lean - uy * rise, uy * lean + ux * rise
    rx, ry = ux * lean + uy * rise, uy * lean - ux * rise
    return (
        (ax + ar * lx, ay + ar * ly, bx + br * lx, by + br * ly),
        (ax + ar * rx, ay + ar * ry, bx + br * rx, by + br * ry),
    )


def terrain_between(layout: Layout, start: Point, end: Point, width: float) -> tuple[Feature, ...]:
    """What could hide or cover anything within `width` of a line."""
    (ax, ay), (bx, by) = start, end
    left, right = (ax - width, bx + width) if ax < bx else (bx - width, ax + width)
    top, bottom = (ay - width, by + width) if ay < by else (by - width, ay + width)
    return tuple(
        [
            feature
            for x0, y0, x1, y1, feature in _in_the_way(layout)
            if x0 < right and left < x1 and y0 < bottom and top < y1
            if feature.shape.clip(ax, ay, bx, by, width)
        ]
    )


def view(state: State, viewer: Unit, target: Unit) -> View:
    near, far = body(viewer.models), body(target.models)
    (ax, ay), (bx, by) = near.centre, far.centre
    width = max(near.bound, far.bound)
    height = max(near.shortest, far.shortest)
    terrain = terrain_between(state.setup.layout, near.centre, far.centre, width)
    screens = _portal_screens(state)
    for unit in state.units:
        if unit.models and unit is not viewer and unit is not target:
            third = body(unit.models)
            if third.tallest >= height and (
                segment_distance(*third.centre, ax, ay, bx, by) < width + third.bound
            ):
                screens += [
                    (model.x, model.y, model.radius, model.size)
                    for model in unit.models
                    if segment_distance(model.x, model.y, ax, ay, bx, by) < width + model.radius
                ]
    return _view(near, far, terrain, tuple(screens))


_view = lru_cache(maxsize=1024)(View)


def sees_within(state: State, viewer: Unit, target: Unit, reach: float) -> bool:
    if body(viewer.models).at_least(body(target.models)) > reach:
        return False
    seen = view(state, viewer, target)
    return any(seen.nearest_seen(model, reach) for model in viewer.models)


def model_sees(state: State, unit: Unit, viewer: Model, target: Unit, reach: float = inf) -> bool:
    return target is unit or view(state, unit, target).nearest_seen(viewer, reach) is not None


def sees_point(state: State, unit: Unit, viewer: Model, point: Point) -> bool:
    """The centre line. A model that stands on the point does not hide it."""
    screens = _portal_screens(state) + [
        (model.x, model.y, model.radius, model.size)
        for other in state.units
        if other is not unit
        for model in other.models
        if hypot(model.x - point[0], model.y - point[1]) > model.radius
    ]
    terrain = features(state.setup.layout)
    return _is_clear(viewer.x, viewer.y, *point, viewer.size, terrain, screens)


def enemies_in_sight(
    state: State, unit: Unit, reach: float = inf
) -> Iterator[tuple[float, Unit, View]]:
    """Nearest first. Sight is worked out only as far as the caller reads."""
    own = body(unit.models)
    enemies = state.enemies(unit)
    # Each entry's gap is a bound that is refined twice: by the bases, then by what is seen.
    queue = [(own.at_least(body(enemy.models)), 0, index) for index, enemy in enumerate(enemies)]
    heapify(queue)
    views: dict[int, View] = {}
    while queue and queue[0][0] <= reach:
        gap, refined, index = heappop(queue)
        enemy = enemies[index]
        if refined == 0:
            heappush(queue, (unit_gap(unit, enemy), 1, index))
        elif refined == 1:
            seen = views[index] = view(state, unit, enemy)
            if seen.open:
                yield gap, enemy, seen
            elif seen.closest:
                heappush(queue, (seen.closest[0], 2, index))
        else:
            yield gap, enemy, views[index]


@lru_cache(maxsize=1024)
def _in_the_way(layout: Layout) -> list[tuple[int, int, int, int, Feature]]:
    return [(*f.shape.box, f) for f in features(layout) if f.rules.height or f.rules.cover]


def _portal_screens(state: State) -> list[Screen]:
    return [(portal.x, portal.y, PORTAL_RADIUS, inf) for portal in state.portals]


def _is_clear(
    ax: float,
    ay: float,
    bx: float,
    by: float,
    height: int,
    terrain: Sequence[Feature],
    screens: Sequence[Screen],
) -> bool:
    dx, dy = bx - ax, by - ay
    length = hypot(dx, dy)
    jungle = []
    for feature in terrain:
        shape = feature.shape
        x, y = shape.centre
        if abs((x - ax) * dy - (y - ay) * dx) > shape.bound * length:
            continue
        if feature.rules.solid:
            if feature.rules.height >= height and shape.clip(ax, ay, bx, by):
                return False
        elif feature.kind == "jungle" and (span := shape.clip(ax, ay, bx, by)):
            if (span[1] - span[0]) * length > _JUNGLE_DEPTH + 1e-6:
                return False
            jungle.append(span)
    if len(jungle) > 1 and _covered(jungle) * length > _JUNGLE_DEPTH + 1e-6:
        return False
    for x, y, radius, tall in screens:
        # A line that only grazes a base is not blocked by it.
        near = abs((x - ax) * dy - (y - ay) * dx) < (radius - 1e-6) * length
        if near and tall >= height and segment_distance(x, y, ax, ay, bx, by) < radius:
            return False
    return True


def _covered(spans: list[tuple[float, float]]) -> float:
    """The length of some spans that may overlap."""
    total = reached = 0.0
    for enter, leave in sorted(spans):
        if leave > reached:
            total += leave - max(enter, reached)
            reached = leave
    return total


def _crosses_beyond(feature: Feature, lines: Sequence[Segment], firer: Model) -> bool:
    for ax, ay, bx, by in lines:
        if span := feature.shape.clip(ax, ay, bx, by):
            x, y = ax + (bx - ax) * span[1], ay + (by - ay) * span[1]
            if hypot(x - firer.x, y - firer.y) - firer.radius > _OWN_COVER + 1e-6:
                return True
    return False
