"""Sharing a unit's shots among targets (V-ABL-12, V-KOR-7)."""

from collections.abc import Iterator
from functools import partial

from rules.kernel.prompts import Option, Preview, Refusal, Share, Slot
from rules.kernel.questions import Reply
from rules.kernel.sharing import Counts, Sharer
from rules.void.bodies import is_split, is_swarm, opponents
from rules.void.orders import Action, Activation, Order, Phase
from rules.void.shooting.attack import Shooter, draw_volley
from rules.void.shooting.fire import Plan, carry_out
from rules.void.shooting.orders import shooter_of
from rules.void.shooting.priority import targets
from rules.void.shooting.volley import full_allotment, volley, volley_odds
from rules.void.state import Play, State, Unit
from rules.void.words import counted


def _in_order(shooter: Shooter) -> list[Unit]:
    """Every target that priority could ever allow, nearest first."""
    found = targets(shooter.state, shooter.unit, shooter.reach, free=True)
    return [target for target, barred in found if not barred]


def _plan(shooter: Shooter, counts: Counts) -> Plan:
    plan = []
    for target in _in_order(shooter):
        spent = [(model, counts.get(model.id, {}).get(target.id, 0)) for model in shooter.firers]
        if allotment := tuple([(model, shots) for model, shots in spent if shots]):
            plan.append((target, allotment))
    return plan


def _verify(shooter: Shooter, shares: tuple[Share, ...], free: bool, counts: Counts) -> None:
    state = shooter.state
    used = [target for target, _ in _plan(shooter, counts)]
    at_swarms = is_swarm(state, used[0])
    for index, target in enumerate(used):
        if index and at_swarms and is_swarm(state, target):
            continue
        allowed = targets(
            state, shooter.unit, shooter.reach, free=free and not index, taken=used[:index]
        )
        if barred := next(problem for unit, problem in allowed if unit is target):
            raise Refusal(barred.rule, f"{target.name}: {barred.text}")
    main = [unit.id for unit in used if unit is used[0] or (at_swarms and is_swarm(state, unit))]
    for share in shares:
        could = share.total == 1 or any(slot.id in main for slot in share.slots)
        if could and not any(counts[share.id].get(unit_id) for unit_id in main):
            text = f"{share.label}: only its extra shots may leave {used[0].name}."
            raise Refusal("V-ABL-12", text)


def _draw(shooter: Shooter, counts: Counts) -> Preview:
    preview, state = Preview(), shooter.state
    for target, allotment in _plan(shooter, counts):
        if fired := volley(state, shooter.unit, target, allotment, shooter.penalties):
            melee = bool(opponents(state, target))
            preview.odds.append(volley_odds(fired, f"At {target.name}", into_combat=melee))
            preview.overlays += draw_volley(fired)[1:]
    return preview


def _offer(state: State, act: Activation) -> Iterator[Order]:
    shooter = shooter_of(state, act)
    allotment = full_allotment(state, shooter.firers)
    several = any(shots > 1 for _, shots in allotment)
    swarms = allotment and sum([is_swarm(state, enemy) for enemy in state.enemies(act.unit)]) > 1
    if not (several or swarms) or is_split(state, act.unit):
        return
    candidates = [unit for unit in _in_order(shooter) if several or is_swarm(state, unit)]
    shares = []
    for number, (model, shots) in enumerate(allotment if len(candidates) > 1 else (), 1):
        one = ((model, 1),)
        slots = [Slot(u.id, u.name) for u in candidates if volley(state, act.unit, u, one, ())]
        if slots and (shots > 1 or swarms or slots[0].id == candidates[0].id):
            label = f"{state.profile(model).name} {number}, {counted(shots, 'shot')}"
            shares.append(Share(model.id, label, shots, tuple(slots)))
    if not any(len(share.slots) > 1 for share in shares):
        return
    proposal = {share.id: {share.slots[0].id: share.total} for share in shares}
    verify = partial(_verify, shooter, tuple(shares), bool(act.aware))
    try:
        verify(proposal)
    except Refusal:
        return
    rule = "V-ABL-12" if several else "V-KOR-7"
    tool = Sharer(tuple(shares), proposal, rule, partial(_draw, shooter), verify)
    yield Order(Option("split", "Split fire", rule=rule, rolls=True, input=tool.input()), tool)


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    shooter = shooter_of(table.state, act)
    plan = _plan(shooter, reply.draft.counts or {})
    if carry_out(table, shooter, plan):
        act.shot_at += [target for target, _ in plan]
    act.phase = Phase.ASSAULT


SPLIT_FIRE = Action("split", Phase.SHOOT, _offer, _perform)
