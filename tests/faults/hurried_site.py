"""The toy site, with clocks that a test can put forward and a toy game of very long answers.

On SIGUSR1 the clocks move to run ahead by the seconds in the data folder's file `ahead`.
"""

import os
import runpy
import signal
import time
from dataclasses import replace
from importlib import import_module
from pathlib import Path

import time_machine

from rules.kernel.prompts import Option
from rules.registry import SYSTEMS
from tests.support import race

STRIDES = 150


def march(table):
    seat = table.state.seat
    race.ask(table, seat, "act", [Option("march", "march"), Option("stroll", "stroll")])
    for _ in range(STRIDES):
        race.advance(table, seat, 1)
    table.state.seat = 1 - seat


def bend_clocks(file):
    ahead, monotonic = 0, time.monotonic
    traveller = time_machine.travel(time.time()).start()
    time.monotonic = lambda: monotonic() + ahead
    # Its thread sleeps in real time, so it would never wake for a task that a jump made overdue.
    import_module("psycopg_pool.sched").monotonic = monotonic

    def catch_up(*_):
        nonlocal ahead
        step = int(file.read_text()) - ahead if file.exists() else 0
        ahead += step
        traveller.shift(step)

    time.time()  # the traveller's clock runs from its first reading
    catch_up()
    signal.signal(signal.SIGUSR1, catch_up)


if __name__ == "__main__":
    bend_clocks(Path(os.environ["VOIDSITE_DATA"], "ahead"))
    toy = race.system()
    SYSTEMS["march"] = replace(toy, id="march", ruleset=replace(toy.ruleset, play=march))
    runpy.run_module("tests.support.toy_site", run_name="__main__")
