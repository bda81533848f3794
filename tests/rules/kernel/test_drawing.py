"""A layer that is drawn from the last one is the same as one that is drawn afresh."""

from random import Random

import pytest

from rules.bots.haphazard import answer_at_random
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.kernel.scene import flatten
from rules.kernel.table import Report
from rules.registry import SYSTEMS
from tests.rules.conformance.suite import random_game


@pytest.mark.parametrize("seed", range(4))
@pytest.mark.parametrize("system", ["void", "fleet"])
def test_every_beat_leaves_the_scene_as_a_fresh_drawing_has_it(system, seed, monkeypatch):
    ruleset, rng, add = SYSTEMS[system].ruleset, Random(seed), Report.add

    def checked(report, state, *args, **kwargs):
        add(report, state, *args, **kwargs)
        assert flatten(report.shown[0]) == flatten(ruleset.draw(state, None))

    monkeypatch.setattr(Report, "add", checked)
    state = random_game(SYSTEMS[system], seed)
    position = run.start(ruleset, state, committed_dice("drawing", str(seed))).position
    while position.waiting:
        value = position.prompt.default if rng.random() < 0.8 else answer_at_random(position, rng)
        position = run.answer(position, position.waiting.seat, value).position
