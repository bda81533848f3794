import pytest

from rules.void.profiles import Band, Weapon
from tests.rules.void.bench import duel
from tests.rules.void.stock import SOLDIER, soldier, unit


def test_a_natural_1_fails_however_easy_the_test():
    """V-DIE-1"""
    game = duel(soldier(SH=12), SOLDIER, 6).activate().do("shoot:b1", hit=[1])
    assert (game.needs("hit"), game.alive("b1")) == ([2], ["b1.1"])


def test_a_natural_10_passes_however_hard_the_test():
    """V-DIE-1"""
    hopeless = soldier(Weapon("Sling", short=Band(4, to_hit=-5)), SH=1)
    game = duel(hopeless, SOLDIER, 6).activate().do("shoot:b1", hit=[10], wound=[6])
    assert (game.needs("hit"), game.alive("b1")) == ([10], [])


def test_an_armour_save_can_pass_on_a_natural_1():
    """V-DIE-1"""
    game = duel(SOLDIER, soldier(heavy_armour=9), 6).activate()
    assert game.do("shoot:b1", armour=[1], rest=10).alive("b1") == ["b1.1"]


def test_an_armour_save_can_fail_on_a_natural_10():
    """V-DIE-1"""
    lancer = soldier(Weapon("Lance", short=Band(4), piercing=3))
    game = duel(lancer, soldier(heavy_armour=2), 6).activate()
    assert game.do("shoot:b1", rest=10).alive("b1") == []


@pytest.mark.parametrize(("command", "lowest"), [(5, 5), (6, 4), (9, 2), (10, 2), (1, 9)])
def test_a_command_check_needs_ten_less_the_command(command, lowest):
    """V-DIE-2"""

    def rallies(die):
        game = duel(unit(soldier(CD=command), panicked=True), SOLDIER, 20)
        return not game.activate(rally=[die]).unit("a1").panicked

    assert [die for die in range(1, 11) if rallies(die)] == list(range(lowest, 11))


def test_a_unit_tests_once_on_its_best_command():
    """V-DIE-2"""
    mixed = unit([SOLDIER, soldier(CD=7), SOLDIER], panicked=True)
    assert duel(mixed, SOLDIER, 20).activate(rally=[3]).needs("rally") == [3]


def test_no_test_is_rerolled_twice():
    """V-DIE-3"""
    inspirers = [unit(soldier(inspiring=True), 7, y) for y in (22, 26)]
    game = duel(unit(SOLDIER, panicked=True), SOLDIER, 20, friends=inspirers)
    assert game.activate(rally=[1], inspired_re_roll=[1]).unit("a1").panicked


def test_a_tied_roll_off_is_rolled_again():
    """V-DIE-3"""
    game = duel(SOLDIER, SOLDIER, 20, stage="markers").next(initiative=[4, 4, 9, 9, 2, 3])
    assert (game.asked, game.seat) == ("initiative", 1)
