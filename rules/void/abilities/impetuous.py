"""Impetuous (V-ABL-7)."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.kernel.prompts import Option
from rules.kernel.questions import Reply
from rules.void.bodies import is_split, profiles
from rules.void.checks import command_check, command_odds
from rules.void.orders import Action, Activation, Order, Phase
from rules.void.sight import enemies_in_sight
from rules.void.state import Play, State, Unit
from rules.void.words import does

_RULE = "V-ABL-7"


def is_restless(state: State, unit: Unit) -> bool:
    """An engaged or panicked unit takes no orders, so only the other two exceptions are here."""
    eager = all(profile.abilities.impetuous for profile in profiles(state, unit))
    return eager and not is_split(state, unit)


def quarry(state: State, act: Activation) -> Unit | None:
    """The enemy that the unit must advance on."""
    if act.phase != Phase.MOVE or act.restrained or not is_restless(state, act.unit):
        return None
    return next((enemy for _, enemy, _ in enemies_in_sight(state, act.unit)), None)


def constrain(state: State, act: Activation, orders: list[Order]) -> list[Order]:
    if not is_restless(state, act.unit):
        return orders
    charges = [
        o.option.id for o in orders if o.option.id.startswith("charge") and not o.option.disabled
    ]
    prey = quarry(state, act)
    for order in orders:
        verb, _, target = order.option.id.partition(":")
        reason = ""
        if charges and verb in ("hold", "rush", "done"):
            reason = "An Impetuous unit must charge when it can."
        elif prey and verb == "charge" and target != prey.id and f"charge:{prey.id}" in charges:
            reason = f"It goes for the nearest, {prey.name}, unless it is held back."
        elif prey and verb not in ("move", "rush", "charge", "restrain"):
            reason = f"It must advance on {prey.name}, unless it is held back."
        if reason and not order.option.disabled:
            order.option = replace(order.option, disabled=reason, rule=_RULE, input=None)
            order.tool = None
    return [order for order in orders if order.option.id != "done" or not order.option.disabled]


def _offer(state: State, act: Activation) -> Iterator[Order]:
    if act.restrained is None and quarry(state, act):
        odds = f"check {command_odds(state, act.unit)}"
        yield Order(Option("restrain", "Hold them back", odds, rule=_RULE, rolls=True))


def _perform(table: Play, act: Activation, _: Reply) -> None:
    unit = act.unit
    act.restrained = command_check(table, unit, "hold back", _RULE)
    outcome = "held back" if act.restrained else "not to be held back"
    table.tell(f"{does(unit, 'are')} {outcome}.", _RULE, unit.seat)


RESTRAIN = Action("restrain", Phase.MOVE, _offer, _perform)
