"""What sets single classes, options and Marks apart in play."""

import pytest

from tests.rules.fleet.bench import Game, moving, profile, ship, shooting
from tests.rules.fleet.brood import CRUISER, DRONE, HIVE, KRAKEN, SCOUT, guided
from tests.rules.fleet.drills import two_dice

FAR = ship("Murder", 170, 10)


def passes(total, ours, theirs):
    game = moving([ours], [theirs]).do("order:retros", leadership=two_dice(total))
    return game.ship("a1").order == "retros"


@pytest.mark.parametrize(
    "kind", [HIVE, "Emperor", "Retribution", "Battle barge", "Despoiler", "Desolator"]
)
def test_no_battleship_comes_to_a_new_heading(kind):  # F-TSH-7, F-IMP-5, F-CHA-7
    assert moving([ship(kind)]).offered("order") == {"lock-on", "full-ahead", "retros"}


@pytest.mark.parametrize(("die", "fate"), [(3, "destroyed"), (4, "active")])
def test_a_kraken_always_saves_on_four(die, fate):  # F-TSH-8
    game = shooting([ship("Gothic", 50, 40)], [ship(KRAKEN), FAR])
    assert game.do("fire:B1", shooting=[4, 1, 1, 1], save=[die]).ship("b1").fate == fate


def test_a_kraken_saves_against_blast_markers():  # F-TSH-8
    game = moving([guided(KRAKEN)], blasts=[(56, 60)])
    assert game.sail(15, blast=[6], save=[4]).damage("a1") == 0


def test_a_kraken_takes_orders_and_fires_at_full_strength():  # F-TSH-8
    game = moving([guided(KRAKEN)], [ship("Murder", 85, 60)]).do("order:lock-on").sail(15).go()
    assert game.do("fire:B1", shooting=1, lock_on=1).thrown("shooting") == 4


@pytest.mark.parametrize(
    ("screen", "most"),
    [
        ([ship(DRONE, 50, 80.4), ship(DRONE, 55, 80)], 7),
        ([ship(DRONE, 50, 80.3), ship(DRONE, 55, 80)], 8),
        ([ship(DRONE, 50, 80.4), ship(SCOUT, 55, 80)], 8),
        ([ship(DRONE, 50, 89.6), ship(DRONE, 55, 90)], 8),
    ],
)
def test_drones_that_touch_a_hive_ship_and_lie_between_screen_it(screen, most):  # F-TSH-9
    for total, hit in ((most, True), (most + 1, False)):
        game = shooting([ship("Gothic")], [ship(HIVE, 50, 85), ship(CRUISER, 45, 70), screen])
        game.do("fire:B1", leadership=two_dice(total), shooting=[4, 1, 1, 1])
        assert game.shields("b1") == 4 - hit


def test_an_emperor_adds_one_to_its_leadership():  # F-IMP-5
    fleet = [ship("Emperor"), ship(profile("Emperor", "Admiral Ld 8"))]
    game = Game(fleet, [ship(HIVE)], "opening").go(leadership=[6])
    assert [game.ship(key).leadership for key in ("a1", "a2")] == [10, 9]


@pytest.mark.parametrize(("kind", "x"), [("Dauntless", 80), ("Slaughter", 85)])
def test_improved_thrusters_add_five_dice(kind, x):  # F-IMP-5, F-CHA-7
    game = moving([ship(kind)]).do("order:full-ahead", leadership=1, full_ahead=[1] * 5)
    assert game.where("a1") == (x, 60)


@pytest.mark.parametrize(("options", "dice"), [((), 3), (("Targeting matrix",), 4)])
def test_a_targeting_matrix_shifts_batteries_left(options, dice):  # F-IMP-6
    game = shooting([ship(profile("Overlord", *options))], [ship("Murder", 50, 80)])
    assert game.do("fire:B1", shooting=1).needs("shooting").count(5) == dice


@pytest.mark.parametrize(("order", "most"), [("", 8), ("lock-on", 10)])
def test_detection_gear_doubles_the_bonus_for_an_enemy_on_orders(order, most):  # F-IMP-6
    cobras = [ship(profile("Cobra", "Detection gear"), 50, y) for y in (60, 65)]
    enemy = ship("Murder", 170, 10, order=order)
    assert [passes(total, cobras, enemy) for total in (most, most + 1)] == [True, False]


def test_an_idolator_has_no_long_range_shift():  # F-CHA-7
    game = shooting([[ship("Idolator", 50, y) for y in (58, 62)]], [ship("Lunar", 90, 60)])
    assert game.do("fire:B1", shooting=1).thrown("shooting") == 3


@pytest.mark.parametrize(("y", "most"), [(75, 6), (75.1, 8)])
def test_the_mark_of_slaanesh_costs_enemies_within_fifteen_two_leadership(y, most):  # F-CHA-3
    marked = ship(profile("Murder", "Chaos Lord", "Mark of Slaanesh"), 50, y)
    assert [passes(total, ship("Lunar"), marked) for total in (most, most + 1)] == [True, False]
