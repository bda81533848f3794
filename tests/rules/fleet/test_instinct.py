"""What a bio-ship does with no hive ship in range."""

import pytest

from tests.rules.fleet.bench import NORTH, Game, moving, profile, ship
from tests.rules.fleet.brood import CRUISER, DRONE, HIVE, KRAKEN, SPITTER, carried
from tests.rules.harness import OK

EMPTY = {"empty": (1,)}  # the thorax tubes of CRUISER


def instinct(unit, *enemies):
    """The row that a unit follows and the order that it takes, with no check."""
    dice = {"rest": 1}
    game = Game([unit], [ship("Lunar", *at) for at in enemies]).go(**dice)
    while game.state.stage == "movement":
        assert not game.thrown("leadership")
        game.do(**dice)
    assert not game.thrown("leadership")
    return game.ship("a1").control, game.ship("a1").order


@pytest.mark.parametrize(
    ("unit", "enemy", "row", "order"),
    [
        (ship(CRUISER), (64.9, 60), "F-INS-2", ""),
        (ship(CRUISER), (65, 60), "F-INS-5", "lock-on"),
        (ship(CRUISER), (50, 70), "F-INS-7", ""),
        (ship(CRUISER), (140.1, 60), "F-INS-3", "full-ahead"),
        (ship(CRUISER, **EMPTY), (140.1, 60), "F-INS-3", "full-ahead"),
        (ship(CRUISER), (140, 60), "F-INS-7", ""),
        (ship(CRUISER, facing=NORTH), (150, 60), "F-INS-7", ""),
        (ship(KRAKEN), (20, 60), "F-INS-4", "new-heading"),
        (ship(CRUISER), (20, 60), "F-INS-7", ""),
        (ship(CRUISER), (80, 60), "F-INS-5", "lock-on"),
        (ship(CRUISER, **EMPTY), (80, 60), "F-INS-5", "lock-on"),
        (ship(CRUISER), (80.1, 60), "F-INS-7", ""),
        (ship(CRUISER, criticals=carried(5)), (80, 60), "F-INS-7", ""),
        (ship(CRUISER, **EMPTY), (100, 60), "F-INS-6", "reload"),
    ],
)
def test_a_ship_follows_the_first_row_that_fits(unit, enemy, row, order):  # F-SYN-4
    assert instinct(unit, enemy) == (row, order)


def test_a_near_enemy_ahead_must_be_touched_and_boarded():  # F-INS-2
    game = moving([ship(CRUISER)], [ship("Lunar", 62, 60)])
    assert [game.judge(10), game.judge(20), game.judge(10, 45, 10)] == [OK, "F-INS-2", "F-INS-2"]
    assert game.sail(10).ship("a1").boarding == "b1"


def test_a_ship_with_bio_plasma_may_skip_the_charge():  # F-INS-2
    game = moving([ship(SPITTER)], [ship("Lunar", 62, 60)])
    assert game.offered("instinct") == {"F-INS-2", "F-INS-5"}
    assert game.do("instinct:F-INS-5").ship("a1").order == "lock-on"


def test_a_distant_enemy_ahead_adds_two_dice_to_the_move():  # F-INS-3, F-SYN-7
    game = Game([ship(CRUISER)], [ship("Lunar", 150, 60)]).until("shooting", full_ahead=[3, 4])
    assert game.where("a1") == (77, 60)


def test_an_escort_with_the_enemy_astern_turns_twice_as_its_owner_likes():  # F-INS-4, F-INS-8
    game = moving([ship(KRAKEN)], [ship("Lunar", 20, 60)])
    assert game.sail(5, 90, 5, 90, 5).ship("a1").facing == 180


def test_an_enemy_ahead_need_not_be_the_nearest_to_be_locked_on():  # F-INS-5
    assert instinct(ship(CRUISER), (50, 70), (75, 60)) == ("F-INS-5", "lock-on")


def test_instinct_reloads():  # F-INS-6
    game = moving([ship(CRUISER, **EMPTY)], [ship("Lunar", 100, 60)]).sail(10, 45, 10)
    assert game.until("launching").go().offered("tubes")


def test_with_nothing_to_do_a_ship_goes_straight_on_at_half_speed():  # F-INS-7
    game = moving([ship(KRAKEN), ship(KRAKEN, 50, 90)], [ship("Lunar", 50, 5)])
    assert "move" not in game.options
    assert game.do("ahead").where("a1") == (62.5, 60)


def test_an_escort_drone_may_head_for_the_nearest_hive_ship_instead():  # F-INS-7
    hive = ship(profile("Hive ship"), 100, 110, done=("moved",))
    game = moving([ship(DRONE), hive, ship(HIVE, 130, 10, done=("moved",))], [ship("Lunar", 50, 5)])
    verdicts = [game.judge(7.5), game.judge(0, 45, 15), game.judge(0, -45, 15), game.judge(15)]
    assert verdicts == [OK, OK, "F-INS-7", "F-INS-7"]


def test_a_squadron_is_judged_from_its_member_nearest_the_enemy():  # F-INS-8
    squadron = [ship(KRAKEN, 45, 60), ship(KRAKEN, 55, 60)]
    assert instinct(squadron, (140, 60)) == ("F-INS-7", "")
    assert instinct(squadron, (85, 60)) == ("F-INS-5", "lock-on")
