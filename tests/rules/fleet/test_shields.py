import pytest

from tests.rules.fleet.bench import WEST, Game, moving, salvo, ship, wave
from tests.rules.fleet.drills import armed, broadside, launched, struck, volley

TORPEDOES_AHEAD = [salvo(1, 60, 60, WEST)]


def test_two_shields_stop_two_hits_and_later_hits_go_to_the_hull():
    """F-SHD-1, case P8"""
    second = {"friends": [ship(armed("lance", 2), 55)]}
    game = struck("Lunar", 3, second, critical_chance=[1])
    assert (len(game.blasts), game.damage("b1")) == (2, 1)
    game.do("fire:B1", shooting=6, critical_chance=[1, 1])
    assert (len(game.blasts), game.damage("b1")) == (2, 3)


@pytest.mark.parametrize(
    ("kind", "damage", "stopped"), [("Emperor", 5, 4), ("Emperor", 6, 2), ("Dauntless", 3, 1)]
)
def test_a_crippled_ship_has_half_its_shields(kind, damage, stopped):
    """F-SHD-1, F-DMG-3, and the last part of case R2"""
    game = struck(ship(kind, damage=damage), stopped + 1, critical_chance=[1])
    assert (len(game.blasts), game.damage("b1")) == (stopped, damage + 1)


def test_shields_are_halved_before_markers_are_taken_off():
    """F-SHD-1"""
    assert moving([ship("Emperor", damage=6)], blasts=[(46, 60), (54, 60)]).shields("a1") == 0


@pytest.mark.parametrize(("length", "shields"), [(0, 0), (7, 2)])
def test_shields_return_only_when_the_ship_gets_clear(length, shields):
    """F-SHD-2"""
    game = broadside(armed("lance", 2), "Lunar", facing=0).do("fire:B1", shooting=6)
    game.until("movement").go().do("order:retros", leadership=1).sail(length)
    assert game.shields("b1") == shields


def test_shields_stop_neither_torpedoes_nor_bombers():
    """F-SHD-3"""
    game = moving([ship("Lunar")], flights=TORPEDOES_AHEAD)
    game.sail(20, turrets=1, torpedoes=[6, 1, 1, 1, 1, 1], critical_chance=1)
    assert (game.damage("a1"), game.blasts) == (1, [])
    game = moving([ship("Lunar")], flights=[wave(1, 60, 60, "bomber")])
    game.sail(20, turrets=1, bomber_runs=[3], bombs=[6], critical_chance=1)
    assert (game.damage("a1"), game.blasts) == (1, [])


def test_a_hit_meets_the_shield_then_the_save_and_only_then_may_be_critical():
    """F-DMG-1"""
    game = struck(ship("Lunar", order="brace"), 5, save=[4, 1, 1], critical_chance=[1, 1])
    assert (len(game.blasts), game.damage("b1")) == (2, 2)


@pytest.mark.parametrize(("kind", "half"), [("Lunar", 4), ("Dauntless", 3), ("Repulsive", 5)])
def test_a_ship_is_crippled_at_half_its_hits(kind, half):
    """F-DMG-2, case P9"""
    for damage in (half - 1, half):
        game = struck(ship(kind, criticals=("shields",)), damage, critical_chance=1)
        assert ("crippled" in game.marks("b1")) == (damage == half)


def test_a_crippled_ship_halves_its_guns_and_torpedoes():
    """F-DMG-3"""
    assert volley(broadside(ship("Lunar", damage=4), "Murder")) == [5, 5, 4]
    assert launched(ship("Retribution", damage=6), "tubes") == 5


def test_a_crippled_ships_bays_are_added_before_they_are_halved():
    """F-DMG-3"""
    assert launched(ship("Styx", damage=4), "bays") == 3


def test_a_crippled_ship_halves_its_turrets():
    """F-DMG-3"""
    game = moving([ship("Dictator", damage=4)], flights=TORPEDOES_AHEAD)
    assert game.sail(15, turrets=1, torpedoes=1).thrown("turrets") == 2


@pytest.mark.parametrize(("damage", "dice"), [(3, 3), (4, 2)])
def test_a_crippled_ship_lends_no_turret(damage, dice):
    """F-DMG-3"""
    ours = [ship("Lunar"), ship("Lunar", 50, 63.2, damage=damage)]
    game = Game(ours, [ship("Murder", 170)], "ordnance", flights=TORPEDOES_AHEAD)
    assert game.go(turrets=1, torpedoes=1).thrown("turrets") == dice


@pytest.mark.parametrize(("damage", "raids"), [(3, 1), (4, 0)])
def test_a_crippled_ship_cannot_teleport(damage, raids):
    """F-DMG-3"""
    theirs = [ship("Murder", 58, damage=6, criticals=("shields",))]
    game = Game([ship("Lunar", damage=damage)], theirs, "teleports")
    assert game.go(rest=1).thrown("hit_and_run") == raids
