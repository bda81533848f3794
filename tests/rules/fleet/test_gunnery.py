import pytest
from msgspec import structs

from rules.fleet.gunnery.table import dice_for
from tests.rules.fleet.bench import EAST, NORTH, SOUTH, profile, salvo, ship, shooting, wave
from tests.rules.fleet.drills import DEFENCE, armed, broadside, volley

# For firepower 1 to 20.
COLUMNS = {
    1: (1, 2, 3, 4, 5, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 14, 15, 16, 17, 18),
    2: (1, 1, 2, 3, 4, 4, 5, 6, 6, 7, 8, 8, 9, 10, 11, 11, 12, 13, 13, 14),
    3: (1, 1, 2, 2, 3, 3, 4, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9, 9, 10, 10),
    4: (0, 1, 1, 1, 2, 2, 2, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 6, 7, 7),
    5: (0, 0, 1, 1, 1, 1, 1, 2, 2, 2, 2, 2, 3, 3, 3, 3, 3, 4, 4, 4),
}
TWENTY = armed("battery", 20)


def column(game, target="B1"):
    """The one on which firepower 20 was read."""
    return {dice[-1]: key for key, dice in COLUMNS.items()}[len(volley(game, target))]


def test_every_battery_that_bears_is_added_up_before_the_table_is_read():
    """F-GUN-1: firepower 6, 4 and 6 would be 2, 1 and 2 dice if each were read alone."""
    assert volley(broadside("Carnage", "Murder", facing=EAST)) == [5] * 6


@pytest.mark.parametrize(("target", "hits"), [("Lunar", 1), ("Murder", 2)])
def test_each_die_that_equals_the_armour_is_a_hit(target, hits):
    """F-GUN-1"""
    game = broadside("Murder", target).do("fire:B1", shooting=[1, 2, 3, 4, 4, 5, 6])
    assert len(game.blasts) == hits


@pytest.mark.parametrize(
    ("target", "columns"),
    [
        (DEFENCE, [1, 1, 1]),
        (ship("Sword", travelled=0), [1, 1, 1]),
        ("Murder", [2, 3, 4]),
        ("Emperor", [2, 3, 4]),
        ("Sword", [3, 4, 5]),
    ],
)
def test_the_column_is_set_by_type_and_aspect(target, columns):
    """F-GUN-2"""
    facings = (NORTH, SOUTH, EAST)
    assert [column(broadside(TWENTY, target, facing=each)) for each in facings] == columns


@pytest.mark.parametrize(("y", "expected"), [(80, 5), (70, 4)])
@pytest.mark.parametrize("facing", [NORTH, EAST])
def test_ordnance_is_on_the_last_column_but_takes_shifts(facing, y, expected):
    """F-GUN-2, F-GUN-4"""
    game = shooting([ship(TWENTY)], [ship("Murder", 170)], flights=[salvo(1, 50, y, facing)])
    assert column(game, "f1") == expected


@pytest.mark.parametrize("key", COLUMNS)
def test_the_gunnery_table(key):
    """F-GUN-3"""
    assert tuple(dice_for(firepower, key) for firepower in range(1, 21)) == COLUMNS[key]


@pytest.mark.parametrize(("gap", "dice"), [(15, 9), (15.01, 7), (30, 7), (30.01, 5)])
def test_firepower_ten_at_a_closing_lunar(gap, dice):
    """F-GUN-3, F-GUN-4, cases P3, P4 and P5"""
    assert volley(broadside("Murder", "Lunar", gap)) == [6] * dice


@pytest.mark.parametrize(
    ("target", "facing", "gap", "blasts", "expected"),
    [
        ("Murder", NORTH, 40, [(50, 65)], 4),
        ("Murder", NORTH, 10, [(50, 65)], 2),
        ("Sword", EAST, 40, [(50, 65)], 5),
        ("Sword", EAST, 10, [(50, 65)], 5),
        (DEFENCE, NORTH, 10, [], 1),
        (DEFENCE, NORTH, 10, [(50, 65)], 1),
    ],
)
def test_shifts_are_netted_and_then_kept_within_the_table(target, facing, gap, blasts, expected):
    """F-GUN-4"""
    assert column(broadside(TWENTY, target, gap, facing, blasts=blasts)) == expected


def test_firepower_eight_at_a_distant_escort_abeam_is_two_dice():
    """F-GUN-4, case R28 without its holofield"""
    assert len(volley(broadside(armed("battery", 8), "Sword", 40, EAST))) == 2


def test_two_carnages_read_twenty_and_twelve():
    """F-GUN-5, case P6"""
    game = shooting([[ship("Carnage", 48), ship("Carnage", 52)]], [ship("Lunar", 50, 80, NORTH)])
    assert len(volley(game)) == 14 + 8


def test_firepower_over_forty_is_read_in_three_parts():
    """F-GUN-5"""
    assert len(volley(broadside(armed("battery", 45), "Lunar"))) == 14 + 14 + 4


def test_different_types_are_read_apart_and_make_no_shift_for_each_other():
    """F-GUN-6: firepower 5 twice is eight dice, where firepower 10 is seven."""
    (battery,) = armed("battery", 5).weapons
    weapons = (battery, structs.replace(battery, name="other"))
    game = broadside(structs.replace(profile("Murder"), weapons=weapons), "Emperor")
    assert game.do("fire:B1", shooting=6, critical_chance=1).thrown("shooting") == 8


def test_lances_and_batteries_fire_together():
    """F-GUN-6"""
    game = broadside("Lunar", "Murder").do("fire:B1", shooting=6, critical_chance=1)
    assert (game.thrown("shooting"), game.damage("b1")) == (4 + 2, 4)


@pytest.mark.parametrize("flight", [salvo(1, 50, 80, EAST), wave(1, 50, 80, *["bomber"] * 4)])
@pytest.mark.parametrize(("dice", "left"), [([5, 5, 5], 1), ([6, 1, 1], 0), ([1, 1, 6], 0)])
def test_one_six_from_a_battery_or_a_lance_removes_all_of_a_flight(flight, dice, left):
    """F-GUN-8"""
    game = shooting([ship("Lunar")], [ship("Murder", 170)], flights=[flight])
    assert len(game.do("fire:f1", shooting=dice).flights) == left


def test_two_lances_roll_two_dice_that_hit_on_four():
    """F-LAN-1, case P7"""
    game = shooting([ship("Murder")], [ship("Lunar", 70)]).do("fire:B1", shooting=[3, 4])
    assert (game.shields("b1"), game.damage("b1")) == (1, 0)


@pytest.mark.parametrize(
    ("target", "gap", "facing"), [("Lunar", 10, NORTH), ("Sword", 55, EAST), ("Cobra", 20, SOUTH)]
)
def test_lances_heed_neither_armour_nor_aspect_nor_range(target, gap, facing):
    """F-LAN-1"""
    assert volley(broadside(armed("lance", 3), target, gap, facing)) == [4] * 3


def test_pyro_acid_lands_after_other_hits_have_taken_the_shields_down():
    """F-GUN-6"""
    acid = structs.replace(armed("battery", 1).weapons[0], starts_fires=True)
    firer = structs.replace(profile("Murder"), weapons=(acid, *armed("lance", 2).weapons))
    game = broadside(firer, "Lunar").do("fire:B1", shooting=6, critical_chance=[6], critical=2)
    assert game.ship("b1").criticals == ("port", "fire")
