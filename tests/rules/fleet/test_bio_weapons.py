"""Bio-plasma, pyro-acid, feeder tentacles and massive claws."""

import pytest

from tests.rules.fleet.bench import NORTH, WEST, Game, moving, profile, ship, shooting
from tests.rules.fleet.brood import CLAWED, CRUISER, FEEDER, HIVE, guided, spat_at
from tests.rules.harness import OK

PREY = ship("Lunar", 63.2, 60)  # touched after a run of 10
ORDERS = ["lock-on", "reload", "new-heading", "brace"]
HOLDER = guided(CLAWED, 60, 60, holding="b1")


def closing(kind, *prey, **marks):
    return moving([guided(kind, **marks)], list(prey or [PREY]))


def test_bio_plasma_hits_on_four_past_armour_shields_and_turrets():  # F-BIO-1
    game = spat_at(ship("Lunar")).do("fire:B1", shooting=[3, 4], critical_chance=1)
    assert (game.damage("b1"), game.blasts, game.thrown("turrets")) == (1, [], 0)


@pytest.mark.parametrize(("x", "asked"), [(51, "shoot"), (51.1, "pause")])
def test_bio_plasma_reaches_fifteen(x, asked):  # F-BIO-1
    assert spat_at(ship("Lunar", x, 60)).asked == asked


@pytest.mark.parametrize(("order", "dice", "again"), [("retros", 2, 0), ("lock-on", 4, 4)])
def test_orders_affect_bio_plasma_as_they_do_lances(order, dice, again):  # F-BIO-1
    game = shooting([ship(profile("Hive ship", "Prow bio-plasma"), order=order)], [PREY])
    game.do("fire:B1", rest=1)
    assert (game.thrown("shooting"), game.thrown("lock_on")) == (dice, again)


def acid_at(kind, **dice):
    game = shooting([ship(CRUISER)], [ship(kind, 70, 60)])
    return game.do("fire:B1", **dice)


def test_pyro_acid_is_an_ordinary_battery_until_it_scores_a_critical():  # F-PYR-1
    game = acid_at("Murder", shooting=[5, 5, 5, 4, 4, 4], critical_chance=[5])
    assert (game.damage("b1"), len(game.blasts), game.ship("b1").criticals) == (1, 2, ())


def test_each_acid_critical_also_starts_a_fire():  # F-PYR-1, case R23
    game = acid_at("Murder", shooting=[5] * 4 + [1] * 2, critical_chance=6, critical=[2, 2, 3, 4])
    assert {"port armament damaged", "fire ×3"} <= game.marks("b1")


def test_on_a_bio_ship_the_fire_is_a_heavy_wound():  # F-PYR-1
    game = acid_at(HIVE, shooting=[5] * 5 + [1], critical_chance=[6], critical=[2, 2])
    assert game.marks("b1") == {"port armament wounded", "heavy wound"}


@pytest.mark.parametrize(
    ("die", "damage", "raids"), [(1, 0, 1), (2, 0, 2), (3, 0, 3), (4, 1, 1), (5, 1, 1), (6, 1, 1)]
)
def test_tentacles_raid_or_do_damage_past_shields(die, damage, raids):  # F-TEN-1, case P37
    game = closing(FEEDER).sail(10, tentacles=[die], hit_and_run=[2] * raids, rest=1)
    assert (game.damage("b1"), game.thrown("critical_chance")) == (damage, damage)
    assert game.ship("b1").criticals == ("starboard",) * raids


def test_each_set_of_tentacles_rolls():  # F-TEN-1
    twice = profile("Tyranid cruiser", "Prow feeder tentacles", "Thorax feeder tentacles")
    assert closing(twice).sail(10, tentacles=[4, 4], rest=1).damage("b1") == 2


@pytest.mark.parametrize("kind", [FEEDER, CLAWED])
def test_neither_strikes_outside_the_front_arc(kind):  # F-TEN-1, F-CLW-1
    game = closing(kind, ship("Lunar", 56, 63)).sail(15)
    assert (len(game.blasts), game.rolls) == (1, [])


@pytest.mark.parametrize(
    ("kind", "dice"), [(FEEDER, {"tentacles": [4]}), (CLAWED, {"claws": [4, 1]})]
)
def test_there_is_one_victim_a_turn_and_the_ship_carries_on(kind, dice):  # F-TEN-2, F-CLW-2
    game = closing(kind, ship("Lunar", 55, 60), ship("Lunar", 60, 60)).sail(15, rest=1, **dice)
    assert (game.damage("b1", "b2"), game.where("a1")) == ([1, 0], (65, 60))  # F-CLW-1


def test_a_ship_that_has_fed_may_still_shoot_and_launch():  # F-TEN-2, case P37
    armed = ("Prow feeder tentacles", "Thorax boarding torpedoes", "Side pyro-acid")
    game = closing(profile("Tyranid cruiser", *armed), PREY, ship("Lunar", 65, 80))
    assert game.sail(10, tentacles=[4], rest=1).do("no").go().offered("fire") == {"B2"}
    assert game.do("hold").go().offered("tubes")


@pytest.mark.parametrize("order", ORDERS)
def test_orders_make_no_difference_to_either(order):  # F-TEN-2, F-CLW-1
    assert closing(FEEDER, order=order).sail(10, tentacles=[4], rest=1).damage("b1") == 1
    assert closing(CLAWED, order=order).sail(10, claws=[4, 1], rest=1).thrown("lock_on") == 0


@pytest.mark.parametrize(
    ("kind", "dice"), [(FEEDER, {"tentacles": [4]}), (CLAWED, {"claws": [4, 1]})]
)
def test_only_the_bio_ships_own_move_strikes_even_if_it_begins_in_contact(kind, dice):  # F-TEN-3
    game = moving([ship("Lunar")], [ship(kind, 63.2, 60)]).sail(10)
    assert game.rolls == []
    game = moving([guided(kind, 60, 60)], [PREY])
    assert game.sail(10, rest=1, **dice).damage("b1") == 1


def test_claws_hit_on_four_past_armour_and_shields_and_may_be_critical():  # F-CLW-1
    game = closing(CLAWED).sail(10, claws=[3, 4], critical_chance=[6], critical=[3, 4])
    assert (game.damage("b1"), game.shields("b1"), game.ship("b1").criticals) == (1, 1, ("fire",))


def test_each_pair_of_claws_rolls_two_dice():  # F-CLW-1
    twice = profile("Tyranid cruiser", "Prow massive claws", "Thorax massive claws")
    assert closing(twice).sail(10, claws=1).thrown("claws") == 4


def test_two_hits_take_hold_and_stop_the_ship():  # F-CLW-2
    game = closing(CLAWED).sail(15, claws=[4, 4], critical_chance=1)
    assert (game.where("a1"), game.damage("b1")) == ((60, 60), 2)
    assert "held" in game.marks("b1")


def test_ships_of_one_type_stay_put_while_held():  # F-CLW-2, F-CLW-3
    game = Game([HOLDER], [PREY]).until("movement", claws=1).until("shooting")
    assert (game.where("a1"), game.where("b1"), game.ship("a1").holding) == (
        (60, 60),
        (63.2, 60),
        "b1",
    )


def test_the_larger_type_moves_at_half_speed_and_drags_the_other():  # F-CLW-3, F-CLW-4
    game = moving([HOLDER], [ship("Retribution", 64.6, 60, NORTH)], seat=1)
    assert [game.judge(10), game.judge(10.1)] == [OK, "F-CLW-3"]
    assert (game.sail(10).where("a1"), game.where("b1")) == ((60, 50), (64.6, 50))


def test_both_shoot_at_half_strength():  # F-CLW-3
    game = shooting([HOLDER], [PREY]).do("fire:B1", shooting=1)
    assert game.thrown("shooting") == 4  # firepower 4, closing and within 15
    game = shooting([HOLDER], [ship("Gothic", 63.2, 60, NORTH)], seat=1)
    assert game.do("fire:A1", shooting=1).thrown("shooting") == 2


@pytest.mark.parametrize(("holding", "cannon"), [("", {"b1"}), ("b1", set())])
def test_a_held_ship_cannot_fire_a_nova_cannon(holding, cannon):  # F-CLW-3
    fleet = [ship(CLAWED, 80, 63.2, NORTH, holding=holding), ship(HIVE, 30, 60)]
    assert shooting(fleet, [ship("Dominator", 80, 60, WEST)], seat=1).offered("nova") == cannon


@pytest.mark.parametrize("seat", [0, 1])
def test_either_may_board_the_other(seat):  # F-CLW-3
    game = moving([HOLDER], [PREY], seat=seat).do("ahead")
    assert (game.asked, game.seat) == ("board", seat)


def test_the_victim_cannot_disengage():  # F-CLW-3
    assert moving([guided(CLAWED, 60, 60)], [PREY], seat=1).offered("leave") == {"b1"}
    assert moving([HOLDER], [PREY], seat=1).offered("leave") == set()


@pytest.mark.parametrize("seat", [0, 1])
@pytest.mark.parametrize(("dice", "damage"), [([1, 3], 0), ([4, 3], 1), ([4, 4], 3)])
def test_claws_crush_in_every_end_phase_and_two_hits_add_a_third(seat, dice, damage):  # F-CLW-4
    game = Game([HOLDER], [PREY], "claws", seat=seat).go(claws=dice, rest=1)
    assert (game.damage("b1"), game.ship("a1").holding) == (damage, "b1")


def test_the_hold_ends_when_the_victim_is_destroyed():  # F-CLW-2
    foes = [ship("Lunar", 63.2, 60, damage=7), ship("Lunar", 170, 10)]
    assert Game([HOLDER], foes, "claws").go(claws=4, catastrophe=1).ship("a1").holding == ""


def test_a_crippled_holder_lets_go():  # F-CLW-4
    holder = ship(CLAWED, 60, 60, holding="b1", damage=2)
    game = shooting([holder], [PREY, ship("Gothic", 60, 40)], seat=1)
    game.do("fire:A1", shooting=[4, 4, 4, 1], critical_chance=1)
    assert (game.damage("a1"), game.ship("a1").holding) == (3, "")


def test_claws_that_did_not_take_hold_do_not_crush():  # F-CLW-4
    assert Game([ship(CLAWED, 60, 60)], [PREY], "claws").go().rolls == []


def test_claws_that_kill_hold_nothing_and_the_ship_carries_on():  # F-CLW-2
    game = closing(CLAWED, ship("Sword", 63.2, 60), ship("Lunar", 170, 10)).sail(15, claws=[4, 4])
    assert (game.ship("a1").holding, game.where("a1")) == ("", (65, 60))


def test_claws_are_kept_for_another_victim_if_tentacles_kill_the_first():  # F-TEN-2, F-CLW-1
    both = profile("Tyranid cruiser", "Prow massive claws", "Thorax feeder tentacles")
    game = closing(both, ship("Sword", 55, 60), ship("Lunar", 62, 60))
    assert game.sail(15, tentacles=[4], claws=[4, 1], rest=1).damage("b1", "b2") == [1, 1]
