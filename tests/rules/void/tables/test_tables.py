"""Every table, preset or generated, is fair and playable."""

from itertools import combinations
from math import dist

import pytest

from rules.geometry.shapes import Polygon
from rules.kernel.prompts import Refusal
from rules.void.tables import TABLES, lay_table
from rules.void.terrain import INCH

DEPTH = 48 * INCH
IMPASSABLE = {"wall", "building", "spire"}
KINDS = IMPASSABLE | {"jungle", "broken", "sand", "water", "obstacle"}
PRESETS = [offer.id for offer in TABLES if offer.id != "generated"]


def table(name, seed, inches):
    return lay_table(name, seed, inches * INCH, DEPTH)


@pytest.fixture(params=[48, 72])
def inches(request):
    return request.param


@pytest.fixture(params=[*PRESETS, "generated"])
def layouts(request, inches):
    seeds = [*range(40), -1, 2**63] if request.param == "generated" else [0]
    return [table(request.param, seed, inches) for seed in seeds]


def shapes(layout, kinds=KINDS):
    return [Polygon(piece.outline) for piece in layout.terrain if piece.kind in kinds]


def gap(one, other):
    if any(other.clip(*side) for side in one.sides):
        return 0
    return min(a.distance(*p) for a, b in ((one, other), (other, one)) for p in b.points)


def area(shape):
    return sum(ax * by - ay * bx for ax, ay, bx, by in shape.sides) / 2


def test_v_tab_4_pieces_are_convex_clockwise_and_on_the_table(layouts):
    for layout in layouts:
        for piece in layout.terrain:
            points = piece.outline
            built = piece.kind in {"wall", "building", "obstacle"}
            assert len(points) == 4 if built else 8 <= len(points) <= 10
            for index, (cx, cy) in enumerate(points):
                (ax, ay), (bx, by) = points[index - 2], points[index - 1]
                assert (bx - ax) * (cy - by) - (by - ay) * (cx - bx) > 0
                assert 0 <= cx <= layout.width
                assert 0 <= cy <= layout.height


def test_both_sides_see_the_same_table(layouts):
    for layout in layouts:
        pieces = {(piece.kind, frozenset(piece.outline)) for piece in layout.terrain}
        assert pieces == {
            (kind, frozenset((layout.width - x, layout.height - y) for x, y in outline))
            for kind, outline in pieces
        }


def test_gaps_are_shut_or_wide_enough_for_any_base(layouts):
    for layout in layouts:
        solid = shapes(layout, IMPASSABLE)
        for one, other in combinations(solid, 2):
            assert not 2 < gap(one, other) < 3 * INCH
        for left, top, right, bottom in (shape.box for shape in solid):
            assert min(left, top, layout.width - right, layout.height - bottom) >= 3 * INCH


def test_only_walls_touch_other_pieces(layouts):
    for layout in layouts:
        for one, other in combinations(layout.terrain, 2):
            a, b = Polygon(one.outline), Polygon(other.outline)
            if {one.kind, other.kind} != {"wall"} and dist(a.centre, b.centre) < a.bound + b.bound:
                assert gap(a, b) > INCH / 2


def test_objectives_and_the_tower_have_room(layouts):
    for layout in layouts:
        x, y, half = layout.width // 2, DEPTH // 2, 2 * INCH
        corners = ((-half, -half), (half, -half), (half, half), (-half, half))
        tower = Polygon([(x + dx, y + dy) for dx, dy in corners])
        for shape in shapes(layout, IMPASSABLE):
            assert min(shape.distance(x * n / 2, y) for n in (1, 2, 3)) >= 2 * INCH
            assert gap(shape, tower) >= 3 * INCH


def test_there_is_variety_cover_and_room_to_deploy(layouts, inches):
    for layout in layouts:
        kinds = {piece.kind for piece in layout.terrain}
        assert len(kinds) >= 4
        assert kinds & IMPASSABLE
        assert inches / 4.8 <= len(layout.terrain) <= inches / 3.4
        assert 0.08 < sum(map(area, shapes(layout))) / (layout.width * DEPTH) < 0.25
        in_zone = [shape for shape in shapes(layout, IMPASSABLE) if shape.box[1] < 12 * INCH]
        assert sum(map(area, in_zone)) < 0.12 * layout.width * 12 * INCH


def test_some_firing_lanes_are_open_and_some_are_not(layouts):
    for layout in layouts:
        tall = shapes(layout, IMPASSABLE | {"jungle"})
        across = range(2 * INCH, layout.width, 2 * INCH)
        blocked = [any(shape.clip(x, 12 * INCH, x, 36 * INCH) for shape in tall) for x in across]
        assert 3 <= sum(blocked) <= len(blocked) - 3


def test_presets_and_generated_tables_each_use_every_kind(inches):
    presets = [table(name, 0, inches) for name in PRESETS]
    generated = [table("generated", seed, inches) for seed in range(10)]
    for layouts in (presets, generated):
        assert {piece.kind for layout in layouts for piece in layout.terrain} == KINDS
        assert len({layout.terrain for layout in layouts}) == len(layouts) >= 4


def test_a_seed_always_gives_the_same_table():
    first = table("generated", 7, 48)
    lay_table.cache_clear()
    assert table("generated", 7, 48) == first


def test_an_unknown_table_is_refused():
    with pytest.raises(Refusal, match="reef-edge"):
        table("moon", 0, 48)
