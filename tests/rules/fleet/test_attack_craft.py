"""Fighters, bombers, assault boats and patrols."""

import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import (
    EAST,
    SOUTH,
    WEST,
    Game,
    exact,
    moving,
    salvo,
    ship,
    shooting,
    wave,
)
from tests.rules.fleet.brood import FIGHTER
from tests.rules.harness import OK

OURS, THEIRS = ship("Lunar", 10, 110), ship("Murder", 170, 110)


def flying(markers, *foes, others=(), friends=(), **terms):
    """f1 is ours, at (40, 60), and is about to move."""
    flights = [wave(0, 40, 60, *markers), *others]
    return Game([OURS, *friends], [*foes, THEIRS], "ordnance", flights=flights, **terms).go()


def fly(*points, flight="f1"):
    return Draft("fly", paths={flight: tuple(exact(*point) for point in points)})


def kinds(game):
    return {key: sorted(each.kind for each in flight.craft) for key, flight in game.flights.items()}


def patrol(seat, ward, count=1, x=50):
    return wave(seat, x, 61.6, *["fighter"] * count, patrol=ward)


def test_craft_fly_any_path_up_to_their_speed():  # F-AC-1
    game = flying(["bomber"])
    assert game.verdict(fly((30, 60), (30, 70.1))) == "F-AC-1"
    assert game.do(fly((30, 60), (30, 70))).where("f1") == (30, 70)


def test_fighters_stop_at_an_enemy_base_and_neither_harms_the_other():  # F-AC-1, F-AC-3
    game = flying(["fighter"], ship("Murder")).do(fly((65, 60)))
    assert (game.where("f1"), game.rolls) == ((47.4, 60), [])


def test_craft_may_pick_out_a_small_base_inside_a_large_one():  # F-AC-1, F-OD-4
    game = flying(["assault-boat"], ship("Desolator"), ship("Infidel"))
    assert game.do("attack:b2", turrets=1, hit_and_run=[4]).damage("b1", "b2") == [0, 1]


def test_craft_attack_the_first_ship_that_they_touch():  # F-OD-4
    game = flying(["assault-boat"], ship("Infidel"), ship("Infidel", 60, 60))
    assert game.do(fly((60, 60)), turrets=1, hit_and_run=[4]).damage("b1", "b2") == [1, 0]


def test_a_fighter_must_trade_itself_for_one_enemy_marker():  # F-AC-2
    game = flying(["fighter"], others=[wave(1, 50, 60, "bomber", "bomber")]).do(fly((65, 60)))
    assert kinds(game) == {"f2": ["bomber"]}


@pytest.mark.parametrize(
    ("seat", "kind", "lost"),
    [
        (1, "torpedo", True),
        (1, "boarding-torpedo", True),
        (0, "torpedo", True),
        (0, "boarding-torpedo", False),
    ],
)
def test_a_fighter_takes_any_salvo_but_friendly_boarding_torpedoes(seat, kind, lost):  # F-AC-2
    other = salvo(seat, 50, 60, SOUTH, kind=kind, rests=1)
    game = flying(["fighter"] * 2, others=[other]).do(fly((65, 60)))
    assert (len(game.flights["f1"].craft), "f2" in game.flights) == (2 - lost, not lost)


def test_strikers_ignore_all_ordnance_but_enemy_fighters():  # F-AC-4
    others = [
        salvo(1, 44, 60, SOUTH),
        wave(1, 48, 60, "bomber"),
        wave(0, 52, 60, "fighter", rests=1),
    ]
    game = flying(["bomber", "assault-boat"], others=others).do(fly((60, 60)))
    assert (game.where("f1"), len(game.flights["f1"].craft), len(game.flights)) == ((60, 60), 2, 4)
    assert flying(["bomber"], others=[wave(1, 50, 60, "fighter")]).do(fly((60, 60))).flights == {}


def test_each_surviving_bomber_makes_d6_less_turrets_attacks():  # F-AC-5, F-TUR-1, case P21
    game = flying(["bomber"] * 2, ship("Murder"))
    game.do("attack:b1", turrets=[3, 3], bomber_runs=[1, 5], bombs=[4, 5, 6], critical_chance=1)
    assert (game.damage("b1"), game.blasts, game.flights) == (2, [], {})


def test_bombers_find_the_lowest_armour():  # F-AC-5
    game = flying(["bomber"], ship("Lunar", facing=WEST)).do("attack:b1", bomber_runs=3, rest=1)
    assert game.needs("bombs") == [5]


def test_turrets_that_cannot_fire_still_subtract_and_massed_ones_do_not():  # F-AC-5, F-TUR-3
    busy = ship("Murder", turrets=("1:ordnance", "torpedoes"))
    game = flying(["bomber"], busy, ship("Murder", 53.2, 60)).do("attack:b1", bomber_runs=6, rest=1)
    assert (game.thrown("turrets"), game.thrown("bombs")) == (1, 4)


def test_each_surviving_assault_boat_makes_one_raid():  # F-AC-6, F-TUR-1
    game = flying(["assault-boat"] * 3, ship("Murder"))
    game.do("attack:b1", turrets=[4, 3], hit_and_run=[3, 4])
    assert (game.ship("b1").criticals, game.flights) == (("starboard", "port"), {})


def test_a_wave_keeps_to_its_slowest_and_may_split_but_never_re_form():  # F-AC-7
    game = flying(["fighter", "bomber"])
    assert [game.verdict(fly((x, 60))) for x in (60, 60.1)] == [OK, "F-AC-1"]
    game.do(Draft("split", counts={"fighter": {"part": 1}, "bomber": {"stay": 1}}))
    assert "merge" not in game.options
    (part,) = set(game.flights) - {"f1"}
    assert game.do(fly((70, 60), flight=part)).where(part) == (70, 60)


def test_turrets_fire_once_at_a_wave_and_its_fighters_die_first():  # F-AC-8, F-AC-10, case P22
    game = flying(["bomber"] * 3 + ["fighter"] * 5, ship("Styx"))
    game.do("attack:b1", turrets=[4, 5, 6], bomber_runs=[3, 4, 5], bombs=1)
    assert game.thrown("bombs") == 0 + 1 + 2 + 3


def test_a_wave_loses_its_fighters_first_to_enemy_fighters():  # F-AC-8
    game = flying(["bomber", "fighter"], others=[wave(1, 50, 60, "fighter")]).do(fly((60, 60)))
    assert kinds(game) == {"f1": ["bomber"]}


def test_a_wave_is_used_up_whole_though_the_ship_dies_early():  # F-AC-9
    game = flying(["assault-boat"] * 3 + ["fighter"], ship("Infidel"))
    assert game.do("attack:b1", turrets=1, hit_and_run=[4]).flights == {}


def test_a_fighter_that_turrets_kill_adds_an_attack_but_an_intercepted_one_does_not():  # F-AC-10
    game = flying(["bomber", "fighter"], ship("Murder"))
    assert game.do("attack:b1", turrets=[4, 1], rest=1).thrown("bombs") == 1
    game = flying(["bomber", "fighter"], ship("Murder"), others=[patrol(1, "b1")])
    assert game.do("attack:b1", rest=1).thrown("bombs") == 0


def test_fighters_on_patrol_move_with_their_ship_and_not_again():  # F-CAP-1
    game = flying(["fighter"], friends=[ship("Lunar")]).do("patrol:a2")
    before = game.where("f1")
    game.until("movement").until("movement").until("ordnance")
    assert game.where("f1") == (before[0] + 10, before[1])
    assert game.go().asked == "pause"


@pytest.mark.parametrize(("run", "asked"), [(20, "ordnance"), (21, "pause")])
def test_a_patrol_carried_past_its_own_speed_misses_the_next_phase_too(run, asked):  # F-CAP-1
    flights = [wave(0, 50, 61.6, FIGHTER, patrol="a1"), wave(1, 70, 75, "bomber", rests=2)]
    game = moving([ship("Murder")], flights=flights).sail(run)
    assert game.until("ordnance").until("ordnance").go().asked == asked


def test_a_patrol_intercepts_before_turrets_fire():  # F-CAP-2
    game = flying(["bomber"] * 2, ship("Murder"), others=[patrol(1, "b1")])
    assert game.do("attack:b1", turrets=[4, 1]).flights == {}


def test_a_patrol_intercepts_in_the_movement_phase_too():  # F-CAP-2
    game = moving([ship("Lunar")], flights=[patrol(0, "a1"), salvo(1, 58, 60, SOUTH)]).sail(15)
    assert (game.flights, game.rolls) == ({}, [])


@pytest.mark.parametrize("guard", [patrol(0, "a1"), patrol(0, "a2", x=53.2)])
def test_a_patrol_lets_through_the_torpedoes_of_its_ship_or_a_touching_friend(guard):  # F-CAP-2
    fleet = [ship("Lunar"), ship("Murder", 53.2, 60)]
    game = Game(fleet, [THEIRS], "launching", flights=[guard]).go()
    game.do(Draft(f"tubes:{min(game.offered('tubes'))}", angle=EAST)).go()
    assert len(game.flights) == 2


def test_patrolling_fighters_roll_separately_for_blast_markers():  # F-CAP-3
    game = moving([ship("Lunar")], flights=[patrol(0, "a1", 3)], blasts=[(56, 60)])
    assert kinds(game.sail(10, blast=[6, 5, 1])) == {"f1": ["fighter"] * 2}


def test_a_hit_on_a_patrol_removes_one_fighter_since_it_is_no_wave():  # F-CAP-3
    game = shooting(
        [ship("Gothic", 50, 81)], [ship("Murder", 50, 60)], flights=[patrol(1, "b1", 3)]
    )
    assert kinds(game.do("fire:f1", shooting=[6, 1, 1, 1], rest=1)) == {"f1": ["fighter"] * 2}


def test_a_patrol_may_be_released_only_as_the_movement_phase_starts():  # F-CAP-4
    fleet, flights = [ship("Lunar", 20, 20), ship("Lunar")], [patrol(0, "a2")]
    assert moving(fleet, flights=flights).do("ahead").offered("release") == set()
    game = moving(fleet, flights=flights).do("release:a2").until("ordnance")
    assert (game.where("f1"), game.go().verdict("fly")) == ((50, 61.6), OK)


@pytest.mark.parametrize(("seat", "asked"), [(0, "pause"), (1, "ordnance")])
def test_a_patrol_may_leave_in_the_enemys_ordnance_phase_but_not_its_own(seat, asked):  # F-CAP-4
    flights = [patrol(0, "a1"), wave(1, 70, 60, "bomber", rests=1)]
    game = Game([ship("Lunar")], [THEIRS], "ordnance", flights=flights, seat=seat)
    assert game.go().asked == asked


def test_bombers_are_lost_before_assault_boats():  # F-AC-8
    game = flying(["assault-boat", "bomber"], ship("Murder"))
    assert game.do("attack:b1", turrets=[4, 1], hit_and_run=[4]).ship("b1").criticals == ("port",)


def test_fighters_ignore_friendly_craft():  # F-AC-2
    game = flying(["fighter"], others=[wave(0, 50, 60, "bomber")]).do(fly((60, 60)))
    assert (game.where("f1"), len(game.flights)) == ((60, 60), 2)


def test_naming_a_ship_does_not_let_craft_fly_through_another():  # F-AC-1, F-OD-4
    game = flying(["assault-boat"], ship("Infidel", 42.6, 60), ship("Infidel", 60, 60))
    assert game.do("attack:b2", turrets=1, hit_and_run=[4]).damage("b1", "b2") == [1, 0]


def test_a_salvo_is_lost_on_a_friendly_fighter_that_it_runs_into():  # F-AC-2, F-TRP-5
    game = flying(["fighter"], others=[salvo(0, 20, 60, EAST)])
    assert game.flights == {}
