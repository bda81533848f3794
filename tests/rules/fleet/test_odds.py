"""What a player is told beforehand agrees with what the dice then do."""

import random
from collections import Counter
from dataclasses import replace
from math import comb

import pytest

from rules.kernel import run
from tests.rules.fleet.bench import EAST, NORTH, moving, point, ship, shooting
from tests.rules.fleet.drills import broadside

TRIALS = 400
UNSHIELDED = ship("Emperor", criticals=("shields",))


def outcomes(game, value):
    """The states that seeded dice lead to. No hit is critical, and nobody braces."""
    rng, value = random.Random(1), [value] if isinstance(value, str) else value
    for _ in range(TRIALS):
        thrown = {}

        def dice(label, sides, count, thrown=thrown):
            top = 1 if "critical" in label else sides
            return thrown.setdefault(label, tuple(rng.randint(1, top) for _ in range(count)))

        position = run.answer(replace(game.position, dice=dice), game.seat, value).position
        if position.key == "brace":
            position = run.answer(position, position.waiting.seat, ["no"]).position
        yield position.state


def assert_agrees(distribution, counts):
    """Within three and a half standard errors, at every count."""
    seen = Counter(counts)
    assert max(seen) < len(distribution)
    for count, chance in enumerate(distribution):
        error = (chance * (1 - chance) / TRIALS) ** 0.5
        assert seen[count] / TRIALS == pytest.approx(chance, abs=3.5 * error + 1 / TRIALS)


def test_the_odds_of_a_broadside_are_exact():
    """F-GUN-1, case P3"""
    (odds,) = broadside("Murder", "Lunar").preview("fire:B1").odds
    assert odds.distribution == pytest.approx([comb(7, n) * 5 ** (7 - n) / 6**7 for n in range(8)])


@pytest.mark.parametrize(("order", "expected"), [("", 4 / 3 + 1), ("lock-on", 20 / 9 + 1.5)])
def test_batteries_and_lances_hit_as_often_as_stated(order, expected):
    """F-GUN-1, F-LAN-1, F-ORD-4"""
    game = broadside(ship("Lunar", order=order), UNSHIELDED)
    (odds,) = game.preview("fire:B1").odds
    assert odds.expected == pytest.approx(expected)
    assert_agrees(odds.distribution, [s.ship("b1").damage for s in outcomes(game, "fire:B1")])


def test_the_damage_expected_allows_for_shields_and_bracing():
    """F-DMG-1: of four lances, one passes two shields in 4 of 16 volleys, and two in 1."""
    game = broadside("Gothic", ship("Lunar", order="brace"))
    steps = {line.label: line.value for line in game.preview("fire:B1").odds[0].steps}
    assert steps["Damage expected"] == f"{6 / 16 / 2:.1f}"
    damage = [state.ship("b1").damage for state in outcomes(game, "fire:B1")]
    assert_agrees([11 / 16 + 4 / 32 + 1 / 64, 4 / 32 + 2 / 64, 1 / 64], damage)


@pytest.mark.parametrize(("x", "y"), [(90, 60), (105, 63)])
def test_a_nova_shell_hits_as_often_as_stated(x, y):
    """F-NOV-2, F-NOV-3"""
    game = shooting([ship("Dominator")], [ship("Emperor", x, criticals=("shields",))])
    shot = point("nova:a1", x, y)
    (odds,) = game.preview(shot).odds
    assert_agrees(odds.distribution, [s.ship("b1").damage for s in outcomes(game, shot)])


def test_a_command_check_passes_as_often_as_stated():
    """F-LD-3"""
    game = moving([ship("Lunar")])
    assert game.options["order:lock-on"].odds == "8 or less, 72%"
    passed = [bool(state.ship("a1").order) for state in outcomes(game, "order:lock-on")]
    assert_agrees([10 / 36, 26 / 36], passed)


@pytest.mark.parametrize(("target", "stated"), [("Infidel", "26%"), ("Despoiler", "100%")])
def test_the_odds_of_a_ram_count_its_dice(target, stated):
    """F-RAM-2: 56 of the 216 throws of three dice make 8 or less."""
    game = moving([ship("Lunar")], [ship(target, 65)]).do("order:full-ahead", leadership=1)
    assert game.options["b1"].odds == f"8 or less, {stated}"


@pytest.mark.parametrize("legs", [(13,), (10, 45, 8), (20, -20)])
@pytest.mark.parametrize("facing", [NORTH, EAST])
def test_the_odds_from_a_ghost_are_those_of_the_shot_once_it_has_moved(legs, facing):
    """F-GUN-1, F-BM-9"""
    game = moving([ship("Carnage")], [ship("Lunar", 64, 88, facing)], blasts=[(62.5, 76)])
    foreseen = [odds.distribution for odds in game.preview(game.course(*legs)).odds]
    (odds,) = game.sail(*legs).go().preview("fire:B1").odds
    assert foreseen == [odds.distribution]
