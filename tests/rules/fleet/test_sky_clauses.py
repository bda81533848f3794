"""How phenomena meet the other rules: spores, holofields, strays, orders and ordnance."""

import pytest

from rules.fleet.leadership import command_target
from rules.fleet.movement.disengaging import disengage_target, is_bound_to_go
from rules.fleet.phenomena.generator import box, world
from rules.fleet.phenomena.perils import navigation_target
from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    SOUTH,
    Game,
    exact,
    moving,
    point,
    profile,
    salvo,
    ship,
    shooting,
    sky,
    wave,
)
from tests.rules.fleet.brood import CLAWED, CRUISER, HIVE, KRAKEN, guided
from tests.rules.fleet.drills import BYSTANDER, FLAGSHIP, armed, broadside, volley
from tests.rules.harness import OK

# A ship at (50, 60) that runs east touches each of these after 8.4 cm.
CLOUD, FIELD, RIFT = [box(kind, 65, 60, 10, 20) for kind in ("cloud", "asteroids", "rift")]
FAR = ship("Murder", 170, 10)


def test_a_cloud_hinders_orders_and_repairs_and_helps_a_ship_away():
    """F-CEL-4, F-BM-11, F-DIS-1: +1 as a marker, and +3 as a phenomenon."""
    game = Game([ship("Lunar", 65, 60, criticals=("prow",))], [FAR], "repairs", sky=sky(CLOUD))
    state, unit = game.state, game.state.side(0)
    assert (command_target(state, unit), disengage_target(state, unit)) == (7, 12)
    assert game.go(repair=1).thrown("repair") == 4


def test_a_cloud_destroys_ordnance_on_six_and_hampers_a_spore():
    """F-CEL-4, F-BM-10, F-SPO-10"""
    terms = {"flights": [salvo(0, 50, 60, EAST)], "sky": sky(CLOUD)}
    assert Game([BYSTANDER], [FAR], "ordnance", **terms).go(blast=[6]).flights == {}
    game = Game([BYSTANDER], [ship(CRUISER, 68, 60)], "ordnance", **terms).go(rest=1)
    assert game.needs("turrets") == [4, 6]


@pytest.mark.parametrize(
    ("stand", "dice", "warning"),
    [
        (guided(CRUISER), 0, "5 cm slower"),
        (guided(CRUISER, criticals=("cysts",)), 1, "5 cm slower, 17% to be damaged"),
        (guided(KRAKEN), 1, "5 cm slower, 8% to be damaged"),
        (ship("Solaris"), 0, "28% to be slowed, 5% to be damaged"),
    ],
)
def test_a_cloud_threatens_only_a_ship_without_spores_or_shields(stand, dice, warning):
    """F-CEL-4, F-SPO-5, F-SPO-16, F-BM-7"""
    game = moving([stand], sky=sky(CLOUD))
    assert f"Gas cloud: {warning}" in [it.label for it in game.preview(game.course(14)).overlays]
    assert game.sail(14, rest=1).thrown("blast") == dice


@pytest.mark.parametrize(
    ("stand", "dice", "damage"),
    [
        (ship("Shadow"), {}, 3),
        (ship("Cairn"), {"save": [4, 3, 3]}, 2),
        (ship("Lunar", order="brace"), {"save": [3]}, 1),
        (guided(HIVE, damage=5), {}, 5),
    ],
)
def test_what_stops_three_hits_from_asteroids(stand, dice, damage):
    """F-CEL-6, F-HOL-4, F-ELD-5, F-NEC-5, F-ORD-12, F-SPO-2, F-SPO-5"""
    dice = dice | {"critical_chance": 1} if damage != 5 else dice
    game = moving([stand], sky=sky(FIELD)).sail(10, leadership=[6, 6], asteroids=[3], **dice)
    assert (game.damage("a1"), game.blasts) == (damage, [])


def test_a_stray_navigates_on_its_own_leadership():
    """F-SQN-3, F-CEL-6"""
    ships = [ship("Lunar", 10, y, leadership=9) for y in (10, 20)]
    state = Game([[*ships, ship("Lunar", leadership=6, done=("astray",))]], [FAR]).state
    assert [navigation_target(state, each) for each in state.side(0)] == [9, 9, 6]


def test_radiation_and_terror_lower_a_bio_ships_navigation():
    """F-SYN-6, F-LD-7, F-CEL-14, F-EVO-4, F-NEC-8"""
    ours = [ship(CRUISER), ship(CRUISER, 10, 10, shaken=1), ship(CRUISER, 100, 60)]
    state = Game(ours, [ship(profile("Hive ship", "Psychic scream"), 110, 60)], radiation=1).state
    assert [navigation_target(state, each) for each in state.side(0)] == [9, 8, 7]


def test_in_a_burst_the_commanders_whole_squadron_has_his_re_rolls():
    """F-CEL-14: the ship that tests is not the one that he is on."""
    squadron = [ship(FLAGSHIP, 50, 74, done=("ordered", "moved")), ship("Lunar")]
    game = moving([squadron], sky=sky(RIFT), rerolls=[1, 0], radiation=1)
    assert game.sail(15, leadership=[6, 6, 6]).asked == "re-roll"


def test_a_ship_among_asteroids_has_only_its_batteries_and_lances_at_ships():
    """F-CEL-7"""
    inside, flights = ship("Dominator", 69, 60), [wave(1, 69, 66, "bomber")]
    assert shooting([inside], [ship("Murder", 120, 60)], sky=sky(FIELD)).asked != "shoot"
    assert shooting([inside], [FAR], flights=flights, sky=sky(FIELD)).asked != "shoot"
    game = Game([ship("Lunar", 69, 60)], [ship("Murder", 99, 60)], "launching", sky=sky(FIELD))
    assert game.go().asked != "launch"
    game = shooting([ship("Murder", 65, 52)], [ship("Lunar", 65, 60)], sky=sky(FIELD))
    assert (game.offered("fire"), game.offered("field")) == ({"B1"}, set())


def behind_the_field(x=80, **marks):
    return shooting([ship(armed("lance", 2), **marks)], [ship("Lunar", x, 60)], sky=sky(FIELD))


def test_a_unit_with_no_other_target_may_shoot_a_field_that_an_enemy_is_near():
    """F-CEL-7"""
    assert behind_the_field().prompt.default == ("hold",)
    assert len(behind_the_field().do("field:0", leadership=1, shooting=[6, 6]).blasts) == 2
    assert behind_the_field().do("field:0", leadership=6).asked == "pause"
    assert behind_the_field(86).asked != "shoot"


def test_lock_on_re_rolls_misses_at_a_field():
    """F-CEL-7, F-ORD-4"""
    game = behind_the_field(order="lock-on")
    assert len(game.do("field:0", leadership=1, shooting=[6, 5], lock_on=[6]).blasts) == 2


def test_a_nova_shell_at_a_field_leaves_markers_on_its_edge():
    """F-NOV-5"""
    game = shooting([ship("Dominator", 20, 60)], [ship("Murder", 70, 90)], sky=sky(FIELD))
    game.do(point("nova:a1", 65, 60), scatter=[6], nova=[2])
    assert (len(game.blasts), game.blasts[0]) == (2, (60, 60))


def test_an_escort_has_one_try_at_a_rift_and_its_squadron_fights_on():
    """F-CEL-8, F-DIS-3"""
    game = moving([[ship("Sword"), ship("Sword", 50, 74)]], sky=sky(RIFT))
    game.sail(15, leadership=[6, 6, 6], rift=[2])
    assert [each.fate for each in game.state.ships[:2]] == ["disengaged", "active"]
    assert not is_bound_to_go(game.state, game.state.side(0))


def jumping(stand, enemy, **terms):
    game = moving([stand], [enemy], sky=sky(RIFT), **terms).sail(15, leadership=1, jump=[3, 3])
    return game, Draft("jump", spots={"a1": exact(97, 60)}, facings={"a1": EAST})


def test_a_ship_that_leaves_a_rift_meets_what_it_touches():
    """F-CEL-8, F-SPO-7, F-CLW-1, F-MOV-8"""
    game, spot = jumping(ship("Solaris"), ship(CRUISER, 100, 60))
    assert game.do(spot, critical_chance=[1]).damage("a1") == 1
    game, spot = jumping(guided(CLAWED), ship("Lunar", 100, 60))
    assert len(game.do(spot, claws=[1, 1]).blasts) == 1
    game, spot = jumping(ship("Lunar"), FAR, flights=[salvo(1, 99, 60, SOUTH, 3)])
    assert game.do(spot, rest=1).thrown("torpedoes") == 3


def test_a_moon_blocks_fire_and_has_a_well():
    """F-CEL-12"""
    moon = sky(world("moon", exact(60, 60), 4, 10))
    assert shooting([ship("Murder")], [ship("Lunar", 80, 60)], sky=moon).asked != "shoot"
    assert moving([ship("Lunar")], sky=moon).judge(0) == OK


def test_a_flare_spares_overloaded_shields_and_takes_a_salvo_whole():
    """F-CEL-13"""
    terms = {"blasts": [(50, 60)], "flights": [salvo(0, 9, 9, EAST)], "sky": sky(flares=1)}
    game = Game([ship("Sword")], [FAR], "start", **terms).go(flare=[6], cull=[4])
    assert (game.damage("a1"), game.flights) == (0, {})


def test_eldar_escorts_test_twice_for_a_flare_and_never_for_radiation():
    """F-ELD-5"""
    game = Game([ship("Aconite")], [FAR], "start", sky=sky(flares=1, bursts=1))
    game.go(flare=[6], leadership=[6, 6, 1, 1], ride=[1, 1], radiation=[5], interference=[2])
    assert (game.where("a1"), command_target(game.state, game.state.side(0))) == ((52, 60), 6)


@pytest.mark.parametrize(("sunward", "dice"), [(SOUTH, 7), (NORTH, 5)])
def test_the_short_range_shift_is_doubled_toward_the_sun_too(sunward, dice):
    """F-CEL-15: firepower 10 at a capital ship abeam moves from column 4 to 2, or to 3."""
    game = broadside("Murder", "Lunar", 10, EAST, sky=sky(zone=1, sunward=sunward))
    assert len(volley(game)) == dice


@pytest.mark.parametrize(("y", "order"), [(5, "retros"), (115, "")])
def test_only_a_hazard_ahead_of_the_member_nearest_the_enemy_brakes_a_squadron(y, order):
    """F-INS-1, F-INS-8"""
    squadron = [ship(KRAKEN, 50, 68), ship(KRAKEN, 50, 75)]
    game = moving([squadron], [ship("Lunar", 50, y)], sky=sky(FIELD)).do(rest=1)
    assert game.ship("a2").order == order


def test_a_flare_needs_a_six_marks_necrons_too_and_may_be_braced_for():
    """F-CEL-13, F-NEC-6, F-ORD-9"""
    terms = {"sky": sky(flares=1), "braces": True}
    assert Game([ship("Scythe")], [FAR], "start", **terms).go(flare=[5]).blasts == []
    assert len(Game([ship("Scythe")], [FAR], "start", **terms).go(flare=[6]).blasts) == 2
    bare = ship("Lunar", criticals=("shields",))
    assert Game([bare], [FAR], "start", **terms).go(flare=[6]).asked == "brace"


def test_a_ship_may_brace_for_asteroids_and_its_patrol_rolls_for_them():
    """F-CEL-5, F-CEL-6, F-ORD-9"""
    patrol = [wave(0, 50, 60, "fighter", patrol="a1")]
    game = moving([ship("Lunar")], flights=patrol, sky=sky(FIELD), braces=True)
    game.sail(15, blast=[6], leadership=[6, 6])
    assert (game.asked, game.flights) == ("brace", {})


def test_an_escorts_warning_counts_its_re_roll():
    """F-CEL-6: (10/36)²."""
    game = moving([ship("Sword")], sky=sky(FIELD))
    labels = [each.label for each in game.preview(game.course(15)).overlays]
    assert "Asteroid field: 8% to be struck" in labels


def test_it_is_the_base_that_lies_in_a_well():
    """F-CEL-3, F-CEL-11: the well ends 15 from the centre."""
    skies = [sky(world("planet", exact(50, y), 10, 10)) for y in (76.5, 76.7)]
    assert [moving([ship("Lunar")], sky=each).judge(0) for each in skies] == [OK, "F-MOV-2"]


def test_a_burst_helps_a_ship_away():
    """F-DIS-1, F-CEL-14: −1 and +3."""
    state = Game([ship("Lunar")], [FAR], radiation=1).state
    assert disengage_target(state, state.side(0)) == 10


@pytest.mark.parametrize(
    ("stand", "option"), [(ship(HIVE), "ahead"), (ship("Scythe"), "order:lock-on")]
)
def test_hive_ships_and_necrons_keep_their_re_rolls_in_a_burst(stand, option):
    """F-CEL-14, F-NEC-6"""
    game = moving([stand], rerolls=[1, 0], radiation=1)
    assert game.do(option, leadership=[6, 6]).asked == "re-roll"
