import pytest

from tests.rules.fleet.bench import Game, ship
from tests.rules.fleet.drills import BYSTANDER, shared


def ending(*criticals, damage=0, **terms):
    return Game(
        [ship("Hades", criticals=criticals, damage=damage)], [BYSTANDER], "repairs", **terms
    )


@pytest.mark.parametrize(
    ("damage", "blasts", "dice"), [(0, 0, 8), (3, 0, 5), (5, 0, 3), (3, 1, 3), (0, 2, 4)]
)
def test_a_ship_rolls_a_die_for_each_hit_left_or_half_among_markers(damage, blasts, dice):
    """F-END-1, F-BM-11"""
    game = ending("port", damage=damage, blasts=[(47.2, 60), (52.8, 60)][:blasts])
    assert game.go(repair=5).thrown("repair") == dice
    assert game.ship("a1").criticals == ("port",)


@pytest.mark.parametrize("seat", [0, 1])
def test_both_players_repair_in_every_end_phase(seat):
    """F-END-1"""
    ours, theirs = [[ship("Lunar", x, criticals=("port",))] for x in (50, 150)]
    game = Game(ours, theirs, "repairs", seat=seat).go(repair=6)
    assert [game.ship(key).criticals for key in ("a1", "b1")] == [(), ()]


def test_every_repairable_result_can_be_cleared_but_no_hit_returns():
    """F-END-1, F-CRT-3"""
    repairable = ("dorsal", "starboard", "port", "prow", "steering", "fire", "thrusters")
    game = ending(*repairable, "bridge", "shields", damage=1).go(repair=6)
    assert (game.ship("a1").criticals, game.damage("a1")) == (("bridge", "shields"), 1)


def test_permanent_results_are_not_rolled_for():
    """F-END-1, F-CRT-3"""
    assert ending("bridge", "shields").go().rolls == []


def test_each_six_clears_one_result_of_its_owners_choice():
    """F-END-1"""
    game = ending("fire", "port", "prow", damage=5, seat=1).go(repair=[6, 6, 5])
    assert game.seat == 0
    assert game.verdict(shared("repair", repairs={"fire": 1, "port": 1, "prow": 1})) == "F-END-1"
    assert game.verdict(shared("repair", repairs={"port": 2})) == "F-CRT-5"
    game.do(shared("repair", repairs={"port": 1, "prow": 1}))
    assert game.ship("a1").criticals == ("fire",)


def test_three_fires_do_three_damage_and_burn_on():
    """F-END-2, F-CRT-5, case P11"""
    game = ending("fire", "fire", "fire").until("start", repair=1)
    assert (game.damage("a1"), game.ship("a1").criticals) == (3, ("fire",) * 3)


def test_a_fire_that_is_put_out_does_no_damage():
    """F-END-2, F-TRN-6"""
    assert ending("fire", "fire").until("start", repair=[6] + [1] * 7).damage("a1") == 1


def test_a_fire_burns_in_both_players_end_phases():
    """F-END-2"""
    game = ending("fire").until("start", repair=1).until("start", repair=1)
    assert game.damage("a1") == 2


def test_markers_are_cleared_after_those_that_a_fire_has_caused():
    """F-END-3"""
    ours = [ship("Lunar", damage=7, criticals=("fire",)), ship("Lunar", 5, 5)]
    game = Game(ours, [BYSTANDER], "repairs")
    game.until("start", repair=1, catastrophe=[4, 5], burst=1, blast_markers=[3])
    assert len(game.blasts) == 4 - 3


def test_nobody_is_asked_to_choose_among_results_that_are_alike():
    """F-END-1"""
    game = ending("fire", "fire", damage=6).go(repair=[6, 1])
    assert (game.asked, game.ship("a1").criticals) == ("pause", ("fire",))
