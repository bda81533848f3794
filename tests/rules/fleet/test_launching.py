"""Loading, launching and the cap on craft."""

import pytest

from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import EAST, Game, profile, salvo, ship, wave
from tests.rules.fleet.brood import CLAWED
from tests.rules.harness import OK

ENEMY = ship("Murder", 170, 60)
TWO_TUBES = profile("Tyranid cruiser", "Prow boarding torpedoes", "Thorax boarding torpedoes")


def launching(*fleet, foes=(ENEMY,), **terms):
    return Game(list(fleet), list(foes), "launching", **terms).go()


def tubes(game, kind="torpedo"):
    return next(
        key for key in game.options if key.startswith("tubes:") and key.endswith(f":{kind}")
    )


def bays(total, **counts):
    return Draft("bays:a1", counts={"bays": counts | {"held": total - sum(counts.values())}})


def next_launch(game):
    return game.until("launching").until("launching").go()


def test_ships_start_loaded_and_stay_so_until_they_launch():  # F-OD-1
    game = next_launch(launching(ship("Dictator")))
    assert (len(game.offered("tubes")), game.offered("bays")) == (1, {"a1"})


def test_a_partial_launch_empties_the_bays_but_not_the_tubes():  # F-OD-1, case P19
    game = launching(ship("Dictator")).do(bays(4, bomber=1))
    game.until("movement").until("movement").go().do("order:reload", leadership=6)
    game.until("launching").go()
    assert (len(game.offered("tubes")), game.offered("bays")) == (1, set())


@pytest.mark.parametrize(("die", "salvoes"), [(4, 1), (5, 0)])
def test_tubes_are_empty_until_reloaded(die, salvoes):  # F-OD-1
    game = launching(ship("Dictator", 10, 60))
    game.do(tubes(game)).until("movement").until("movement").go()
    game.do("order:reload", leadership=die).until("launching").go()
    assert (len(game.offered("tubes")), game.offered("bays")) == (salvoes, {"a1"})


def test_craft_start_on_the_base_in_any_mix_and_move_in_the_same_turn():  # F-OD-2
    game = launching(ship("Devastation"))
    assert game.verdict(Draft("bays:a1", counts={"bays": {"bomber": 5}})) == "F-OD-2"
    game.do(bays(4, fighter=1, bomber=2, **{"assault-boat": 1}))
    (flight,) = game.flights.values()
    assert [flight.count(kind) for kind in ("fighter", "bomber", "assault-boat")] == [1, 2, 1]
    assert game.where(flight.id) == (50, 60)
    assert game.go().do(Draft("fly", to=(70_000, 60_000))).where(flight.id) == (70, 60)


@pytest.mark.parametrize(
    ("friend", "room"),
    [
        (ship("Devastation", 50, 90), 3),
        (ship("Devastation", 50, 90, damage=4), 1),
        (ship("Devastation", 50, 90, criticals=("port",)), 1),
    ],
)
def test_craft_in_play_may_not_exceed_the_fleets_present_bays(friend, room):  # F-OD-3
    game = launching(ship("Devastation"), friend, flights=[wave(0, 20, 20, *["bomber"] * 5)])
    assert [game.verdict(bays(4, bomber=n)) for n in (room, room + 1)] == [OK, "F-OD-3"]


def test_recalled_craft_vanish_and_make_room():  # F-OD-3
    lost = ship("Devastation", 50, 90, fate="destroyed", damage=8)
    game = launching(ship("Devastation"), lost, flights=[wave(0, 20, 20, *["bomber"] * 4)])
    assert game.offered("bays") == set()
    assert (game.do("recall:f1").flights, game.verdict(bays(4, bomber=4))) == ({}, OK)


def test_torpedoes_neither_have_a_cap_nor_count_toward_one():  # F-OD-3
    game = launching(ship("Dictator"), flights=[salvo(0, 20, y, EAST) for y in (10, 20, 30, 40)])
    assert [game.verdict(tubes(game)), game.verdict(bays(4, bomber=4))] == [OK, OK]


def test_a_salvo_must_end_its_first_move_wholly_inside_the_arc():  # F-TRP-1
    game = launching(ship("Lunar"))
    verdicts = [game.verdict(Draft(tubes(game), angle=angle)) for angle in (42, 318, 43, 317, 180)]
    assert verdicts == [OK, OK, "F-TRP-1", "F-TRP-1", "F-TRP-1"]


def test_on_its_first_move_a_salvo_ignores_what_is_outside_the_arc():  # F-TRP-1
    game = launching(ship("Lunar"), foes=[ship("Murder", 47.5, 60), ENEMY])
    game.do(Draft(tubes(game), angle=0)).go()
    assert [game.where(key) for key in game.flights] == [(80, 60)]


@pytest.mark.parametrize(("x", "dice"), [(53.2, 0), (53.3, 6)])
def test_a_salvo_passes_only_through_friends_that_touch_its_launcher(x, dice):  # F-TRP-2
    game = launching(ship("Lunar"), ship("Murder", x, 60))
    game.do(Draft(tubes(game), angle=0)).go(rest=1)
    assert game.thrown("torpedoes") == dice


def test_a_salvo_of_seven_or_more_may_split_in_two():  # F-TRP-6
    assert launching(ship("Lunar")).offered("halves") == set()
    game = launching(ship("Retribution"))
    (key,) = [key for key in game.options if key.startswith("halves:")]
    uneven, even = [Draft(key, counts={"salvo": {"first": n, "second": 9 - n}}) for n in (7, 6)]
    assert game.verdict(uneven) == "F-TRP-6"
    game.do(even).do(Draft("aim", angle=10))
    assert game.verdict(Draft("aim", angle=10)) == "F-TRP-6"
    game.do(Draft("aim", angle=350)).go()
    assert [(each.strength, each.facing) for each in game.flights.values()] == [(6, 10), (3, 350)]


def test_a_ship_cannot_fire_both_kinds_of_torpedo_in_one_turn():  # F-TRP-8, F-CHA-5
    game = launching(ship("Repulsive"), ship("Devastation", 50, 90))
    assert game.verdict(tubes(game)) == OK
    assert game.do(tubes(game, "boarding-torpedo")).offered("tubes") == set()


def test_a_tyranid_cruisers_two_tubes_are_separate_salvoes():  # F-TSH-7, F-OD-1
    game = launching(ship(TWO_TUBES))
    game.do(tubes(game, "boarding-torpedo")).do(tubes(game, "boarding-torpedo")).go()
    assert [each.strength for each in game.flights.values()] == [4, 4]


def test_salvoes_that_one_side_launches_in_one_turn_never_meet():  # F-TRP-5
    game = launching(ship("Lunar"), ship("Lunar", 50, 70))
    game.do(Draft(tubes(game), angle=10)).do(Draft(tubes(game), angle=350)).go()
    assert len(game.flights) == 2


def test_a_held_ship_launches_at_half_strength():  # F-CLW-3
    game = launching(ship("Lunar"), foes=[ship(CLAWED, 50, 63.2, holding="a1"), ENEMY])
    assert [each.strength for each in game.do(tubes(game)).flights.values()] == [3]


def test_a_salvo_passes_the_fighters_launched_with_it():  # F-TRP-5
    game = launching(ship("Dictator"))
    assert len(game.do(bays(4, fighter=4)).do(tubes(game)).go().flights) == 2
