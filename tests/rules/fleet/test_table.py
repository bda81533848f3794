import pytest

from tests.rules.fleet.bench import (
    CM,
    WEST,
    Game,
    moving,
    profile,
    salvo,
    ship,
    shooting,
    wave,
)
from tests.rules.fleet.drills import broadside, critical, volley
from tests.rules.harness import OK


def test_the_table_is_180_by_120():
    """F-GEN-1"""
    board = moving([ship("Lunar")]).position.scene(None)["board"]
    assert (board.width / board.unit, board.height / board.unit) == (180, 120)


@pytest.mark.parametrize(("gap", "bears"), [(29.99, True), (30, True), (30.01, False)])
def test_range_runs_from_stem_to_stem_however_large_the_bases(gap, bears):
    """F-GEN-2, F-ARC-1"""
    assert (broadside("Lunar", "Despoiler", gap).asked == "shoot") == bears


@pytest.mark.parametrize(
    ("kind", "gap", "shields"),
    [("Lunar", 2.85, 1), ("Lunar", 2.86, 2), ("Emperor", 4.25, 3), ("Emperor", 4.26, 4)],
)
def test_contact_is_with_the_round_base(kind, gap, shields):
    """F-GEN-3, F-GEN-4, F-GEN-6"""
    assert moving([ship(kind)], blasts=[(50 + 0.6 * gap, 60 + 0.8 * gap)]).shields("a1") == shields


@pytest.mark.parametrize(
    ("bought", "across"),
    [
        (["Sword"], 3.2),
        (["Repulsive"], 3.2),
        (["Repulsive", "Third shield"], 6),
        (["Lunar", "Large base"], 6),
        (["Emperor"], 6),
        (["Hive ship"], 6),
    ],
)
def test_a_base_is_small_or_large(bought, across):
    """F-GEN-4"""
    piece = Game([ship(profile(*bought))], [ship("Murder", 150)]).position.scene(None)["a1"]
    assert 2 * piece.radius == across * CM


def test_a_ship_may_pass_through_a_friend_and_stop_on_an_enemy():
    """F-GEN-5"""
    game = moving([ship("Lunar"), ship("Lunar", 56)], [ship("Murder", 65)])
    assert game.judge(15) == OK
    assert game.sail(15).where("a1") == game.where("b1")


def test_a_live_ship_blocks_no_fire():
    """F-GEN-5"""
    game = broadside("Murder", "Lunar", friends=[ship("Emperor", 50, 70, done=("fired",))])
    assert len(volley(game)) == 7


def test_markers_have_their_sizes_whatever_a_salvos_strength():
    """F-GEN-6"""
    flights = [wave(1, 90, 20, "bomber"), salvo(1, 90, 40, WEST, 2), salvo(1, 90, 90, WEST, 9)]
    scene = moving([ship("Lunar")], flights=flights, blasts=[(9, 9)]).position.scene(None)
    assert [2 * scene[key].radius / CM for key in ("f1", "f2", "f3", "m1")] == [2, 2.5, 2.5, 2.5]


@pytest.mark.parametrize(("die", "d3"), [(1, 1), (2, 1), (3, 2), (4, 2), (5, 3), (6, 3)])
def test_a_d3_is_half_a_d6_rounded_up(die, d3):
    """F-GEN-7"""
    assert critical("Lunar", 11, extra_damage=[die]).damage("b1") == 1 + d3


def test_anything_may_be_measured_in_either_players_turn():
    """F-GEN-8"""
    game = moving([ship("Lunar")], [ship("Murder", 90, 90)], seat=1)
    assert game.ruler("a1", "b1") == "50 cm · front arc · closing"
    assert game.ruler((0, 0), (3, 4)) == "5 cm"


def test_both_fleets_are_open_to_everyone():
    """F-GEN-8"""
    position = moving([ship("Lunar")]).position
    for seat in (0, 1, None):
        scene = position.scene(seat)
        assert [scene[scene[key].card].title for key in ("a1", "b1")] == ["Lunar", "Murder"]


@pytest.mark.parametrize(("y", "dice"), [(80, 7), (40, 0)])
def test_a_weapon_has_a_location_and_an_arc(y, dice):
    """F-SHP-1"""
    game = shooting([ship("Murder", criticals=("port",))], [ship("Lunar", 50, y, 270)])
    assert (len(volley(game)) if game.asked == "shoot" else 0) == dice


@pytest.mark.parametrize("kind", ["Dauntless", "Lunar", "Mars", "Hades", "Repulsive", "Emperor"])
def test_every_cruiser_and_battleship_is_a_capital_ship(kind):
    """F-SHP-2"""
    assert len(volley(broadside("Murder", kind))) == 7


def test_an_escort_has_one_hit():
    """F-SHP-2"""
    assert Game([ship("Sword")], [ship("Murder", 150)]).position.scene(None)["a1"].health == 1
