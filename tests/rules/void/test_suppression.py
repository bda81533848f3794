import pytest

from tests.rules.void.bench import duel
from tests.rules.void.stock import SOLDIER, unit


def pinned(hits, **dice):
    game = duel(unit(SOLDIER, n=3), unit(SOLDIER, n=3, hold=True), 20).activate()
    return game.do("shoot:b1", hit=[6] * hits + [1] * (3 - hits), **{"wound": 1} | dice)


def test_fewer_hits_than_models_do_not_suppress():
    """V-SHT-7"""
    assert pinned(2).marks("b1") == {"on hold"}


@pytest.mark.parametrize(("die", "marks"), [(5, {"on hold"}), (4, {"suppressed"})])
def test_as_many_hits_as_models_suppress_a_unit_that_fails_its_check(die, marks):
    """V-SHT-7"""
    assert pinned(3, nerve=[die]).marks("b1") == marks


def test_hits_are_counted_against_the_models_that_the_unit_had():
    """V-SHT-7"""
    assert pinned(2, wound=[6, 1]).marks("b1") == {"on hold"}


def test_a_suppressed_unit_shoots_at_minus_one_until_the_marker_phase():
    """V-SHT-7"""
    game = pinned(3, nerve=[4]).activate("b1")
    assert game.do("shoot:a1", hit=1).needs("hit") == [7] * 3
    game.new_turn().activate().do("done").activate("b1")
    assert game.do("shoot:a1", hit=1).needs("hit") == [6] * 3


def test_a_suppressed_unit_that_has_since_held_can_lose_that_marker_too():
    """V-SHT-7"""
    game = duel(SOLDIER, unit(SOLDIER, suppressed=True, hold=True), 20).activate()
    assert game.do("shoot:b1", hit=[6], wound=[1], nerve=[4]).marks("b1") == {"suppressed"}
