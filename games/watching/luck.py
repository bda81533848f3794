"""Each seat's dice against the odds, from the stored rolls alone. No Django here."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import accumulate
from math import ceil, floor, sqrt
from statistics import NormalDist

from msgspec import Struct

from games.watching.wording import counted
from rules.kernel import odds
from rules.kernel.beats import Roll
from rules.kernel.odds import Distribution

TAIL = 0.025  # the usual range leaves out at most this much at each end
FEWEST_FOR_VERDICT = 30
MOST_KINDS = 8
MOST_SIDES, MOST_SUMMED = 20, 10  # larger rolls are left out
WIDEST_EXACT = 50  # a standard deviation; it takes 10,000 tests or more
_NEGLIGIBLE = 1e-13
_BATCH = 200  # a binomial of many more overflows

Trials = Counter[Distribution]  # how many were made at each odds


class LuckLine(Struct, frozen=True):
    """Fair dice give from `low` to `high` at least 19 times in 20."""

    label: str
    count: int
    actual: int
    expected: float
    low: int
    high: int


class SeatLuck(Struct, frozen=True):
    """`tests` counts successes against a target, and `kinds` splits them by purpose.

    `pips` adds up the dice that have no target, where high is good.
    """

    summary: str
    tests: LuckLine
    kinds: list[LuckLine]
    pips: LuckLine


class Luck(Struct, frozen=True):
    """`uncounted` is the number of rolls that favour neither seat, such as a scatter."""

    seats: tuple[SeatLuck, SeatLuck]
    uncounted: int


def luck(rolls: Iterable[Roll]) -> Luck:
    by_seat: dict[int | None, list[Roll]] = {0: [], 1: [], None: []}
    for roll in rolls:
        by_seat[roll.favours if _countable(roll) else None].append(roll)
    return Luck((_seat_luck(by_seat[0]), _seat_luck(by_seat[1])), len(by_seat[None]))


def surprise(roll: Roll) -> float:
    """The chance of a test going as well as this one did or better; or as badly or worse."""
    if not _is_test(roll) or not _countable(roll) or len(roll.values) > _BATCH:
        return 1
    each, count, actual = _outcome(roll)
    chances = odds.binomial(count, each[1])
    return min(sum(chances[: actual + 1]), sum(chances[actual:]))


def _is_test(roll: Roll) -> bool:
    return roll.need is not None or roll.at_most is not None


def _countable(roll: Roll) -> bool:
    return roll.sides <= MOST_SIDES and (roll.at_most is None or len(roll.values) <= MOST_SUMMED)


def _outcome(roll: Roll) -> tuple[Distribution, int, int]:
    """The odds of one of the roll's trials, how many it made, and what they came to."""
    if roll.at_most is not None:
        chance = sum(_totals(len(roll.values), roll.sides)[: max(0, roll.at_most + 1)])
        return (max(0, 1 - chance), chance), 1, int(sum(roll.values) <= roll.at_most)
    if roll.need is not None:
        chance = sum([face >= roll.need for face in range(1, roll.sides + 1)]) / roll.sides
        return (1 - chance, chance), len(roll.values), sum([v >= roll.need for v in roll.values])
    return _totals(1, roll.sides), len(roll.values), sum(roll.values)


@lru_cache(maxsize=256)
def _totals(dice: int, sides: int) -> Distribution:
    return odds.total([(0.0, *[1 / sides] * sides)] * dice)


def _seat_luck(rolls: Sequence[Roll]) -> SeatLuck:
    tests = [roll for roll in rolls if _is_test(roll)]
    by_purpose: dict[str, list[Roll]] = {}
    for roll in tests:
        by_purpose.setdefault(roll.label.partition("/")[2].rpartition("/")[0], []).append(roll)
    commonest = sorted(by_purpose, key=lambda purpose: -len(by_purpose[purpose]))[:MOST_KINDS]
    kinds = [_line(purpose.capitalize(), by_purpose[purpose]) for purpose in commonest]
    whole = _line("All tests", tests)
    pips = _line("Pips on other dice", [roll for roll in rolls if not _is_test(roll)])
    return SeatLuck(_summary(whole), whole, sorted(kinds, key=lambda kind: -kind.count), pips)


def _line(label: str, rolls: Sequence[Roll]) -> LuckLine:
    trials, actual = Trials(), 0
    for each, count, scored in map(_outcome, rolls):
        trials[each] += count
        actual += scored
    expected = sum([count * odds.mean(each) for each, count in trials.items()])
    return LuckLine(label, trials.total(), actual, round(expected, 2), *_usual(trials, expected))


def _usual(trials: Trials, expected: float) -> tuple[int, int]:
    spread = sqrt(sum([count * _variance(each) for each, count in trials.items()]))
    if spread > WIDEST_EXACT:
        margin = spread * NormalDist().inv_cdf(1 - TAIL)
        return floor(expected - margin), ceil(expected + margin)
    least, chances = 0, odds.NOTHING
    for part in _parts(trials):
        chances = odds.add(chances, part)
        # Without its vanishing tails, the distribution stays short however long the game.
        kept = [n for n, chance in enumerate(chances) if chance > _NEGLIGIBLE]
        least, chances = least + kept[0], chances[kept[0] : kept[-1] + 1]
    below = sum([chance <= TAIL for chance in accumulate(chances)])
    above = sum([chance <= TAIL for chance in accumulate(reversed(chances))])
    return least + below, least + len(chances) - 1 - above


def _parts(trials: Trials) -> Iterator[Distribution]:
    for each, count in trials.items():
        if len(each) == 2:
            batches = [min(_BATCH, left) for left in range(count, 0, -_BATCH)]
            yield from [odds.binomial(batch, each[1]) for batch in batches]
        else:
            yield from [each] * count


def _variance(each: Distribution) -> float:
    centre = odds.mean(each)
    return sum([chance * (n - centre) ** 2 for n, chance in enumerate(each)])


def _summary(line: LuckLine) -> str:
    if not line.count:
        return "No dice against a target."
    facts = (
        f"Passed {line.actual:,} of {counted(line.count, 'test')}; {line.expected:.1f} were "
        f"expected, and {line.low:,} to {line.high:,} is usual."
    )
    if line.count < FEWEST_FOR_VERDICT:
        return f"{facts} That is too few to judge."
    if line.actual > line.high:
        return f"{facts} Unusually lucky."
    if line.actual < line.low:
        return f"{facts} Unusually unlucky."
    return f"{facts} Ordinary dice."
