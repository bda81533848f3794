"""Tests on a d10, and command checks (V-DIE)."""

from typing import NamedTuple

from rules.kernel.beats import player
from rules.void.bodies import profiles
from rules.void.rulings import RULINGS
from rules.void.sight import sees_within
from rules.void.state import Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import signed

SIDES = RULINGS.dice.sides
COMMAND_RADIUS = 6 * INCH


class Modifier(NamedTuple):
    amount: int
    reason: str
    rule: str

    def __str__(self) -> str:
        return f"{self.reason} {signed(self.amount)}"


def needs(target: int, modifier: int = 0) -> int:
    """V-DIE-1: the natural roll that passes."""
    return min(SIDES, max(RULINGS.dice.easiest, target - modifier))


def chance(need: int) -> float:
    return min(SIDES, max(0, SIDES + 1 - need)) / SIDES


def command_need(state: State, unit: Unit, modifier: int = 0) -> int:
    """V-DIE-2, on the Leader's CD where V-LST-10 lends a better one."""
    command = max([profile.command for profile in profiles(state, unit)])
    for other in state.friends(unit):
        if max([profile.command for profile in profiles(state, other)]) > command:
            lent = [state.profile(model).command for model in other.models if model.leads]
            if lent and sees_within(state, unit, other, COMMAND_RADIUS):
                command = max(command, *lent)
    return needs(RULINGS.dice.command_base - command, modifier)


def command_odds(state: State, unit: Unit, modifier: int = 0) -> str:
    need = command_need(state, unit, modifier)
    return f"{need}+, {chance(need):.0%}"


def command_check(table: Play, unit: Unit, purpose: str, rule: str, modifier: int = 0) -> bool:
    need = command_need(table.state, unit, modifier)
    (die,) = table.roll(purpose, 1, SIDES, need, f"{purpose} on {need}+", rule, favours=unit.seat)
    return die >= need


def roll_off(table: Play, purpose: str) -> int:
    """V-DIE-3: the winning seat."""
    while True:
        first, second = [
            table.roll(purpose, 1, SIDES, text=player(seat), rule="V-DIE-3", favours=seat)[0]
            for seat in (0, 1)
        ]
        if first != second:
            return int(second > first)


def scatter(table: Play, rule: str) -> tuple[int, int]:
    """A direction in degrees, and a distance."""
    (angle,) = table.roll("scatter direction", 1, 360, text="direction in degrees", rule=rule)
    (roll,) = table.roll("scatter distance", 1, SIDES, text="distance, halved", rule=rule)
    return angle % 360, scatter_distance(roll)


def scatter_distance(roll: int) -> int:
    return -(-roll // RULINGS.templates.scatter_divisor) * INCH
