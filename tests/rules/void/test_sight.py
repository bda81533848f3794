import pytest

from rules.void.state import Portal
from tests.rules.void.bench import Game, duel
from tests.rules.void.stock import (
    FLAMER,
    HAIR,
    SOLDIER,
    belt,
    box,
    exact,
    radius,
    soldier,
    unit,
)

# Bases are just under 1" across, so the three lines run along y = 23.51, 24 and 24.49.
MUZZLE = 10 + radius(SOLDIER)


def across(*terrain, ours=SOLDIER, theirs=SOLDIER, friends=(), foes=(), **terms):
    sides = [unit(ours), *friends], [unit(theirs, 20), *foes]
    return Game(*sides, terrain=terrain, **terms).activate()


def sees(game):
    """The ruler from either end and the order to shoot must agree."""
    seen = "unseen" not in game.ruler("a1.1", "b1.1")
    assert ("unseen" not in game.ruler("b1.1", "a1.1")) == seen
    assert ("shoot:b1" in game.open) == seen
    return seen


def saves(game):
    return game.do("shoot:b1", rest=10).needs("cover")


def screen(size):
    return unit(soldier(SZ=size), at=[(14, 23.7), (16, 24.3)])


@pytest.mark.parametrize(
    ("spans", "seen"),
    [
        ([(23.4, 24.6)], False),
        ([(23.4, 24.4)], True),
        ([(23.6, 24.6)], True),
        ([(20, 23.9), (24.1, 28)], True),
        ([(20, 24.1), (24.3, 28)], False),
    ],
)
def test_models_see_each_other_if_any_of_three_lines_is_clear(spans, seen):
    """V-LOS-1"""
    assert sees(across(*[box("building", 14, top, 15, end) for top, end in spans])) == seen


@pytest.mark.parametrize(("edge", "seen"), [(25, True), (25.1, False)])
def test_the_outer_lines_are_tangent_to_bases_of_different_sizes(edge, seen):
    """V-LOS-1: a 60 mm base puts the line 1.04" off centre at x = 18."""
    assert sees(across(box("building", 18, 20, 18.1, edge), theirs=soldier(SZ=6))) == seen


def test_a_point_is_seen_along_the_centre_line_alone():
    """V-LOS-1"""
    game = across(box("building", 14, 23.9, 15, 24.1))
    assert "unseen" in game.ruler("a1.1", (18, 24))
    assert "unseen" not in game.ruler("a1.1", (18, 25))


@pytest.mark.parametrize(("ours", "theirs", "seen"), [(3, 3, False), (2, 4, True), (4, 2, True)])
def test_a_wall_blocks_only_if_it_is_as_tall_as_both_ends(ours, theirs, seen):
    """V-LOS-2"""
    game = across(belt("wall", 14, 15), ours=soldier(SZ=ours), theirs=soldier(SZ=theirs))
    assert sees(game) == seen


@pytest.mark.parametrize(
    ("between", "target", "seen"), [(2, 2, False), (3, 2, False), (1, 2, True), (2, 3, True)]
)
def test_a_third_unit_blocks_if_it_is_as_tall_as_both_ends(between, target, seen):
    """V-LOS-2"""
    assert sees(across(theirs=soldier(SZ=target), friends=[screen(between)])) == seen


def test_an_enemy_third_unit_blocks_too():
    """V-LOS-2"""
    assert "unseen" in across(foes=[screen(2)]).ruler("a1.1", "b1.1")


def test_a_squad_sees_through_its_own_models_and_through_its_targets():
    """V-LOS-2"""
    ours = unit(SOLDIER, at=[(10, 24), (11.5, 23.7), (13, 24.3)])
    theirs = unit(SOLDIER, at=[(20, 24), (18.5, 23.7), (17, 24.3)])
    assert sees(Game([ours], [theirs]).activate())


@pytest.mark.parametrize(("depth", "seen"), [(3, True), (3 + HAIR, False)])
def test_more_than_three_inches_of_jungle_blocks(depth, seen):
    """V-LOS-2"""
    assert sees(across(belt("jungle", 13, 13 + depth))) == seen


def test_separate_stretches_of_jungle_add_up():
    """V-LOS-2"""
    assert not sees(across(belt("jungle", 12, 14), belt("jungle", 16, 18)))
    assert sees(across(belt("jungle", 12, 14.5), belt("jungle", 12.5, 15)))


def test_a_portal_blocks_even_the_tallest():
    """V-LOS-2"""
    tall = soldier(SZ=4)
    assert not sees(across(ours=tall, theirs=tall, portals=(Portal("a1.1", 0, *exact(15, 24)),)))


def test_one_line_through_terrain_gives_cover():
    """V-LOS-3"""
    assert saves(across(box("wall", 14, 24.4, 15, 30))) == [6]
    assert saves(across(box("wall", 14, 24.6, 15, 30))) == []


def test_flat_terrain_covers_only_a_model_that_stands_in_it():
    """V-LOS-3"""
    assert saves(across(belt("broken", 14, 19.9))) == []
    assert saves(across(belt("broken", 19.9, 24))) == [8]


@pytest.mark.parametrize(("far_side", "save"), [(0.9, []), (1.1, [8])])
def test_terrain_within_an_inch_of_the_firer_gives_its_target_no_cover(far_side, save):
    """V-LOS-3"""
    assert saves(across(belt("obstacle", MUZZLE + 0.1, MUZZLE + far_side))) == save


@pytest.mark.parametrize("order", [1, -1])
def test_the_best_cover_counts(order):
    """V-LOS-3"""
    assert saves(across(*[belt("jungle", 19, 22), box("wall", 14, 24.4, 15, 30)][::order])) == [6]


def test_each_model_has_its_own_cover():
    """V-LOS-3"""
    terrain = [box("broken", 19, 23, 22, 24.7)]
    game = duel(unit(SOLDIER, n=2), unit(SOLDIER, n=2), 9, terrain=terrain).activate()
    assert game.do("shoot:b1", rest=10).alive("b1") == ["b1.1"]


@pytest.mark.parametrize(("terrain", "need"), [("obstacle", 8), ("wall", 6)])
def test_cover_saves_a_hit_before_the_damage_roll(terrain, need):
    """V-LOS-4"""

    def shot(**dice):
        return across(box(terrain, 14, 24.4, 15, 30)).do("shoot:b1", hit=[6], **dice)

    assert shot(cover=[need], nerve=[10]).alive("b1") == ["b1.1"]
    assert shot(cover=[need - 1], wound=[6]).alive("b1") == []


def test_cover_does_nothing_against_a_template():
    """V-LOS-4"""
    game = duel(soldier(FLAMER), SOLDIER, 4, terrain=[belt("broken", 13, 20)]).activate()
    assert game.do("shoot:b1").do("fire", wound=[6]).alive("b1") == []


def test_cover_does_nothing_in_close_combat():
    """V-LOS-4"""
    game = duel(SOLDIER, SOLDIER, 0, terrain=[belt("jungle", 5, 20)]).activate()
    assert game.do("fight", hit=[6, 1], wound=[6]).alive("b1") == []
