"""Whole games between the fleet bots."""

from dataclasses import replace
from random import Random

import pytest

from rules.bots.fleet import PLAYERS
from rules.bots.simulate import play_out
from rules.fleet.forces.lists import fleet_lists
from rules.fleet.forces.sampling import random_roster
from rules.fleet.lengths import CM
from rules.fleet.scenarios import divisions
from rules.fleet.system import FLEET
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.system import Terms

LISTS = [source.id for source in fleet_lists()]
UNSEEN = replace(FLEET.ruleset, draw=lambda *_: ())


def opening(seed, scenario, lists):
    table = FLEET.tables[seed % len(FLEET.tables)].id
    rosters = [random_roster(Random(seed), 600, each, scenario, 2) for each in lists]
    return FLEET.begin(FLEET.settle(Terms(600, scenario, table, seed)), tuple(rosters))


@pytest.mark.parametrize("scenario", [offer.id for offer in FLEET.scenarios])
@pytest.mark.parametrize("index", range(len(LISTS)), ids=LISTS)
def test_both_bots_play_every_list_with_no_illegal_answer(index, scenario):
    lists = [LISTS[index], LISTS[index - 1]]
    if scenario == "cruiser-clash":  # a vanguard has no cruisers
        lists = [each.replace("vanguard", "hive") for each in lists]
    result, _ = play_out(PLAYERS, ("sharp", "steady"), opening(index, scenario, lists), "whole")
    assert sum(result.score) > 0


def test_a_bio_ship_with_no_hive_ship_deploys_in_its_enemys_path():
    state = opening(0, "cruiser-clash", ["hive-fleet", "gothic-sector"])
    cruiser = next(s for s in state.ships if not s.seat and not state.traits(s).synapse)
    state.ships = [cruiser, enemy := state.ships[-1]]
    state.stage, state.divisions = "deployment", divisions("clash", 0)
    enemy.fate, enemy.x, enemy.y, enemy.facing = "active", 130 * CM, 20 * CM, 90
    position = run.start(UNSEEN, state, committed_dice("secret", "")).position
    ((x, _),) = PLAYERS.answer("steady", position, "").spots.values()
    assert abs(x - enemy.x) < 15 * CM


@pytest.mark.parametrize("name", ["steady", "sharp"])
def test_a_choice_does_not_depend_on_dice_that_are_yet_to_come(name):
    real, other, thrown = committed_dice("secret", ""), committed_dice("another", ""), {}

    def recorded(label, *dice):
        return thrown.setdefault(label, real(label, *dice))

    def forked(label, *dice):
        return thrown.get(label) or other(label, *dice)

    state = opening(1, "fleet-engagement", ["gothic-sector", "hive-fleet"])
    position, asked = run.start(UNSEEN, state, recorded).position, set()
    while position.waiting and position.state.turn <= 6:
        before = UNSEEN.clone(position.state)
        value = PLAYERS.answer(name, position, "one seed")
        assert value == PLAYERS.answer(name, replace(position, dice=forked), "another seed")
        assert repr(position.state) == repr(before)
        asked.add(position.key)
        position = run.answer(position, position.waiting.seat, value).position
    assert {"deploy", "move", "shoot"} <= asked
