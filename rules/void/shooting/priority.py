"""Which units may be shot at (V-SHT-2, V-SHT-6, V-KOR-1, V-KOR-7)."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from rules.kernel.prompts import Problem
from rules.void.bodies import is_swarm, is_within, opponents, unit_gap
from rules.void.sight import enemies_in_sight, sees_within
from rules.void.state import Model, State, Unit
from rules.void.words import verb

PURE_STRAIN = Problem("V-KOR-1", "No attack may endanger a friendly Pure Strain.")
_UNSEEN = Problem("V-LOS-1", "There is no line of sight.")


class Target(NamedTuple):
    unit: Unit
    barred: Problem | None = None


def is_pure(state: State, models: Iterable[Model]) -> bool:
    return any(state.profile(model).strain == "pure" for model in models)


def needs_nerve(state: State, models: Iterable[Model]) -> bool:
    """Whether endangering these friends takes a check. Hybrids are spent without one."""
    return any(state.profile(model).strain != "hybrid" for model in models)


def entangled(state: State, shooter: Unit, target: Unit) -> list[Model]:
    """The shooter's friends in the target's combat, if it is in one."""
    others = opponents(state, target)
    if target.seat == shooter.seat:
        others = [friend for enemy in others for friend in opponents(state, enemy)]
    return [model for unit in others for model in unit.models]


def targets(
    state: State,
    unit: Unit,
    reach: float,
    *,
    free: bool = False,
    blind: bool = False,
    taken: Sequence[Unit] = (),
) -> list[Target]:
    """Each enemy within reach, those in sight nearest first.

    `free` lifts priority; `blind` is for indirect fire; `taken` are already being shot at.
    """
    rest = [enemy for enemy in state.enemies(unit) if is_within(unit, enemy, reach)]
    found = []
    nearest, nearest_gap = None, inf
    for gap, enemy, seen in enemies_in_sight(state, unit, reach) if rest else ():
        rest.remove(enemy)
        friends = entangled(state, unit, enemy)
        found.append(Target(enemy, PURE_STRAIN if is_pure(state, friends) else None))
        passed_over = free or friends or enemy in taken or is_swarm(state, enemy)
        if not rest or not (passed_over or seen.mostly_covered):
            nearest, nearest_gap = enemy if rest else None, gap
            break
    for enemy in rest:
        friends = entangled(state, unit, enemy)
        spendable = friends and not needs_nerve(state, friends)
        if is_pure(state, friends):
            found.append(Target(enemy, PURE_STRAIN))
        elif (spendable and (blind or sees_within(state, unit, enemy, reach))) or (
            blind and unit_gap(unit, enemy) < nearest_gap
        ):
            found.append(Target(enemy))
        elif nearest and unit_gap(unit, enemy) >= nearest_gap:
            text = f"{nearest.name} {verb(nearest, 'are')} nearer, and not in cover."
            found.append(Target(enemy, Problem("V-SHT-2", text)))
        else:
            found.append(Target(enemy, _passed(state, unit, enemy, nearest, reach)))
    return found


def _passed(state: State, unit: Unit, enemy: Unit, nearest: Unit | None, reach: float) -> Problem:
    if nearest and sees_within(state, unit, enemy, reach):
        return Problem(
            "V-SHT-2", f"Of what can be seen, {nearest.name} {verb(nearest, 'are')} nearer."
        )
    return _UNSEEN
