"""Every row of the Tyranid catastrophic damage table."""

from math import dist

import pytest

from tests.rules.fleet.bench import NORTH, SOUTH, Game, hulk, ship, shooting, wave
from tests.rules.fleet.brood import CRUISER, DRONE, HIVE, guided, spat_at
from tests.rules.fleet.drills import two_dice

SURVIVOR = ship(DRONE, 170, 10)


def dying(kind, *others, **terms):
    return spat_at(ship(kind, damage=ship(kind).profile.hits - 1), *others, SURVIVOR, **terms)


def kill(game, total, attacks=(), **dice):
    """`attacks` are the dice of the explosion."""
    dice = {"shooting": [4, 1, *attacks], "catastrophe": two_dice(total)} | dice
    return game.do("fire:B1", **dice)


def adrift(fate):
    return Game([hulk(HIVE, fate=fate), ship(DRONE, 20, 20, done=("moved",))], [SURVIVOR])


@pytest.mark.parametrize("total", range(2, 10))
def test_two_to_seven_is_a_carcass_and_eight_or_nine_death_throes(total):  # F-TCT-1, case R19
    game = kill(dying(HIVE), total)
    assert game.marks("b1") == {"drifting carcass" if total <= 7 else "death throes"}
    assert (len(game.blasts), game.shields("b1")) == (1, 0)


def test_other_ships_read_the_same_rolls_on_their_own_table():  # F-CAT-1, case R19
    assert kill(dying("Lunar"), 7).marks("b1") == {"blazing hulk"}
    assert kill(dying("Lunar"), 9, burst=1).ship("b1").fate == "destroyed"


def test_a_carcass_drifts_4d6_ahead_and_then_gets_a_marker():  # F-TCT-1
    game = adrift("hulk").go(drift=[1, 2, 3, 6])
    assert game.where("a1") == (62, 60)
    assert [dist(at, (62, 60)) for at in game.blasts] == pytest.approx([4.25], abs=0.01)


def test_a_carcass_drifts_in_each_of_its_own_movement_phases_only():  # F-TCT-1
    game = adrift("hulk").go(drift=1)
    assert game.until("shooting", rest=1).where("a1") == (54, 60)
    assert game.until("shooting", rest=1).where("a1") == (58, 60)


def test_a_ship_killed_in_its_own_movement_phase_first_drifts_in_the_next():  # F-TCT-1
    fleet = [hulk(CRUISER, fate="blazing"), ship(CRUISER, 54, 65, damage=5), guided(DRONE, 9, 9)]
    dice = {"catastrophe": [6, 6, 1, 1], "burst": 2, "shooting": [4, 1, 1]}
    game = Game(fleet, [SURVIVOR]).go(drift=[1] * 4, **dice)
    assert (game.marks("a2"), game.where("a2")) == ({"drifting carcass"}, (54, 65))


@pytest.mark.parametrize(("total", "fate"), [(7, "hulk"), (8, "blazing"), (10, "destroyed")])
def test_death_throes_drift_and_then_roll_again(total, fate):  # F-TCT-1
    game = adrift("blazing").go(drift=[2] * 4, catastrophe=two_dice(total), rest=1)
    assert (game.where("a1"), game.ship("a1").fate) == ((58, 60), fate)
    assert dist(game.blasts[0], (58, 60)) == pytest.approx(4.25, abs=0.01)


@pytest.mark.parametrize("fate", ["hulk", "blazing"])
def test_both_wrecks_block_fire_and_roll_again_when_hit(fate):  # F-TCT-2
    game = shooting([ship("Gothic", 50, 45)], [hulk(HIVE, fate=fate), ship(CRUISER, 50, 70)])
    assert game.offered("fire") == {"b1"}
    assert (
        game.do("fire:b1", shooting=4, catastrophe=[5, 5], burst=1).ship("b1").fate == "destroyed"
    )


@pytest.mark.parametrize(
    ("kind", "total", "markers"),
    [(HIVE, 10, 5), (HIVE, 11, 5), (CRUISER, 11, 3), (HIVE, 12, 10), (CRUISER, 12, 6)],
)
def test_an_explosion_leaves_markers_in_place_of_the_ship(kind, total, markers):  # F-TCT-1
    game = kill(dying(kind), total, burst=[1, 1, 1])
    assert ("b1" in game.position.scene(None), len(game.blasts)) == (False, markers)


@pytest.mark.parametrize(
    ("kind", "target", "blasts", "needs"),
    [
        (HIVE, ship("Lunar", 50, 70, NORTH), [], [6] * 9),  # closing, within 15
        (HIVE, ship("Lunar", 50, 70, SOUTH), [], [5] * 7),  # moving away
        (HIVE, ship("Lunar", 50, 70), [], [5] * 5),  # abeam
        (HIVE, ship("Lunar", 50, 70), [(50, 65)], [5] * 4),
        (HIVE, ship("Sword", 50, 70), [], [5] * 4),
        (CRUISER, ship("Lunar", 50, 70), [], [5] * 3),
    ],
)
def test_an_eruption_is_gunnery_at_the_starting_hits(kind, target, blasts, needs):  # F-TCT-2, R17
    game = kill(
        dying(kind, target, blasts=blasts), 10, shooting=[4] + [1] * (1 + len(needs)), burst=4
    )
    assert game.needs("shooting")[2:] == needs  # F-TCT-1


def test_an_eruption_has_no_short_range_shift_beyond_fifteen():  # F-TCT-2
    game = kill(dying(HIVE, ship("Lunar", 50, 77)), 10, [1] * (7 + 4), burst=6)
    assert game.thrown("shooting") == 2 + 7 + 4  # the killer, a closing escort, is caught too


def test_shields_stop_an_eruption_and_its_criticals_start_fires():  # F-TCT-1, F-TCT-2
    game = dying(HIVE, ship("Lunar", 50, 70))
    kill(game, 11, [5, 5, 5, 1, 1], burst=4, critical_chance=[6], critical=[2, 2])
    assert (game.damage("b2"), len(game.blasts)) == (1, 2 + 5)
    assert {"port armament damaged", "fire"} <= game.marks("b2")


@pytest.mark.parametrize(("kind", "strength"), [(CRUISER, 3), (HIVE, 5)])
def test_a_detonation_is_bio_plasma_that_no_shield_or_cloud_stops(kind, strength):  # case R18
    game = dying(kind, ship(HIVE, 59, 60), friends=[ship("Emperor", 50, 51, done=("fired",))])
    kill(game, 12, [4] * 2 * strength, burst=[2, 3, 4], critical_chance=1)
    assert game.damage("a2", "b2") == [strength, strength]  # F-TCT-1


@pytest.mark.parametrize("total", [10, 12])
def test_an_explosion_reaches_3d6_from_stem_to_stem(total):  # F-TCT-1
    assert kill(dying(HIVE, ship(HIVE, 59.1, 60)), total, burst=[2, 3, 4]).damage("b2") == 0


@pytest.mark.parametrize(("total", "dice"), [(10, 4), (12, 5)])
def test_an_explosion_hits_ordnance_on_six(total, dice):  # F-TCT-2
    game = dying(HIVE, flights=[wave(0, 55, 60, "bomber"), wave(1, 50, 55, "bomber")])
    kill(game, total, [5] * dice + [6] * dice, burst=2)
    assert list(game.flights) == ["f1"]


def test_explosions_run_on_in_a_chain():  # F-TCT-1, F-TCT-2
    game = dying(CRUISER, ship(CRUISER, 58, 60, damage=5), ship(HIVE, 66, 60))
    kill(game, 12, [4, 1, 1, 4, 4, 1], catastrophe=6, burst=3, critical_chance=1)
    assert [game.ship(key).fate for key in ("b1", "b2")] == ["destroyed"] * 2
    assert (game.damage("b3"), len(game.blasts)) == (2, 12)


def test_a_tyranid_escort_leaves_only_a_marker():  # F-TCT-1, F-CAT-1
    game = spat_at(ship(DRONE), SURVIVOR).do("fire:B1", shooting=[4, 1])
    assert (game.ship("b1").fate, game.blasts) == ("destroyed", [(50, 60)])
