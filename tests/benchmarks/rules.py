"""Times the rules alone: `python -m tests.benchmarks.rules [POINTS:STYLE:GAMES ...]`.

Games are chosen in one process and timed in another, so no cache has seen them. Each is on a
generated table of its own. Times are milliseconds of CPU, from JSON value to next prompt.
"""

import gc
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from random import Random
from statistics import mean, quantiles
from time import thread_time

import msgspec

from rules.bots.haphazard import answer_at_random, gesture
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.registry import SYSTEMS
from rules.system import Terms
from rules.void.forces import random_roster

VOID = SYSTEMS["void"]
CASES = [
    "500:browser:60",
    "500:defaults:60",
    "500:random:60",
    "500:mixed:60",
    "1000:browser:20",
    "1000:mixed:20",
    "5000:mixed:3",
]


def first_position(points, style, seed):
    """`mixed` fields random forces of both lists; the other styles, the first two starters."""
    rng = Random(seed)
    if style == "mixed":
        rosters = [random_roster(rng, points, rng.choice(["koralon", "garrison"])) for _ in "ab"]
    else:
        rosters = rng.sample(list(VOID.starters(points).values())[:2], 2)
    state = VOID.begin(VOID.settle(Terms(points, table="generated", seed=seed)), tuple(rosters))
    return run.start(VOID.ruleset, state, committed_dice("benchmark", str(seed))).position


def choose(position, style, rng):
    if style == "random" or (style == "mixed" and rng.random() < 0.3):
        return answer_at_random(position, rng)
    if style in ("defaults", "swarm"):
        return position.prompt.default
    # As the browser answers: with the exact value that its preview gave.
    return run.preview(position, position.waiting.seat, position.prompt.default).value


def record(opening, points, style, seed):
    rng, position, script = Random(seed), opening(points, style, seed), []
    while position.waiting:
        seat = position.waiting.seat
        option = rng.choice([option for option in position.prompt.options if not option.disabled])
        board = position.scene(seat)["board"]
        dragged = gesture(option, board, rng) if option.input else [option.id]
        value = choose(position, style, rng)
        script.append((value, dragged))
        position = run.answer(position, seat, value).position
    return msgspec.json.decode(msgspec.json.encode(script))


def replay(opening, points, style, scripts, previews):
    """Answers and previews are timed in separate runs, so that neither warms the other's caches."""
    gc.freeze()
    gc.set_threshold(50_000, 20, 100)  # as the server runs
    times = []
    for seed, script in scripts:
        position = opening(points, style, seed)
        for value, dragged in script:
            seat = position.waiting.seat
            began = thread_time()
            if previews:
                run.preview(position, seat, dragged)
                times.append(thread_time() - began)
            position = run.answer(position, seat, value).position
            if not previews:
                times.append(thread_time() - began)
    return [time * 1000 for time in times]


def in_new_process(function, *arguments):
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def summary(times):
    return (
        f"mean {mean(times):6.2f}  95th {quantiles(times, n=20)[-1]:6.2f}  worst {max(times):6.1f}"
    )


def main(cases, opening=first_position):
    for case in cases:
        points, style, games = case.split(":")
        scripts = [
            (seed, record(opening, int(points), style, seed))
            for seed in range(1000, 1000 + int(games))
        ]
        answers, previews = [
            in_new_process(replay, opening, int(points), style, scripts, p) for p in (False, True)
        ]
        print(
            f"{case:16} {len(answers):6} answers {summary(answers)} | previews {summary(previews)}"
        )


if __name__ == "__main__":
    main(sys.argv[1:] or CASES)
