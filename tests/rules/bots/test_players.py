"""What holds for the bots of every system."""

import json
from dataclasses import replace
from random import Random

import msgspec
import pytest

from rules.bots.haphazard import answer_at_random
from rules.bots.players import Players
from rules.bots.simulate import interval, play_out
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Draft
from rules.registry import SYSTEMS, brief, players, think
from rules.system import Terms
from tests.rules.conformance.suite import random_game

each_system = pytest.mark.parametrize("system", SYSTEMS.values(), ids=list(SYSTEMS))


def starters_at_war(system):
    terms = system.settle(Terms(500))
    first, *_, last = system.starters(500, terms.scenario).values()
    return system.begin(terms, (first, last))


def opening(system, dice):
    return run.start(system.ruleset, starters_at_war(system), dice).position


@each_system
def test_every_system_offers_three_bots(system):
    assert [offer.id for offer in players(system.id).offers] == ["random", "steady", "sharp"]


@each_system
def test_a_choice_does_not_change_with_the_dice_secret(system):
    """Two games that have shown the same dice, and whose dice to come differ."""
    real, other = committed_dice("the secret", "nonce"), committed_dice("another", "nonce")
    step = run.start(system.ruleset, starters_at_war(system), real)
    rng, shown, mid_episode = Random(1), {}, 0

    def diverging(label, *dice):
        return shown.get(label) or other(label, *dice)

    for number in range(90):
        shown |= {roll.label: roll.values for beat in step.beats for roll in beat.rolls}
        position = step.position
        if position.waiting is None:
            break
        twin = replace(position, dice=diverging)
        briefing = brief(system.id, position)
        assert briefing == brief(system.id, twin)
        rolled = msgspec.msgpack.decode(briefing)[-1]
        assert rolled.keys() <= shown.keys()
        mid_episode += bool(rolled)
        for bot in ("steady", "sharp") if number % 15 == 14 else ():
            answers = [players(system.id).answer(bot, each, "seed") for each in (position, twin)]
            assert answers[0] == answers[1]
        step = run.answer(position, position.waiting.seat, answer_at_random(position, rng))
    assert mid_episode


def test_a_bot_is_not_told_the_formation_that_the_other_seat_picked_in_secret():
    position = opening(SYSTEMS["fleet"], committed_dice("secret", ""))
    assert (position.key, position.waiting.seat) == ("formation", 0)
    picked = [run.answer(position, 0, [option.id]).position for option in position.prompt.options]
    (briefing,) = {brief("fleet", each) for each in picked}
    assert len({msgspec.json.encode(each.save) for each in picked}) == 3
    run.answer(picked[0], 1, json.loads(think("fleet", "sharp", briefing, "seed")))


@each_system
def test_bots_asked_through_bytes_play_the_game_that_is_simulated(system):
    """So a simulated bot gains nothing from the game's own state, and leaves it alone."""
    bots, answers = ("steady", "random"), 0
    position = opening(system, committed_dice("7", "simulated"))
    while position.waiting:
        seat = position.waiting.seat
        value = think(system.id, bots[seat], brief(system.id, position), f"7/{answers}")
        position, answers = run.answer(position, seat, json.loads(value)).position, answers + 1
    simulated = play_out(players(system.id), bots, starters_at_war(system), "7")
    assert simulated == (position.result, answers)
    assert position.result.winner == 0


@pytest.mark.parametrize(
    ("key", "seed", "bots"),
    [
        *[("void", seed, ("steady", "random")) for seed in (1, 2, 3)],
        *[("void", seed, ("steady", "steady")) for seed in (5, 6, 7)],
        ("void", 9, ("sharp", "steady")),
        ("fleet", 1, ("steady", "random")),
    ],
)
def test_bots_finish_games_between_random_forces_with_no_illegal_answer(key, seed, bots):
    system = SYSTEMS[key]

    def play_and_check(table):
        system.ruleset.play(table)
        assert system.ruleset.faults(table.state) == []

    checked = replace(players(key), ruleset=replace(system.ruleset, play=play_and_check))
    result, answers = play_out(checked, bots, random_game(system, seed), str(seed))
    assert result.text
    assert answers > 20


@pytest.mark.parametrize(
    "bot", [lambda _: 1 / 0, lambda _: ("no such option",), lambda _: Draft("south", angle=3)]
)
def test_a_bot_that_fails_or_breaks_a_rule_takes_the_default_and_is_logged(bot, caplog):
    position = opening(SYSTEMS["void"], committed_dice("secret", ""))
    answer = Players(position.ruleset, {"steady": bot}).answer("steady", position, "seed")
    assert answer == position.prompt.default
    assert caplog.messages == ["The steady bot failed at 'edge', and takes the default."]
    caplog.clear()


def test_wilson_intervals():
    assert interval(50, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert interval(0, 10) == pytest.approx((0, 0.2775), abs=1e-4)
    assert interval(10, 10) == pytest.approx((0.7225, 1), abs=1e-4)
