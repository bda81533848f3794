"""How long a roster file takes to read and check: python -m tests.benchmarks.rosters"""

from itertools import product
from random import Random
from statistics import median
from time import perf_counter

from rules.armies.reading import read_roster
from rules.armies.writing import write_roster
from rules.fleet import forces as fleets
from rules.void import forces

FORCES = 50
GAMES = {"Koralon": forces, "Hive Fleet": fleets}

if __name__ == "__main__":
    for (name, game), points in product(GAMES.items(), (500, 1000, 5000)):
        times = []
        for seed in range(FORCES):
            file = write_roster(game.random_roster(Random(seed), points)).encode()
            start = perf_counter()
            game.check(read_roster(file))
            times.append(1000 * (perf_counter() - start))
        print(f"{name}, {points}: median {median(times):.2f} ms, slowest {max(times):.2f} ms")
