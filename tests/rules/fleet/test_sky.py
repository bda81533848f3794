"""Clouds, asteroids, rifts, planets and the sun. Features are measured in centimetres."""

import pytest
from msgspec.structs import replace

from rules.fleet.movement.disengaging import disengage_target
from rules.fleet.phenomena.generator import box, ring, world
from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Game,
    exact,
    hulk,
    moving,
    point,
    salvo,
    ship,
    shooting,
    sky,
    wave,
)
from tests.rules.fleet.brood import CRUISER, DRONE, HIVE, KRAKEN, guided
from tests.rules.fleet.drills import BYSTANDER, FLAGSHIP, armed, broadside, volley
from tests.rules.harness import OK

# A ship at (50, 60) that runs east touches each of these after 8.4 cm.
CLOUD, FIELD, RIFT = [box(kind, 65, 60, 10, 20) for kind in ("cloud", "asteroids", "rift")]
PLANET = world("planet", exact(65, 60), 10, 10)
FAR = ship("Murder", 170, 10)


def running(flight, feature):
    return Game([BYSTANDER], [FAR], "ordnance", flights=[flight], sky=sky(feature))


def fly(x, y):
    return Draft("fly", paths={"f1": (exact(x, y),)})


def test_a_cloud_is_one_blast_marker():
    """F-CEL-3, F-CEL-4"""
    game = moving([ship("Lunar")], sky=sky(CLOUD))
    assert [game.judge(15), game.judge(20)] == [OK, "F-BM-5"]
    assert game.sail(15).shields("a1") == 1
    assert len(volley(broadside("Murder", "Lunar", sky=sky(box("cloud", 50, 70, 10, 2))))) == 5


@pytest.mark.parametrize(("y", "tests"), [(71.5, 2), (71.7, 0)])
def test_it_is_the_base_that_touches_a_field(y, tests):
    """F-CEL-3"""
    game = moving([ship("Lunar", 50, y)], sky=sky(FIELD)).sail(20, rest=1)
    assert game.thrown("leadership") == tests


def test_a_failed_crossing_takes_hits_past_the_shields_and_loses_speed():
    """F-CEL-6"""
    game = moving([ship("Lunar")], sky=sky(FIELD))
    game.sail(20, leadership=[4, 5], asteroids=[5], critical_chance=1)
    assert (game.damage("a1"), game.blasts, game.where("a1")) == (3, [], (65, 60))


def test_all_ahead_full_crosses_on_three_dice():
    """F-CEL-6"""
    game = moving([ship("Lunar")], sky=sky(FIELD))
    game.do("order:full-ahead", leadership=[1, 1, 3, 3, 2], full_ahead=1)
    assert (game.damage("a1"), game.where("a1")) == (0, (74, 60))


def test_escorts_re_roll_and_then_share_one_die():
    """F-CEL-6: the first takes two hits and dies, and the second's shield stops the third."""
    swords = [ship("Sword", 50, y) for y in (55, 60, 65)]
    game = moving([swords], sky=sky(FIELD), rerolls=[1, 0]).sail(15, leadership=6, asteroids=[3])
    assert (game.thrown("leadership"), game.damage("a1", "a2", "a3")) == (4, [1, 0, 0])
    assert game.state.rerolls == [1, 0]


def test_capital_ships_test_once_and_each_takes_a_die():
    """F-CEL-6"""
    game = moving([[ship("Lunar", 50, 55), ship("Lunar", 50, 65)]], sky=sky(FIELD))
    game.sail(15, leadership=[6, 6], asteroids=[3, 4], critical_chance=1)
    assert game.damage("a1", "a2") == [1, 2]


@pytest.mark.parametrize(("dice", "damage"), [([5, 5], 0), ([5, 6], 1)])
def test_bio_ships_navigate_on_ten_behind_their_spores(dice, damage):
    """F-SYN-6, F-SPO-5"""
    game = moving([guided(CRUISER)], sky=sky(FIELD)).sail(15, leadership=dice, rest=3)
    assert game.damage("a1") == damage


def test_a_course_warns_of_what_it_crosses_with_the_odds():
    """Ld 8 fails 10 times in 36 on two dice, and 160 in 216 on three."""
    game = moving([ship("Lunar")], sky=sky(FIELD))
    shown = game.preview(game.course(15))
    assert "Asteroid field: 28% to be struck" in [each.label for each in shown.overlays]
    assert shown.odds[0].expected == pytest.approx(10 / 36 * (1 + 2 + 3 + 4) / 6)
    game = moving([ship("Lunar")], sky=sky(RIFT))
    assert game.preview(game.course(15)).odds[0].expected == pytest.approx(160 / 216)


@pytest.mark.parametrize("feature", [FIELD, RIFT])
def test_the_default_brakes_or_steers_clear_of_a_hazard(feature):
    enemy = [ship("Murder", 120, 60)]
    assert moving([ship("Lunar")], enemy, sky=sky(feature)).prompt.default.option == "order:retros"
    game = moving([[ship("Sword", 45, y) for y in (52, 60, 68)]], enemy, sky=sky(feature)).do(
        "move"
    )
    assert not any(feature.touches(s.x, s.y, s.radius) for s in game.state.ships)


def test_a_squadron_follows_into_a_field_only_if_its_leader_goes_in():
    def inside(y):
        game = moving([[ship("Sword", 50, y), ship("Sword", 50, 65)]], sky=sky(FIELD))
        return [FIELD.touches(s.x, s.y, s.radius) for s in game.sail(15, rest=1).state.side(0)]

    assert [inside(60), inside(75)] == [[True, True], [False, False]]


def test_a_stray_need_not_rejoin_through_a_rift():
    """F-SQN-3"""
    squadron = [
        ship("Sword", 85, 60, done=("ordered", "moved")),
        ship("Sword", 45, 60, done=("ordered", "astray")),
    ]
    assert moving([squadron]).judge(0, 90, 15) == "F-SQN-3"
    assert moving([squadron], sky=sky(RIFT)).judge(0, 90, 15) == OK


@pytest.mark.parametrize("feature", [FIELD, RIFT, PLANET])
def test_solid_things_block_fire_and_destroy_torpedoes_and_hulks(feature):
    """F-ARC-4, F-CEL-5, F-CEL-8, F-CEL-10, F-HLK-5, F-TRP-5"""
    assert not shooting([ship("Murder")], [ship("Lunar", 80, 60)], sky=sky(feature)).offered("fire")
    assert running(salvo(0, 50, 60, EAST), feature).go().flights == {}
    game = Game([hulk("Lunar"), BYSTANDER], [FAR], sky=sky(feature)).go(drift=3)
    assert game.ship("a1").fate == "destroyed"


@pytest.mark.parametrize(("die", "left"), [(5, 1), (6, 0)])
def test_craft_roll_in_each_phase_among_asteroids(die, left):
    """F-CEL-5"""
    game = running(wave(0, 55, 60, "bomber", "bomber"), FIELD).go().do(fly(74, 60), blast=[die])
    assert len(game.flights) == left
    assert (
        len(running(wave(0, 65, 60, "bomber"), FIELD).go().do("stay", blast=[die]).flights) == left
    )


def test_craft_are_lost_in_a_rift_and_never_sent_there():
    """F-CEL-8"""
    assert running(wave(0, 55, 60, "bomber"), RIFT).go().do(fly(74, 60)).flights == {}
    flights, wall = [wave(0, 55, 60, "bomber")], sky(box("rift", 65, 60, 10, 100))
    game = Game([BYSTANDER], [ship("Murder", 75, 60)], "ordnance", flights=flights, sky=wall)
    assert list(game.go().do().flights) == ["f1"]


def in_the_field(gap, firer="Murder", **marks):
    target = ship("Lunar", 65, 52 + gap, NORTH)
    return shooting([ship(firer, 65, 52, **marks)], [target], sky=sky(FIELD))


def test_ships_inside_a_field_fight_at_ten_centimetres_with_no_short_shift():
    """F-CEL-7"""
    assert len(volley(in_the_field(10))) == 7
    barred = [in_the_field(11), in_the_field(9, damage=4), in_the_field(9, order="brace")]
    assert "shoot" not in [game.asked for game in barred]


def test_nothing_fires_into_or_out_of_a_field():
    """F-CEL-7: the base touches it, though the line between the stems does not."""
    ships = [ship("Murder", 59, 60)], [ship("Murder", 52, 60, NORTH)]
    assert not shooting(*ships, sky=sky(FIELD), seat=1).offered("fire")
    assert shooting([ship("Murder", 59, 60, NORTH)], ships[1], sky=sky(FIELD)).asked != "shoot"


def test_shooting_a_field_leaves_markers_which_it_sheds_itself():
    """F-CEL-7"""
    game = broadside(armed("battery", 10), "Lunar", sky=sky(FIELD))
    assert len(game.do("field:0", leadership=[4, 4], shooting=[6, 5]).blasts) == 1
    game = broadside(armed("battery", 10), "Lunar", sky=sky(FIELD))
    assert game.do("field:0", leadership=[4, 5], shooting=1).thrown("shooting") == 7
    game = Game([BYSTANDER], [FAR], "clearing", blasts=[(65, 60), (20, 20)], sky=sky(FIELD))
    assert game.go(blast_markers=[1, 1]).blasts == []


def test_a_ship_that_rides_a_rift_is_placed_near_it_on_any_heading():
    """F-CEL-8"""
    game = moving([ship("Lunar")], sky=sky(RIFT)).sail(15, leadership=[2, 3, 3], jump=[1, 2])
    spots = [Draft("jump", spots={"a1": exact(x, 60)}, facings={"a1": 77}) for x in (65, 101, 100)]
    assert [game.verdict(spot) for spot in spots] == ["F-CEL-8", "F-CEL-8", OK]
    assert game.verdict("jump") == OK
    assert (game.do(spots[2]).where("a1"), game.ship("a1").facing) == ((100, 60), 77)


@pytest.mark.parametrize(("die", "fate"), [(1, "destroyed"), (2, "disengaged")])
def test_a_ship_that_fails_in_a_rift_is_out_of_the_battle(die, fate):
    """F-CEL-8"""
    game = moving([ship("Lunar"), BYSTANDER], sky=sky(RIFT)).sail(
        15, leadership=[3, 3, 3], rift=[die]
    )
    assert game.ship("a1").fate == fate


def test_a_ship_over_a_planet_shoots_and_is_shot_but_its_torpedoes_are_lost():
    """F-CEL-10"""
    for ours, theirs in ((50, 68), (62, 85)):
        game = shooting([ship("Murder", ours, 60)], [ship("Lunar", theirs, 60)], sky=sky(PLANET))
        assert game.offered("fire") == {"B1"}
    assert running(salvo(0, 65, 60, EAST), PLANET).go().flights == {}
    assert moving([ship("Lunar")], sky=sky(PLANET)).sail(20).where("a1") == (70, 60)


def test_a_nova_shell_at_a_planet_leaves_markers_on_its_edge():
    """F-NOV-5"""
    game = shooting([ship("Dominator", 20, 60)], [ship("Murder", 70, 90)], sky=sky(PLANET))
    game.do(point("nova:a1", 65, 60), scatter=[6], nova=[4])
    assert (len(game.blasts), game.blasts[0]) == (4, (60, 60))


def by_a_planet(x, y, **marks):
    return moving([ship("Lunar", **marks)], sky=sky(world("planet", exact(x, y), 10, 10)))


def test_a_well_gives_a_free_turn_toward_its_centre_as_a_move_starts():
    """F-CEL-11"""
    game = by_a_planet(50, 72)
    courses = [(0, 45, 10), (0, 45, 10, -45, 5), (0, 46, 10), (0, -10, 10)]
    assert [game.judge(*legs) for legs in courses] == [OK, OK, "F-MOV-4", "F-MOV-4"]
    assert [by_a_planet(60, 65).judge(0, turn, 12) for turn in (27, 30)] == [OK, "F-MOV-4"]
    shown = game.preview(Draft("move", to=exact(60, 70)))
    assert (shown.problems, shown.label) == ([], "45° right · 14.1 cm")


def test_a_well_gives_a_free_turn_as_a_move_ends_on_any_order():
    """F-CEL-11"""
    game = by_a_planet(70, 74).do("order:lock-on", leadership=1)
    assert [game.judge(20, 45), game.judge(20, -5), game.judge(10, 5)] == [OK, *["F-ORD-4"] * 2]
    shown = game.preview(Draft("move", to=exact(70, 60), face=exact(70, 90)))
    assert (shown.problems, shown.ghosts[0].facing) == ([], 45)


def test_only_a_ship_in_a_well_may_hold_orbit():
    """F-CEL-11"""
    game = by_a_planet(50, 72).do("orbit")
    assert (game.where("a1"), game.ship("a1").travelled) == ((50, 60), 0)
    assert by_a_planet(50, 78).judge(0) == "F-MOV-2"


def test_a_ring_is_met_from_inside_and_out():
    """F-CEL-12: it lies 10 to 12 cm from the centre."""
    band = ring("asteroids", PLANET, 5, 2)
    for x, run, dice in ((41, 10, 0), (42, 10, 2), (63, 10, 0), (63, 11, 2)):
        game = moving([ship("Lunar", x, 60)], sky=sky(PLANET, band)).sail(run, rest=1)
        assert game.thrown("leadership") == dice


def test_a_flare_marks_every_ship_burns_the_unshielded_and_comes_once():
    """F-CEL-13, F-TRN-2"""
    bare, flights = (
        ship("Lunar", 100, 60, criticals=("shields",)),
        [wave(0, 9, 9, "bomber", "bomber")],
    )
    game = Game([ship("Lunar")], [bare], "start", flights=flights, sky=sky(flares=2, sunward=NORTH))
    game.go(flare=[1, 6], cull=[3, 4], critical_chance=[4], critical=[2, 2])
    assert [(x, round(y)) for x, y in game.blasts] == [(50, 57), (100, 57)]
    assert (game.damage("a1", "b1"), game.ship("b1").criticals) == ([0, 1], ("shields", "port"))
    assert len(game.flights["f1"].craft) == 1
    assert Game([ship("Lunar")], [FAR], "start", sky=sky(flares=2), flared=1).go().rolls == []


def test_spores_shield_a_ship_from_a_flare():
    """F-SPO-5"""
    game = Game([ship(DRONE), ship(KRAKEN, 20, 20)], [FAR], "start", sky=sky(flares=1))
    assert game.go(flare=[6], save=[3]).damage("a1", "a2") == [0, 1]


def test_a_burst_lowers_every_ships_leadership_for_the_turn():
    """F-CEL-14, case P35"""
    game = Game([ship("Lunar")], [FAR], "start", sky=sky(bursts=1))
    game.go(radiation=[5], interference=[3]).go()
    assert game.options["order:lock-on"].odds.startswith("5 or less")
    assert game.until("start").go(radiation=[4]).go().options["order:lock-on"].odds[0] == "8"


@pytest.mark.parametrize(("kind", "asked"), [(FLAGSHIP, "re-roll"), ("Lunar", "move")])
def test_in_a_burst_re_rolls_serve_only_the_commander(kind, asked):
    """F-CEL-14"""
    game = moving([ship(kind)], rerolls=[1, 0], radiation=1)
    assert game.do("order:lock-on", leadership=6).asked == asked


@pytest.mark.parametrize(("zone", "sunward", "dice"), [(3, SOUTH, 4), (3, WEST, 5), (4, SOUTH, 5)])
def test_range_shifts_are_doubled_toward_a_near_sun(zone, sunward, dice):
    """F-CEL-15"""
    assert (
        len(volley(broadside("Murder", "Lunar", 40, sky=sky(zone=zone, sunward=sunward)))) == dice
    )


def test_phenomena_help_a_ship_to_disengage():
    """F-DIS-1"""
    terms = [{"sky": sky(FIELD)}, {"sky": sky(replace(FIELD, x=71_000))}, {"flared": 1}]
    states = [moving([ship("Lunar")], **each).state for each in terms]
    assert [disengage_target(state, state.side(0)) for state in states] == [11, 8, 11]


@pytest.mark.parametrize("feature", [CLOUD, FIELD, RIFT])
def test_instinct_brakes_and_turns_from_a_hazard(feature):
    """F-INS-1"""
    game = moving([ship(CRUISER)], sky=sky(feature))
    assert [game.judge(5), game.judge(0, 45, 5), game.judge(0, 45, 11)] == [
        "F-INS-1",
        OK,
        "F-ORD-3",
    ]
    assert game.do().ship("a1").order == "retros"


def test_a_bio_ship_that_can_turn_no_further_from_a_ring_just_brakes():
    """F-INS-1: the ring's nearest part is dead astern."""
    game = moving([ship(CRUISER, 60, 60)], sky=sky(ring("asteroids", PLANET, 5, 2)))
    assert (game.judge(0), game.verdict("move")) == (OK, OK)


def test_an_idle_bio_ship_must_close_on_the_planet():
    """F-INS-7, case P36: the enemy lies the other way."""
    enemy, planet = [ship("Murder", 50, 5)], world("planet", exact(50, 110), 10, 10)
    game = moving([ship(CRUISER)], enemy, sky=sky(planet))
    assert [game.judge(10), game.judge(10, 45, 10)] == ["F-INS-7", OK]
    game = moving([ship(CRUISER)], enemy, sky=sky(replace(planet, x=5000, y=60_000)))
    assert game.do().where("a1") == (60, 60)


def test_a_hive_ship_is_not_left_to_rush_into_asteroids():
    game = moving([ship(HIVE, 30, 60)], [ship("Murder", 170, 60)], sky=sky(FIELD))
    assert not game.prompt.default.option.startswith("instinct")
