"""Rules that bite only in the middle of a volley or a move."""

import pytest
from msgspec.structs import replace

from rules.fleet.profiles import Weapon
from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import NORTH, WEST, Game, moving, profile, salvo, ship, shooting
from tests.rules.fleet.brood import FEEDER, HIVE, guided
from tests.rules.fleet.drills import BYSTANDER, FLAGSHIP, shared, struck
from tests.rules.harness import OK


def test_a_killing_volley_rolls_criticals_until_the_ship_dies():
    """F-DMG-1, F-TCH-1: the first of three hits is a haemorrhage, which sprays the firer."""
    dying = ship(HIVE, damage=7, criticals=("cysts",))
    dice = {"critical_chance": [6, 1], "critical": [6, 6], "extra_damage": [1], "burst": [1, 1]}
    game = struck(dying, 3, catastrophe=[1, 1], **dice)
    assert game.ship("b1").fate == "hulk"
    assert any("sprays bio-plasma" in beat.text for beat in game.beats)


def test_tentacles_that_touch_two_ships_ask_which():
    """F-TEN-3"""
    game = moving([guided(FEEDER)], [ship("Lunar", 62, 58), ship("Murder", 62, 62)]).sail(10)
    assert (game.asked, game.open) == ("victim", {"b1", "b2"})
    game.do("b2", tentacles=[4], rest=1)
    assert game.damage("b1", "b2") == [0, 1]


def test_the_parts_of_a_split_salvo_need_different_targets():
    """F-TRP-6"""
    game = Game([ship("Retribution")], [ship("Murder", 75, 60)], "launching").go()
    game.do(f"halves:{game.offered('halves').pop()}").do(Draft("aim", angle=0))
    assert [game.verdict(Draft("aim", angle=angle)) for angle in (2, 20)] == ["F-TRP-6", OK]
    assert game.verdict("aim") == OK


def test_tubes_may_fire_with_every_enemy_astern():
    """F-OD-1"""
    game = Game([ship("Lunar")], [ship("Murder", 20, 60)], "launching").go()
    (key,) = [key for key in game.open if key.startswith("tubes")]
    assert game.options[key].rare
    assert game.prompt.default.option == "done"
    assert [flight.strength for flight in game.do(key).flights.values()] == [6]


def lances(*arcs):
    mounts = [
        Weapon(name="Lances", kind="lance", location="dorsal", range=30, arcs=each) for each in arcs
    ]
    return ship(replace(profile("Murder"), weapons=tuple(mounts)), damage=4)


def test_parting_two_halved_lances_gains_no_die():
    """F-TGT-5: two lances, halved, are one."""
    firer = lances(("front", "right"), ("front",))
    game = shooting([firer], [ship("Lunar", 70, 60), ship("Lunar", 50, 85)])
    assert game.do("fire:B2", leadership=1, shooting=1).thrown("shooting") == 1


@pytest.mark.parametrize("split", [False, True])
def test_joining_two_halved_lances_gains_no_die(split):
    """F-TGT-5"""
    firer = lances(("front", "left"), ("front", "right"))
    game = shooting([firer], [ship("Lunar", 75, 60), ship("Lunar", 50, 80), ship("Lunar", 50, 40)])
    value = shared("split", guns0={"B1": 1}, guns1={"B1": 1}) if split else "fire:B1"
    assert game.do(value, leadership=1, shooting=1).thrown("shooting") == 1


def test_passing_over_a_ship_shares_its_marker():
    """F-BM-4, F-BM-5: the marker lies on the far side of the other ship."""
    game = moving([ship("Lunar")], [ship("Murder", 60, 62.5)], blasts=[(60, 65.3)])
    assert [game.judge(15), game.judge(20)] == [OK, "F-BM-5"]


def test_a_ship_crippled_in_mid_move_falls_short():
    """F-MOV-5"""
    game = moving([ship("Lunar", damage=3)], flights=[salvo(1, 58, 60, WEST, 1)])
    game.sail(20, turrets=1, torpedoes=[6], critical_chance=[1])
    assert game.where("a1") == (65, 60)


def test_a_ship_that_loses_its_steering_in_mid_move_runs_straight_on():
    """F-MOV-5, F-CRT-3"""
    game = moving([ship("Lunar")], flights=[salvo(1, 58, 60, WEST, 1)])
    game.sail(10, 45, 10, turrets=1, torpedoes=[6], critical_chance=[6], critical=[3, 3])
    assert (game.where("a1"), game.ship("a1").facing) == ((70, 60), 0)


def test_a_flagship_that_disengages_takes_the_re_rolls():
    """F-LD-9"""
    game = moving([ship(FLAGSHIP), BYSTANDER], rerolls=[1, 0]).do("leave:a1").do("ahead")
    assert game.do("ahead", leadership=[1, 1]).state.rerolls == [0, 0]


def test_a_flagship_that_leaves_the_table_takes_the_re_rolls():
    """F-LD-9, F-MOV-7"""
    game = moving([ship(FLAGSHIP, 50, 5, NORTH), BYSTANDER], rerolls=[1, 0])
    assert game.do("ahead").state.rerolls == [0, 0]


def test_an_interrupted_squadron_is_said_to_move_once():
    swords = [ship("Sword", 50, 40 + 6 * n) for n in range(6)]
    game = moving([swords], flights=[salvo(1, 58, 52, WEST, 1)]).do("ahead", turrets=6)
    assert [beat.text.endswith("moves.") for beat in game.beats].count(True) == 1
