"""Hit-and-run attacks and teleports."""

import pytest

from tests.rules.fleet.bench import EAST, Game, profile, salvo, ship, wave
from tests.rules.fleet.brood import BOAT, CRUISER, DRONE, HIVE, KRAKEN, WORM

OURS, THEIRS = ship("Lunar", 10, 110), ship("Murder", 170, 10)
BARE = {"criticals": ("shields",)}


def raided(target, *rolled, boat="assault-boat", **dice):
    game = Game([OURS], [target, THEIRS], "ordnance", flights=[wave(0, 40, 60, boat)]).go()
    return game.do("attack:b1", hit_and_run=list(rolled), rest=1, **dice)


def teleporting(attacker, *targets, **terms):
    return Game([attacker], list(targets), "teleports", **terms)


@pytest.mark.parametrize(
    ("die", "wounds", "damage"),
    [
        (1, set(), 0),
        (2, {"dorsal armament damaged"}, 0),
        (3, {"starboard armament damaged"}, 0),
        (4, {"port armament damaged"}, 0),
        (5, {"prow armament damaged"}, 0),
        (6, {"engine room damaged"}, 1),
    ],
)
def test_a_raids_score_is_its_row_on_the_critical_table(die, wounds, damage):  # F-HR-1
    game = raided(ship("Hades"), die)
    assert (game.marks("b1") - {"Ld 8"}, game.damage("b1")) == (wounds, damage)


def test_a_raids_result_steps_up_and_is_repaired_like_any_other():  # F-HR-1
    game = raided(ship("Murder"), 2)
    assert game.ship("b1").criticals == ("starboard",)
    assert game.until("clearing", repair=6).ship("b1").criticals == ()


@pytest.mark.parametrize(("die", "fate"), [(3, "active"), (4, "destroyed")])
def test_an_escort_falls_on_four_and_is_otherwise_unharmed(die, fate):  # F-HR-2
    escort = raided(ship("Infidel"), die).ship("b1")
    assert (escort.fate, escort.criticals) == (fate, ())


@pytest.mark.parametrize(("die", "effect"), [(1, "dorsal"), (6, "fire")])
def test_with_one_added_the_scores_run_from_two_to_seven(die, effect):  # F-HR-3, F-TBD-5
    assert raided(ship("Hades"), die, boat=BOAT).ship("b1").criticals == (effect,)


@pytest.mark.parametrize(("die", "fate"), [(2, "active"), (3, "destroyed")])
def test_with_one_added_an_escort_falls_on_three(die, fate):  # F-HR-3
    assert raided(ship("Infidel"), die, boat=BOAT).ship("b1").fate == fate


def test_living_torpedoes_add_one_too():  # F-TBD-5
    flights = [salvo(0, 40, 60, EAST, 1, WORM, launched=1)]
    game = Game([OURS], [ship("Hades")], "ordnance", flights=flights)
    assert game.go(torpedoes=5, rest=1).ship("b1").criticals == ("dorsal",)


def test_bracing_saves_against_a_raid_on_four():  # F-HR-4
    braced = ship("Murder", order="brace")
    assert raided(braced, 4, save=[3]).ship("b1").criticals == ("port",)
    game = Game([OURS], [braced], "ordnance", flights=[wave(0, 40, 60, "assault-boat")]).go()
    assert game.do("attack:b1", turrets=1, save=[4]).ship("b1").criticals == ()


def test_being_unboardable_is_no_protection():  # F-HR-4
    rotten = profile("Murder", "Chaos Lord", "Mark of Nurgle")
    assert raided(ship(rotten), 4).ship("b1").criticals == ("port",)


@pytest.mark.parametrize(("dice", "wounds"), [((6, 2), {"spore cysts injured"}), ((1, 6), set())])
def test_a_raid_on_a_bio_ship_keeps_the_lower_of_two_dice(dice, wounds):  # F-TBD-4, case R20
    assert raided(ship(HIVE), *dice).marks("b1") == wounds


@pytest.mark.parametrize("kind", [DRONE, KRAKEN])
@pytest.mark.parametrize(("dice", "fate"), [((6, 3), "active"), ((4, 6), "destroyed")])
def test_a_tyranid_escort_still_falls_on_four(kind, dice, fate):  # F-TBD-4
    assert raided(ship(kind), *dice).ship("b1").fate == fate


@pytest.mark.parametrize(
    ("target", "terms", "raids"),
    [
        (ship("Murder", 60, 60, **BARE), {}, 1),
        (ship("Murder", 60.1, 60, **BARE), {}, 0),
        (ship("Murder", 60, 60), {"blasts": [(62.8, 60)]}, 0),
        (ship("Murder", 60, 60), {"blasts": [(62.8, 60), (60, 62.8)]}, 1),
        (ship("Murder", 60, 60, **BARE), {"seat": 1}, 0),
    ],
)
def test_the_active_player_teleports_within_ten_if_no_shield_is_up(target, terms, raids):  # F-HR-5
    assert teleporting(ship("Lunar"), target, **terms).go(rest=1).thrown("hit_and_run") == raids


def test_each_ship_teleports_once_at_the_enemy_that_its_owner_picks():  # F-HR-5
    game = teleporting(
        ship("Lunar"), ship("Murder", 58, 60, **BARE), ship("Murder", 50, 68, **BARE)
    )
    game.go().do("b2", hit_and_run=[4])
    assert (game.ship("b2").criticals, game.state.stage) == (("shields", "port"), "repairs")


@pytest.mark.parametrize(
    ("attacker", "damage", "raids"),
    [
        (ship("Lunar", damage=3), 3, 1),
        (ship("Lunar", damage=3), 2, 0),
        (ship("Lunar", damage=4), 7, 0),
        (ship("Sword"), 7, 0),
        *[(ship("Lunar", order=order), 0, 1) for order in ("lock-on", "reload")],
        *[(ship("Lunar", order=o), 0, 0) for o in ("full-ahead", "new-heading", "retros", "brace")],
    ],
)
def test_only_a_sound_and_steady_capital_ship_teleports(attacker, damage, raids):  # F-HR-6
    game = teleporting(attacker, ship("Murder", 58, 60, damage=damage, **BARE))
    assert game.go(rest=1).thrown("hit_and_run") == raids


def test_a_bio_ship_teleports_with_one_added():  # F-TBD-5
    game = teleporting(ship(CRUISER), ship("Murder", 58, 60, damage=2, **BARE))
    assert game.go(hit_and_run=[3]).ship("b1").criticals == ("shields", "port")
