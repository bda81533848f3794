"""What clocks, the delay and chat cost the server: python -m tests.benchmarks.clocks

The toy game has next to no rules, so its figures are the site's own work.
"""

import os
import statistics
import tempfile
import time
from contextlib import ExitStack
from pathlib import Path

from tests.support.clients import play_out
from tests.support.site import Site

ROUNDS = 3
SPECTATORS = 100


def processor_seconds(site):
    fields = Path(f"/proc/{site.process.pid}/stat").read_text().rsplit(")", 1)[1].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


def cost_of_an_answer(site, **terms):
    *players, game = site.game(points=1000, **terms)
    before = processor_seconds(site)
    answers = play_out(players, game)["seq"] - 1
    return (processor_seconds(site) - before) / answers


def cost_of_a_line(site, lines=100):
    *_, game = site.game()
    with ExitStack() as stack:
        callers = [site.guest(), *[site.caller()] * (SPECTATORS - 1)]
        sockets = [stack.enter_context(it.socket(game)) for it in callers]
        for socket in sockets:
            socket.next("sync")
            socket.send("chat")
            socket.next("chat")
        before = processor_seconds(site)
        for _ in range(lines):
            sockets[0].send("say", text="What a roll")
            for socket in sockets:
                socket.next("said")
        return (processor_seconds(site) - before) / lines


def first_look(site):
    """A delayed spectator's first view of a whole game, none of which is public yet."""
    *players, game = site.game(system="void", delay=3600)
    rows = play_out(players, game)["seq"]
    began = time.perf_counter()
    site.caller().view(game)
    return rows, time.perf_counter() - began


def main():
    with tempfile.TemporaryDirectory() as folder, Site.with_toy(folder) as site:
        before = processor_seconds(site)
        time.sleep(5)
        print(f"idle: {(processor_seconds(site) - before) / 5:.1%} of a core")
        for terms in ({}, {"clock": "long"}, {"delay": 60}):
            cost = statistics.median(cost_of_an_answer(site, **terms) for _ in range(ROUNDS))
            print(f"an answer with {terms or 'neither'}: {cost * 1000:.2f} ms of processor")
        print(f"a line to {SPECTATORS} sockets: {cost_of_a_line(site) * 1000:.1f} ms of processor")
        rows, seconds = first_look(site)
        print(f"a delayed view, {rows} rows behind: {seconds * 1000:.0f} ms")


if __name__ == "__main__":
    main()
