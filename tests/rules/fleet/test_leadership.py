import pytest

from tests.rules.fleet.bench import Game, moving, profile, ship, shooting
from tests.rules.fleet.drills import FLAGSHIP, critical, struck, two_dice, under_lances

ON_ORDERS = ship("Murder", 170, 10, order="lock-on")
ASTERN = (47.2, 60)  # a marker there touches a1


def rolled(ours, dice):
    game = Game(ours, [ship("Hive ship")], "opening").go(leadership=dice)
    return [each.leadership for each in game.state.ships if each.seat == 0]


def best_pass(ours, theirs=None, **terms):
    """The highest total on which a1 takes an order."""
    for total in range(12, 1, -1):
        game = moving(ours, theirs, **terms).do("order:lock-on", leadership=two_dice(total))
        if game.ship("a1").order:
            return total
    return None


def after_a_failure(theirs=None, **terms):
    game = moving([ship("Lunar"), ship("Lunar", 50, 30)], theirs, **terms)
    return game.do("order:lock-on", leadership=[6, 6])


@pytest.mark.parametrize(("die", "value"), [(1, 6), (2, 7), (3, 7), (4, 8), (5, 8), (6, 9)])
def test_leadership_is_rolled_before_deployment(die, value):
    """F-LD-1"""
    assert rolled([ship("Lunar")], [die]) == [value]


def test_capital_ships_roll_singly_and_escorts_by_the_squadron():
    """F-LD-1"""
    ours = [[ship("Lunar"), ship("Lunar")], [ship("Sword"), ship("Cobra")], [ship("Sword")]]
    assert rolled(ours, [1, 6, 2, 4]) == [6, 9, 7, 7, 8]


def test_a_commanders_leadership_stands_though_his_ship_might_have_rolled_better():
    """F-LD-2"""
    assert rolled([ship(FLAGSHIP), ship("Lunar")], [6]) == [8, 9]


def test_a_command_check_passes_on_leadership_or_less():
    """F-LD-3"""
    assert best_pass([ship("Lunar", leadership=7)]) == 7


def test_an_enemy_on_orders_adds_one():
    """F-LD-3, F-LD-4, case P1"""
    game = moving([ship("Lunar", leadership=7)], [ON_ORDERS])
    assert game.options["order:retros"].odds.startswith("8 or less")
    assert game.do("order:retros", leadership=[2, 6]).ship("a1").order == "retros"


def test_several_enemies_on_orders_still_add_one():
    """F-LD-4"""
    assert best_pass([ship("Lunar")], [ON_ORDERS, ship("Murder", 170, 30, order="brace")]) == 9


def test_a_friend_on_orders_adds_nothing():
    """F-LD-4"""
    assert best_pass([ship("Lunar"), ship("Lunar", 50, 30, order="brace")]) == 8


@pytest.mark.parametrize("blasts", [[ASTERN], [ASTERN, (50, 62.8)]])
def test_any_number_of_blast_markers_take_one_off(blasts):
    """F-LD-4, F-BM-11"""
    assert best_pass([ship("Lunar")], blasts=blasts) == 7


def test_modifiers_are_summed_before_the_cap():
    """F-LD-4, F-LD-5, case P2"""
    assert best_pass([ship("Lunar", leadership=10)], [ON_ORDERS], blasts=[ASTERN]) == 10


def test_eleven_and_twelve_always_fail():
    """F-LD-5"""
    assert best_pass([ship("Lunar", leadership=10)], [ON_ORDERS]) == 10


def test_after_a_failed_check_the_fleet_moves_but_takes_no_orders():
    """F-LD-6"""
    game = after_a_failure()
    assert not game.offered("order")
    game.sail(10, 45)
    assert (game.offered("order"), game.verdict("order:retros")) == (set(), "F-LD-6")


def test_orders_may_be_given_again_by_the_enemy_and_in_the_next_turn():
    """F-LD-6"""
    game = after_a_failure()
    for seat in (1, 0):
        game.until("movement").go()
        assert (game.seat, "retros" in game.offered("order")) == (seat, True)


def test_a_fleet_that_has_failed_a_check_may_still_brace():
    """F-LD-6"""
    game = under_lances("Lunar", 4, braces=True, orders_failed=True).do("fire:B1")
    assert game.do("brace", leadership=[4, 4], shooting=1).ship("b1").order == "brace"


@pytest.mark.parametrize(
    ("marks", "terms", "enemy", "needed"),
    [
        ({}, {"blasts": [ASTERN]}, "", 8),
        ({}, {}, "lock-on", 8),
        ({}, {"orders_failed": True}, "", 8),
        ({"criticals": ("bridge",)}, {}, "", 5),
    ],
)
def test_other_tests_heed_only_changes_to_leadership_itself(marks, terms, enemy, needed):
    """F-LD-7"""
    theirs = [ship("Murder", 50, 80, order=enemy), ship("Murder", 55, 85)]
    for total, victim in ((needed, "b2"), (needed + 1, "b1")):
        game = shooting([ship("Gothic", **marks)], theirs, **terms)
        game.do("fire:B2", leadership=two_dice(total), shooting=[6, 1, 1, 1])
        assert game.shields(victim) == 1


def test_a_failed_test_of_another_kind_bars_no_orders():
    """F-LD-7"""
    game = moving([ship("Lunar"), ship("Lunar", 50, 30)], [ship("Murder", 60)])
    game.do("order:full-ahead", leadership=[1, 1]).do("b1", leadership=[6, 6], full_ahead=1)
    assert "retros" in game.offered("order")


def test_a_re_roll_replaces_a_failed_check_and_is_spent_for_good():
    """F-LD-8, F-GEN-7"""
    game = after_a_failure(rerolls=[1, 0]).do("re-roll", leadership=[4, 4])
    assert (game.ship("a1").order, game.state.rerolls) == ("lock-on", [0, 0])
    game.until("movement").until("movement").go()
    assert game.do("order:lock-on", leadership=[6, 6]).asked == "move"


def test_no_check_is_re_rolled_twice():
    """F-LD-8"""
    game = after_a_failure(rerolls=[3, 0]).do("re-roll", leadership=[4, 5])
    assert (game.asked, game.ship("a1").order, game.state.rerolls) == ("move", "", [2, 0])


def test_a_re_roll_may_be_kept():
    """F-LD-8"""
    game = after_a_failure(rerolls=[1, 0]).do("no")
    assert (game.ship("a1").order, game.state.rerolls) == ("", [1, 0])


def test_a_re_roll_serves_any_test_of_its_own_fleet():
    """F-LD-8"""
    assert after_a_failure(rerolls=[0, 1]).asked == "move"
    game = under_lances("Lunar", 4, braces=True, rerolls=[0, 1]).do("fire:B1")
    game.do("brace", leadership=[6, 6]).do("re-roll", leadership=[1, 1], shooting=1)
    assert game.ship("b1").order == "brace"


@pytest.mark.parametrize(
    ("kind", "score", "left"),
    [(FLAGSHIP, 9, 0), (FLAGSHIP, 7, 2), ("Lunar", 9, 2), (profile("Murder", "Chaos Lord"), 9, 2)],
)
def test_only_the_flagships_smashed_bridge_costs_the_re_rolls(kind, score, left):
    """F-LD-9"""
    assert critical(kind, score, {"rerolls": [1, 2]}).state.rerolls == [1, left]


def test_losing_the_flagship_costs_the_re_rolls():
    """F-LD-9"""
    game = struck(ship(FLAGSHIP, damage=7), 2, {"rerolls": [1, 2]}, catastrophe=1)
    assert game.state.rerolls == [1, 0]


@pytest.mark.parametrize(("value", "dice"), [(6, 2), (7, 0)])
def test_at_leadership_one_a_ship_must_try_to_disengage(value, dice):
    """F-LD-10: 3 is lost to a smashed bridge, and 2 to the Mark of Slaanesh."""
    terror = ship(profile("Murder", "Chaos Lord", "Mark of Slaanesh"), 60, 70)
    game = moving([ship("Lunar", leadership=value, criticals=("bridge",))], [terror])
    assert game.do("ahead", rest=6).thrown("leadership") == dice


def test_a_flagship_that_boarders_take_costs_the_re_rolls_too():
    """F-LD-9"""
    theirs = [ship(FLAGSHIP, 52, damage=7), ON_ORDERS]
    game = Game([ship("Murder", boarding="b1")], theirs, "boarding", rerolls=[1, 2])
    assert game.go(boarding=[6, 1], rest=1).state.rerolls == [1, 0]
