import random
from fractions import Fraction
from itertools import accumulate
from math import comb

import pytest

from games.watching.luck import luck, surprise
from rules.kernel.beats import Roll
from rules.registry import SYSTEMS
from tests.games.watching.played import played


def roll(*values, sides=6, purpose="hit", favours=0, **fields):
    return Roll(f"1/{purpose}/1", sides, values, favours=favours, **fields)


def figures(line):
    return line.count, line.actual, line.expected, line.low, line.high


def test_six_rolls_give_the_count_and_the_range_but_no_verdict():
    ada, brook = luck([roll(6, need=4)] * 6).seats
    # No success, or all six, each come once in 64, which is under 2.5%.
    assert ada.summary == (
        "Passed 6 of 6 tests; 3.0 were expected, and 1 to 5 is usual. That is too few to judge."
    )
    assert brook.summary == "No dice against a target."


@pytest.mark.parametrize(
    ("made", "verdict"),
    [(39, "Unusually unlucky."), (40, "Ordinary dice."), (60, "Ordinary dice."), (61, "ly lucky.")],
)
def test_a_hundred_even_chances_usually_give_40_to_60(made, verdict):
    seat = luck([roll(*[4] * made, *[3] * (100 - made), need=4)]).seats[0]
    assert figures(seat.tests) == (100, made, 50, 40, 60)
    assert seat.summary.endswith(verdict)


def test_a_summed_roll_is_one_test_that_low_dice_pass():
    tests = [roll(*dice, at_most=7, summed=True, favours=1) for dice in [(1, 1), (3, 4), (6, 2)]]
    assert figures(luck(tests).seats[1].tests) == (3, 2, round(3 * 21 / 36, 2), 0, 3)


def test_rolls_with_no_target_count_as_pips_or_not_at_all():
    found = luck([roll(6, 5, summed=True), roll(200, sides=360, favours=None)])
    # Of two dice, 2 and 12 each come once in 36, which is over 2.5%.
    assert figures(found.seats[0].pips) == (2, 11, 7, 2, 12)
    assert (found.seats[0].tests.count, found.uncounted) == (0, 1)


def test_kinds_split_the_tests_and_impossible_ones_add_nothing():
    seat = luck([roll(1, 2, need=7), roll(9, sides=10, need=1, purpose="armour")]).seats[0]
    assert [(it.label, *figures(it)) for it in seat.kinds] == [
        ("Hit", 2, 0, 0, 0, 0),
        ("Armour", 1, 1, 1, 1, 1),
    ]


@pytest.mark.parametrize("seed", range(5))
def test_the_range_is_that_of_exact_fractions(seed):
    chance = random.Random(seed)
    throws = [(chance.randint(1, 12), chance.randint(2, 10)) for _ in range(chance.randint(1, 12))]
    exact = [Fraction(1)]
    for success in [Fraction(11 - need, 10) for count, need in throws for _ in range(count)]:
        pairs = zip([*exact, 0], [0, *exact], strict=True)
        exact = [same * (1 - success) + fewer * success for same, fewer in pairs]
    low = next(n for n, it in enumerate(accumulate(exact)) if it > Fraction(1, 40))
    high = next(n for n, it in enumerate(accumulate(exact)) if it >= Fraction(39, 40))
    line = luck([roll(*[1] * count, sides=10, need=need) for count, need in throws]).seats[0].tests
    assert (line.low, line.high) == (low, high)


def test_very_many_dice_do_not_overflow():
    tail = accumulate(comb(2000, n) for n in range(2001))
    low = next(n for n, ways in enumerate(tail) if ways * 40 > 2**2000)
    assert figures(luck([roll(*[4] * 2000, need=4)]).seats[0].tests)[3:] == (low, 2000 - low)
    # 1.96 standard deviations of 100 each way.
    assert figures(luck([roll(*[4] * 40_000, need=4)]).seats[0].tests)[3:] == (19_804, 20_196)


def test_a_surprise_may_be_good_or_bad():
    assert surprise(roll(6, 6, need=6)) == pytest.approx(1 / 36)
    assert surprise(roll(1, 1, 1, need=4)) == pytest.approx(1 / 8)
    assert surprise(roll(6, 5, at_most=10, summed=True)) == pytest.approx(3 / 36)
    assert surprise(roll(6)) == 1


@pytest.mark.parametrize("system", SYSTEMS)
def test_in_a_real_game_each_test_is_one_seats(system):
    rolls = [it for step in played(system)[2] for beat in step.beats for it in beat.rolls]
    tries = [1 if it.at_most is not None else len(it.values) * bool(it.need) for it in rolls]
    counts = [seat.tests.count for seat in luck(rolls).seats]
    assert sum(counts) == sum(tries)
    assert all(counts)
