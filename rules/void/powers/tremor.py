"""Tremor (V-PWR-8)."""

from collections.abc import Iterator
from functools import partial

from rules.geometry.shapes import Circle
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option, Overlay, Preview
from rules.kernel.questions import Reply
from rules.void.bodies import body
from rules.void.checks import chance, command_check, command_need
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.powers.casting import cast, caster
from rules.void.sight import model_sees
from rules.void.state import Play, State, Unit
from rules.void.words import does, named

_RULE = "V-PWR-8"
_PENALTY = -2


def _ground_under(unit: Unit) -> Circle:
    own = body(unit.models)
    return Circle(own.centre, own.bound)


def _draw(target: Unit, own_need: int, their_need: int) -> Preview:
    label = f"Your check needs {own_need}+; theirs then needs {their_need}+"
    return Preview(
        label=label, overlays=[Overlay("shape", _ground_under(target).outline(), look="tremor")]
    )


def tremor_chance(state: State, unit: Unit, enemy: Unit) -> float:
    return chance(command_need(state, unit)) * (1 - chance(command_need(state, enemy, _PENALTY)))


def _offer(state: State, act: Activation) -> Iterator[Order]:
    phazon = caster(state, act, "tremor")
    if phazon is None:
        return
    for enemy in state.enemies(act.unit):
        if (enemy.hold or not enemy.activated) and model_sees(state, act.unit, phazon, enemy):
            own, theirs = command_need(state, act.unit), command_need(state, enemy, _PENALTY)
            odds = tremor_chance(state, act.unit, enemy)
            label = f"Tremor under {enemy.name}"
            option = Option(
                f"tremor:{enemy.id}", label, f"{odds:.0%}", "", _RULE, True, (enemy.id,)
            )
            yield Order(option, show=partial(_draw, enemy, own, theirs), merit=35 + odds)


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    unit, target = act.unit, table.state.unit(argument(reply))
    cast(table.state, act, reply)
    if not command_check(table, unit, "tremor", _RULE):
        table.tell(f"{does(unit, 'fail')} to raise a Tremor.", _RULE, unit.seat)
        return
    cue = Cue("blast", shapes=(_ground_under(target).outline(),), look="tremor")
    table.tell(f"{does(unit, 'raise')} a Tremor under {named(target)}.", _RULE, unit.seat, cue)
    if command_check(table, target, "keep footing", _RULE, _PENALTY):
        table.tell(f"{does(target, 'ride')} it out.", _RULE, target.seat)
    else:
        target.activated, target.hold = True, False
        table.tell(
            f"{does(target, 'are')} thrown down, and cannot act this turn.", _RULE, target.seat
        )


TREMOR = Action("tremor", Phase.SHOOT, _offer, _perform)
