import pytest

from rules.kernel.prompts import Draft
from rules.system import Terms
from rules.void.profiles import Band, Weapon
from rules.void.system import VOID
from tests.rules.void.bench import OK, Game, duel, paths
from tests.rules.void.stock import HAIR, SOLDIER, apart, belt, exact, soldier, unit

TURRET = soldier(Weapon("Hull gun", 0, short=Band(4), front_arc=True))


@pytest.mark.parametrize(("points", "width"), [(500, 48), (750, 48), (751, 72), (1000, 72)])
def test_the_table_widens_above_750_points(points, width):
    """V-TAB-1"""
    board = VOID.layout(VOID.settle(Terms(points)))["board"]
    assert (board.width, board.height) == exact(width, 48)


@pytest.mark.parametrize(
    ("size", "millimetres"), [(1, 25), (2, 25), (3, 30), (4, 40), (5, 50), (6, 60), (10, 60)]
)
def test_a_base_is_as_wide_as_its_size_says(size, millimetres):
    """V-TAB-2"""
    piece = duel(soldier(SZ=size), SOLDIER, 9).position.scene(None)["a1.1"]
    assert piece.radius * 2 == millimetres * 100


@pytest.mark.parametrize(("gap", "touching"), [(0, True), (0.0196, True), (0.0204, False)])
def test_bases_within_a_fiftieth_of_an_inch_are_in_contact(gap, touching):
    """V-TAB-2"""
    game = duel(SOLDIER, SOLDIER, gap)
    assert ("engaged" in game.marks("a1")) == touching
    assert (game.ruler("a1.1", "b1.1") == "In contact") == touching


@pytest.mark.parametrize(("gap", "verdict"), [(0, OK), (-HAIR, "V-TAB-2")])
def test_a_base_may_touch_a_friend_but_not_overlap_it(gap, verdict):
    """V-TAB-2"""
    game = duel(SOLDIER, SOLDIER, 20, friends=[unit(SOLDIER, 13)]).activate()
    assert game.verdict(game.shift("move", 3 - apart(SOLDIER, SOLDIER, gap))) == verdict


def test_two_models_of_a_squad_cannot_end_on_one_spot():
    """V-TAB-2"""
    game = duel(unit(SOLDIER, n=2), SOLDIER, 20).activate()
    assert game.verdict(paths("move", {"a1.1": [(12, 24)], "a1.2": [(12, 24.5)]})) == "V-TAB-2"


def test_a_model_ends_a_move_facing_the_nearest_enemy():
    """V-TAB-3"""
    game = Game([unit(SOLDIER)], [unit(SOLDIER, 30), unit(SOLDIER, 12, 14)]).activate()
    assert game.do(game.shift("move", 2)).model("a1.1").facing == 270


def test_the_player_may_choose_another_facing():
    """V-TAB-3"""
    game = duel(SOLDIER, SOLDIER, 20).activate()
    game.do(paths("move", {"a1.1": [(12, 24)]}, facings={"a1.1": 135}))
    assert game.model("a1.1").facing == 135


def test_only_the_models_that_move_may_be_turned():
    """V-TAB-3"""
    game = duel(SOLDIER, SOLDIER, 20).activate()
    assert game.verdict(Draft("move", paths={}, facings={"b1.1": 0})) == "V-TAB-3"


def test_a_model_shoots_all_round():
    """V-TAB-3"""
    assert duel(unit(SOLDIER, facing=180), SOLDIER, 6).activate().offered("shoot") == {"b1"}


@pytest.mark.parametrize(
    ("facing", "fires"), [(0, True), (90, True), (91, False), (180, False), (270, True)]
)
def test_a_weapon_with_an_arc_fires_only_into_the_front_half(facing, fires):
    """V-TAB-3"""
    assert bool(duel(unit(TURRET, facing=facing), SOLDIER, 6).activate().offered("shoot")) == fires


@pytest.mark.parametrize("terrain", ["jungle", "broken", "sand", "water", "obstacle"])
def test_crossing_an_inch_of_rough_or_an_obstacle_costs_one_more(terrain):
    """V-TAB-4"""
    game = duel(SOLDIER, SOLDIER, 20, terrain=[belt(terrain, 11, 12)]).activate()
    assert game.verdict(game.shift("move", 3)) == OK
    assert game.verdict(game.shift("move", 3 + HAIR)) == "V-MOV-2"


def test_an_obstacle_costs_one_inch_however_thick_it_is():
    """V-TAB-4"""
    game = duel(SOLDIER, SOLDIER, 20, terrain=[belt("obstacle", 10.6, 12.4)]).activate()
    assert game.verdict(game.shift("move", 3)) == OK


@pytest.mark.parametrize("terrain", ["wall", "building", "spire"])
def test_walls_buildings_and_spires_are_impassable(terrain):
    """V-TAB-4"""
    game = duel(SOLDIER, SOLDIER, 20, terrain=[belt(terrain, 11.5, 12)]).activate()
    assert game.verdict(game.shift("move", 4)) == "V-MOV-3"


@pytest.mark.parametrize(
    ("terrain", "save"), [("jungle", [8]), ("broken", [8]), ("sand", []), ("water", [])]
)
def test_only_jungle_and_broken_ground_cover_a_model_in_them(terrain, save):
    """V-TAB-4"""
    game = duel(SOLDIER, SOLDIER, 9, terrain=[belt(terrain, 19, 22)]).activate()
    assert game.do("shoot:b1", rest=10).needs("cover") == save


@pytest.mark.parametrize(
    ("terrain", "height", "save"),
    [("obstacle", 1, 8), ("wall", 3, 6), ("building", 6, 6), ("spire", 6, 6)],
)
def test_solid_terrain_hides_up_to_its_height_and_covers_what_is_taller(terrain, height, save):
    """V-TAB-4"""

    def facing(size):
        model = soldier(SZ=size)
        return duel(model, model, 9, terrain=[belt(terrain, 16, 17)]).activate()

    assert facing(height).offered("shoot") == set()
    assert facing(height + 1).do("shoot:b1", rest=10).needs("cover") == [save]
