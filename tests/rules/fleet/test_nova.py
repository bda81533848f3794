import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import EAST, exact, hulk, point, polar, salvo, ship, shooting, wave
from tests.rules.harness import OK

TARGET = ship("Murder", 60)


def cannon(*theirs, friends=(), marks=None, **terms):
    """The cannon is at (10, 60)."""
    return shooting([ship("Dominator", 10, **marks or {}), *friends], theirs or [TARGET], **terms)


def at(x, y=60):
    return point("nova:a1", x, y)


@pytest.mark.parametrize(
    ("bearing", "edge", "verdict"),
    [
        (0, 30, OK),
        (0, 29.99, "F-NOV-1"),
        (0, 150, OK),
        (0, 150.01, "F-NOV-1"),
        (44, 50, OK),
        (-44, 50, OK),
        (46, 50, "F-NOV-1"),
        (-46, 50, "F-NOV-1"),
    ],
)
def test_the_templates_edge_is_30_to_150_away_in_the_front_arc(bearing, edge, verdict):
    """F-NOV-1, F-GEN-6"""
    assert cannon().verdict(at(*polar((10, 60), bearing, edge + 2.5))) == verdict


def test_a_hulk_blocks_the_shell():
    """F-NOV-1, F-ARC-4"""
    game = cannon(TARGET, hulk("Murder", 35, 70))
    assert [game.verdict(at(60, 80)), game.verdict(at(60, 90))] == ["F-NOV-1", OK]


@pytest.mark.parametrize(
    ("theirs", "flights"),
    [([], [salvo(1, 60, 60, EAST)]), ([hulk("Murder", 60)], [])],
    ids=["ordnance", "hulk"],
)
def test_it_may_fire_though_no_working_ship_is_in_its_arc(theirs, flights):
    """F-NOV-1"""
    game = cannon(ship("Murder", 5, 5), *theirs, flights=flights)
    assert game.asked == "shoot"
    assert game.verdict(at(60)) == OK


@pytest.mark.parametrize("die", [5, 6])
def test_on_two_faces_of_the_scatter_die_the_shell_stays(die):
    """F-NOV-2, F-NOV-3, F-BM-1"""
    assert cannon().do(at(80, 40), scatter=[die]).blasts == [(80, 40)]


@pytest.mark.parametrize(("edge", "dice"), [(45, 1), (45.01, 2), (60, 2), (60.01, 3)])
def test_otherwise_it_scatters_further_at_longer_ranges(edge, dice):
    """F-NOV-2"""
    game, x = cannon(ship("Murder", 150)), 12.5 + edge
    game.do(at(x), scatter=[4], scatter_direction=[90], scatter_distance=[5] * dice)
    assert game.blasts == [pytest.approx((x, 60 + 5 * dice))]


def test_a_shell_can_scatter_onto_a_friend():
    """F-NOV-2, F-NOV-3"""
    game = cannon(friends=[ship("Lunar", 60, 50)])
    game.do(at(60), scatter=[1], scatter_direction=[270], scatter_distance=[5, 5], nova=[2])
    assert (game.shields("a2"), game.shields("b1")) == (0, 2)


def test_the_hole_scores_d6_hits_and_the_rest_of_the_template_one():
    """F-NOV-3, F-SHD-3, case P12"""
    game = cannon(ship("Lunar", 60, 62), ship("Lunar", 60, 56))
    game.do(at(60), scatter=[6], nova=[5], critical_chance=1)
    assert (game.damage("b1", "b2"), game.shields("b2"), len(game.blasts)) == ([3, 0], 1, 3)


@pytest.mark.parametrize(("gap", "hits"), [(2.2, 4), (2.21, 1), (4.1, 1), (4.11, 0)])
def test_the_template_is_5_across_and_its_hole_1_2(gap, hits):
    """F-NOV-3, F-GEN-6"""
    game = cannon(ship("Lunar", 60, criticals=("shields",)))
    assert game.do(at(60, 60 + gap), scatter=[6], rest=4).damage("b1") == hits


def test_ordnance_under_the_template_is_removed_and_leaves_no_marker():
    """F-NOV-3"""
    flights = [salvo(1, 80, 43, EAST), wave(0, 78, 40, "fighter"), wave(1, 90, 40, "bomber")]
    game = cannon(flights=flights).do(at(80, 40), scatter=[6])
    assert (list(game.flights), game.blasts) == (["f3"], [])


@pytest.mark.parametrize(
    ("marks", "fires"),
    [({"damage": 3}, True), ({"damage": 4}, False), ({"criticals": ("prow",)}, False)],
)
def test_it_is_silent_when_the_ship_is_crippled_or_its_prow_is_out(marks, fires):
    """F-NOV-4, F-DMG-3"""
    assert ("nova:a1" in cannon(marks=marks).open) == fires


def test_lock_on_re_rolls_nothing_for_it():
    """F-NOV-4"""
    game = cannon(marks={"order": "lock-on"}).do(at(60), scatter=[6], nova=[1])
    assert (game.asked, game.shields("b1")) == ("pause", 1)


def test_it_fires_once_a_turn_and_needs_no_reload():
    """F-NOV-4"""
    game = cannon(ship("Murder", 150)).do(at(80, 40), scatter=[6])
    assert game.state.stage == "launching"
    game.until("shooting", blast_markers=1).until("shooting").go()
    assert "nova:a1" in game.open


@pytest.mark.parametrize("wish", [(15, 60), (179, 60), (20, 110), (0, 55)])
def test_a_tap_out_of_range_or_arc_becomes_a_legal_shot(wish):
    """F-NOV-1"""
    assert cannon().verdict(Draft("nova:a1", to=exact(*wish))) == OK
