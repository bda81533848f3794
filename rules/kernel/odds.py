"""Exact distributions of counts. `distribution[n]` is the chance of n."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from math import comb

from msgspec.structs import replace

from rules.kernel.prompts import Odds
from rules.kernel.scene import Line

Distribution = tuple[float, ...]

NOTHING: Distribution = (1.0,)


@lru_cache(maxsize=4096)
def binomial(tries: int, chance: float) -> Distribution:
    return tuple(
        [comb(tries, n) * chance**n * (1 - chance) ** (tries - n) for n in range(tries + 1)]
    )


def add(first: Sequence[float], second: Sequence[float]) -> Distribution:
    """The sum of two independent counts."""
    chances = [0.0] * (len(first) + len(second) - 1)
    for shift, weight in enumerate(second):
        for count, chance in enumerate(first, shift):
            chances[count] += weight * chance
    return tuple(chances)


def total(counts: Iterable[Sequence[float]]) -> Distribution:
    chances = NOTHING
    for count in counts:
        chances = add(chances, count)
    return chances


def mix(cases: Iterable[tuple[float, Sequence[float]]]) -> Distribution:
    """One of several counts, each with its own chance of being the one."""
    chances: list[float] = []
    for weight, case in cases:
        chances.extend([0.0] * (len(case) - len(chances)))
        for count, chance in enumerate(case):
            chances[count] += weight * chance
    return tuple(chances)


def maybe(chance: float, count: Sequence[float]) -> Distribution:
    return mix([(1 - chance, NOTHING), (chance, count)])


def mean(distribution: Sequence[float]) -> float:
    return sum([count * chance for count, chance in enumerate(distribution)])


def gated(odds: Odds, chance: float, step: Line) -> Odds:
    """The odds of something that happens only if an earlier step passes."""
    chances = maybe(chance, odds.distribution)
    return replace(odds, expected=mean(chances), distribution=chances, steps=(step, *odds.steps))
