"""A few courses that stand for all that a helm allows."""

from functools import lru_cache
from typing import NamedTuple

from rules.fleet.lengths import CM, UNDER_WAY
from rules.fleet.movement.helm import Helm
from rules.fleet.space import HEADINGS

Steps = tuple[tuple[int, int], ...]  # each heading, from the ship's own, with its run

DIRECTIONS = [complex(*heading) for heading in HEADINGS]


class Track(NamedTuple):
    """`shift` and `turn` are for a ship at 0 that heads along the real axis, in centimetres."""

    steps: Steps
    shift: complex
    turn: complex
    straight: bool


def _track(steps: Steps) -> Track:
    shift = sum([DIRECTIONS[heading % 360] * run for heading, run in steps]) / CM
    return Track(steps, shift, DIRECTIONS[steps[-1][0] % 360], len(steps) == 1)


def _one_turn(helm: Helm, angle: int, length: int) -> list[Steps]:
    """As early as it may, and as late."""
    return [((0, first), (angle, length - first)) for first in (helm.run_up, length)]


@lru_cache(maxsize=512)
def fine(helm: Helm, finer: bool = False) -> list[Track]:
    """For the move in hand."""
    least = max(helm.least, min(helm.most, UNDER_WAY + 10))
    lengths = dict.fromkeys([helm.least, least, (least + helm.most) // 2, helm.most])
    if finer:
        lengths |= dict.fromkeys([least + (helm.most - least) * n // 4 for n in (1, 3)])
    found: list[Steps] = [((0, length),) for length in lengths]
    if helm.turns and helm.run_up <= helm.most:
        angles = [helm.angle // 2, helm.angle] if helm.angle <= 45 else [25, 55, helm.angle]
        if finer:
            angles = (
                [helm.angle * n // 3 for n in (1, 2, 3)]
                if helm.angle <= 45
                else [20, 40, 65, helm.angle]
            )
        if helm.turns > 1 and not helm.run_up:
            angles = [helm.angle * 3 // 2, helm.angle * 2 - 5]
        for length in dict.fromkeys([max(length, helm.run_up) for length in lengths]):
            for side in (-1, 1):
                for angle in angles + [helm.angle] * (helm.turns > 1):
                    found += _one_turn(helm, side * angle, length)
                if helm.turns > 1 and length >= 2 * helm.run_up:
                    hard, left = side * helm.angle, length - 2 * helm.run_up
                    found.append(((0, helm.run_up), (hard, helm.run_up), (2 * hard, left)))
    return [_track(steps) for steps in dict.fromkeys(found)]


@lru_cache(maxsize=512)
def coarse(helm: Helm) -> list[Track]:
    """For a move in a later turn."""
    found: list[Steps] = [((0, helm.least),), ((0, helm.most),)]
    if helm.turns and helm.run_up <= helm.most:
        least = max(helm.least, helm.run_up)
        for angle in (-helm.angle, helm.angle):
            found += [_one_turn(helm, angle, least)[0], _one_turn(helm, angle, helm.most)[0]]
            if helm.run_up:
                found.append(_one_turn(helm, angle, helm.most)[1])
            else:
                found += [_one_turn(helm, angle // 2, run)[0] for run in (least, helm.most)]
    return [_track(steps) for steps in dict.fromkeys(found)]
