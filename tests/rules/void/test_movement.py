import pytest

from rules.kernel.prompts import Draft
from tests.rules.void.bench import OK, Game, duel, paths
from tests.rules.void.stock import (
    BRAWLER,
    HAIR,
    SOLDIER,
    apart,
    belt,
    box,
    exact,
    radius,
    ring,
    soldier,
    unit,
)

LINK = apart(SOLDIER, SOLDIER, 2)


def alone(ours=SOLDIER, **terms):
    return duel(ours, SOLDIER, 40, **terms).activate()


@pytest.mark.parametrize(("order", "reach"), [("move", 4), ("rush", 12)])
def test_a_move_is_up_to_mv_and_a_rush_three_times_that(order, reach):
    """V-MOV-1"""
    game = alone()
    assert game.verdict(game.shift(order, reach + HAIR)) == "V-MOV-1"
    assert game.do(game.shift(order, reach)).where("a1.1") == (10 + reach, 24)


@pytest.mark.parametrize(("last_leg", "verdict"), [(2, OK), (2 + HAIR, "V-MOV-1")])
def test_a_path_may_bend_and_its_whole_length_counts(last_leg, verdict):
    """V-MOV-1"""
    assert alone().verdict(paths("move", {"a1.1": [(12, 24), (12, 24 + last_leg)]})) == verdict


def test_each_model_moves_on_its_own_mv():
    """V-MOV-1"""
    game = alone(unit([soldier(MV=6), SOLDIER]))
    assert game.verdict(paths("move", {"a1.1": [(16, 24)], "a1.2": [(14, 25.5)]})) == OK
    assert game.verdict(game.shift("move", 5)) == "V-MOV-1"


def test_a_gesture_past_the_limit_moves_the_squad_as_far_as_it_may():
    """V-MOV-1"""
    game = alone(unit(SOLDIER, n=3)).do(Draft("move", to=exact(30, 25.5)))
    assert all(13.5 < game.where(key)[0] <= 14 for key in game.alive("a1"))


@pytest.mark.parametrize(("order", "reach"), [("move", 2), ("rush", 6)])
def test_rough_terrain_doubles_each_inch(order, reach):
    """V-MOV-2"""
    game = alone(terrain=[belt("sand", 0, 30)])
    assert game.verdict(game.shift(order, reach)) == OK
    assert game.verdict(game.shift(order, reach + HAIR)) == "V-MOV-2"


def test_only_the_centre_of_a_base_is_slowed():
    """V-MOV-2"""
    game = alone(terrain=[box("sand", 0, 24.1, 30, 30)])
    assert game.verdict(game.shift("move", 4)) == OK


def test_two_rough_pieces_on_one_spot_slow_no_more_than_one():
    """V-MOV-2"""
    game = alone(terrain=[belt("sand", 0, 30), belt("water", 0, 20)])
    assert game.verdict(game.shift("move", 2)) == OK


def test_a_base_passes_through_friends():
    """V-MOV-3"""
    game = alone(friends=[unit(SOLDIER, 12)])
    assert game.verdict(game.shift("move", 4)) == OK


def test_a_base_never_passes_through_an_enemy():
    """V-MOV-3"""
    game = duel(SOLDIER, SOLDIER, 3).activate()
    assert game.verdict(game.shift("rush", 10)) == "V-MOV-3"
    assert game.verdict(paths("rush", {"a1.1": [(14, 21), (18, 24)]})) == OK


@pytest.mark.parametrize(("room", "verdict"), [(HAIR, OK), (-HAIR, "V-MOV-3")])
def test_the_whole_base_must_clear_impassable_terrain(room, verdict):
    """V-MOV-3"""
    game = alone(terrain=[box("wall", 11.5, 24 + radius(SOLDIER) + room, 12.5, 30)])
    assert game.verdict(game.shift("move", 4)) == verdict


@pytest.mark.parametrize(("room", "verdict"), [(0, OK), (-HAIR, "V-MOV-3")])
def test_the_whole_base_stays_on_the_table(room, verdict):
    """V-MOV-3"""
    assert alone().verdict(paths("rush", {"a1.1": [(radius(SOLDIER) + room, 24)]})) == verdict


@pytest.mark.parametrize(("left", "verdict"), [(1, OK), (1 - HAIR, "V-MOV-3")])
def test_a_move_keeps_an_inch_from_enemies(left, verdict):
    """V-MOV-3"""
    game = duel(SOLDIER, SOLDIER, 4).activate()
    assert game.verdict(game.shift("move", 4 - left)) == verdict


def test_a_move_may_not_brush_past_an_enemy_on_its_way():
    """V-MOV-3"""
    game = Game([unit(SOLDIER)], [unit(SOLDIER, 15, 25.5)]).activate()
    assert game.verdict(game.shift("rush", 10)) == "V-MOV-3"


@pytest.mark.parametrize(("east", "verdict"), [(0, OK), (-0.2, OK), (-3, OK), (0.1, "V-MOV-3")])
def test_a_model_that_starts_too_near_may_stay_or_move_away(east, verdict):
    """V-MOV-3"""
    game = duel(SOLDIER, SOLDIER, 0.5).activate()
    assert game.verdict(game.shift("move", east)) == verdict


@pytest.mark.parametrize(("link", "verdict"), [(LINK, OK), (LINK + HAIR, "V-MOV-4")])
def test_cohesion_is_two_inches(link, verdict):
    """V-MOV-4"""
    assert alone(unit(SOLDIER, n=2)).verdict(paths("move", {"a1.2": [(10, 24 + link)]})) == verdict


def test_a_squad_is_one_chain_and_not_two_pairs():
    """V-MOV-4"""
    game = alone(unit(SOLDIER, n=4))
    assert game.verdict(paths("move", {"a1.3": [(10, 29)], "a1.4": [(10, 30.5)]})) == "V-MOV-4"


@pytest.mark.parametrize(("across", "verdict"), [(12, OK), (12 + HAIR, "V-MOV-4")])
def test_a_squad_is_at_most_twelve_inches_across(across, verdict):
    """V-MOV-4: all of its bases fit within that width."""
    game = alone(unit(SOLDIER, n=6, step=2.2))
    end = (10, 24 + across - 2 * radius(SOLDIER))
    assert game.verdict(paths("move", {"a1.6": [end]})) == verdict


def test_a_split_squad_can_neither_shoot_nor_charge():
    """V-MOV-5"""
    game = duel(unit(SOLDIER, n=2, step=5), SOLDIER, 5).activate()
    assert "split" in game.marks("a1")
    assert [game.verdict(key) for key in ("shoot:b1", "charge:b1")] == ["V-MOV-5"] * 2


def test_a_split_squad_must_regroup_and_may_then_attack():
    """V-MOV-5"""
    game = duel(unit(SOLDIER, n=2, step=5), SOLDIER, 5).activate()
    assert game.verdict(game.shift("move", 2)) in ("V-MOV-4", "V-MOV-5")
    game.do(paths("move", {"a1.1": [(12, 24)], "a1.2": [(12, 26.5)]}))
    assert {"shoot:b1", "charge:b1"} <= game.open


def test_a_squad_too_far_apart_to_regroup_comes_as_near_as_it_can():
    """V-MOV-5"""
    game = duel(unit(SOLDIER, n=2, step=16), SOLDIER, 9).activate()
    assert game.verdict(paths("move", {"a1.1": [(10, 28)]})) == "V-MOV-5"
    assert game.verdict(paths("move", {"a1.1": [(10, 28)], "a1.2": [(10, 36)]})) == OK
    game.do("move")
    assert game.gap("a1.1", "a1.2") < 8 - apart(SOLDIER, SOLDIER) + 0.5
    assert game.asked == "pause"


def test_a_split_squad_on_hold_does_not_fire():
    """V-MOV-5"""
    game = duel(BRAWLER, unit(SOLDIER, n=2, step=5, hold=True), 20).activate()
    assert game.do("move").asked == "pause"


def test_a_unit_breaks_off_after_its_opponents_strike():
    """V-MOV-7"""
    game = duel(SOLDIER, SOLDIER, 0).activate()
    assert game.verdict(game.shift("break", -4 - HAIR)) == "V-MOV-7"
    game.do(game.shift("break", -4), hit=[5], break_off=[5])
    assert [roll.need for roll in game.rolls] == [6, 5]
    assert (game.where("a1.1"), game.asked, game.unit("a1").hold) == ((6, 24), "pause", False)


def test_a_failed_break_off_is_struck_at_and_does_not_strike_back():
    """V-MOV-7"""
    game = duel(soldier(W=2), SOLDIER, 0).activate()
    game.do("break", hit=[6], wound=[6], break_off=[4])
    assert (game.where("a1.1"), game.model("a1.1").hurt, game.asked) == ((10, 24), 1, "pause")


def test_a_model_cut_down_as_it_breaks_off_goes_nowhere():
    """V-MOV-7"""
    assert duel(SOLDIER, SOLDIER, 0).activate().do("break", hit=[6], wound=[6]).alive("a1") == []


def test_breaking_off_must_leave_contact():
    """V-MOV-7"""
    assert duel(SOLDIER, SOLDIER, 0).activate().verdict(Draft("break", paths={})) == "V-MOV-7"


def test_a_surrounded_unit_cannot_break_off():
    """V-MOV-7"""
    game = Game([unit(SOLDIER)], [unit(SOLDIER, at=ring(4, SOLDIER, SOLDIER))]).activate(hit=1)
    assert (len(game.needs("hit")), game.asked) == (5, "pause")
