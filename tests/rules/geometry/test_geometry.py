"""Seeded properties of the geometry, checked against slow sampling."""

from math import dist
from random import Random

import pytest

from rules.geometry.course import Course, boxed
from rules.geometry.formations import Spacing, along, is_whole, overlapped
from rules.geometry.paths import route, stops
from rules.geometry.shapes import Polygon, Teardrop, project

SIDE = 100_000
SEEDS = range(60)


def blob(rng):
    centre = (rng.randrange(20_000, 80_000), rng.randrange(20_000, 80_000))
    radius = rng.randrange(3000, 12_000)
    angles = sorted(rng.sample(range(0, 360, 20), rng.randrange(3, 9)))
    return Polygon([project(centre, angle, radius) for angle in angles])


def anywhere(rng):
    return rng.randrange(2000, SIDE - 2000), rng.randrange(2000, SIDE - 2000)


def samples(start, end, count=400):
    shares = [(step + 0.5) / count for step in range(count)]
    return [
        (start[0] + (end[0] - start[0]) * t, start[1] + (end[1] - start[1]) * t) for t in shares
    ]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_sweep_meets_a_polygon_where_some_point_of_it_is_near_enough(seed):
    rng = Random(seed)
    shape, start, end = blob(rng), anywhere(rng), anywhere(rng)
    nearest = min(shape.distance(*point) for point in [start, end, *samples(start, end)])
    assert shape.meets_sweep(*start, *end, nearest + 10)
    assert nearest < 400 or not shape.meets_sweep(*start, *end, nearest - 200)


@pytest.mark.parametrize("seed", SEEDS)
def test_overlapping_rough_ground_costs_double_only_once(seed):
    rng = Random(seed)
    areas, start, end = [blob(rng) for _ in range(8)], anywhere(rng), anywhere(rng)
    course = Course(1250, SIDE, SIDE, rough=[boxed(area) for area in areas], rough_cost=2)
    slow = sum(any(area.contains(*point) for area in areas) for point in samples(start, end)) / 400
    assert course.cost(start, (end,)) == pytest.approx(dist(start, end) * (1 + slow), rel=0.02)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_route_keeps_clear_and_its_stops_keep_within_the_budget(seed):
    rng = Random(seed)
    walls = [blob(rng) for _ in range(3)]
    discs = [(*anywhere(rng), 4000) for _ in range(5)]
    course = Course(1250, SIDE, SIDE, solids=[boxed(wall, 1250) for wall in walls], discs=discs)
    spots = (anywhere(rng) for _ in range(100))
    start, goal, *_ = [spot for spot in spots if not course.obstacle_at(*spot)]
    path = route(course, start, goal, SIDE)
    assert path[-1] == goal
    for leg in zip((start, *path), path, strict=False):
        for point in samples(*leg, 50):
            assert all(wall.distance(*point) >= 1250 for wall in walls)
            assert all(dist(point, disc[:2]) >= disc[2] for disc in discs)
    budget = course.cost(start, path) / 2
    assert budget - 5 < course.cost(start, next(stops(course, start, path, budget))) <= budget


def test_the_way_round_a_wall_is_close_to_the_shortest():
    wall = Polygon([(49_000, 40_000), (51_000, 40_000), (51_000, 60_000), (49_000, 60_000)])
    course = Course(1000, SIDE, SIDE, solids=[boxed(wall, 1000)])
    start, goal = (39_000, 50_000), (61_000, 50_000)
    # Two tangents of 14,107, two arcs of 856 round the corners, and the wall's end.
    assert course.cost(start, route(course, start, goal, SIDE)) == pytest.approx(31_926, rel=0.005)


@pytest.mark.parametrize("seed", SEEDS)
def test_a_teardrop_touches_what_its_drawn_outline_does(seed):
    rng = Random(seed)
    shape = Teardrop((50_000, 50_000), rng.randrange(360), 20_000, 7600)
    point = project(shape.origin, rng.randrange(360), rng.randrange(25_000))
    apart = Polygon(shape.outline()).distance(*point)
    assert shape.touches(*point, apart + 2)
    assert apart < 100 or not shape.touches(*point, apart - 50)


@pytest.mark.parametrize("seed", SEEDS)
def test_any_drawn_line_gives_a_whole_squad(seed):
    rng, spacing = Random(seed), Spacing(5080, 30_480)
    start = anywhere(rng)
    line = (start, project(start, rng.randrange(360), rng.randrange(60_000)))
    discs = [(*spot, 1500) for spot in along(rng.randrange(2, 13), line, 1500, spacing)]
    assert is_whole(discs, spacing)
    assert not any(overlapped(*disc, discs[:index]) for index, disc in enumerate(discs))
