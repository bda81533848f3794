import pytest

from tests.rules.void.bench import OK, duel
from tests.rules.void.stock import HAIR, SOLDIER, belt, box, soldier, unit

JUMPER = soldier(jump_trooper=True)


def airborne(die=5, gap=30, **terms):
    return duel(JUMPER, SOLDIER, gap, **terms).activate().do("jump", jump=[die])


def against_a_hold(gap=9):
    return duel(JUMPER, unit(SOLDIER, hold=True), gap).activate()


@pytest.mark.parametrize("die", [5, 4])
def test_a_jump_goes_up_to_ten_inches_whether_or_not_its_check_passes(die):
    """V-ABL-11"""
    game = airborne(die)
    assert game.verdict(game.shift("land", 10 + HAIR)) == "V-ABL-11"
    assert game.do(game.shift("land", 10)).where("a1.1") == (20, 24)


@pytest.mark.parametrize(
    ("terrain", "clears"),
    [("wall", True), ("obstacle", True), ("water", True), ("building", False)],
)
def test_a_jump_clears_anything_five_inches_high_or_less(terrain, clears):
    """V-ABL-11"""
    game = airborne(terrain=[belt(terrain, 14, 16)])
    assert (game.verdict(game.shift("land", 10)) == OK) == clears


@pytest.mark.parametrize(("size", "verdict"), [(5, OK), (6, "V-MOV-3")])
def test_a_jump_clears_enemies_of_size_five_or_less(size, verdict):
    """V-ABL-11"""
    game = airborne(foes=[unit(soldier(SZ=size), 15)])
    assert game.verdict(game.shift("land", 10)) == verdict


def test_a_jump_cannot_end_on_a_wall_or_beside_an_enemy():
    """V-ABL-11"""
    game = airborne(gap=10, terrain=[box("wall", 14, 20, 16, 28)])
    assert [game.verdict(game.shift("land", east)) for east in (5, 9.5, 9)] == [
        "V-MOV-3",
        "V-MOV-3",
        OK,
    ]


@pytest.mark.parametrize(("die", "need"), [(5, 7), (4, 8)])
def test_after_a_failed_check_the_unit_shoots_at_a_further_minus_one(die, need):
    """V-ABL-11"""
    game = airborne(die)
    assert game.do(game.shift("land", 5)).do("shoot:b1", hit=1).needs("hit") == [need]


def test_a_unit_jumps_once_in_an_activation():
    """V-ABL-11"""
    game = airborne(gap=13)
    game.do(game.shift("land", 10))
    assert (game.offered("pounce"), game.offered("charge")) == (set(), {"b1"})


@pytest.mark.parametrize(("gap", "targets"), [(10, {"b1"}), (10.03, set())])
def test_a_charge_may_be_a_jump_even_after_a_move(gap, targets):
    """V-ABL-11"""
    game = duel(JUMPER, SOLDIER, gap + 4).activate()
    assert game.do(game.shift("move", 4)).offered("pounce") == targets


def test_a_unit_on_hold_may_fire_at_a_clean_jump_but_not_counter_it():
    """V-ABL-11, V-HLD-2"""
    game = against_a_hold().do("pounce:b1", jump=[5])
    assert game.open == {"fire:b1", "pass"}
    game.do("pass", hit=10, wound=1)
    assert (game.needs("hit"), game.needs("wound")) == ([5, 6], [5, 6])


def test_a_clumsy_jump_loses_every_bonus():
    """V-ABL-11"""
    game = against_a_hold().do("pounce:b1", jump=[4]).do("pass", hit=[6, 6], wound=[6, 6])
    assert game.alive("a1") == game.alive("b1") == []


def test_a_clumsy_jump_can_be_countered():
    """V-ABL-11, V-HLD-3"""
    game = against_a_hold().do("pounce:b1", jump=[4])
    assert game.do("counter:b1", react=[5], hit=[5], wound=[5]).alive("a1") == []


def test_a_jump_that_is_a_move_draws_reaction_fire():
    """V-ABL-11, V-HLD-2"""
    game = against_a_hold(20).do("jump", jump=[5])
    assert game.do(game.shift("land", 10)).open == {"fire:b1", "pass"}


def test_only_a_unit_of_jump_troopers_jumps_and_never_to_close():
    """V-ABL-11"""
    assert "jump" not in duel(unit([JUMPER, SOLDIER]), SOLDIER, 9).activate().options
    assert duel(unit(JUMPER, n=2), SOLDIER, 0).activate().open == {"fight", "break"}
