"""The score, turn by turn, as the coordinates of an SVG chart."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import ceil

from games.matches.pictures import svg_points
from rules.kernel.scene import Point

LEFT, RIGHT, TOP, BOTTOM = 44, 404, 12, 192  # within the template's 420 by 220
MOST_TICKS = 12


@dataclass(frozen=True, slots=True)
class Chart:
    lines: list[tuple[str, list[Point]]]  # by seat: SVG points, and the same as pairs
    levels: list[tuple[int, int]]  # a score, and its y
    ticks: list[tuple[int, int]]  # a turn, and its x


def chart(scores: Sequence[tuple[int, int]]) -> Chart:
    """The first score is the one before turn 1."""
    low, high = min(0, *map(min, scores)), max(1, *map(max, scores))
    steps = (digit * 10**power for power in range(10) for digit in (1, 2, 5))
    step: int = next(each for each in steps if each * 5 >= high - low)
    low, high = low // step * step, ceil(high / step) * step

    def across(turn: int) -> int:
        return round(LEFT + (RIGHT - LEFT) * turn / max(1, len(scores) - 1))

    def down(score: int) -> int:
        return round(BOTTOM - (BOTTOM - TOP) * (score - low) / (high - low))

    dots = [[(across(n), down(score[seat])) for n, score in enumerate(scores)] for seat in (0, 1)]
    return Chart(
        [(svg_points(line), line) for line in dots],
        [(score, down(score)) for score in range(low, high + 1, step)],
        [(turn, across(turn)) for turn in range(0, len(scores), ceil(len(scores) / MOST_TICKS))],
    )
