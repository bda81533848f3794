"""The table generator, and what the lobby shows of it."""

from itertools import combinations
from math import dist
from random import Random

import pytest

from rules.fleet.phenomena.generator import Surveyor, generate
from rules.fleet.phenomena.sky import heading_of
from rules.fleet.system import FLEET
from rules.geometry.shapes import between
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.kernel.scene import Area
from rules.system import Terms
from tests.rules.fleet.bench import CM, EAST, NORTH, SOUTH, WEST, Game, ship

EMPTY = (3,) * 5


def surveyed(*dice):
    """The zone, the sunward edge, and then each square's dice. All must be used."""
    left = list(dice)
    sky = Surveyor(lambda: left.pop(0), Random(1)).survey()
    assert left == []
    return sky


def sizes(sky):
    return [(f.kind, 2 * f.half_width / CM, 2 * f.half_height / CM) for f in sky.features]


def test_the_sunward_edge():
    """F-CEL-1"""
    edges = [surveyed(6, die, 3, *EMPTY).sunward for die in range(1, 7)]
    assert edges == [WEST, NORTH, NORTH, SOUTH, SOUTH, EAST]


def test_open_space_has_a_sun_only_for_a_fleet_with_sails():
    """F-CEL-1"""
    dice = {"rest": 1, "deployment": [1, 2]}
    game = Game([ship("Solaris")], [ship("Lunar")], "opening", scenario="cruiser-clash")
    assert game.go(sunward_edge=[6], **dice).state.sunward == EAST
    game = Game([ship("Lunar")], [ship("Lunar")], "opening", scenario="cruiser-clash")
    assert game.go(**dice).state.sunward is None


# With every later die a 3: D3 is 2, and a planet is small.
ZONES = [
    ["flare", "flare", "burst", "asteroids", "cloud cloud", "planet"],
    ["flare", "burst", "asteroids", "cloud cloud", "cloud cloud", "planet"],
    ["burst", "asteroids", "asteroids asteroids", "cloud cloud", "cloud cloud", "planet"],
    ["asteroids", "asteroids asteroids", "cloud", "cloud cloud", "planet", "planet"],
    [
        "asteroids asteroids asteroids",
        "asteroids asteroids",
        "cloud cloud",
        "cloud",
        "planet",
        "planet",
    ],
    ["asteroids asteroids", "asteroids", "cloud cloud", "cloud", "rift", "planet"],
]


@pytest.mark.parametrize("zone", range(1, 7))
def test_each_zone_rolls_on_its_own_column(zone):
    """F-CEL-2"""
    for die, expected in enumerate(ZONES[zone - 1], 1):
        dice = iter([zone, 1, 4, die])
        sky = Surveyor(lambda dice=dice: next(dice, 3), Random(1)).survey()
        found = [f.kind for f in sky.features] + ["flare"] * sky.flares + ["burst"] * sky.bursts
        assert " ".join(found) == expected


@pytest.mark.parametrize("zone", range(1, 7))
def test_the_host_may_pick_the_zone(zone):
    """F-CEL-2"""
    rosters = tuple(FLEET.starters(500).values())[:2]
    tables = [FLEET.settle(Terms(500, table=f"zone-{zone}", seed=seed)) for seed in range(6)]
    skies = {FLEET.begin(terms, rosters).setup.sky for terms in tables}
    assert ({sky.zone for sky in skies}, len(skies) > 1) == ({zone}, True)


def test_the_inner_biosphere_has_a_burst_on_three_and_a_flare_on_four():
    """F-CEL-2"""
    skies = [surveyed(3, 1, 4, 1, die, *EMPTY) for die in (3, 4)]
    assert [(sky.bursts, sky.flares) for sky in skies] == [(1, 0), (0, 1)]


def test_a_large_planet_has_a_die_less_two_of_moons_and_a_dust_ring_on_four():
    """F-CEL-9, F-CEL-12"""
    sky = surveyed(5, 1, 4, 5, 6, 4, 1, 2, 1, 2, 5, 1, 1, 1, 4, *EMPTY)
    assert [each.kind for each in sky.features] == ["planet", "cloud", "moon", "moon"]


def test_features_have_their_sizes_and_lie_along_the_sunward_edge():
    """F-CEL-4, F-CEL-5, F-CEL-8"""
    assert sizes(surveyed(6, 1, 4, 4, 3, 6, *EMPTY)) == [("cloud", 6, 30)]
    assert sizes(surveyed(6, 2, 4, 4, 3, 6, *EMPTY)) == [("cloud", 30, 6)]
    assert sizes(surveyed(6, 1, 4, 2, 1, 6, *EMPTY)) == [("asteroids", 5, 15)]
    assert sizes(surveyed(6, 1, 4, 5, 4, 5, *EMPTY)) == [("rift", 10, 30)]


def test_a_second_planet_is_rolled_again():
    """F-CEL-2"""
    sky = surveyed(1, 1, 4, 6, 1, 4, 6, 1, 3, 3, 3, 3)
    assert ([f.kind for f in sky.features], sky.flares) == (["planet"], 1)


def test_planets_moons_and_rings():
    """F-CEL-9, F-CEL-12"""
    (small,) = surveyed(4, 1, 4, 6, 5, *EMPTY).features
    assert (small.radius <= 7.5 * CM, small.well) == (True, 10 * CM)
    medium, moon = surveyed(4, 1, 4, 6, 6, 3, 1, 2, *EMPTY).features
    assert (8 * CM <= medium.radius <= 12.5 * CM, medium.well) == (True, 15 * CM)
    assert (moon.radius <= 2.5 * CM, moon.well) == (True, 10 * CM)
    assert medium.gap(moon.x, moon.y) == pytest.approx(30 * CM, abs=2)
    large, band = surveyed(5, 1, 4, 5, 4, 2, 5, 1, 3, 2, 5, *EMPTY).features
    assert (13 * CM <= large.radius <= 25 * CM, large.well) == (True, 30 * CM)
    assert (band.kind, band.hole - large.radius, band.radius - band.hole) == (
        "asteroids",
        10 * CM,
        3 * CM,
    )
    assert len(surveyed(5, 1, 4, 5, 4, 2, 4, *EMPTY).features) == 1


def test_generated_features_never_overlap():
    """F-CEL-2"""
    for seed in range(150):
        for first, second in combinations(generate(seed).features, 2):
            for one, other in ((first, second), (second, first)):
                assert other.gap(*one.nearest_point((other.x + 1, other.y))) > 0


def test_a_base_first_touches_a_feature_where_stepping_along_finds_it():
    rng = Random(1)
    for feature in [each for seed in range(60) for each in generate(seed).features]:
        start, end = [
            (feature.x + rng.randint(-40_000, 40_000), feature.y + rng.randint(-9000, 9000))
            for _ in "ab"
        ]
        length, entry = dist(start, end), feature.entry(start, heading_of(start, end), 1600)
        steps = [
            n / 200 for n in range(201) if feature.touches(*between(start, end, n / 200), 1590)
        ]
        assert not steps or entry <= steps[0] * length + 1
        assert entry > length or feature.touches(*between(start, end, entry / length), 1600)


@pytest.mark.parametrize("table", [offer.id for offer in FLEET.tables])
def test_the_lobby_shows_the_table_that_is_played(table):
    terms = FLEET.settle(Terms(table=table, seed=7))
    shown = {key: each for key, each in FLEET.layout(terms).items() if isinstance(each, Area)}
    state = FLEET.begin(terms, tuple(FLEET.starters(750).values())[:2])
    scene = run.start(FLEET.ruleset, state, committed_dice("", "")).position.scene(None)
    assert shown.items() <= scene.items()
    assert bool(shown) == (table != "open-space")


@pytest.mark.parametrize(
    ("dice", "well"),
    [((5, 1, 4, 5, 3), 10), ((5, 1, 4, 6, 4, 1, 1), 30), ((6, 1, 4, 6), 10)],
)
def test_the_planets_of_the_outer_zones(dice, well):
    """F-CEL-2: planet B is large from 4, and deep space rolls no size."""
    assert [each.well for each in surveyed(*dice, *EMPTY).features] == [well * CM]


def test_a_planets_diameter_suits_its_well():
    """F-CEL-9"""
    sizes = {10: range(1, 16), 15: range(16, 26), 30: range(26, 51)}
    planets = [each for seed in range(200) for each in generate(seed, 4 + seed % 2).worlds]
    assert {each.well // CM for each in planets} == set(sizes)
    assert all(2 * each.radius // CM in sizes[each.well // CM] for each in planets)
