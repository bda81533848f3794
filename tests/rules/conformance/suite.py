"""What every ruleset must pass. `python -m tests.rules.conformance.suite GAMES [FIRST_SEED]`."""

import sys
from collections import Counter
from itertools import combinations_with_replacement
from random import Random

import msgspec

from rules.bots.haphazard import answer_at_random, gesture
from rules.fleet import forces as fleet
from rules.kernel import run, save
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Refusal
from rules.kernel.scene import fold
from rules.kernel.table import AUDIENCES
from rules.registry import SYSTEMS
from rules.system import Terms
from rules.void import forces as void

MOST_ANSWERS = 3000


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


def void_forces(rng, limits, _scenario, _seed):
    lists = ["koralon", "koralon", "garrison"]
    return [void.random_roster(rng, limit, rng.choice(lists)) for limit in limits]


PAIRINGS = list(combinations_with_replacement([each.id for each in fleet.catalogues()], 2))


def pairing(seed):
    """The games between random fleets go through every pairing of lists in turn."""
    return PAIRINGS[(seed - seed // 4) % len(PAIRINGS)]


def fleet_forces(rng, limits, scenario, seed):
    clash, lists = scenario == "cruiser-clash", rng.sample(pairing(seed), 2)
    ships, friendly = rng.randint(1, min(4, limits[0] // 185)) if clash else 0, rng.random() < 0.5
    return [
        fleet.random_roster(rng, limit, each, scenario, ships, friendly)
        for limit, each in zip(limits, lists, strict=True)
    ]


RANDOM_FORCES = {"void": void_forces, "fleet": fleet_forces}


def random_game(system, seed):
    """One game in four is between starter forces."""
    rng = Random(seed)
    scenario, table = rng.choice(system.scenarios).id, rng.choice(system.tables).id
    if system.id == "fleet" and seed % 4:
        table = "generated"
        if "vanguard-fleet" in pairing(seed):  # it has no cruisers to clash
            scenario = "fleet-engagement"
    terms = system.settle(Terms(rng.choice(system.points), scenario, table, seed))
    limits = [system.limit(terms, seat) for seat in (0, 1)]
    if seed % 4:
        rosters = RANDOM_FORCES[system.id](rng, limits, scenario, seed)
    else:
        rosters = []
        for limit in limits:
            starters = system.starters(limit, scenario, *rosters)
            rosters.append(rng.choice(list(starters.values())))
    return system.begin(terms, tuple(rosters))


class Referee:
    """Follows a game as the site would: through stored beats and saves alone."""

    def __init__(self, ruleset, dice):
        self.ruleset = ruleset
        self.dice = dice
        self.scenes = {audience: {} for audience in AUDIENCES}
        self.labels = set()
        self.rules = Counter()

    def record(self, step):
        for beat in as_json(step.beats):
            fold(self.scenes[beat.get("audience")], beat.get("patch", {}))
            self.rules[beat.get("rule", "")] += 1
            for roll in beat.get("rolls", ()):
                self.check_roll(roll)
        position = step.position
        assert self.ruleset.faults(position.state) == []
        assert self.scenes[None] == as_json(position.scene(None))
        return position

    def check_roll(self, roll):
        label, values = roll["label"], roll["values"]
        assert label not in self.labels
        stem, _, occurrence = label.rpartition("/")
        assert occurrence == "1" or f"{stem}/{int(occurrence) - 1}" in self.labels
        assert list(self.dice(label, roll["sides"], len(values))) == values
        self.labels.add(label)
        if "at_most" in roll or ("need" in roll and "/scuttle/" not in label):
            assert "favours" in roll or self.ruleset is not SYSTEMS["fleet"].ruleset, label

    def restarted(self, position):
        stored = save.dump_state(self.ruleset, position.save), save.dump_progress(position.save)
        step = run.resume(self.ruleset, save.load(self.ruleset, *stored), self.dice, self.scenes)
        assert step.beats == []
        assert step.position.prompt == position.prompt
        return step.position


def check_prompt(position, rng):
    prompt, seat = position.prompt, position.waiting.seat
    assert len({option.id for option in prompt.options}) == len(prompt.options)
    assert run.preview(position, seat, as_json(prompt.default)).problems == []
    option = rng.choice(prompt.options)
    shown = run.preview(position, seat, [option.id])
    if prompt.min == 1:
        assert bool(shown.problems) == bool(option.disabled), (option, shown.problems)
    for odds in shown.odds:
        assert abs(sum(odds.distribution) - 1) < 1e-9
    if option.input:
        shown = run.preview(position, seat, gesture(option, position.scene(seat)["board"], rng))
        try:
            run.answer(position, seat, as_json(shown.value))
        except Refusal:
            assert shown.problems
        else:
            assert not shown.problems


def conforms(system, seed):
    """Plays one seeded game to its end. Returns how often each rule was cited."""
    rng, dice = Random(seed), committed_dice("conformance", str(seed))
    referee = Referee(system.ruleset, dice)
    position = referee.record(run.start(system.ruleset, random_game(system, seed), dice))
    # Defaults close with the enemy, which random play alone seldom does.
    eagerness = rng.choice([0, 0.5, 0.8])
    for _ in range(MOST_ANSWERS):
        if position.waiting is None:
            assert position.result is not None
            return referee.rules
        check_prompt(position, rng)
        seat = position.waiting.seat
        value = position.prompt.default if rng.random() < eagerness else None
        value = as_json(value or answer_at_random(position, rng))
        step = run.answer(position, seat, value)
        if rng.random() < 0.25:
            again = run.answer(referee.restarted(position), seat, value)
            assert as_json(again.beats) == as_json(step.beats)
            assert as_json(again.position.save) == as_json(step.position.save)
        before, position = position, referee.record(step)
        if not step.final and rng.random() < 0.05:
            position = referee.record(run.undo(position, seat, before.save))
            assert position.prompt == before.prompt
            assert as_json(position.state) == as_json(before.state)
    raise AssertionError(f"Game {seed} did not end.")


if __name__ == "__main__":
    games, first = int(sys.argv[1]), int(sys.argv[2]) if len(sys.argv) > 2 else 0
    for name, hosted in SYSTEMS.items():
        for game_seed in range(first, first + games):
            try:
                conforms(hosted, game_seed)
            except BaseException:
                print(f"{name} failed with seed {game_seed}")
                raise
        print(f"{name}: {games} games conform")
