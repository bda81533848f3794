"""Times the fleet rules alone: `python -m tests.benchmarks.fleet [POINTS:STYLE:GAMES ...]`.

The styles are those of `tests.benchmarks.rules`, and one more. In `swarm`, both hive fleets begin
their first turn with 100 separate ordnance markers each, and take every default for three rounds.
A style that begins `crowded-` is played on generated tables of a dozen features or more, with a
planet among them.
"""

import sys
from functools import partial
from itertools import count
from random import Random

from msgspec.structs import replace

from rules.fleet.forces import random_roster
from rules.fleet.phenomena.generator import generate
from rules.fleet.state import Flight
from rules.fleet.system import FLEET
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.system import Terms
from tests.benchmarks.rules import main

CASES = ["750:browser:12", "1500:browser:12", "1500:random:6", "1500:mixed:12", "1500:swarm:6"]
CASES += ["1500:crowded-browser:12", "1500:crowded-mixed:12", "1500:crowded-swarm:6"]
LISTS = [
    "corsair-eldar",
    "necron-harvest",
    "hive-fleet",
    "hive-fleet",
    "vanguard-fleet",
    "gothic-sector",
    "chaos-incursion",
]
MARKERS = 200


def crowded_terms(points, seed):
    skies = ((each, generate(each)) for each in count(seed * 10_000))
    found = next(each for each, sky in skies if len(sky.features) >= 12 and sky.worlds)
    return Terms(points, table="generated", seed=found)


def first_position(points, style, seed, crowded=False):
    terms = crowded_terms(points, seed) if crowded else Terms(points)
    rng, dice = Random(seed), committed_dice("benchmark", str(seed))
    starters = list(FLEET.starters(points).values())
    if style == "mixed":
        rosters = [random_roster(rng, points, rng.choice(LISTS)) for _ in "ab"]
    else:
        rosters = starters[:1] * 2 if style == "swarm" else rng.sample(starters, 2)
    state = FLEET.begin(FLEET.settle(terms), tuple(rosters))
    position = run.start(FLEET.ruleset, state, dice).position
    return swarming(position, rng) if style == "swarm" else position


def swarming(position, rng):
    while not position.state.turn:
        position = run.answer(position, position.waiting.seat, position.prompt.default).position
    state = position.state.clone()
    state.setup = setup = replace(state.setup, rounds=3)
    for number in range(MARKERS):
        seat, craft = number % 2, rng.choice(setup.craft)
        home = rng.choice(state.side(seat))
        x = min(setup.width, max(0, home.x + rng.randint(-30_000, 30_000)))
        y = min(setup.height, max(0, home.y + rng.randint(-15_000, 15_000)))
        strength = 4 * craft.kind.endswith("torpedo")
        flight = Flight(state.new_id("f"), seat, (craft,), strength, x, y, home.facing)
        state.flights[flight.id] = flight
    return run.start(FLEET.ruleset, state, position.dice).position


if __name__ == "__main__":
    for case in sys.argv[1:] or CASES:
        opening = partial(first_position, crowded="crowded-" in case)
        print("crowded" if "crowded-" in case else "open   ", end=" ", flush=True)
        main([case.replace("crowded-", "")], opening)
