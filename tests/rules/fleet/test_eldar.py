"""Holofields and solar sails. Unless a test says otherwise, the sun is in the west."""

import pytest

from rules.fleet.leadership import leadership
from rules.fleet.phenomena.generator import box, world
from rules.kernel.prompts import Draft
from tests.rules.fleet import bench
from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Game,
    craft,
    exact,
    point,
    profile,
    salvo,
    ship,
    shooting,
    sky,
    wave,
)
from tests.rules.fleet.brood import CLAWED, DRONE, HIVE, guided, spat_at
from tests.rules.fleet.drills import BYSTANDER, armed, broadside, struck, two_dice, volley
from tests.rules.harness import OK

FIGHTER, BOMBER = [craft(kind, "Eclipse") for kind in ("fighter", "bomber")]
TORPEDO = craft("torpedo", "Shadow")
FAR = ship("Murder", 170, 10)


def moving(ours, theirs=None, **terms):
    return bench.moving(ours, theirs, **{"sky": sky()} | terms)


def again(ours, theirs=(FAR,), **terms):
    """At the second move of ships that have made their first."""
    done = {"done": ("ordered", "moved")}
    ours = [stand._replace(marks=done | stand.marks) for stand in ours]
    return Game(ours, theirs, "second move", sky=sky(), **terms).go()


def test_a_holofield_shifts_batteries_and_gives_no_save():
    """F-HOL-1, F-GUN-4"""
    game = broadside("Murder", "Shadow").do(
        "fire:B1", shooting=[4, 1, 1, 1, 1], critical_chance=[3]
    )
    assert game.damage("b1") == 1


def test_the_shift_stops_at_the_last_column():
    """F-HOL-1, case R28"""
    assert len(volley(broadside(armed("battery", 8), "Aconite", 40, EAST))) == 2


def test_a_holofield_saves_each_lance_hit_and_leaves_a_marker():
    """F-HOL-2, F-BM-1"""
    game = struck("Shadow", 3, holofield=[2, 1, 6], critical_chance=[1])
    assert (game.damage("b1"), len(game.blasts)) == (1, 2)


def test_a_holofield_wrecked_in_mid_volley_saves_no_more():
    """F-DMG-1, F-ELD-9"""
    game = struck("Shadow", 3, holofield=[1, 6, 6], critical_chance=[4, 1, 1], critical=[5, 5])
    assert (game.damage("b1"), game.blasts, game.shields("b1")) == (3, [], 0)


def test_a_holofield_saves_against_bio_plasma_torpedoes_raids_and_claws():
    """F-HOL-2, F-HR-4, F-BIO-1, F-CLW-1"""
    assert spat_at(ship("Shadow")).do("fire:B1", shooting=6, holofield=[2, 2]).damage("b1") == 0
    game = Game([BYSTANDER], [ship("Shadow")], "ordnance", flights=[salvo(0, 40, 60, EAST, 2)])
    assert game.go(torpedoes=6, holofield=[2, 2]).damage("b1") == 0
    game = Game([ship("Lunar")], [ship("Shadow", 55, 60)], "teleports").go(holofield=[2])
    assert len(game.blasts) == 1
    game = moving([guided(CLAWED)], [ship("Shadow", 63, 60)])
    game.sail(10, critical_chance=1, claws=6, holofield=[2, 2])
    assert (game.damage("b1"), game.ship("a1").holding) == (1, "")


@pytest.mark.parametrize(("die", "damage"), [(2, 0), (1, 3)])
def test_one_save_meets_a_whole_nova_shell(die, damage):
    """F-HOL-3"""
    game = shooting([ship("Dominator")], [ship("Shadow", 90, 60)])
    assert (
        game.do(point("nova:a1", 90, 60), scatter=[6], holofield=[die], rest=3).damage("b1")
        == damage
    )


def test_one_save_meets_a_whole_ram_or_boarding_action():
    """F-HOL-3"""
    game = moving([ship("Lunar")], [ship("Shadow", 60, 60)]).do("order:full-ahead", leadership=1)
    assert game.do("b1", leadership=1, full_ahead=1, holofield=[2]).damage("a1", "b1") == [0, 0]
    game = Game([ship("Lunar", boarding="b1")], [ship("Shadow", 53, 60)], "boarding")
    assert game.go(holofield=[2]).ship("a1").boarding == ""


def test_spores_strike_through_a_holofield():
    """F-HOL-4, F-SPO-7, F-ELD-9, case R12"""
    game = moving([ship("Shadow")], [ship(HIVE, 60, 64)])
    game.sail(10, critical_chance=[4], critical=[2, 2])
    assert (game.damage("a1"), game.ship("a1").criticals, game.blasts) == (1, ("prow",), [])


@pytest.mark.parametrize(("kind", "dice"), [("Lunar", [5, 5]), (HIVE, [6, 6])])
def test_explosions_strike_through_a_holofield(kind, dice):
    """F-HOL-4, F-CAT-2, F-TCT-1"""
    hits = ship(kind).profile.hits
    dying = ship(kind, damage=hits - 1, criticals=("shields",))
    terms = {"foes": [ship("Void Stalker", 52, 84)]}
    game = struck(dying, 1, terms, catastrophe=dice, burst=2, critical_chance=1)
    assert game.damage("b2") == hits // 2


def test_eldar_roll_higher_leadership_and_a_prince_adds_two():
    """F-ELD-1, F-ELD-10"""
    prince = ship(profile("Shadow", "Prince"))
    game = Game([ship("Shadow"), prince], [prince], "opening", scenario="cruiser-clash", sky=sky())
    game.go(leadership=[1, 1, 6], zone=1, deployment=[1, 2])
    assert [each.leadership for each in game.state.ships] == [7, 9, 10]


def test_eldar_take_no_manoeuvres():
    """F-ELD-1"""
    assert moving([ship("Shadow", empty=(0,))]).offered("order") == {"lock-on", "reload"}


def test_a_move_is_any_turn_and_then_a_straight_run():
    """F-ELD-2"""
    game = moving([ship("Shadow")])
    courses = [(0,), (0, 170, 5), (0, 120), (5, 20, 5), (5, 20)]
    assert [game.judge(*legs) for legs in courses] == [OK, OK, OK, "F-ELD-2", "F-ELD-2"]


def test_eldar_move_again_after_the_ordnance():
    """F-ELD-2, F-MOV-6"""
    game = moving([ship("Solaris")]).sail(3).until("second move").go()
    assert not game.offered("order")
    game.sail(0, 90, 3)
    assert (game.where("a1"), game.ship("a1").travelled) == ((53, 63), 6000)


def test_lock_on_bars_turns_in_both_moves():
    """F-ELD-2"""
    game = moving([ship("Solaris")]).do("order:lock-on", leadership=1)
    assert game.judge(0, 10, 5) == "F-ORD-4"
    assert game.sail(5).until("second move").go().judge(0, 10, 5) == "F-ORD-4"


@pytest.mark.parametrize(
    ("turn", "speed"), [(-90, 10), (90, 20), (0, 30), (-45, 30), (45, 30), (46, 20)]
)
def test_speed_follows_the_sun(turn, speed):
    """F-ELD-3, case P40: the sun is on the left."""
    game = moving([ship("Aconite")], sky=sky(sunward=NORTH))
    assert [game.judge(0, turn, run) for run in (speed, speed + 0.1)] == [OK, "F-ELD-3"]


def test_a_drag_past_the_fan_is_cut_to_the_speed_on_its_heading():
    """F-ELD-3"""
    shown = moving([ship("Aconite")]).preview(Draft("move", to=exact(50, 110)))
    assert (shown.problems, shown.label) == ([], "90° right · 30 cm")


def test_blast_markers_slow_and_threaten_each_move():
    """F-ELD-4"""
    game = moving([ship("Solaris")], blasts=[(55, 60)])
    assert game.judge(16) == "F-BM-5"
    game.sail(5, blast=[6], critical_chance=1).until("second move").go()
    assert game.sail(15, blast=[6], critical_chance=1).damage("a1") == 2


def test_a_well_turns_eldar_only_as_a_move_ends():
    """F-ELD-4"""
    game = moving([ship("Solaris")], sky=sky(world("planet", exact(55, 72), 10, 10)))
    game.do("order:lock-on", leadership=1)
    assert [game.judge(5, 45), game.judge(0, 45, 5)] == [OK, "F-ORD-4"]


@pytest.mark.parametrize(
    ("kind", "dice", "x"),
    [("Solaris", [4, 4], 70), ("Solaris", [6, 6], 65), ("Aconite", [6, 6, 1, 1], 70)],
)
def test_a_test_lets_eldar_skim_a_cloud(kind, dice, x):
    """F-ELD-5"""
    game = moving([ship(kind)], sky=sky(box("cloud", 60, 60, 4, 20))).sail(
        20, leadership=dice, rest=1
    )
    assert (game.where("a1"), game.thrown("blast")) == ((x, 60), x == 65)


def test_a_test_lets_eldar_ride_a_flare():
    """F-ELD-5"""
    game = Game(
        [ship("Solaris"), ship("Solaris", 20, 20)], [FAR], "start", sky=sky(flares=1, sunward=NORTH)
    )
    game.go(flare=[6], leadership=[1, 1, 6, 6], ride=[3, 4], critical_chance=1)
    assert (game.where("a1"), game.ship("a1").facing, game.damage("a1", "a2")) == (
        (50, 67),
        SOUTH,
        [0, 1],
    )


def test_eldar_batteries_count_every_target_as_closing():
    """F-ELD-6, F-GUN-7: it still meets the armour of the side that it sees."""
    assert volley(shooting([ship("Shadow")], [ship("Lunar", 70, 60, NORTH)])) == [5] * 8
    assert len(volley(shooting([ship("Shadow")], [ship("Sword", 60, 60, NORTH)]))) == 8


def test_a_pulsar_rolls_each_hit_again_up_to_three():
    """F-ELD-6"""
    game = shooting([ship("Eclipse")], [ship("Lunar", 70, 60)])
    assert game.preview("fire:B1").odds[0].expected == pytest.approx(2 * 7 / 8)
    assert game.do("fire:B1", shooting=[4, 4, 6, 3, 6], critical_chance=1).damage("b1") == 2
    game = shooting([ship("Hemlock", order="lock-on")], [ship("Lunar", 70, 60)])
    assert game.do("fire:B1", shooting=1, lock_on=[4, 4, 4], critical_chance=1).damage("b1") == 1


def attacking(flight, *others, target="Lunar"):
    return Game([BYSTANDER], [ship(target, 50, 60, EAST)], "ordnance", flights=[flight, *others])


def test_eldar_torpedoes_elude_turrets_and_re_roll_misses():
    """F-ELD-7"""
    game = attacking(salvo(0, 40, 60, EAST, 4, TORPEDO))
    assert game.go(turrets=[5, 6], torpedoes=[5, 1, 1, 5, 1], critical_chance=1).damage("b1") == 2


def test_eldar_bombers_re_roll_a_poor_run():
    """F-ELD-7"""
    game = attacking(wave(0, 40, 60, BOMBER, BOMBER)).go()
    assert game.do("attack:b1", turrets=5, bomber_runs=[4, 3, 6], bombs=1).thrown("bombs") == 6


def test_fighters_add_no_attacks_against_eldar():
    """F-AC-10"""
    game = attacking(wave(0, 40, 60, "fighter", "bomber"), target="Shadow").go()
    assert game.do("attack:b1", bomber_runs=[2], bombs=1).thrown("bombs") == 2


@pytest.mark.parametrize(("die", "left"), [(4, 1), (3, 0)])
def test_a_resilient_fighter_may_survive_and_stops_there(die, left):
    """F-AC-11, F-ELD-7"""
    game = attacking(wave(0, 10, 10, FIGHTER), wave(1, 20, 10, "bomber")).go()
    game.do(Draft("fly", paths={"f1": (exact(35, 10),)}), resilient=[die])
    assert [game.where(key) for key in game.flights] == [(18, 10)] * left


def test_a_second_fight_removes_a_resilient_fighter():
    """F-AC-11"""
    game = attacking(wave(0, 10, 10, FIGHTER), wave(1, 20, 10, "fighter", "fighter")).go()
    assert game.do(Draft("fly", paths={"f1": (exact(35, 10),)}), resilient=[6]).do().flights == {}


def test_eldar_board_in_either_move_unless_they_have_fired():
    """F-ELD-8"""
    prey = [ship("Lunar", 60, 60)]
    assert again([ship("Shadow")], prey).sail(7).asked == "board"
    assert again([ship("Hemlock")], prey).sail(7).asked != "board"
    game = moving([ship("Solaris")], prey).do("ahead").go().do("fire:B1", rest=1)
    assert game.until("second move").go().sail(7).asked != "board"
    assert again([ship("Shadow", boarding="b1")], prey).asked != "move"


def test_a_hemlocks_boarders_add_one():
    """F-ELD-8"""
    game = Game([ship("Sword", boarding="b1")], [ship("Hemlock", 53, 60), FAR], "boarding")
    assert game.go(holofield=[1], boarding=[3, 3], boarding_critical=1).damage("b1") == 1


def wounded(score, kind="Shadow", **dice):
    game = struck(kind, 1, holofield=[1], critical_chance=[4], critical=two_dice(score), **dice)
    return game, game.ship("b1")


@pytest.mark.parametrize(
    ("score", "extra", "lost"),
    [
        (2, 0, 1),
        (3, 0, 0),
        (4, 0, 0),
        (5, 0, 0),
        (6, 1, 0),
        (7, 1, 0),
        (8, 0, 0),
        (9, 1, 3),
        (10, 0, 0),
        (11, 2, 0),
        (12, 4, 0),
    ],
)
def test_the_eldar_critical_table(score, extra, lost):
    """F-ELD-9"""
    game, victim = wounded(score, **{"extra_damage": [4]} if score > 10 else {})
    assert (victim.damage, leadership(game.state, victim)) == (1 + extra, 8 - lost)


def carrying(score):
    return ship("Shadow", criticals=wounded(score)[1].criticals)


def test_what_eldar_critical_hits_do():
    """F-ELD-9"""
    prey = [ship("Lunar", 70, 60, WEST)]
    assert Game([carrying(3)], prey, "launching").go().asked != "launch"
    assert shooting([carrying(4)], prey).asked != "shoot"
    assert [moving([carrying(5)]).judge(0, turn, 5) for turn in (90, 91)] == [OK, "F-MOV-3"]
    assert [moving([carrying(6)]).judge(run) for run in (15, 16)] == [OK, "F-ELD-3"]
    assert moving([carrying(7)]).sail(0, 46, 5, strain=[1], critical_chance=1).damage("a1") == 1
    assert moving([carrying(7)]).sail(0, 45, 5).damage("a1") == 0
    assert again([carrying(8)]).asked != "move"


def test_by_default_eldar_dart_in_and_then_away():
    game = moving([ship("Solaris")], [ship("Lunar", 95, 60)]).do()
    assert game.where("a1")[0] >= 65
    assert game.until("second move").go().do().where("a1")[0] < 65


@pytest.mark.parametrize("kind", ["Shadow", "Scythe"])
def test_acid_starts_a_fire_on_a_ship_whose_table_has_none(kind):
    """F-PYR-1"""
    game = shooting([ship(DRONE)], [ship(kind, 70, 60)])
    game.do("fire:B1", shooting=6, critical_chance=6, critical=2, rest=1)
    assert any(mark.startswith("fire") for mark in game.marks("b1"))
