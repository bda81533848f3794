"""Tactical Awareness (V-ABL-16)."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rules.kernel.beats import owned
from rules.kernel.prompts import Option
from rules.kernel.questions import Question, Reply
from rules.void.bodies import is_split, profiles
from rules.void.checks import command_check, command_odds
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.shooting.attack import Attack, Shooter
from rules.void.shooting.fire import shoot
from rules.void.shooting.orders import attack_order, shooter_of, targets_of
from rules.void.shooting.priority import targets
from rules.void.state import Model, Play, State
from rules.void.words import does

_RULE = "V-ABL-16"


def _aware(state: State, act: Activation, *, support: bool) -> list[Model]:
    pairs = [(model, state.profile(model)) for model in act.able()]
    return [
        m for m, p in pairs if p.abilities.tactical_awareness and (p.role == "support") == support
    ]


def _any_target(shooter: Shooter) -> list[Attack]:
    found = targets(shooter.state, shooter.unit, shooter.reach, free=True, blind=shooter.blind)
    attacks = [Attack(shooter, target) for target, barred in found if not barred]
    return [attack for attack in attacks if attack.possible]


def _offer(state: State, act: Activation) -> Iterator[Order]:
    unit = act.unit
    if not any(p.abilities.tactical_awareness for p in profiles(state, unit)) or is_split(
        state, unit
    ):
        return
    shooter = shooter_of(state, act)
    found = targets_of(shooter, act)
    odds = f"check {command_odds(state, unit)}"
    passed_over = [target for target, barred in found if barred and barred.rule == "V-SHT-2"]
    may_check = act.aware is None and passed_over and _aware(state, act, support=False)
    if may_check and any(attack.target in passed_over for attack in _any_target(shooter)):
        yield Order(Option("aware:", "Pick any target", odds, rule=_RULE, rolls=True))
    for model in _aware(state, act, support=True) if len(found) > 1 else ():
        if len(_any_target(replace(shooter, firers=[model]))) > (not passed_over):
            label = f"{state.profile(model).name}: own target"
            yield Order(Option(f"aware:{model.id}", label, odds, "", _RULE, True, (model.id,)))


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    act.phase = Phase.SHOOT
    if model_id := argument(reply):
        _single_out(table, act, next(model for model in act.able() if model.id == model_id))
    else:
        _direct_fire(table, act, _aware(table.state, act, support=False))


def _direct_fire(table: Play, act: Activation, leaders: Sequence[Model]) -> None:
    unit = act.unit
    act.aware = any(command_check(table, unit, "awareness", _RULE) for _ in leaders)
    if act.aware:
        table.tell(f"{does(unit, 'are')} free to pick any target.", _RULE, unit.seat)
    else:
        act.phase = Phase.ASSAULT
        table.tell(f"{does(unit, 'hesitate')}, and cannot shoot.", _RULE, unit.seat)


def _single_out(table: Play, act: Activation, model: Model) -> None:
    state, unit = table.state, act.unit
    shooter = replace(shooter_of(state, act), firers=[model])
    act.spent.append(model.id)
    name = f"The {owned(unit.seat, state.profile(model).name)}"
    if not command_check(table, unit, "awareness", _RULE):
        table.tell(f"{name} hesitates, and cannot shoot.", _RULE, unit.seat)
        return
    table.tell(f"{name} picks its own target.", _RULE, unit.seat)
    target = state.unit(argument(table.ask(unit.seat, "own target", partial(_question, shooter))))
    if shoot(table, shooter, target):
        act.shot_at.append(target)


def _question(shooter: Shooter) -> Question:
    orders = [attack_order("shoot", f"Shoot {a.target.name}", a) for a in _any_target(shooter)]
    default = max(orders, key=lambda order: order.merit).option.id
    return Question("Pick its target", "to pick a target", orders, [default], rule=_RULE)


AWARENESS = Action("aware", Phase.SHOOT, _offer, _perform)
