import pytest

from tests.rules.fleet.bench import (
    EAST,
    NORTH,
    SOUTH,
    WEST,
    Game,
    hulk,
    moving,
    polar,
    ship,
    shooting,
)
from tests.rules.fleet.drills import armed, broadside, volley

LANCES, BATTERIES = [4] * 2, [5] * 7  # a Murder's prow, and its broadside at a closing Murder


def fired_at(game):
    return volley(game) if game.asked == "shoot" else []


@pytest.mark.parametrize("facing", [0, 200])
@pytest.mark.parametrize(
    ("bearing", "needs"),
    [(44, LANCES), (46, BATTERIES), (134, BATTERIES), (136, []), (180, [])],
)
@pytest.mark.parametrize("side", [1, -1])
def test_each_weapon_bears_on_stems_in_its_own_quarter(facing, side, bearing, needs):
    """F-ARC-1"""
    toward = facing + side * bearing
    target = ship("Murder", *polar((50, 60), toward, 20), (toward + 180) % 360)
    assert fired_at(shooting([ship("Murder", facing=facing)], [target])) == needs


def test_each_weapon_has_its_own_range():
    """F-ARC-1: firepower 4 reaches 45 cm, and firepower 6 only 30."""
    assert [len(volley(broadside("Tyrant", "Murder", gap))) for gap in (30, 30.01)] == [7, 2]


@pytest.mark.parametrize(
    ("facing", "needs"),
    [
        (NORTH, [6] * 7),
        (NORTH + 44, [6] * 7),
        (NORTH + 46, [5] * 4),
        (EAST, [5] * 4),
        (WEST, [5] * 4),
        (SOUTH - 46, [5] * 4),
        (SOUTH - 44, [5] * 5),
        (SOUTH, [5] * 5),
    ],
)
def test_aspect_is_the_targets_arc_and_front_armour_is_only_for_closing(facing, needs):
    """F-ARC-2"""
    assert volley(broadside("Murder", "Lunar", facing=facing)) == needs


@pytest.mark.parametrize(
    ("target", "facing", "needs"),
    [("Murder", NORTH + 45, [5] * 7), ("Murder", SOUTH + 45, [5] * 5)],
)
def test_on_a_line_between_the_targets_arcs_the_firer_has_the_better_aspect(target, facing, needs):
    """F-ARC-3"""
    assert volley(broadside("Murder", target, facing=facing)) == needs


@pytest.mark.parametrize(("x", "y", "facing"), [(65, 75, 225), (35, 75, 315), (65, 45, 135)])
def test_a_target_exactly_on_an_arc_line_is_in_the_one_arc_that_suits_the_firer(x, y, facing):
    """F-ARC-3"""
    assert volley(shooting([ship("Murder")], [ship("Murder", x, y, facing)])) == BATTERIES


def test_on_an_arc_line_the_prow_fires_when_it_is_the_stronger():
    """F-ARC-3: three lances against firepower 4."""
    assert volley(shooting([ship("Dauntless")], [ship("Murder", 65, 75, 225)])) == [4] * 3


def test_on_an_arc_line_the_prow_fires_when_the_broadside_is_out():
    """F-ARC-3"""
    firer = ship("Murder", criticals=("starboard",))
    assert volley(shooting([firer], [ship("Murder", 65, 75, 225)])) == LANCES


def test_two_ships_on_one_point_are_in_one_arc():
    """F-ARC-3, F-GEN-5: one broadside of firepower 10, on the first column."""
    game = shooting([ship("Murder")], [ship("Murder")])
    assert game.ruler("a1", "b1").startswith("0 cm")
    assert volley(game) == [5] * 9


def test_two_ships_on_one_point_are_in_contact_and_share_markers():
    """F-GEN-3, F-BM-4"""
    assert moving([ship("Lunar")], [ship("Murder", 65)]).sail(15).asked == "board"
    game = shooting([ship(armed("lance", 1))], [ship("Murder")]).do("fire:B1", shooting=6)
    assert (game.shields("a1"), game.shields("b1")) == (1, 1)


@pytest.mark.parametrize("kind", ["Dictator", "Dominator", "Hive ship", "Cobra"])
def test_ships_that_begin_on_one_point_play_a_whole_round(kind):
    """F-GEN-5"""
    game = Game([ship(kind), ship("Lunar")], [ship("Styx"), ship("Emperor")], "shooting")
    while game.state.turn < 3:
        game.do(rest=3)
    assert game.where("b1") != (50, 60)


@pytest.mark.parametrize("ours", [True, False])
@pytest.mark.parametrize(("x", "clear"), [(50, False), (51.5, False), (51.7, True)])
def test_either_sides_hulk_blocks_a_line_across_its_base(ours, x, clear):
    """F-ARC-4, F-HLK-2"""
    wreck = {"friends" if ours else "foes": [hulk("Lunar", x, 70)]}
    game = broadside("Murder", "Lunar", **wreck)
    assert ("B1" in game.offered("fire")) == clear
    assert ("blocked" not in game.ruler("a1", "b1")) == clear


def test_a_hulk_beyond_the_target_blocks_nothing():
    """F-ARC-4"""
    assert len(volley(broadside("Murder", "Lunar", foes=[hulk("Lunar", 50, 85)]))) == 7
