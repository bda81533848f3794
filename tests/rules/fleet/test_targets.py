import pytest

from tests.rules.fleet.bench import EAST, NORTH, hulk, salvo, ship, shooting, wave
from tests.rules.fleet.drills import armed, shared
from tests.rules.harness import OK

NEAR, FURTHER = ship("Murder", 50, 78, NORTH), ship("Murder", 60, 80, NORTH)
TO_PORT = ship("Murder", 50, 35)


def gothic(*theirs, **terms):
    """It has four lances a side."""
    return shooting([ship("Gothic")], list(theirs), **terms)


def split(game, *rows):
    shares = game.options["split"].input.shares
    return shared("split", **{share.id: row for share, row in zip(shares, rows, strict=True)})


def shields(game, *keys):
    return [game.shields(key) for key in keys]


def test_the_nearest_enemy_takes_no_test():
    """F-TGT-1"""
    game = gothic(NEAR, FURTHER).do("fire:B1", shooting=[4, 1, 1, 1])
    assert shields(game, "b1", "b2") == [1, 2]


@pytest.mark.parametrize(("dice", "left"), [([4, 4], [2, 1]), ([4, 5], [1, 2])])
def test_another_enemy_takes_a_test_and_a_failure_shoots_the_nearest(dice, left):
    """F-TGT-1"""
    game = gothic(NEAR, FURTHER).do("fire:B2", leadership=dice, shooting=[4, 1, 1, 1])
    assert shields(game, "b1", "b2") == left


@pytest.mark.parametrize("target", ["B1", "B2"])
def test_either_of_two_equally_near_enemies_takes_no_test(target):
    """F-TGT-1"""
    game = gothic(ship("Murder", 45, 80), ship("Murder", 55, 80))
    assert game.do(f"fire:{target}", shooting=[4, 1, 1, 1]).shields(target.lower()) == 1


def test_a_squadron_is_as_near_as_its_nearest_ship():
    """F-TGT-1"""
    game = gothic([ship("Infidel", 60, 85), ship("Infidel", 56, 74)], NEAR)
    assert game.do("fire:B3", leadership=[1, 1], shooting=1).thrown("leadership") == 2


def test_fire_all_that_bears_shoots_the_nearest_with_every_unit():
    """F-TGT-1"""
    game = shooting([ship("Gothic"), ship("Gothic", 62)], [NEAR, ship("Murder", 62, 80)])
    game.do("rest", shooting=[4, 1, 1, 1, 4, 4, 1, 1])
    assert shields(game, "b1", "b2") == [1, 0]


@pytest.mark.parametrize("target", ["B1", "B2"])
def test_the_other_broadside_is_free_while_the_nearest_is_engaged(target):
    """F-TGT-2"""
    game = gothic(NEAR, TO_PORT).do(f"fire:{target}", shooting=[4, 1, 1, 1] * 2)
    assert shields(game, "b1", "b2") == [1, 1]


def test_the_other_broadside_takes_a_test_if_the_nearest_is_not_engaged():
    """F-TGT-2"""
    game = gothic(NEAR, TO_PORT, flights=[salvo(1, 60, 80, EAST)])
    assert game.do("fire:f1", rest=1).thrown("leadership") == 2


def test_a_nearest_enemy_that_nothing_bears_on_hinders_nobody():
    """F-TGT-2"""
    assert gothic(NEAR, ship("Murder", 40)).do("fire:B1", shooting=1).thrown("shooting") == 4


def test_nearer_hulks_and_ordnance_are_passed_over_without_a_test():
    """F-TGT-3"""
    game = gothic(NEAR, hulk("Murder", 55, 70), flights=[wave(1, 45, 70, "bomber")])
    assert game.do("fire:B1", shooting=[4, 1, 1, 1]).shields("b1") == 1


@pytest.mark.parametrize(("y", "dice"), [(70, 0), (85, 2)])
def test_a_hulk_takes_a_test_unless_it_is_the_nearest(y, dice):
    """F-TGT-3"""
    game = gothic(NEAR, hulk("Murder", 56, y))
    assert game.do("fire:b2", rest=1).thrown("leadership") == dice


@pytest.mark.parametrize(("target", "dice"), [("f1", 0), ("f2", 2)])
def test_only_the_nearest_ordnance_takes_no_test_though_a_ship_is_nearer(target, dice):
    """F-TGT-4"""
    game = gothic(NEAR, flights=[salvo(1, 56, 82, EAST), wave(1, 44, 86, "bomber")])
    assert game.do(f"fire:{target}", rest=1).thrown("leadership") == dice
    assert game.needs("shooting") == [6] * 4


@pytest.mark.parametrize(("dice", "left"), [([4, 4], [1, 1]), ([4, 5], [0, 2])])
def test_fire_may_be_split_after_one_test(dice, left):
    """F-TGT-5, F-TGT-1"""
    game = gothic(NEAR, FURTHER)
    game.do(split(game, {"B1": 1, "B2": 3}), leadership=dice, shooting=[4, 4, 1, 1])
    assert shields(game, "b1", "b2") == left


def test_each_part_of_split_firepower_is_read_from_the_table():
    """F-TGT-5"""
    game = shooting([ship("Murder")], [NEAR, FURTHER])
    game.do(split(game, {"B1": 5, "B2": 5}), leadership=1, shooting=1)
    assert game.thrown("shooting") == 4 + 4


def test_fire_is_halved_before_it_is_split():
    """F-TGT-5"""
    game = shooting([ship("Gothic", order="retros")], [NEAR, FURTHER])
    rows = ({"B1": 1, "B2": 1}, {"B1": 1, "B2": 3})
    assert [game.verdict(split(game, row)) for row in rows] == [OK, "F-TGT-5"]


def test_splitting_gains_nothing_by_rounding_up_twice():
    """F-TGT-5, F-ORD-13: firepower 16, halved twice, is 4 however its mounts are listed."""
    theirs = [NEAR, ship("Murder", 100, 60), ship("Murder", 55, 110)]
    game = shooting([ship("Carnage", damage=4, order="brace")], theirs)
    assert sum(share.total for share in game.options["split"].input.shares) == 4


def test_a_ship_fires_only_one_volley():
    """F-TGT-5"""
    assert gothic(NEAR).do("fire:B1", shooting=1).state.stage == "launching"


def test_the_owner_picks_which_unit_fires_first():
    """F-TGT-6"""
    game = shooting([ship("Gothic"), ship(armed("lance", 1), 55)], [NEAR]).do("pick:A2")
    assert game.do("fire:B1", shooting=1).thrown("shooting") == 1
    assert game.do("fire:B1", shooting=1).thrown("shooting") == 4


def test_a_unit_that_has_begun_finishes_before_the_next():
    """F-TGT-6"""
    game = shooting([ship("Dominator"), ship("Gothic", 55)], [NEAR, ship("Murder", 120)])
    assert game.offered("pick") == {"A2"}
    game.do("fire:B1", shooting=1)
    assert (game.offered("nova"), game.offered("pick")) == ({"a1"}, set())
    assert game.do("hold").offered("nova") == set()
