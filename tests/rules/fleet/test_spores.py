"""Spores as shields, as a hazard and as turrets."""

from math import dist

import pytest

from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    Game,
    hulk,
    moving,
    salvo,
    ship,
    shooting,
    wave,
)
from tests.rules.fleet.brood import (
    BOAT,
    CLAWED,
    CRUISER,
    DRONE,
    FEEDER,
    HIVE,
    KRAKEN,
    WORM,
    carried,
    guided,
    spat_at,
)

ASIDE = ship("Lunar", 10, 110)
# Markers that touch a large base at (50, 60), and none of which lies to its west.
ON_HIVE = [(54.2, 60), (50, 64.2), (50, 55.8), (53, 62.9), (53, 57.1)]
UNSHIELDED = {"criticals": ("shields",)}


def five_battery_hits(target):
    game = shooting([ship("Dominator", 50, 40)], [target])
    return game.do("fire:B1", shooting=[5] * 5 + [1] * 3, critical_chance=1)


def under_ordnance(*defenders, flights=None, **terms):
    """By default a salvo of strength 6, which reaches (50, 60) from the west."""
    flights = flights or [salvo(0, 30, 60, EAST)]
    return Game([ASIDE], list(defenders), "ordnance", flights=flights, **terms)


@pytest.mark.parametrize(("kind", "clouds"), [(HIVE, 4), (CRUISER, 2), (DRONE, 1), (KRAKEN, 0)])
def test_a_bio_ship_has_a_cloud_for_each_cyst(kind, clouds):  # F-SPO-1
    game = Game([ship(kind)], [ASIDE], "start").go()
    assert game.shields("a1") == clouds
    assert game.position.scene(None)["a1"].ring == "spores"


def test_clouds_do_not_build_up_over_quiet_turns():  # F-SPO-1
    game = Game([ship(HIVE)], [ASIDE], "start").go().until("movement", rest=1)
    assert (game.until("movement", rest=1).state.turn, game.shields("a1")) == (3, 4)


def test_clouds_return_as_shields_do_once_the_ship_is_clear():  # F-SPO-1
    game = moving([guided(HIVE)], blasts=[(45.8, 60), (47, 62.9)])
    assert game.shields("a1") == 2
    assert game.sail(10).shields("a1") == 4


@pytest.mark.parametrize(
    "order", ["full-ahead", "new-heading", "retros", "lock-on", "reload", "brace"]
)
def test_no_order_thins_the_spores(order):  # F-SPO-2
    game = under_ordnance(ship(HIVE, order=order)).go(rest=1)
    assert (game.shields("b1"), game.needs("turrets")) == (4, [4] * 4)


def test_each_cloud_stops_a_hit_and_leaves_a_marker_in_contact():  # F-SPO-3, case R1
    game = five_battery_hits(ship(HIVE, facing=NORTH))
    assert (game.damage("b1"), game.shields("b1")) == (1, 0)
    assert [dist(at, (50, 60)) for at in game.blasts] == pytest.approx([4.25] * 4, abs=0.01)


def test_a_crippled_bio_ship_keeps_every_cloud():  # F-SPO-2, F-TCR-1, case R2
    game = five_battery_hits(ship(HIVE, facing=NORTH, damage=5))
    assert (game.damage("b1"), len(game.blasts)) == (6, 4)
    game = five_battery_hits(ship("Desolator", facing=NORTH, damage=6))
    assert (game.damage("b1"), len(game.blasts)) == (9, 2)


def test_a_crippled_bio_ship_keeps_every_spore_die():  # F-SPO-2, F-SPO-9
    assert under_ordnance(ship(HIVE, damage=5)).go(rest=1).needs("turrets") == [4] * 4


def test_each_marker_in_contact_suppresses_a_cloud_against_lances_too():  # F-SPO-3
    game = shooting([ship("Gothic", 50, 40)], [ship(HIVE)], blasts=ON_HIVE[:3])
    game.do("fire:B1", shooting=[4, 4, 4, 1], critical_chance=1)
    assert (game.damage("b1"), len(game.blasts)) == (2, 4)


def test_what_bypasses_shields_bypasses_clouds():  # F-SPO-4
    game = spat_at(ship(HIVE)).do("fire:B1", shooting=[4, 4], critical_chance=1)
    assert (game.damage("b1"), game.blasts, game.shields("b1")) == (2, [], 4)


def test_torpedoes_pass_through_clouds_as_through_shields():  # F-SPO-4
    game = under_ordnance(ship(HIVE)).go(turrets=1, torpedoes=[5, 5, 1, 1, 1, 1], rest=1)
    assert (game.damage("b1"), game.blasts) == (2, [])


def test_contact_places_one_marker_on_both_bases():  # F-SPO-6, case R11
    game = moving([ship("Lunar")], [ship(CRUISER, 65.2, 60)]).sail(12)
    (marker,) = game.blasts
    assert max(dist(marker, game.where(key)) for key in ("a1", "b1")) <= 1.6 + 1.25
    assert (game.shields("a1"), game.shields("b1"), game.damage("a1", "b1")) == (1, 1, [0, 0])


def test_the_marker_is_placed_though_the_enemy_only_passes_and_it_slows_him():  # F-SPO-6
    game = moving([ship("Lunar")], [ship(CRUISER, 58, 60)]).sail(20)
    assert (len(game.blasts), game.where("a1"), game.shields("b1")) == (1, (65, 60), 1)


def test_a_bio_ships_own_move_causes_an_impact_and_slows_it():  # F-SPO-8 (a)
    game = moving([guided(CRUISER)], [ship("Lunar", 58, 60)]).sail(20)
    assert (len(game.blasts), game.where("a1")) == (1, (65, 60))


def test_each_pair_has_one_impact_in_a_move_even_if_the_ship_turns_there():  # F-SPO-8 (a)
    game = moving([ship("Lunar")], [ship(CRUISER, 60, 60)]).sail(10, 45, 5)
    assert len(game.blasts) == 1


def test_every_bio_ship_touched_in_a_move_has_its_own_impact():  # F-SPO-7, F-SPO-8 (a)
    game = moving([ship("Lunar", **UNSHIELDED)], [ship(DRONE, 56, 60), ship(DRONE, 64, 60)])
    assert game.sail(20, critical_chance=1).damage("a1") == 2


def test_spores_spare_friends():  # F-SPO-6
    game = moving([guided(CRUISER), guided(KRAKEN, 58, 60)]).sail(20)
    assert (game.blasts, game.damage("a2")) == ([], 0)


@pytest.mark.parametrize(("kind", "attack"), [(FEEDER, "F-TEN-1"), (CLAWED, "F-CLW-1")])
def test_the_impact_comes_before_tentacles_and_claws(kind, attack):  # F-SPO-8 (b)
    game = moving([guided(kind)], [ship("Lunar", 63.2, 60)]).sail(10, rest=1)
    rules = [beat.rule for beat in game.beats]
    assert rules.index("F-SPO-6") < rules.index(attack)


def test_the_impact_comes_before_a_ram():  # F-SPO-6, F-SPO-8 (b)
    game = moving([ship("Lunar")], [ship(CRUISER, 60, 60)])
    game.do("order:full-ahead", leadership=1).do("b1", rest=1)
    rules = [beat.rule for beat in game.beats]
    assert rules.index("F-SPO-6") < rules.index("F-RAM-4")


def test_an_unshielded_enemy_takes_a_hit_with_no_die_and_no_marker():  # F-SPO-7, F-SPO-8 (c)
    game = moving([ship("Lunar", **UNSHIELDED)], [ship(HIVE, 60, 60)])
    game.sail(20, critical_chance=[5])
    assert (game.damage("a1"), game.blasts, game.shields("b1")) == (1, [], 4)


def test_that_hit_may_be_critical():  # F-SPO-7
    game = moving([ship("Lunar", **UNSHIELDED)], [ship(HIVE, 60, 60)])
    assert "fire" in game.sail(20, critical_chance=[6], critical=[3, 4]).marks("a1")


def test_overloaded_shields_are_still_shields():  # F-SPO-8 (d)
    game = moving([guided(CRUISER)], [ship("Dauntless", 63.2, 60)], blasts=[(66, 60)])
    assert game.shields("b1") == 0
    assert (game.sail(10).damage("b1"), len(game.blasts)) == (0, 2)


@pytest.mark.parametrize(("die", "damage"), [(3, 1), (4, 0)])
def test_an_unshielded_enemy_may_brace_against_spores(die, damage):  # F-SPO-8 (e)
    game = moving([ship("Lunar", **UNSHIELDED)], [ship(HIVE, 60, 60)], braces=True).sail(20)
    assert game.do("brace", leadership=1, save=[die], rest=1).damage("a1") == damage


@pytest.mark.parametrize(
    "barren", [ship(KRAKEN, 60, 60), hulk(HIVE, 60, 60), ship(HIVE, 60, 60, criticals=carried(2))]
)
def test_a_bio_ship_with_no_working_cysts_causes_no_impact(barren):  # F-SPO-8 (f), F-SPO-16
    game = moving([ship("Lunar")], [barren, ship(DRONE, 170, 10)]).sail(20)
    assert (game.blasts, game.where("a1")) == ([], (70, 60))


def test_suppressed_clouds_still_cause_an_impact():  # F-SPO-8 (g)
    game = moving([ship("Lunar")], [ship(DRONE, 63.2, 60)], blasts=[(66, 60)])
    assert game.shields("b1") == 0
    assert len(game.sail(10).blasts) == 2


def test_two_hostile_bio_ships_get_one_marker_between_them():  # F-SPO-8 (h)
    game = moving([guided(CRUISER)], [ship(CRUISER, 63.2, 60)]).sail(10)
    assert (len(game.blasts), game.shields("a1"), game.shields("b1")) == (1, 1, 1)


def test_each_cyst_is_a_turret():  # F-SPO-9
    game = under_ordnance(ship(HIVE)).go(turrets=[3, 4, 5, 6], torpedoes=1)
    assert game.thrown("torpedoes") == 3


def test_a_die_that_a_marker_hampers_misses_on_five():  # F-SPO-10, case R6
    game = under_ordnance(ship(HIVE), blasts=ON_HIVE[:1])
    assert game.go(blast=[1], turrets=[4, 5, 2, 5], torpedoes=1).thrown("torpedoes") == 4


@pytest.mark.parametrize(
    ("markers", "needs"), [(1, [4, 4, 4, 6]), (3, [4, 6, 6, 6]), (5, [6, 6, 6, 6])]
)
def test_each_marker_makes_one_die_need_six_and_no_worse(markers, needs):  # F-SPO-10, F-SPO-14
    game = under_ordnance(ship(HIVE), blasts=ON_HIVE[:markers]).go(turrets=6, rest=1)
    assert (sorted(game.needs("turrets")), game.thrown("torpedoes")) == (needs, 2)


def test_spores_fire_on_torpedoes_and_on_craft_in_one_phase():  # F-SPO-11, case R8
    game = under_ordnance(ship(HIVE), flights=[salvo(0, 30, 60, EAST), wave(0, 50, 50, "bomber")])
    assert game.go(rest=1).thrown("turrets") == 4
    assert game.do("attack:b1", rest=1).thrown("turrets") == 4


def test_touching_bio_ships_each_lend_a_die_that_markers_do_not_hamper():  # F-SPO-12
    friends = [ship(CRUISER, 50, 64.6), ship(DRONE, 50, 55.4), ship(DRONE, 54.7, 60)]
    game = under_ordnance(ship(HIVE), *friends, blasts=[(50, 67.4)])
    assert game.go(turrets=4).needs("turrets") == [4] * 6


def test_a_crippled_bio_ship_lends_nothing():  # F-SPO-12
    game = under_ordnance(ship(HIVE), ship(CRUISER, 50, 64.6, damage=3))
    assert game.go(rest=1).thrown("turrets") == 4


def test_touching_bio_ships_share_no_clouds():  # F-SPO-12
    game = shooting([ship("Gothic", 50, 40)], [ship(CRUISER), ship(HIVE, 50, 64.6)])
    assert game.do("fire:B1", shooting=4, critical_chance=1).damage("b1") == 2


def test_spores_never_fire_on_tyranid_ordnance_even_an_enemys():  # F-SPO-13
    flights = [salvo(0, 40, 60, EAST, 4, WORM, launched=1), wave(0, 50, 50, BOAT)]
    game = under_ordnance(ship(HIVE), flights=flights).go(torpedoes=[1] * 4)
    assert game.do("attack:b1", hit_and_run=[2, 2]).thrown("turrets") == 0


def test_turrets_do_fire_on_tyranid_ordnance():  # F-SPO-13
    game = under_ordnance(ship("Lunar"), flights=[wave(0, 50, 50, BOAT)]).go()
    assert game.do("attack:b1", turrets=[4, 1]).flights == {}


def test_bombers_subtract_every_cyst_whatever_the_markers():  # F-SPO-14, case R9
    game = under_ordnance(ship(HIVE), flights=[wave(0, 40, 60, "bomber")], blasts=ON_HIVE[:2])
    assert game.go().do("attack:b1", bomber_runs=[6], rest=1).thrown("bombs") == 2


@pytest.mark.parametrize("total", [2, 10])
def test_a_ship_whose_cysts_are_out_has_none_for_any_purpose(total):  # F-SPO-16
    out = {"criticals": carried(total)}
    game = under_ordnance(ship(HIVE, **out), flights=[wave(0, 40, 60, "bomber")]).go()
    game.do("attack:b1", bomber_runs=[6], bombs=1)
    assert (game.shields("b1"), game.thrown("turrets"), game.thrown("bombs")) == (0, 0, 6)
    game = moving([guided(HIVE, **out)], blasts=[(56, 60)])
    assert game.sail(10, blast=[6], critical_chance=1).damage("a1") == 1  # F-BM-7
