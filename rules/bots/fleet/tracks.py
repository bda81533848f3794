"""A few courses that stand for all that a helm allows."""

from functools import lru_cache
from itertools import product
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


def is_free(helm: Helm) -> bool:
    """Whether it may set off on any heading. Its tracks' headings are then the table's own."""
    return helm.pivots and bool(helm.turns)


def _fanned(helm: Helm, ways: int, shares: tuple[float, ...]) -> list[Track]:
    """F-ELD-2, F-ELD-3."""
    headings = [(helm.sunward + 360 * n // ways) % 360 for n in range(ways)]
    return [
        _track(((0, 0), (heading, int(helm.on(heading).most * share))))
        for heading in headings
        for share in shares
    ]


def _one_turn(helm: Helm, angle: int, length: int) -> list[Steps]:
    """As early as it may, and as late."""
    return [((0, first), (angle, length - first)) for first in (helm.run_up, length)]


@lru_cache(maxsize=512)
def fine(helm: Helm, grain: int) -> list[Track]:
    """For the move in hand. `grain` is the number of angles to each side."""
    if is_free(helm):
        return _fanned(helm, 8 * grain, (1, 0.7, 0.4, 0.1))
    least, steps = max(helm.least, min(helm.most, UNDER_WAY + 10)), 2 * grain - 2
    lengths = [helm.least, *[least + (helm.most - least) * n // steps for n in range(steps + 1)]]
    found: list[Steps] = [((0, length),) for length in lengths]
    if helm.turns and helm.run_up <= helm.most:
        count = grain + (helm.angle > 45)
        angles = [helm.angle * n // count for n in range(1, count + 1)]
        if helm.turns > 1 and not helm.run_up:
            angles = [helm.angle, helm.angle * 3 // 2, helm.angle * 2 - 5]
        for length, side in product([max(length, helm.run_up) for length in lengths], (-1, 1)):
            for angle in angles:
                found += _one_turn(helm, side * angle, length)
            if helm.turns > 1 and length >= 2 * helm.run_up > 0:
                hard, left = side * helm.angle, length - 2 * helm.run_up
                found.append(((0, helm.run_up), (hard, helm.run_up), (2 * hard, left)))
    return [_track(steps) for steps in dict.fromkeys(found)]


@lru_cache(maxsize=512)
def coarse(helm: Helm) -> list[Track]:
    """For a move in a later turn."""
    if is_free(helm):
        return _fanned(helm, 8, (1,)) + _fanned(helm, 4, (0.4,))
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
