import pytest

from tests.rules.fleet.bench import EAST, NORTH, SOUTH, WEST, moving, ship
from tests.rules.fleet.drills import BYSTANDER, DEFENCE
from tests.rules.harness import OK


def charging(target="Murder", rammer="Lunar", facing=NORTH, at=(65, 60), foes=(), **terms):
    """a1 has passed its check for All Ahead Full, with b1 in its way."""
    marks = terms.pop("marks", ({}, {}))
    theirs = [ship(target, *at, facing, **marks[1]), *foes, BYSTANDER]
    game = moving([ship(rammer, **marks[0])], theirs, **terms)
    return game.do("order:full-ahead", leadership=[1, 1])


def rammed(game, **dice):
    return game.do("b1", leadership=1, full_ahead=1, **dice)


def test_a_ship_on_no_order_passes_through_without_ramming():
    """F-RAM-1"""
    assert moving([ship("Lunar")], [ship("Murder", 60)]).sail(20).rolls == []


def test_one_target_is_named_before_the_extra_distance_is_rolled():
    """F-RAM-1"""
    game = charging(foes=[ship("Murder", 70)])
    assert (game.asked, game.thrown("full_ahead")) == ("ram", 0)
    assert (game.verdict("b2"), game.verdict(["b1", "b2"])) == (OK, "F-RAM-1")


def test_a_further_target_takes_no_other_test_and_is_the_only_one_rammed():
    """F-RAM-1"""
    game = charging(foes=[ship("Murder", 70, 60, NORTH)])
    game.do("b2", leadership=[4, 4], full_ahead=1, ram=[5] + [1] * 11, critical_chance=1)
    assert game.damage("b1", "b2") == [0, 1]


@pytest.mark.parametrize(
    ("rammer", "target", "dice"),
    [
        ("Lunar", "Iconoclast", 3),
        ("Lunar", "Murder", 2),
        ("Lunar", "Despoiler", 1),
        ("Dauntless", "Repulsive", 2),
        ("Sword", "Murder", 1),
        ("Emperor", "Murder", 3),
        ("Emperor", DEFENCE, 1),
    ],
)
def test_the_test_to_ram_is_harder_against_a_smaller_type(rammer, target, dice):
    """F-RAM-2, F-SHP-3, case P14"""
    assert rammed(charging(target, rammer), ram=1).thrown("leadership") == dice


def test_a_failed_test_leaves_an_ordinary_move():
    """F-RAM-2"""
    game = charging().do("b1", leadership=[4, 5], full_ahead=1)
    assert (game.thrown("ram"), game.where("a1")) == (0, (74, 60))


def test_a_graze_is_a_ram_and_the_move_is_then_finished():
    """F-RAM-3"""
    game = rammed(charging(at=(65, 63.1), facing=EAST), ram=1)
    assert (game.thrown("ram"), game.where("a1")) == (12, (74, 60))


@pytest.mark.parametrize(("x", "dice"), [(77.2, 12), (77.3, 0)])
def test_a_move_that_falls_short_rams_nothing(x, dice):
    """F-RAM-3"""
    assert rammed(charging(at=(x, 60)), rest=1).thrown("ram") == dice


def test_a_lunar_rams_a_murders_side():
    """F-RAM-4, F-RAM-5, F-SHD-3, case P15"""
    dice = [1, 2, 3, 3, 4, 5, 5, 6, 3, 3, 5, 6]
    game = rammed(charging(), ram=dice, critical_chance=1)
    assert (game.damage("b1", "a1"), game.blasts) == ([3, 1], [])


@pytest.mark.parametrize(
    ("facing", "needs"),
    [(WEST, [6] * 8 + [5] * 8), (SOUTH, [5] * 8 + [5] * 4), (EAST, [5] * 8 + [5] * 4)],
)
def test_a_target_struck_in_front_has_its_front_armour_and_all_its_dice(facing, needs):
    """F-RAM-4, F-RAM-5"""
    assert rammed(charging("Lunar", "Murder", facing), ram=1).needs("ram") == needs


def test_both_ships_roll_for_their_starting_hits():
    """F-RAM-4, F-RAM-5"""
    game = rammed(charging(marks=({"damage": 6}, {"damage": 7})), ram=1)
    assert game.needs("ram") == [5] * 8 + [6] * 4


@pytest.mark.parametrize(("target", "dice"), [(DEFENCE, 8), ("Iconoclast", 1)])
def test_a_defence_strikes_back_in_full_and_an_escort_with_one_die(target, dice):
    """F-RAM-5"""
    assert rammed(charging(target), ram=1).needs("ram")[8:] == [6] * dice


def test_both_may_brace_and_ram_damage_may_be_critical():
    """F-RAM-6, F-ORD-12"""
    game = rammed(charging(braces=True))
    assert game.seat == 1
    assert game.do("brace", leadership=[1, 1]).seat == 0
    game.do("no", ram=[5, 5] + [1] * 10, save=[4, 3], critical_chance=[6], critical=[2, 2])
    assert (game.damage("b1"), game.ship("b1").criticals) == (1, ("port",))


def test_an_explosion_catches_the_rammer_on_the_spot_whatever_its_radius():
    """F-RAM-6: the stems are 3.2 apart, and the radius is 3."""
    game = charging(marks=({}, {"damage": 7}))
    dice = {"catastrophe": [5, 5], "burst": [1, 1, 1], "shooting": [4, 4, 4, 1]}
    assert rammed(game, ram=[5] + [1] * 11, critical_chance=1, **dice).damage("a1") == 1


def test_a_target_that_is_destroyed_still_strikes_back():
    """F-RAM-5"""
    game = rammed(charging("Iconoclast"), ram=6, critical_chance=1)
    assert (game.ship("b1").fate, game.damage("a1")) == ("destroyed", 1)


def test_a_rammer_may_still_shoot():
    """F-RAM-7"""
    game = rammed(charging(foes=[ship("Murder", 74, 80)]), ram=1)
    assert "B2" in game.go().offered("fire")


def test_a_rammer_may_board_a_ship_that_it_ends_up_touching():
    """F-RAM-7"""
    assert rammed(charging(at=(75, 60)), ram=1).asked == "board"


@pytest.mark.parametrize(("dice", "rams"), [([4, 4], True), ([4, 5], False)])
@pytest.mark.parametrize(
    "terms", [{"blasts": [(47.2, 60)]}, {"foes": [ship("Murder", 150, 10, order="lock-on")]}]
)
def test_the_test_to_ram_takes_no_command_modifiers(terms, dice, rams):
    """F-RAM-2, F-LD-7"""
    game = charging(**terms).do("b1", leadership=dice, rest=1)
    assert bool(game.thrown("ram")) == rams
