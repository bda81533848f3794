import pytest

from tests.rules.fleet.bench import NORTH, Game, moving, ship, shooting
from tests.rules.fleet.drills import BYSTANDER, critical, launched, struck, volley
from tests.rules.harness import OK


def carried(game):
    return game.ship("b1").criticals


def test_each_point_of_damage_is_critical_on_a_six():
    """F-CRT-1"""
    game = struck("Lunar", 5, critical_chance=[6, 5, 6], critical=[1, 2, 2, 2])
    assert carried(game) == ("starboard", "port")


def test_extra_damage_rolls_no_further_critical_hit():
    """F-CRT-1"""
    assert critical("Lunar", 12, extra_damage=[6]).thrown("critical_chance") == 1


def test_fire_rolls_no_critical_hit():
    """F-CRT-1"""
    game = Game([ship("Lunar", criticals=("fire",))], [BYSTANDER], "fires").go()
    assert (game.damage("a1"), game.rolls) == (1, [])


def test_any_critical_hit_destroys_an_escort():
    """F-CRT-2: it wins a boarding action, and so takes no damage."""
    game = Game([ship("Sword", boarding="b1")], [ship("Cobra", 52), BYSTANDER], "boarding")
    game.go(boarding=[4, 1], boarding_critical=6)
    assert (game.ship("a1").fate, game.thrown("critical")) == ("destroyed", 0)


@pytest.mark.parametrize(
    ("score", "extra", "mark"),
    [
        (2, 0, "dorsal armament damaged"),
        (3, 0, "starboard armament damaged"),
        (4, 0, "port armament damaged"),
        (5, 0, "prow armament damaged"),
        (6, 1, "engine room damaged"),
        (7, 0, "fire"),
        (8, 1, "thrusters damaged"),
        (9, 0, "bridge smashed"),
        (10, 0, "shields collapsed"),
    ],
)
def test_each_lasting_result_has_its_mark_and_its_extra_damage(score, extra, mark):
    """F-CRT-3"""
    game = critical("Hades", score)
    assert (game.damage("b1"), mark in game.marks("b1")) == (1 + extra, True)
    assert len(carried(game)) == 1


@pytest.mark.parametrize(("score", "extra"), [(11, 3), (12, 5)])
def test_a_breach_does_d3_more_and_a_collapse_d6_with_no_lasting_result(score, extra):
    """F-CRT-3"""
    game = critical("Hades", score, extra_damage=[5])
    assert (game.damage("b1"), carried(game)) == (1 + extra, ())


@pytest.mark.parametrize(
    ("score", "ahead", "starboard", "port"),
    [(2, 2, 7, 7), (3, 4, 2, 9), (4, 4, 9, 2), (5, 2, 9, 9)],
)
def test_a_damaged_armament_is_silent_and_the_others_fire(score, ahead, starboard, port):
    """F-CRT-3: a Hades has two lances on its back, two in its prow and firepower 10 a side."""
    firer = ship("Hades", criticals=carried(critical("Hades", score)))
    targets = [ship("Lunar", 70), ship("Lunar", 50, 80, NORTH), ship("Lunar", 50, 40, 90)]
    dice = [len(volley(shooting([firer], [target]))) for target in targets]
    assert dice == [ahead, starboard, port]


def test_a_damaged_armament_launches_nothing():
    """F-CRT-3"""
    assert launched(ship("Dictator", criticals=("prow",)), "tubes") == 0
    assert launched(ship("Dictator", criticals=("port",)), "bays") == 2


@pytest.mark.parametrize("order", ["", "new-heading", "retros"])
def test_a_damaged_engine_room_bars_every_turn(order):
    """F-CRT-3"""
    game = moving([ship("Lunar", criticals=carried(critical("Lunar", 6)), order=order)])
    assert [game.judge(10), game.judge(10, 1)] == [OK, "F-CRT-3"]


def test_damaged_thrusters_cost_ten():
    """F-CRT-3"""
    game = moving([ship("Lunar", criticals=carried(critical("Lunar", 8)))])
    assert [game.judge(10), game.judge(10.1)] == [OK, "F-MOV-1"]


@pytest.mark.parametrize(("dice", "order"), [([2, 3], "lock-on"), ([3, 3], "")])
def test_a_smashed_bridge_costs_three_leadership(dice, order):
    """F-CRT-3"""
    game = moving([ship("Lunar", criticals=carried(critical("Lunar", 9)))])
    assert game.do("order:lock-on", leadership=dice).ship("a1").order == order


def test_collapsed_shields_stop_nothing():
    """F-CRT-3"""
    target = ship("Lunar", criticals=carried(critical("Lunar", 10)))
    game = struck(target, 1, critical_chance=1)
    assert (game.damage("b1"), game.blasts) == (1, [])


def test_extra_damage_can_destroy_a_ship():
    """F-CRT-3, F-CAT-1"""
    assert critical(ship("Lunar", damage=6), 8, catastrophe=[1, 1]).ship("b1").fate == "hulk"


def test_a_ship_with_no_dorsal_weapons_loses_its_starboard_ones():
    """F-CRT-4, case P10"""
    assert carried(critical("Lunar", 2)) == ("starboard",)


def test_a_permanent_result_that_is_already_suffered_steps_up_until_one_applies():
    """F-CRT-4"""
    assert carried(critical(ship("Lunar", criticals=("bridge",)), 9)) == ("bridge", "shields")
    game = critical(ship("Lunar", criticals=("bridge", "shields")), 9, extra_damage=[4])
    assert (game.damage("b1"), carried(game)) == (1 + 2, ("bridge", "shields"))


def test_a_repairable_result_stacks_and_does_not_step_up():
    """F-CRT-4, F-CRT-5"""
    assert carried(critical(ship("Lunar", criticals=("port",)), 4)) == ("port", "port")


@pytest.mark.parametrize(("sixes", "verdict"), [(1, "F-CRT-3"), (2, OK)])
def test_every_copy_must_be_repaired_before_the_system_works(sixes, verdict):
    """F-CRT-5"""
    game = Game([ship("Lunar", criticals=("steering",) * 2)], [BYSTANDER], "repairs", seat=1)
    game.go(repair=[6] * sixes + [1] * (8 - sixes)).until("movement").go()
    assert game.judge(10, 45) == verdict
