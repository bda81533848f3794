from itertools import combinations
from math import dist

import pytest

from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    Game,
    moving,
    point,
    polar,
    salvo,
    ship,
    shooting,
    wave,
)
from tests.rules.fleet.drills import armed, broadside, struck, under_lances, volley
from tests.rules.harness import OK

TOUCHING = 1.6 + 1.25  # from a small base's stem to a marker's centre
ASTERN = (47.2, 60)


def near(x, y):
    return pytest.approx((x, y), abs=0.01)


def test_the_first_shield_marker_lies_on_the_base_toward_the_firer():
    """F-BM-1, F-BM-2"""
    assert struck("Lunar", 1).blasts == [near(50, 80 - TOUCHING)]


def test_later_markers_fan_out_beside_the_first():
    """F-BM-1, F-BM-2"""
    markers = struck("Emperor", 4).blasts
    assert [dist(marker, (50, 80)) for marker in markers] == pytest.approx([4.25] * 4, abs=0.01)
    assert min(dist(*pair) for pair in combinations(markers, 2)) > 2.49
    assert [dist(markers[0], other) for other in markers[1:3]] == pytest.approx([2.5] * 2, abs=0.01)


def test_markers_are_kept_off_a_ship_that_is_close_but_not_touching():
    """F-BM-2"""
    game = struck("Lunar", 2, {"friends": [ship("Sword", 50, 76, done=("fired",))]})
    assert (game.shields("b1"), game.shields("a2")) == (0, 1)


def test_a_marker_goes_between_the_target_and_the_touching_ship_nearest_the_line_of_fire():
    """F-BM-2"""
    game = struck("Lunar", 1, {"foes": [ship("Lunar", 50, 83.2), ship("Lunar", 53.2, 80)]})
    assert [game.shields(key) for key in ("b1", "b2", "b3")] == [1, 2, 1]


def test_a_destroyed_escort_leaves_a_marker_on_its_spot():
    """F-BM-1, F-CAT-1"""
    game = struck("Sword", 2)
    assert (game.ship("b1").fate, game.blasts) == ("destroyed", [near(50, 77.15), (50, 80)])


def test_a_marker_acts_on_the_very_next_volley():
    """F-BM-3"""
    game = broadside(armed("lance", 1), "Lunar", friends=[ship("Murder", 52)])
    assert len(volley(game.do("fire:B1", shooting=6))) == 5


def test_a_marker_stays_behind_when_its_ship_moves():
    """F-BM-3, F-SHD-2"""
    game = moving([ship("Lunar")], blasts=[ASTERN])
    assert game.shields("a1") == 1
    assert (game.sail(10).blasts, game.shields("a1")) == ([ASTERN], 2)


def test_a_marker_on_the_far_side_counts_all_the_same():
    """F-BM-4, F-BM-8"""
    game = struck("Lunar", 2, {"blasts": [(50, 82.8)]}, critical_chance=1)
    assert game.damage("b1") == 1


@pytest.mark.parametrize(("second", "shields"), [(53, [1, 1, 2]), (53.2, [1, 2, 2])])
def test_a_marker_is_shared_with_an_overlapping_ship_and_no_further(second, shields):
    """F-BM-4"""
    game = moving([ship("Lunar", x) for x in (50, second, 56)], blasts=[ASTERN])
    assert [game.shields(key) for key in ("a1", "a2", "a3")] == shields


@pytest.mark.parametrize("blasts", [[ASTERN], [(58, 62.8)], [ASTERN, (56, 60), (60, 60)]])
def test_starting_in_or_crossing_any_number_of_markers_costs_five(blasts):
    """F-BM-5"""
    game = moving([ship("Lunar")], blasts=blasts)
    assert [game.judge(15), game.judge(15.1)] == [OK, "F-BM-5"]


def test_a_marker_that_the_course_misses_costs_nothing():
    """F-BM-5"""
    game = moving([ship("Lunar")], blasts=[(58, 62.9), (66, 66)])
    verdicts = [game.judge(20), game.judge(10, -45, 10), game.judge(10, 45, 10)]
    assert verdicts == [OK, OK, "F-BM-5"]


def test_a_shared_marker_slows_a_ship():
    """F-BM-4, F-BM-5"""
    game = moving([ship("Lunar", 53), ship("Lunar")], blasts=[ASTERN])
    assert [game.judge(15), game.judge(15.1)] == [OK, "F-BM-5"]


@pytest.mark.parametrize(("contact", "length"), [(10, 23), (23, 23), (25, 25), (28.1, 28)])
def test_on_all_ahead_full_a_marker_in_the_last_five_stops_the_ship(contact, length):
    """F-BM-5, F-BM-6"""
    game = moving([ship("Lunar")], blasts=[(50 + contact + TOUCHING, 60)])
    game.do("order:full-ahead", leadership=1, full_ahead=2)
    assert game.where("a1") == near(50 + length, 60)
    assert game.shields("a1") == (1 if contact == length else 2)


@pytest.mark.parametrize(("die", "damage"), [(5, 0), (6, 1)])
def test_a_ship_with_no_shields_rolls_once_for_all_the_markers_of_a_move(die, damage):
    """F-BM-7"""
    game = moving([ship("Lunar", criticals=("shields",))], blasts=[(55, 60), (62, 60)])
    assert game.sail(15, blast=[die], rest=1).damage("a1") == damage
    assert game.thrown("blast") == 1


def test_shields_that_are_only_overloaded_take_no_roll():
    """F-BM-7"""
    game = moving([ship("Lunar")], blasts=[ASTERN, (52.8, 60)])
    assert (game.shields("a1"), game.sail(15).rolls) == (0, [])


@pytest.mark.parametrize(("count", "shields"), [(1, 1), (2, 0), (3, 0)])
def test_each_marker_in_contact_takes_a_shield_down(count, shields):
    """F-BM-8, F-SHD-1"""
    blasts = [ASTERN, (52.8, 60), (50, 62.8)][:count]
    assert moving([ship("Lunar")], blasts=blasts).shields("a1") == shields


@pytest.mark.parametrize(
    ("blasts", "dice"),
    [
        ([(51.3, 70)], 7),
        ([(51.2, 70)], 5),
        ([(50, 57.2)], 5),
        ([(50, 82.8)], 5),
        ([(50, 57.2), (50, 68), (50, 72), (50, 82.8)], 5),
    ],
)
def test_markers_on_the_line_or_on_either_ship_shift_batteries_once(blasts, dice):
    """F-BM-9, F-GUN-4"""
    assert len(volley(broadside("Murder", "Lunar", blasts=blasts))) == dice


def test_markers_hinder_neither_lances_nor_a_nova_cannon():
    """F-BM-9"""
    assert volley(broadside("Gothic", "Lunar", blasts=[(50, 70)])) == [4] * 4
    game = shooting([ship("Dominator")], [ship("Murder", 100)], blasts=[(70, 60), ASTERN])
    game.do(point("nova:a1", 100, 60), scatter=[5], nova=[3], critical_chance=1)
    assert game.damage("b1") == 1


def flying(flight, blasts):
    return Game(
        [ship("Lunar", 10)], [ship("Murder", 100)], "ordnance", flights=[flight], blasts=blasts
    )


@pytest.mark.parametrize(("die", "left"), [(5, ["f1"]), (6, [])])
def test_a_salvo_rolls_once_for_all_the_markers_that_it_crosses(die, left):
    """F-BM-10"""
    game = flying(salvo(0, 30, 60, EAST), [(40, 60), (50, 60)]).go(blast=[die])
    assert list(game.flights) == left


def test_a_whole_wave_is_lost_on_a_six_when_it_attacks_a_ship_that_touches_a_marker():
    """F-BM-10"""
    game = flying(wave(0, 85, 60, "bomber", "bomber", "fighter"), [(102.8, 60)]).go()
    assert (game.do("attack:b1", blast=[6]).flights, game.thrown("turrets")) == ({}, 0)


def test_crossing_a_marker_and_then_attacking_beside_another_is_still_one_roll():
    """F-BM-10"""
    game = flying(salvo(0, 75, 60, EAST), [(85, 60), (102.8, 60)])
    assert game.go(blast=[5], turrets=1, torpedoes=1).thrown("torpedoes") == 6


@pytest.mark.parametrize(("blasts", "damage"), [([], 1), ([(56, 60)], 2)])
def test_a_marker_on_a_ship_helps_its_boarders(blasts, damage):
    """F-BM-11: 5 against 3, and 1 for the defender's value, which its turrets raise."""
    game = Game([ship("Lunar", boarding="b1")], [ship("Lunar", 53.2)], "boarding", blasts=blasts)
    assert game.go(boarding=[5, 3], boarding_critical=1).damage("b1") == damage


def clearing(seat=0):
    blasts = [ASTERN, (102.8, 60), (10, 10), (20, 10), (30, 10)]
    return Game([ship("Lunar")], [ship("Murder", 100)], "clearing", blasts=blasts, seat=seat)


@pytest.mark.parametrize("seat", [0, 1])
def test_the_active_player_picks_d6_loose_markers_to_clear(seat):
    """F-BM-12, F-END-3"""
    game = clearing(seat).go(blast_markers=[2])
    assert (game.seat, game.open) == (seat, {"m3", "m4", "m5"})
    assert game.verdict(["m3"]) == game.verdict(["m1", "m3"]) == "F-BM-12"
    assert game.do(["m3", "m5"]).blasts == [ASTERN, (102.8, 60), (20, 10)]


def test_markers_that_touch_a_ship_are_never_cleared():
    """F-BM-12"""
    assert clearing().go(blast_markers=[6]).blasts == [ASTERN, (102.8, 60)]


def test_markers_stack_only_when_there_is_no_room():
    """F-BM-2: ships that are close on every other side leave one place."""
    ring = [ship("Sword", *polar((50, 80), NORTH + turn, 4)) for turn in (50, 130, 180, 230, 310)]
    game = under_lances("Lunar", 2, foes=ring).do("fire:B1", leadership=1, shooting=6)
    assert game.blasts == [near(50, 80 - TOUCHING)] * 2


def test_on_retros_markers_take_their_five_before_the_speed_is_halved():
    """F-BM-5"""
    game = moving([ship("Lunar", order="retros")], blasts=[ASTERN])
    assert [game.judge(7.5), game.judge(7.6)] == [OK, "F-BM-5"]


def test_a_ship_that_has_gone_shares_no_marker():
    """F-BM-4"""
    game = moving([ship("Lunar", 53), ship("Lunar", fate="disengaged")], blasts=[ASTERN])
    assert game.shields("a1") == 2


def test_a_ship_that_is_hemmed_in_all_round_still_gets_its_marker():
    """F-BM-1, F-BM-2"""
    ring = [ship("Sword", *polar((50, 80), turn, 4)) for turn in range(0, 360, 60)]
    game = under_lances("Lunar", 1, foes=ring).do("fire:B1", leadership=1, shooting=6)
    assert (len(game.blasts), game.shields("b1")) == (1, 1)
