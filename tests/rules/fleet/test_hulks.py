from itertools import combinations
from math import dist

import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    SOUTH,
    Game,
    exact,
    hulk,
    moving,
    salvo,
    ship,
    shooting,
    wave,
)
from tests.rules.fleet.drills import BYSTANDER, broadside, struck, two_dice, volley
from tests.rules.harness import OK

DYING = ship("Lunar", damage=7, criticals=("shields",))


def destroyed(score, target=DYING, **dice):
    """b1, at (50, 80), has just lost its last hit."""
    return struck(target, 1, catastrophe=two_dice(score), **dice)


@pytest.mark.parametrize(
    ("score", "mark"),
    [(2, "drifting hulk"), (6, "drifting hulk"), (7, "blazing hulk"), (8, "blazing hulk")],
)
def test_up_to_eight_leaves_a_hulk_with_one_marker(score, mark):
    """F-CAT-1, and the last part of case R19"""
    game = destroyed(score)
    assert (game.marks("b1"), len(game.blasts)) == ({mark}, 1)


@pytest.mark.parametrize(("kind", "hits"), [("Lunar", 8), ("Dauntless", 6), ("Emperor", 12)])
@pytest.mark.parametrize(("score", "share"), [(9, 0.5), (11, 0.5), (12, 1)])
def test_an_overload_has_half_the_ships_hits_and_an_implosion_all(kind, hits, score, share):
    """F-CAT-1, and the last part of case R19"""
    game = exploding([ship("Lunar", 60, 80)], kind=kind, hits=hits)
    game.go(catastrophe=two_dice(score), burst=[4] * 3, shooting=3)
    assert game.needs("shooting") == [4] * int(hits * share)
    assert (len(game.blasts), "b1" in game.position.scene(None)) == (hits * share, False)


def exploding(foes=(), friends=(), flights=(), kind="Lunar", hits=8):
    """b1 is about to burn to death, which rolls no dice of its own."""
    theirs = [ship(kind, 50, 80, damage=hits - 1, criticals=("fire",)), *foes, BYSTANDER]
    return Game([*friends, ship("Lunar", 5, 5)], theirs, "fires", flights=flights)


def overload(game, **dice):
    """Strength 4, over 10 cm."""
    return game.go(catastrophe=[4, 5], burst=[3, 3, 4], **dice)


def test_an_explosion_strikes_both_sides_out_to_one_radius_from_stem_to_stem():
    """F-CAT-2, F-SHD-3"""
    game = exploding([ship("Lunar", 60, 80), ship("Emperor", 50, 90.01)], [ship("Lunar", 40, 80)])
    overload(game, shooting=4, critical_chance=1)
    assert (game.damage("a1", "b2", "b3"), game.shields("b3")) == ([2, 2, 0], 4)


def test_an_explosion_passes_through_a_hulk():
    """F-CAT-2"""
    game = exploding([ship("Lunar", 60, 80), hulk("Lunar", 55, 80)])
    assert overload(game, shooting=1).thrown("shooting") == 4 + 4


def test_an_explosions_own_markers_take_no_shield_down_before_it_strikes():
    """F-CAT-2"""
    game = overload(exploding([ship("Lunar", 53.5, 80)]), shooting=[4, 4, 1, 1])
    assert game.damage("b2") == 0


@pytest.mark.parametrize(("die", "left"), [(5, ["f1"]), (6, [])])
def test_an_explosion_hits_ordnance_on_sixes(die, left):
    """F-CAT-2"""
    game = overload(exploding(flights=[salvo(1, 58, 80, EAST)]), shooting=[die, 1, 1, 1])
    assert list(game.flights) == left


def test_one_explosion_can_set_off_another():
    """F-CAT-1, F-CAT-2"""
    game = exploding([ship("Lunar", 60, 80, damage=7), ship("Lunar", 70, 80)])
    game.go(catastrophe=[4, 5] * 2, burst=[3, 3, 4] * 2, shooting=4, critical_chance=1)
    assert (game.ship("b2").fate, game.damage("b3")) == ("destroyed", 2)


def test_an_explosions_markers_pack_round_its_spot_without_overlapping():
    """F-CAT-3"""
    target = ship("Emperor", damage=11, criticals=("shields",))
    markers = destroyed(12, target, burst=1).blasts
    assert (len(markers), (50, 80) in markers) == (12, True)
    assert min(dist(*pair) for pair in combinations(markers, 2)) >= 2.5
    for marker in markers:
        assert min(dist(marker, other) for other in markers if other != marker) < 2.6


def adrift(x=50, fate="hulk", **terms):
    return Game([hulk("Lunar", x, fate=fate), ship("Lunar", 5, 5)], [BYSTANDER], **terms)


def test_a_hulk_drifts_4d6_ahead_and_then_gets_a_marker():
    """F-HLK-1"""
    game = adrift().go(drift=[1, 2, 3, 6])
    (marker,) = game.blasts
    assert (game.where("a1"), dist(marker, (62, 60)) <= 2.85) == ((62, 60), True)


def test_a_hulk_drifts_in_each_of_its_owners_turns_and_no_others():
    """F-HLK-1"""
    game = adrift().go(drift=2).until("movement").until("movement")
    assert game.where("a1") == (58, 60)
    assert (game.go(drift=2).where("a1"), len(game.blasts)) == ((66, 60), 2)


@pytest.mark.parametrize(("score", "fate"), [(6, "hulk"), (7, "blazing"), (9, "destroyed")])
def test_a_blazing_hulk_rolls_again_after_each_drift(score, fate):
    """F-CAT-1"""
    game = adrift(fate="blazing").go(drift=2, catastrophe=two_dice(score), rest=1)
    assert (game.ship("a1").fate, game.where("a1")) == (fate, (58, 60))


@pytest.mark.parametrize(("facing", "needs"), [(NORTH, [6] * 7), (SOUTH, [5] * 5)])
def test_a_hulk_keeps_its_armour(facing, needs):
    """F-HLK-2"""
    game = broadside("Murder", hulk("Lunar"), facing=facing, foes=[BYSTANDER])
    assert volley(game, "b1") == needs


@pytest.mark.parametrize(("dice", "rolls"), [([1] * 6, 0), ([5, 1, 1, 1, 1, 1], 1), ([6] * 6, 1)])
def test_a_ship_that_hits_a_hulk_forces_one_roll_with_no_shield_in_the_way(dice, rolls):
    """F-HLK-2, F-HLK-3"""
    game = broadside("Lunar", hulk("Murder"), foes=[BYSTANDER])
    game.do("fire:b1", shooting=dice, rest=4)
    assert game.thrown("catastrophe") == 2 * rolls
    assert game.ship("b1").fate == ("blazing" if rolls else "hulk")


def test_each_ship_that_hits_a_hulk_forces_its_own_roll():
    """F-HLK-3"""
    game = broadside("Gothic", hulk("Murder"), friends=[ship("Gothic", 55)], foes=[BYSTANDER])
    for _ in range(2):
        assert game.do("fire:b1", shooting=6, catastrophe=1).thrown("catastrophe") == 2


def test_hits_to_spare_from_the_killing_volley_force_no_second_roll():
    """F-HLK-3"""
    game = broadside("Lunar", DYING, foes=[BYSTANDER])
    assert game.do("fire:B1", shooting=6, catastrophe=1).thrown("catastrophe") == 2


def test_a_wave_meets_no_turrets_at_a_hulk_and_forces_one_roll():
    """F-HLK-2, F-HLK-3"""
    flights = [wave(0, 70, 60, "bomber", "bomber")]
    game = Game([ship("Lunar")], [hulk("Murder", 80), BYSTANDER], "ordnance", flights=flights)
    game.go().do("attack:b1", bomber_runs=[2, 1], bombs=[6, 6, 6], catastrophe=[3, 4])
    assert game.ship("b1").fate == "blazing"


def test_its_own_side_may_neither_shoot_nor_board_a_hulk():
    """F-HLK-4"""
    game = moving([ship("Lunar"), hulk("Lunar", 65, 62, done=("moved",))]).sail(15)
    assert (game.asked, game.go().asked) == ("pause", "pause")


def test_its_own_side_may_not_aim_torpedoes_at_a_hulk():
    """F-HLK-4"""
    ours = [ship("Lunar"), hulk("Lunar", 70)]
    game = Game(ours, [ship("Murder", 110, 80)], "launching").go()
    option = f"tubes:{min(game.offered('tubes'))}"
    assert [game.verdict(Draft(option, angle=angle)) for angle in (0, 20)] == ["F-HLK-4", OK]
    for loose in (option, Draft(option, to=exact(70, 60))):
        assert game.verdict(loose) == OK


def test_a_stray_torpedo_still_hits_its_own_sides_hulk():
    """F-HLK-4"""
    game = adrift(stage="ordnance", flights=[salvo(0, 30, 60, EAST, 2)])
    assert game.go(torpedoes=[5, 1], catastrophe=[3, 4], rest=1).ship("a1").fate == "blazing"


def test_a_hulk_that_drifts_off_the_table_is_lost():
    """F-HLK-5"""
    game = adrift(175, "blazing").go(drift=2)
    assert ("a1" in game.position.scene(None), game.blasts) == (False, [])
    assert game.ship("a1").fate == "destroyed"


def test_a_squadron_that_hits_a_hulk_forces_one_roll():
    """F-HLK-3"""
    game = shooting([[ship("Gothic"), ship("Gothic", 55)]], [hulk("Murder", 50, 80), BYSTANDER])
    assert game.do("fire:b1", shooting=6, catastrophe=1).thrown("catastrophe") == 2


def test_a_hulk_drifts_through_blast_markers_unslowed_and_unharmed():
    """F-HLK-1"""
    assert adrift(blasts=[(55, 60)]).go(drift=3).where("a1") == (62, 60)
