"""Salvoes in flight, and the turrets that meet them."""

import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    EAST,
    SOUTH,
    WEST,
    Game,
    hulk,
    moving,
    salvo,
    ship,
    shooting,
    wave,
)
from tests.rules.harness import OK

OURS, THEIRS = ship("Lunar", 10, 110), ship("Murder", 170, 110)
SALVO = salvo(0, 30, 60, EAST)
BOARDERS = salvo(0, 30, 60, EAST, kind="boarding-torpedo", launched=1)


def running(*foes, friends=(), flights=(SALVO,), **terms):
    return Game([OURS, *friends], [*foes, THEIRS], "ordnance", flights=flights, **terms)


def test_a_salvo_runs_its_full_speed_in_every_ordnance_phase_until_it_leaves():  # F-TRP-1
    game = running(flights=[salvo(0, 100, 60, EAST)])
    assert game.go().where("f1") == (130, 60)
    assert game.until("claws").where("f1") == (160, 60)
    assert game.until("claws").flights == {}


def test_each_hit_ignores_shields_and_costs_one_strength():  # F-TRP-3, F-OD-4, case P17
    game = running(ship("Murder")).go(turrets=1, torpedoes=[4, 4, 4, 5, 5, 6], critical_chance=1)
    assert (game.damage("b1"), game.blasts) == (3, [])
    assert (game.flights["f1"].strength, game.where("f1")) == (3, (60, 60))


@pytest.mark.parametrize(("facing", "need"), [(WEST, 6), (SOUTH, 5), (EAST, 5)])
def test_a_salvo_meets_the_armour_of_the_side_that_it_comes_from(facing, need):  # F-TRP-3
    assert running(ship("Lunar", facing=facing)).go(rest=1).needs("torpedoes") == [need] * 6


def test_a_salvo_attacks_the_first_base_that_it_touches_and_then_the_next():  # F-OD-4, F-TRP-2
    game = running(ship("Murder", 55, 62.8), friends=[ship("Murder", 45, 60)])
    game.go(turrets=1, torpedoes=[5, 5, 5, 5, 1, 1, 5, 5], critical_chance=1)
    assert (game.damage("a2", "b1"), game.flights) == ([4, 2], {})


def test_a_salvo_misses_a_base_that_it_does_not_touch():  # F-TRP-2
    assert running(ship("Murder", 50, 62.9)).go().rolls == []


def test_a_salvo_attacks_a_ship_once_in_a_full_turn():  # F-TRP-4
    game = running(ship("Murder", 59, 60, EAST))
    assert game.go(rest=1).thrown("torpedoes") == 6
    assert game.until("ordnance").go().where("f1") == (90, 60)


@pytest.mark.parametrize(("die", "left"), [(5, ["f1"]), (6, [])])
def test_a_six_in_blast_markers_destroys_the_whole_salvo(die, left):  # F-TRP-5
    assert list(running(blasts=[(40, 60), (50, 60)]).go(blast=[die]).flights) == left


def test_one_hit_from_a_gun_destroys_the_whole_salvo():  # F-TRP-5
    game = shooting([ship("Gothic")], [THEIRS], flights=[salvo(1, 50, 80, EAST)])
    assert game.do("fire:f1", shooting=[6, 1, 1, 1]).flights == {}


@pytest.mark.parametrize(
    "other",
    [
        salvo(1, 50, 60, SOUTH, 1),
        salvo(0, 50, 60, SOUTH, 1, launched=1),
        wave(1, 50, 60, "fighter"),
    ],
)
def test_a_salvo_is_lost_with_any_salvo_or_fighter_that_it_touches(other):  # F-TRP-5
    assert running(flights=[SALVO, other]).go().flights == {}


def test_each_boarding_torpedo_that_hits_is_a_raid():  # F-TRP-7
    game = running(ship("Murder"), flights=[BOARDERS])
    game.go(turrets=1, torpedoes=[5, 5, 4, 4, 4, 4], hit_and_run=[3, 4])
    assert (game.damage("b1"), game.ship("b1").criticals) == (0, ("starboard", "port"))
    assert game.flights["f1"].strength == 4


def test_boarding_torpedoes_may_turn_forty_five_after_their_launch_phase():  # F-TRP-8
    game = running(flights=[BOARDERS])
    assert game.go().where("f1") == (60, 60)
    game.until("ordnance").go()
    assert [game.verdict(Draft("steer", angle=a)) for a in (45, 315, 46)] == [OK, OK, "F-TRP-8"]
    game.do(Draft("steer", angle=45))
    assert game.where("f1") == pytest.approx((81.21, 81.21), abs=0.01)


def test_boarding_torpedoes_ignore_friends_and_hulks():  # F-TRP-8
    others = [wave(0, 40, 60, "fighter"), salvo(0, 45, 60, SOUTH, kind="boarding-torpedo")]
    game = running(hulk("Murder", 55, 60), friends=[ship("Lunar")], flights=[BOARDERS, *others])
    assert (game.go().where("f1"), len(game.flights)) == ((60, 60), 3)


def test_each_turret_that_rolls_four_removes_one_strength():  # F-TUR-1
    game = running(ship("Styx")).go(turrets=[3, 4, 6], torpedoes=[1] * 4)
    assert game.flights["f1"].strength == 4


def test_turrets_fire_at_every_attack_of_one_kind():  # F-TUR-2
    game = running(ship("Murder"), flights=[SALVO, salvo(0, 50, 40, SOUTH)])
    assert game.go(rest=1).thrown("turrets") == 4


@pytest.mark.parametrize(("answer", "dice"), [("fire", [2, 0]), ("no", [0, 2])])
def test_in_one_phase_turrets_fire_at_torpedoes_or_at_craft(answer, dice):  # F-TUR-2, case R8
    game = running(ship("Lunar"), flights=[SALVO, wave(0, 50, 50, "bomber")]).go()
    assert (game.asked, game.seat) == ("turrets", 1)
    assert [game.do(key, rest=1).thrown("turrets") for key in (answer, "attack:b1")] == dice


def test_in_the_next_phase_turrets_choose_afresh():  # F-TUR-2
    game = running(ship("Lunar"), flights=[SALVO, wave(0, 35, 40, "bomber")]).go(rest=1)
    game.until("ordnance").go()
    assert game.do("attack:b1", rest=1).thrown("turrets") == 2


@pytest.mark.parametrize(
    ("target", "friends", "dice"),
    [
        (ship("Murder"), [ship("Styx", 50, 63.2)], 3),
        (ship("Murder"), [ship("Styx", 50, 63.3)], 2),
        (ship("Murder"), [ship("Styx", 50, 63.2, damage=4)], 2),
        (ship("Murder"), [ship("Styx", 50, 63.2, order="brace")], 3),
        (ship("Murder"), [ship("Kraken", 50, 63.2)], 2),
        (ship("Murder", damage=4), [ship("Styx", 50, 63.2)], 2),
        (ship("Kraken"), [ship("Styx", 50, 63.2)], 1),
        (ship("Murder"), [ship("Infidel", x, y) for x in (50, 51) for y in (57, 63)], 5),
    ],
)
def test_each_sound_friend_in_contact_lends_a_die_up_to_three(target, friends, dice):  # F-TUR-3
    assert running(target, *friends).go(rest=1).thrown("turrets") == dice


def test_a_helper_is_tied_to_the_same_choice():  # F-TUR-3
    game = running(
        ship("Murder"), ship("Styx", 50, 63.2), flights=[SALVO, wave(0, 50, 84.5, "bomber")]
    )
    assert game.go(rest=1).do("attack:b2", rest=1).thrown("turrets") == 0


def test_there_is_no_massing_in_the_middle_of_a_move():  # F-TUR-3
    fleet = [ship("Lunar"), ship("Lunar", 55, 63)]
    game = moving(fleet, flights=[salvo(1, 57.85, 60, SOUTH)]).sail(10, rest=1)
    assert game.thrown("turrets") == 2
