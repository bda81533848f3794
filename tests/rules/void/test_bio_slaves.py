import pytest

from tests.rules.void.bench import OK, Game, aim, duel, point
from tests.rules.void.stock import HAIR, SOLDIER, apart, phazon, radius, unit


def combat(friend, *others):
    """A Stinger, and b1 in combat with a2."""
    ours = [unit("Stinger"), unit(friend, 20 + apart(SOLDIER, friend))]
    return Game(ours, [unit(SOLDIER, 20), *others]).activate()


def test_a_unit_shoots_into_its_hybrids_combat_with_no_check():
    """V-KOR-1"""
    game = combat("Reaper").do("shoot:b1", hit=[6, 1], side=[1], wound=[6])
    assert game.alive("a2") == []


def test_a_hybrids_combat_may_be_picked_past_a_nearer_enemy():
    """V-KOR-1, V-SHT-2"""
    assert combat("Reaper", unit(SOLDIER, 10, 20)).offered("shoot") == {"b1", "b2"}


def test_a_unit_may_shoot_its_own_hybrids_but_not_its_pure_strain():
    """V-KOR-1"""
    friends = [unit("Reaper", 15, 20), unit("Brood", 15, 28)]
    game = duel("Stinger", SOLDIER, 9, friends=friends).activate().do("slaves")
    assert game.offered("shoot") == {"a2"}
    assert game.do("shoot:a2", hit=[6, 1], wound=[6]).alive("a2") == []


@pytest.mark.parametrize("pure", ["Brood", "Larvan", "Phazon", "Broodmaster"])
def test_nobody_fires_into_a_pure_strains_combat(pure):
    """V-KOR-1"""
    assert combat(pure).verdict("shoot:b1") == "V-KOR-1"


@pytest.mark.parametrize(("friend", "verdict"), [("Reaper", OK), ("Brood", "V-KOR-1")])
def test_a_template_may_cover_hybrids_but_no_pure_strain(friend, verdict):
    """V-KOR-1"""
    game = duel("Phazon", SOLDIER, 3, friends=[unit(friend, 17, 25.5)]).activate().do("shoot:b1")
    assert game.verdict(aim(5)) == verdict


def test_a_template_over_hybrids_takes_no_check():
    """V-KOR-1, V-TPL-3"""
    game = duel("Phazon", SOLDIER, 3, friends=[unit("Reaper", 17)]).activate().do("shoot:b1")
    assert game.do(aim(0), wound=10).alive("a2") == []


@pytest.mark.parametrize(("past", "verdict"), [(HAIR, OK), (-HAIR, "V-KOR-1")])
def test_a_shockwave_at_its_largest_must_spare_the_pure_strain(past, verdict):
    """V-KOR-1"""
    brood = unit("Brood", 25, 24 + 2.5 + radius("Brood") + past)
    game = Game([unit(phazon("shockwave")), brood], [unit(SOLDIER, 25, 21, n=3)]).activate()
    assert game.verdict(point("shockwave", 25, 24)) == verdict


def test_a_phazon_cannot_catch_itself_in_its_shockwave():
    """V-KOR-1"""
    game = duel(phazon("shockwave"), SOLDIER, 3).activate()
    assert game.verdict(point("shockwave", 13, 24)) == "V-KOR-1"


@pytest.mark.parametrize(("friend", "asked"), [("Reaper", True), ("Brood", False)])
def test_a_sonic_attack_may_not_touch_a_pure_strain(friend, asked):
    """V-KOR-1"""
    game = duel("Broodmaster", "Brood", 0, friends=[unit(friend, 8)]).activate()
    assert (game.do("fight", rest=1).asked == "sonic") == asked


def test_hybrids_that_share_a_combat_with_a_pure_strain_cannot_be_shot():
    """V-KOR-1"""
    reaper = unit("Reaper", 20 - apart(SOLDIER, "Reaper"))
    ours = [unit("Stinger"), reaper, unit("Brood", 20 + apart(SOLDIER, "Brood"))]
    game = Game(ours, [unit(SOLDIER, 20), unit(SOLDIER, 10, 10)]).activate()
    assert game.open == {"move", "rush", "shoot:b2", "hold", "done"}
