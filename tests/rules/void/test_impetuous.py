import pytest

from tests.rules.void.bench import OK, Game, duel
from tests.rules.void.stock import SOLDIER, belt, unit


def reapers(gap, **terms):
    return duel(unit("Reaper", n=2), SOLDIER, gap, **terms).activate()


def test_with_an_enemy_in_sight_it_can_only_advance_or_be_held_back():
    """V-ABL-7"""
    game = reapers(30)
    assert game.open == {"move", "rush", "restrain"}
    assert game.verdict("hold") == "V-ABL-7"


@pytest.mark.parametrize(
    ("east", "verdict"), [(5, OK), (4.6, OK), (4.3, "V-ABL-7"), (-5, "V-ABL-7")]
)
def test_it_advances_as_far_as_it_can_give_or_take_half_an_inch(east, verdict):
    """V-ABL-7"""
    game = reapers(30)
    assert game.verdict(game.shift("move", east)) == verdict


def test_it_advances_on_the_nearest_enemy():
    """V-ABL-7"""
    game = Game([unit("Reaper")], [unit(SOLDIER, 50), unit(SOLDIER, 10, 2)]).activate()
    assert game.do("move").where("a1.1") == pytest.approx((10, 19), abs=0.05)


def test_a_passed_check_lets_it_do_something_else():
    """V-ABL-7"""
    game = reapers(30).do("restrain", hold_back=[5])
    assert game.open == {"move", "rush", "hold", "done"}
    assert game.verdict(game.shift("move", -5)) == OK


def test_a_failed_check_is_not_tried_again():
    """V-ABL-7"""
    assert reapers(30).do("restrain", hold_back=[4]).open == {"move", "rush"}


def test_with_no_enemy_in_sight_it_is_free():
    """V-ABL-7"""
    assert reapers(30, terrain=[belt("building", 20, 21)]).open == {"move", "rush", "hold", "done"}


def test_with_a_charge_open_it_cannot_hold_rush_or_stop_even_when_held_back():
    """V-ABL-7"""
    game = reapers(10)
    assert game.open == {"move", "charge:b1", "restrain"}
    assert game.do("restrain", hold_back=[5]).open == {"move", "charge:b1"}


def test_it_must_charge_after_a_move_that_brings_it_in_reach():
    """V-ABL-7"""
    assert reapers(10).do("move").open == {"charge:b1"}


def test_it_charges_the_nearest_unless_held_back():
    """V-ABL-7"""
    game = reapers(5, foes=[unit(SOLDIER, 10, 15)])
    assert game.offered("charge") == {"b1"}
    assert game.do("restrain", hold_back=[5]).offered("charge") == {"b1", "b2"}


def test_a_joined_leader_without_the_trait_lifts_it_all():
    """V-ABL-7"""
    ours = [unit("Phazon", 6), unit("Reaper", n=2, activated=True)]
    game = Game(ours, [unit(SOLDIER, 20, activated=True)]).activate().do("join:a2", rest=1)
    game.new_turn().activate("a2")
    assert {"move", "rush", "hold", "done", "charge:b1"} <= game.open


def test_a_split_unit_is_free_of_it():
    """V-ABL-7"""
    assert "hold" in duel(unit("Reaper", n=2, step=6), SOLDIER, 30).activate().open


def test_an_engaged_unit_may_break_off():
    """V-ABL-7"""
    assert reapers(0).open == {"fight", "break"}


def test_holding_with_the_rest_does_not_hold_an_impetuous_unit():
    """V-ABL-7"""
    game = Game([unit("Reaper"), unit(SOLDIER, 10, 10)], [unit(SOLDIER, 50, activated=True)])
    assert game.activate("rest").next().open == {"move", "rush", "restrain"}


def test_it_must_charge_another_enemy_if_the_nearest_cannot_be_charged():
    """V-ABL-7"""
    theirs = [unit(SOLDIER, 15, shell="b3.1"), unit(SOLDIER, 10, 15), unit("Phazon", 26)]
    assert Game([unit("Reaper")], theirs).activate().open == {"move", "charge:b2", "restrain"}
