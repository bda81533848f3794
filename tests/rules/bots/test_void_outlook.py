"""What `sharp` makes of the score, the objectives and panic when it looks ahead."""

import pytest

from rules.bots.void.nerves import activate, check_morale
from rules.bots.void.outlook import Outlook
from rules.bots.void.posts import held
from rules.bots.void.sketch import sketch_of
from tests.rules.void.bench import arrange
from tests.rules.void.stock import unit

UNLUCKY, LUCKY = (1,), (-1,)  # in checks


def chance(state, seat):
    return Outlook(state, seat).after_turn(sketch_of(state))


def one_objective_held(turn):
    ours, theirs = unit("Brood", 18, 22.5, n=3), unit("Brood", 70, 2, n=3)
    return arrange([ours], [theirs], scenario="seize-ground", turn=turn)


@pytest.mark.parametrize(("score", "winner"), [((4, 4), 0), ((4, 6), 1)])
def test_the_last_turn_of_seize_ground_is_judged_with_the_score_so_far(score, winner):
    state = one_objective_held(turn=6)
    state.ground_points = score
    assert chance(state, winner) > 0.9
    assert chance(state, 1 - winner) < 0.1


def test_a_lead_is_safer_the_less_time_is_left():
    early, late = one_objective_held(turn=2), one_objective_held(turn=5)
    early.ground_points = late.ground_points = (2, 0)
    assert 0.5 < chance(early, 0) < chance(late, 0)


@pytest.mark.parametrize(("luck", "holds"), [(LUCKY, True), (UNLUCKY, False)])
def test_heavy_losses_may_panic_a_unit_off_its_objective(luck, holds):
    sketch = sketch_of(one_objective_held(turn=3)).copy(luck)
    sketch.hurt(sketch.token("a1"), 2)
    check_morale(sketch)
    assert (held(sketch, 0) > 0) == holds


@pytest.mark.parametrize(("luck", "flees"), [(LUCKY, False), (UNLUCKY, True)])
def test_a_panicked_unit_rallies_or_runs_for_home(luck, flees):
    state = one_objective_held(turn=3)
    state.unit("a1").panicked = True
    sketch = sketch_of(state).copy(luck)
    token = sketch.token("a1")
    _, home = sketch.homes[token.index]
    before = abs(token.y - home)
    activate(sketch, token, None, wary=False)
    assert token.firm == (not flees)
    assert not flees or abs(token.y - home) < before - token.troop.move
