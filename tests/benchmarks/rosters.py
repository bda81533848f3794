"""How long a roster file takes to read and check: python -m tests.benchmarks.rosters"""

from random import Random
from statistics import median
from time import perf_counter

from rules.armies.reading import read_roster
from rules.armies.writing import write_roster
from rules.void.forces import check, random_roster

FORCES = 50

if __name__ == "__main__":
    for points in (500, 1000, 5000):
        times = []
        for seed in range(FORCES):
            file = write_roster(random_roster(Random(seed), points)).encode()
            start = perf_counter()
            check(read_roster(file))
            times.append(1000 * (perf_counter() - start))
        print(f"{points} points: median {median(times):.2f} ms, slowest {max(times):.2f} ms")
