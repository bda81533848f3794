import pytest

from rules.void.beginning import new_state
from rules.void.profiles import Muster
from rules.void.terrain import Layout
from tests.rules.void.bench import Game
from tests.rules.void.stock import HAIR, SOLDIER, apart, belt, exact, kind, soldier, unit

CHIEF = soldier(name="Chief", role="leader", CD=8, fearless=True, immune_to_panic=True)


def rally_need(chief, model=SOLDIER, **terms):
    game = Game([unit(model, panicked=True), chief], [unit(SOLDIER, 60)], **terms)
    return game.activate(rally=10).needs("rally")


@pytest.mark.parametrize(("gap", "need"), [(6, 2), (6 + HAIR, 5)])
def test_a_unit_within_six_inches_tests_on_the_leaders_command(gap, need):
    """V-LST-10"""
    assert rally_need(unit(CHIEF, 10 + apart(SOLDIER, CHIEF, gap), leads=True)) == [need]


def test_the_leader_must_be_in_sight():
    """V-LST-10"""
    assert rally_need(unit(CHIEF, 15, leads=True), terrain=[belt("wall", 12, 13)]) == [5]


def test_only_the_forces_leader_lends_its_command():
    """V-LST-10"""
    assert rally_need(unit(CHIEF, 15)) == [5]


def test_being_near_the_leaders_squad_is_enough():
    """V-LST-10"""
    squad = unit([CHIEF, SOLDIER], at=[(19, 24), (16.5, 24)], leads=[True, False])
    assert rally_need(squad) == [2]


def test_a_unit_keeps_its_own_command_if_that_is_better():
    """V-LST-10"""
    assert rally_need(unit(soldier(CD=3), 15, leads=True)) == [5]


def test_the_enemys_leader_lends_nothing():
    """V-LST-10"""
    game = Game([unit(SOLDIER, panicked=True)], [unit(CHIEF, 15, leads=True)])
    assert game.activate(rally=10).needs("rally") == [5]


def test_the_leaders_command_serves_any_test():
    """V-LST-10"""
    game = Game([unit("Reaper"), unit("Phazon", 7, leads=True)], [unit(SOLDIER, 40)]).activate()
    assert game.do("restrain", hold_back=[4]).needs("hold_back") == [4]


def test_the_leader_lends_no_abilities():
    """V-LST-10"""
    game = Game([unit(SOLDIER), unit(CHIEF, 7, leads=True)], [unit("Reaper Hydra", 14)])
    assert game.activate(morale=[1], rest=1).unit("a1").panicked


@pytest.mark.parametrize(
    ("models", "leading"),
    [(["Brood Leader", "Brood"], [True, False]), (["Brood", "Brood"], [True, True])],
)
def test_a_squad_leads_through_its_leader_model_or_else_any_model(models, leading):
    """V-LST-8, V-LST-10"""
    force = ("", [Muster("Brood", tuple(map(kind, models)), leads=True)])
    state = new_state("annihilation", 500, Layout("", *exact(48, 48), ()), [force, force])
    assert [model.leads for model in state.unit("a1").reserve] == leading
