"""This site and boardgame.io side by side: `python -m tests.benchmarks.serving [PART ...]`.

Each server runs on one core. The load, PostgreSQL and Redis share another. It needs Linux and npm.
"""

import argparse
import os
import resource
import tempfile
from contextlib import ExitStack
from functools import cache
from statistics import median

import uvloop

from tests.benchmarks.serving import load, soak, theirs
from tests.benchmarks.serving.ours import Ours
from tests.support.services import Postgres, Redis

# For each part: how to play, and on which set-ups.
PARTS = {
    "rate": (
        {"games": 100},
        [
            "daphne",
            "uvicorn",
            "daphne+postgres",
            "uvicorn+postgres",
            "bgio+file",
            "bgio+postgres",
            "bgio",
        ],
    ),
    "spectators": ({"games": 1, "spectators": 1000, "pause": 0.02}, ["daphne", "uvicorn", "bgio"]),
    "light": ({"games": 10, "pause": 0.1}, ["daphne", "uvicorn", "daphne+postgres", "bgio"]),
}
SERVER_CORE, LOAD_CORE = sorted(os.sched_getaffinity(0))[:2]

services = ExitStack()


def scratch():
    return services.enter_context(tempfile.TemporaryDirectory())


@cache
def running(service):
    return services.enter_context(service())


@cache
def installed_peer():
    theirs.install(folder := scratch())
    return folder


def started(name, systems):
    kind, _, store = name.partition("+")
    url = running(Postgres).new_database() if store == "postgres" else ""
    if kind == "bgio":
        server = theirs.Theirs(installed_peer(), url or (scratch() if store else "memory"))
    else:
        shared = {"DATABASE_URL": url, "REDIS_URL": running(Redis).url} if url else {}
        server = Ours(scratch(), kind, systems, **shared)
    os.sched_setaffinity(0, {SERVER_CORE})  # which the server inherits
    with ExitStack() as stack:
        stack.enter_context(server)
        os.sched_setaffinity(0, {LOAD_CORE})
        return server, stack.pop_all()


def measure(name, systems, games, **manner):
    server, stopping = started(name, systems)
    with stopping:
        tally = uvloop.run(load.play(server, server.games(games), **manner))
    cost = 1000 * tally.processor_seconds / len(tally.waits)
    return tally.rate, cost, tally.wait(50), tally.wait(99), tally.size


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"of {', '.join(PARTS)} and soak; by default all")
    parser.add_argument("--runs", type=int, default=3, help="each figure is their median")
    parser.add_argument("--only", type=lambda text: text.split(","), help="these set-ups")
    parser.add_argument("--systems", type=lambda text: text.split(","), default=["void", "fleet"])
    parser.add_argument("--minutes", type=int, default=10, help="of the soak")
    options = parser.parse_args()
    resource.setrlimit(resource.RLIMIT_NOFILE, (resource.getrlimit(resource.RLIMIT_NOFILE)[1],) * 2)
    os.sched_setaffinity(0, {LOAD_CORE})
    for part in options.parts or [*PARTS, "soak"]:
        if part == "soak":
            server, stopping = started((options.only or ["daphne"])[0], options.systems)
            with stopping:
                uvloop.run(soak.soak(server, options.minutes))
            continue
        manner, names = PARTS[part]
        print(f"\n{part:18} answers/s   CPU ms   median ms   99th ms   bytes")
        for name in options.only or names:
            runs = [measure(name, options.systems, **manner) for _ in range(options.runs)]
            figures = map(median, zip(*runs, strict=True))
            row = "{:18} {:9.0f} {:8.2f} {:11.1f} {:9.1f} {:7.0f}".format(name, *figures)
            print(row, flush=True)


if __name__ == "__main__":
    with services:
        main()
