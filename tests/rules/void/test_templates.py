import pytest

from rules.void.profiles import Band, Teardrop, Weapon
from tests.rules.void.bench import OK, Game, aim, duel, point
from tests.rules.void.stock import (
    FLAMER,
    HAIR,
    LAUNCHER,
    SOLDIER,
    belt,
    box,
    radius,
    soldier,
    unit,
)

BASE = radius(SOLDIER)
TIP = 10 + BASE
MORTAR = soldier(Weapon("Mortar", 2, None, Band(4), Band(4), blast="small", indirect=True))


def sprayer(size):
    return soldier(Weapon("Spray", teardrop=Teardrop(size, dam=4)))


def aiming(firer, *others, target=(13, 24), friends=(), **terms):
    """About to lay a template on b1."""
    foes = [unit(SOLDIER, *spot) for spot in (target, *others)]
    return Game([unit(firer), *friends], foes, **terms).activate().do("shoot:b1")


@pytest.mark.parametrize(("size", "length"), [("small", 5), ("large", 8)])
@pytest.mark.parametrize(("past", "reaches"), [(-HAIR, True), (0, True), (HAIR, False)])
def test_a_teardrop_reaches_its_length_from_the_firers_base(size, length, past, reaches):
    """V-TPL-1"""
    game = duel(sprayer(size), SOLDIER, length + past).activate()
    assert ("shoot:b1" in game.open) == reaches
    game = aiming(sprayer(size), (TIP + length + past + BASE, 24)).do(aim(0), wound=10)
    assert (game.alive("b2") == []) == reaches


@pytest.mark.parametrize(("size", "length", "width"), [("small", 5, 2), ("large", 8, 3)])
@pytest.mark.parametrize(("past", "hits"), [(-HAIR, 2), (HAIR, 1)])
def test_a_teardrop_is_widest_at_its_round_end(size, length, width, past, hits):
    """V-TPL-1"""
    flank = (TIP + length - width / 2, 24 + width / 2 + BASE + past)
    assert len(aiming(sprayer(size), flank).do(aim(0), wound=10).needs("wound")) == hits


def test_a_teardrop_is_narrow_near_its_point():
    """V-TPL-1"""
    game = aiming(sprayer("large"), (13, 25.5), target=(12.8, 24)).do(aim(0), wound=[10])
    assert game.alive("b2") == ["b2.1"]


@pytest.mark.parametrize(("size", "across"), [("small", 3), ("large", 5)])
@pytest.mark.parametrize(("past", "hits"), [(0, 2), (HAIR, 1)])
def test_a_ranged_template_is_a_circle(size, across, past, hits):
    """V-TPL-1"""
    firer = soldier(Weapon("Shell", short=Band(4), blast=size))
    game = aiming(firer, (20 + across / 2 + BASE + past, 24), target=(20, 24))
    assert len(game.do(point("fire", 20, 24), hit=[6], wound=10).needs("wound")) == hits


def test_a_teardrop_hits_everything_that_it_touches_but_its_firer_with_no_roll():
    """V-TPL-2"""
    game = aiming(soldier(FLAMER), (15, 24), (17, 25)).do(aim(0), wound=[6, 6, 6])
    assert (game.needs("hit"), game.alive("a1"), game.state.side(1)) == ([], ["a1.1"], [])


@pytest.mark.parametrize(("terrain", "shielded"), [("wall", 1), ("building", 1), ("obstacle", 0)])
def test_walls_and_buildings_shield_from_a_teardrop(terrain, shielded):
    """V-TPL-2"""
    game = aiming(soldier(FLAMER), (17, 24), terrain=[belt(terrain, 15, 15.5)])
    assert len(game.do(aim(0), wound=10).alive("b2")) == shielded


def test_a_wall_shields_from_a_circle_as_seen_from_its_centre():
    """V-TPL-2: the firer sees both, but the wall stands between the centre and b2."""
    wall = box("wall", 19.5, 24.6, 21, 24.8)
    game = aiming(soldier(LAUNCHER), (20.5, 25.5), target=(20, 24), terrain=[wall])
    assert game.do(point("fire", 20, 24), hit=[6], wound=[6]).alive("b2") == ["b2.1"]


def test_a_teardrop_must_touch_the_priority_target():
    """V-TPL-3"""
    game = aiming(soldier(FLAMER), (10, 29))
    assert (game.verdict(aim(0)), game.verdict(aim(90))) == (OK, "V-TPL-3")


def test_a_teardrop_over_a_friend_needs_a_check():
    """V-TPL-3"""

    def fired(**dice):
        return aiming(soldier(FLAMER), friends=[unit(SOLDIER, 16)]).do(aim(0), **dice)

    assert fired(risk_friends=[4]).alive("b1") == ["b1.1"]
    assert fired(risk_friends=[5], wound=[6, 6]).alive("a2") == []


def test_a_ranged_template_lands_on_its_point_if_it_hits():
    """V-TPL-4"""
    game = aiming(soldier(LAUNCHER), target=(20, 24))
    assert game.do(point("fire", 20, 24), hit=[6], wound=[6]).needs("hit") == [6]
    assert game.alive("b1") == []


@pytest.mark.parametrize(("die", "inches"), [(1, 1), (2, 1), (3, 2), (7, 4), (9, 5), (10, 5)])
def test_a_miss_scatters_half_a_d10_rounded_up(die, inches):
    """V-TPL-4: b2 is at the very rim of where it should land, and b3 just past it."""
    rim = 1.5 + BASE
    others = [(20, 24 + inches + rim), (20 + rim + HAIR, 24 + inches)]
    game = aiming(soldier(LAUNCHER), *others, target=(20, 24))
    game.do(point("fire", 20, 24), hit=[5], scatter_direction=[90], scatter_distance=[die], wound=6)
    assert (game.alive("b2"), game.alive("b3")) == ([], ["b3.1"])


def test_a_scattered_template_hits_friends_too():
    """V-TPL-4"""
    game = aiming(soldier(LAUNCHER), target=(20, 24), friends=[unit(SOLDIER, 20, 19)])
    game.do(
        point("fire", 20, 24), hit=[5], scatter_direction=[270], scatter_distance=[9], wound=[6]
    )
    assert (game.alive("a2"), game.alive("b1")) == ([], ["b1.1"])


@pytest.mark.parametrize(("terrain", "need"), [([], 6), ([belt("building", 14, 15)], 8)])
def test_indirect_fire_is_at_minus_two_without_sight(terrain, need):
    """V-TPL-4"""
    game = aiming(MORTAR, target=(20, 24), terrain=terrain)
    assert game.do(point("fire", 20, 24), rest=10).needs("hit") == [need]


def test_a_ranged_template_that_is_not_indirect_needs_sight():
    """V-TPL-4"""
    game = duel(soldier(LAUNCHER), SOLDIER, 9, terrain=[belt("building", 14, 15)]).activate()
    assert game.verdict("shoot:b1") == "V-LOS-1"


def test_indirect_fire_may_pick_an_unseen_unit_only_if_it_is_nearer_than_the_priority_target():
    """V-TPL-4"""
    foes = [unit(SOLDIER, 10, 10), unit(SOLDIER, 20), unit(SOLDIER, 30)]
    game = Game([unit(MORTAR)], foes, terrain=[belt("building", 14, 15)]).activate()
    assert game.offered("shoot") == {"b1", "b2"}


@pytest.mark.parametrize(("past", "verdict"), [(0, OK), (HAIR, "V-TPL-4")])
def test_the_point_of_a_ranged_template_must_be_in_range(past, verdict):
    """V-TPL-4"""
    game = aiming(soldier(LAUNCHER), target=(34, 24))
    assert game.verdict(point("fire", TIP + 24 + past, 24)) == verdict


def test_a_squad_may_leave_a_template_unfired_and_shoot_its_guns():
    """V-TPL-3"""
    game = duel(unit([soldier(FLAMER), SOLDIER]), SOLDIER, 4).activate().do("shoot:b1")
    assert game.open == {"fire", "skip"}
    assert game.do("skip", hit=[1]).alive("b1") == ["b1.1"]
