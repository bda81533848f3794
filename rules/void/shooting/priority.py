"""Which units may be shot at (V-SHT-2, V-SHT-6, V-KOR-1, V-KOR-7)."""

from collections.abc import Iterable, Sequence
from math import inf
from typing import NamedTuple

from rules.kernel.prompts import Problem
from rules.void.bodies import is_swarm, is_within, opponents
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
        if not rest:
            break
        if not (passed_over or seen.mostly_covered):
            nearest, nearest_gap = enemy, gap
            break
    return found + [
        Target(
            enemy, _further(state, unit, enemy, (nearest, min(reach, nearest_gap)), reach, blind)
        )
        for enemy in rest
    ]


def _further(
    state: State,
    unit: Unit,
    enemy: Unit,
    first: tuple[Unit | None, float],
    reach: float,
    blind: bool,
) -> Problem | None:
    """What bars an enemy that is unseen, or no nearer than the first that cannot be passed over."""
    nearest, limit = first
    friends = entangled(state, unit, enemy)
    if is_pure(state, friends):
        return PURE_STRAIN
    if friends and not needs_nerve(state, friends):
        limit = reach
    as_near = is_within(unit, enemy, limit + 1e-6)
    if as_near and (blind or sees_within(state, unit, enemy, min(reach, limit + 1e-6))):
        return None
    if nearest is None or (as_near and not sees_within(state, unit, enemy, reach)):
        return _UNSEEN
    return Problem("V-SHT-2", f"{nearest.name} {verb(nearest, 'are')} nearer, and not in cover.")
