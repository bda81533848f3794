"""Squadrons in play."""

import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    SOUTH,
    Game,
    moving,
    point,
    salvo,
    ship,
    shooting,
)
from tests.rules.fleet.drills import two_dice
from tests.rules.harness import OK

THEIRS = ship("Murder", 170, 60)


def abreast(kind, *ys, x=50, **marks):
    return [ship(kind, x, y, **marks) for y in ys]


def new_turn(squadron):
    return Game([squadron], [THEIRS], "start").go().go()


def orders(game, count):
    return [game.ship(f"a{n}").order for n in range(1, count + 1)]


@pytest.mark.parametrize(("y", "order"), [(60, "lock-on"), (60.1, "")])
def test_orders_reach_along_a_chain_of_fifteen_but_not_a_stray(y, order):  # F-SQN-3
    game = new_turn(abreast("Sword", 30, 45, y)).do("order:lock-on", leadership=[4, 4])
    assert orders(game, 3) == ["lock-on", "lock-on", order]


def test_a_stray_must_rejoin():  # F-SQN-3
    game = new_turn(abreast("Sword", 30, 40, 62)).sail(15, option="alone:a1")
    game.sail(15, option="alone:a2")
    assert [game.judge(15), game.judge(0, -45, 15)] == ["F-SQN-3", OK]


@pytest.mark.parametrize(
    ("best", "blasts", "most"),
    [({}, [], 9), ({}, [(47.2, 50)], 8), ({"fate": "destroyed", "damage": 8}, [], 6)],
)
def test_one_check_on_the_best_surviving_leadership_serves_all(best, blasts, most):  # F-SQN-4
    squadron = [
        *abreast("Lunar", 50, 60, leadership=6),
        ship("Lunar", 50, 70, leadership=9, **best),
    ]
    for total, order in ((most, "retros"), (most + 1, "")):
        game = moving([squadron], blasts=blasts).do("order:retros", leadership=two_dice(total))
        assert orders(game, 2) == [order] * 2


def test_a_squadron_rolls_once_for_all_ahead_full():  # F-SQN-4
    game = moving([abreast("Lunar", 50, 60)]).do(
        "order:full-ahead", leadership=1, full_ahead=[2] * 4
    )
    assert [game.where("a1"), game.where("a2")] == [(78, 50), (78, 60)]


def test_a_squadron_braces_as_one():  # F-SQN-4
    game = shooting([ship("Gothic", 50, 30)], [abreast("Murder", 50, 64)], braces=True)
    game.do("fire:B1").do("brace", leadership=[4, 4], shooting=1)
    assert [game.ship(key).order for key in ("b1", "b2")] == ["brace"] * 2


def test_members_pool_their_firepower():  # F-SQN-5
    game = shooting([abreast("Sword", 56, 60, 64)], [ship("Murder", 70, 60)])
    assert game.do("fire:B1", shooting=1).thrown("shooting") == 8  # firepower 12; apart, 9 dice


def test_members_on_different_columns_pool_by_column():  # F-SQN-5
    squadron = [ship("Sword", 52, 50), ship("Sword", 52, 49), ship("Sword", 58, 42)]
    game = shooting([squadron], [ship("Murder", 70, 60)])
    assert game.do("fire:B1", shooting=1).thrown("shooting") == 6 + 1


def test_a_member_that_cannot_reach_the_main_target_shoots_another():  # F-SQN-5
    game = shooting([abreast("Sword", 50, 64)], [ship("Murder", 50, 30), ship("Murder", 50, 90)])
    game.do("fire:B1", shooting=5)
    assert (game.shields("b1"), game.shields("b2")) == (1, 1)


def test_escorts_total_and_then_halve_but_capital_ships_halve_one_by_one():  # F-SQN-6
    game = shooting([abreast("Iconoclast", 58, 62, order="retros")], [ship("Lunar", 70, 60)])
    assert game.do("fire:B1", shooting=1).thrown("shooting") == 2  # firepower 3, not 4
    game = shooting([abreast("Dauntless", 58, 62, order="retros")], [ship("Murder", 70, 60)])
    assert game.do("fire:B1", shooting=1).thrown("shooting") == 4  # strength 2 and 2, not 3


def test_losses_never_halve_an_escort_squadrons_fire():  # F-SQN-6
    squadron = [ship("Sword"), *abreast("Sword", 64, 68, fate="destroyed", damage=1)]
    game = shooting([squadron], [ship("Murder", 70, 60)])
    assert game.do("fire:B1", shooting=1).thrown("shooting") == 3


@pytest.mark.parametrize(("option", "dice"), [("fire:B1", 6), ("fire:B1:5", 2)])
def test_the_firer_picks_an_aspect_and_hurts_none_on_a_harder_one(option, dice):  # F-SQN-7
    foes = [[ship("Infidel", 50, 80, NORTH), ship("Infidel", 50, 86, EAST)]]
    game = shooting([ship("Dominator")], foes).do(option, shooting=6)
    assert (game.thrown("shooting"), game.damage("b1", "b2")) == (dice, [1, 0])


def test_a_harder_aspect_can_hurt_members_on_easier_ones():  # F-SQN-7
    foes = [[ship("Infidel", 50, 80, SOUTH), ship("Infidel", 50, 86, NORTH)]]
    assert shooting([ship("Dominator")], foes).do("fire:B1", shooting=6).damage("b1", "b2") == [
        1,
        1,
    ]


def test_only_members_in_range_can_die_and_none_can_be_singled_out():  # F-SQN-7, case P29
    foes = [abreast("Infidel", 78, 84, 90, 96, 102, facing=NORTH)]
    game = shooting([[ship("Dominator", 50, 60), ship("Dominator", 50, 60)]], foes)
    assert game.offered("fire") == {"B1"}
    game.do("fire:B1", shooting=[6] * 10 + [1] * 2)
    assert game.damage("b1", "b2", "b3", "b4", "b5") == [1, 1, 1, 0, 0]


def test_hits_fall_on_the_nearest_in_arc_until_it_dies():  # F-SQN-8, case P27
    foes = [[ship("Sword", 62, 66), ship("Sword", 50, 86), ship("Sword", 55, 77)]]
    game = shooting([ship("Gothic")], foes).do("fire:B1", shooting=[4, 4, 4, 1])
    assert (game.damage("b1", "b2", "b3"), game.shields("b1"), game.shields("b2")) == (
        [0, 0, 1],
        1,
        0,
    )


def test_a_critical_that_finishes_a_capital_ship_passes_the_next_hit_on():  # F-SQN-8
    bare = {"criticals": ("shields",)}
    foes = [[ship("Murder", 50, 75, damage=6, **bare), ship("Murder", 56, 85, **bare)]]
    game = shooting([ship("Gothic")], foes)
    game.do(
        "fire:B1", shooting=[4, 4, 1, 1], critical_chance=[6, 1], critical=[3, 3], catastrophe=1
    )
    assert game.damage("b1", "b2") == [8, 1]


def test_with_mixed_armour_each_die_goes_to_the_nearest_that_it_can_hurt():  # F-SQN-9
    foes = [[ship("Infidel", 50, 80, NORTH), ship("Iconoclast", 50, 87, NORTH)]]
    game = shooting([ship("Dominator")], foes).do("fire:B1", shooting=[5, 4, 4, 3, 3, 3])
    assert (game.needs("shooting"), game.damage("b1", "b2"), game.shields("b1")) == (
        [4] * 6,
        [0, 1],
        0,
    )


def test_torpedoes_and_a_nova_shell_hurt_only_the_members_touched():  # F-SQN-10
    foes = [abreast("Infidel", 60, 68, x=90)]
    game = Game([ship("Lunar")], foes, "ordnance", flights=[salvo(0, 70, 60, EAST)])
    assert game.go(turrets=1, torpedoes=6).damage("b1", "b2") == [1, 0]
    game = shooting([ship("Dominator")], foes).do(point("nova:a1", 90, 60), rest=6)
    assert game.damage("b1", "b2") == [1, 0]


def test_boarders_fight_only_the_member_touched():  # F-SQN-10
    game = Game([ship("Lunar", boarding="b1")], [abreast("Infidel", 60, 68, x=53)], "boarding")
    assert game.go(boarding=[6, 1]).damage("b1", "b2") == [1, 0]


def launching(squadron):
    return Game([squadron], [THEIRS], "launching").go()


def test_touching_members_may_merge_a_salvo_that_runs_from_the_rearmost():  # F-SQN-11
    assert launching(abreast("Cobra", 60, 63.3)).offered("joint") == set()
    game = launching([ship("Cobra", 53.2, 60), ship("Cobra")])
    game.do(Draft("joint:A1:torpedo", angle=0)).go()
    assert [(each.strength, game.where(key)) for key, each in game.flights.items()] == [
        (4, (80, 60))
    ]


def test_a_merged_salvo_must_lie_in_every_launchers_arc():  # F-SQN-11
    game = launching([ship("Cobra"), ship("Cobra", 53.2, 60, 30)])
    verdicts = [game.verdict(Draft("joint:A1:torpedo", angle=angle)) for angle in (40, 350, 340)]
    assert verdicts == [OK, OK, "F-TRP-1"]


@pytest.mark.parametrize(("y", "merges"), [(63.2, True), (63.3, False)])
def test_touching_members_may_merge_their_waves(y, merges):  # F-SQN-11
    game = launching(abreast("Devastation", 60, y)).do("bays:a1").do("bays:a2").go()
    assert ("merge" in game.options) == merges
    if merges:
        assert [len(each.craft) for each in game.do("merge").flights.values()] == [8]
