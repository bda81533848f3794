import pytest

from tests.rules.fleet.bench import EAST, NORTH, hulk, moving, salvo, ship, wave
from tests.rules.fleet.drills import two_dice

FAR = ship("Murder", 170, 10)
STAYS = ship("Lunar", 20, 110, done=("moved",))


def leaving(total, stand=None, foes=(), **terms):
    """a1 ends its move at (60, 60), and tests."""
    game = moving([stand or ship("Lunar"), STAYS], [*foes, FAR], **terms).do("leave:a1")
    return game.do("ahead", leadership=two_dice(total))


def needs(total, **terms):
    fates = [leaving(roll, **terms).ship("a1").fate for roll in (total, total + 1)]
    return fates == ["disengaged", "active"]


@pytest.mark.parametrize(
    ("terms", "total"),
    [
        ({}, 8),
        ({"blasts": [(60, 65)]}, 9),
        ({"blasts": [(60, 65.1)]}, 8),
        ({"blasts": [(60, 65), (62.8, 60)]}, 10),
        ({"foes": [ship("Murder", 60, 75)]}, 7),
        ({"foes": [ship("Murder", 60, 75.1)]}, 8),
        ({"foes": [[ship("Infidel", 60, 70), ship("Infidel", 65, 70)]]}, 6),
        ({"foes": [hulk("Murder", 60, 70)]}, 8),
        ({"foes": [ship("Murder", 150, order="lock-on")]}, 8),
        ({"flights": [salvo(1, 60, 70, EAST), wave(1, 60, 50, "bomber", "fighter")]}, 5),
        ({"flights": [salvo(0, 60, 70, EAST)]}, 8),
    ],
)
def test_markers_help_a_ship_to_disengage_and_enemies_hinder_it(terms, total):
    """F-DIS-1, F-LD-7"""
    assert needs(total, **terms)


def test_disengaging_never_passes_on_more_than_ten():
    """F-DIS-1, F-LD-5, case P16 without its asteroids"""
    assert needs(10, stand=ship("Lunar", leadership=9), blasts=[(60, 65), (60, 55), (64, 60)])


def test_the_test_waits_until_every_ship_has_moved():
    """F-DIS-1"""
    game = moving([ship("Lunar"), ship("Lunar", 50, 30)]).do("leave:a1").do("ahead")
    assert game.ship("a1").fate == "active"
    assert game.do("ahead", leadership=[4, 4]).ship("a1").fate == "disengaged"


def test_a_ship_that_disengages_is_gone_for_good():
    """F-DIS-2"""
    game = leaving(2).until("movement").until("movement").go()
    assert "a1" not in game.position.scene(None)
    assert (game.options["move"].input.pieces, game.offered("pick")) == (("a2",), set())


def test_a_ship_that_fails_neither_shoots_nor_launches_until_its_next_turn():
    """F-DIS-2"""
    game = leaving(12, foes=[ship("Emperor", 66, 80, EAST), ship("Murder", 130, 60)])
    assert game.go().asked == "pause"
    assert not any(key.startswith("a1") for key in game.go().offered("tubes"))
    game.until("shooting").until("shooting").go()
    assert "B1" in game.offered("fire")


def test_a_ship_that_fails_may_still_brace():
    """F-DIS-2"""
    game = leaving(12, flights=[salvo(1, 60, 80, NORTH)], braces=True).until("ordnance")
    assert game.go().asked == "brace"


def test_a_squadron_of_escorts_tests_once_and_leaves_together():
    """F-DIS-1"""
    game = moving([[ship("Sword"), ship("Sword", 50, 65)], STAYS]).do("leave:a1")
    game.do("ahead", leadership=[4, 4])
    assert [game.ship(key).fate for key in ("a1", "a2")] == ["disengaged"] * 2


def test_once_an_escort_has_left_the_rest_must_try_every_turn():
    """F-DIS-3"""
    game = moving([[ship("Sword", 50, 5), ship("Sword", 50, 10)], STAYS])
    game.sail(0, -90, 15, option="alone:a1").sail(15, leadership=[6, 6])
    game.until("movement").until("movement").until("shooting", leadership=[1, 1])
    assert game.ship("a2").fate == "disengaged"


def cruisers_parting(dice):
    pair = [ship("Lunar", leadership=6), ship("Lunar", 50, 65, leadership=9)]
    return moving([pair]).do("leave:a1").do("ahead", leadership=dice)


def test_a_capital_ship_leaves_its_squadron_alone_and_binds_nobody():
    """F-DIS-4, F-DIS-3"""
    game = cruisers_parting([3, 3]).until("movement").until("movement").until("shooting")
    assert [game.ship(key).fate for key in ("a1", "a2")] == ["disengaged", "active"]


def test_a_capital_ship_tests_on_its_own_leadership_and_drops_out_if_it_fails():
    """F-DIS-4"""
    game = cruisers_parting([3, 4]).until("movement").until("movement").go()
    game.do("order:lock-on", leadership=[1, 1])
    assert sorted(game.ship(key).order for key in ("a1", "a2")) == ["", "lock-on"]


def test_an_escort_that_has_left_binds_no_other_squadron():
    """F-DIS-3"""
    game = moving([ship("Sword"), ship("Sword", 50, 30, fate="disengaged")])
    assert game.do("ahead").rolls == []


def test_a_ship_that_fails_fires_no_nova_cannon():
    """F-DIS-2"""
    assert leaving(12, ship("Dominator"), [ship("Murder", 120)]).go().asked == "pause"
