"""Measures the bots: `python -m tests.benchmarks.bots [SYSTEM:CASE:GAMES[:FIRST_SEED] ...]`.

steady, sharp: wins against the next weaker bot. Each random force meets itself twice, with the
    bots' seats swapped, and the scenarios take turns.
speed: CPU for each decision, from the bytes that the site sends, and for a whole game.
garrison: Void's Rim Garrison starters against the Koralon ones, with GAMES at each limit.
"""

import logging
import sys
from collections import Counter
from random import Random
from statistics import mean, quantiles
from time import process_time

import msgspec

from rules.bots.simulate import Series, interval, play_out, tally
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.registry import SYSTEMS, brief, players, think
from rules.system import Terms
from tests.rules.conformance.suite import RANDOM_FORCES, pairing

FIRST_SEED = 100_000  # tuning used seeds below 10,000
WEAKER = {"steady": "random", "sharp": "steady"}
CASES = [f"{s}:{case}" for s in SYSTEMS for case in ("steady:200", "sharp:200", "speed:6")]
CASES.append("void:garrison:120")


class Failures(logging.Handler):
    count = 0

    def emit(self, record):
        self.count += 1
        print(self.format(record), file=sys.stderr)


def opening(system, seed, points=0):
    """A random force on both sides, so that the bots decide the game and the lists do not.

    Where the scenario's limits differ, each force is drawn from the same seed.
    """
    scenario = system.scenarios[seed % len(system.scenarios)].id
    if system.id == "fleet" and "vanguard-fleet" in pairing(seed):  # it has no cruisers to clash
        scenario = system.scenarios[0].id
    terms = system.settle(Terms(points, scenario, Random(seed).choice(system.tables).id, seed))
    draw, limits = RANDOM_FORCES[system.id], [system.limit(terms, seat) for seat in (0, 1)]
    rosters = [draw(Random(seed), [limit] * 2, scenario, seed)[0] for limit in limits]
    return scenario, system.begin(terms, tuple(rosters))


def rate(wins, games):
    low, high = interval(wins, games)
    return f"{wins}/{games} = {wins / games:.1%} ({low:.0%} to {high:.0%})"


def strength(system, bot, games, first):
    played, wins, draws = Counter(), Counter(), 0
    for game in range(games):
        seed, seat = first + game // 2, game % 2
        scenario, state = opening(system, seed)
        bots = (WEAKER[bot], bot) if seat else (bot, WEAKER[bot])
        result, _ = play_out(players(system.id), bots, state, f"{seed}/{seat}")
        played[scenario] += 1
        wins[scenario] += result.winner == seat
        draws += result.winner is None
    parts = ", ".join(f"{key} {wins[key]}/{count}" for key, count in played.items())
    yield f"{bot} beats {WEAKER[bot]} in {rate(wins.total(), games)}; {draws} drawn; {parts}"


def hosted_game(system, bots, seed, points=0):
    """As the site plays it. Returns each seat's seconds for each decision, and those for it all."""
    state, began, times = opening(system, seed, points)[1], process_time(), ([], [])
    position = run.start(system.ruleset, state, committed_dice("benchmark", str(seed))).position
    while position.waiting:
        seat, asked = position.waiting.seat, process_time()
        value = think(system.id, bots[seat], brief(system.id, position), f"{seed}/{len(times[0])}")
        times[seat].append(process_time() - asked)
        position = run.answer(position, seat, msgspec.json.decode(value)).position
    return times, process_time() - began


def speed(system, games, first):
    seeds = range(first, first + games)
    for points in (500, 1000):
        sharp, steady = zip(
            *[hosted_game(system, ("sharp", "steady"), seed, points)[0] for seed in seeds],
            strict=True,
        )
        for bot, by_game in (("steady", steady), ("sharp", sharp)):
            times = [1000 * time for game in by_game for time in game]
            yield (
                f"{bot} at {points} points: {len(times)} decisions, mean {mean(times):.0f} ms, "
                f"95th {quantiles(times, n=20)[-1]:.0f} ms, worst {max(times):.0f} ms"
            )
    whole = [hosted_game(system, ("steady", "steady"), seed + games, 500)[1] for seed in seeds]
    yield f"a 500-point game of steady bots: mean {mean(whole):.2f} s, worst {max(whole):.2f} s"


def garrison(system, games, first):
    for points in system.points:
        starters = system.starters(points).values()
        (ours,) = [roster for roster in starters if roster.list == "garrison"]
        foes = [roster for roster in starters if roster.list == "koralon"]
        outcomes = {
            foe.name: [
                Series(("steady", "steady"), (ours, foe), first).play(system, players("void"), game)
                for game in range(games // len(foes))
            ]
            for foe in foes
        }
        every = [outcome for series in outcomes.values() for outcome in series]
        total, lead = tally(every), mean(o.score[0] - o.score[1] for o in every)
        parts = ", ".join(f"{name} {tally(o).wins[0]}/{len(o)}" for name, o in outcomes.items())
        yield (
            f"{ours.name} wins {rate(total.wins[0], total.games)}; {total.draws} drawn; "
            f"mean lead {lead:.0f}; {parts}"
        )


def main(cases):
    logging.getLogger("rules.bots").addHandler(failures := Failures())
    for case in cases:
        key, name, games, first = [*case.split(":"), FIRST_SEED][:4]
        system, counts, began = SYSTEMS[key], (int(games), int(first)), process_time()
        if name in WEAKER:
            lines = strength(system, name, *counts)
        else:
            lines = {"speed": speed, "garrison": garrison}[name](system, *counts)
        for line in lines:
            print(f"{key}: {line}", flush=True)
        print(f"{key}: {process_time() - began:.0f} s of CPU; {failures.count} failures so far")


if __name__ == "__main__":
    main(sys.argv[1:] or CASES)
