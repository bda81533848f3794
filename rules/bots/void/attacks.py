"""Plans to shoot, charge or hold from where a unit stands, with the rules' own odds."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from rules.bots.void.plans import Deed, Plan, hold, spend
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import Token
from rules.void.abilities.cascade import CASCADE
from rules.void.activation import DONE
from rules.void.assault.charge import CHARGE, JUMP_CHARGE
from rules.void.assault.contact import Charge
from rules.void.bodies import body
from rules.void.checks import chance, command_need
from rules.void.damage import Toll
from rules.void.orders import Activation, Order
from rules.void.powers.shockwave import SHOCKWAVE
from rules.void.reactions import HOLD
from rules.void.shooting.orders import SHOOT
from rules.void.state import State

AT_RANGE = (SHOOT, CASCADE, SHOCKWAVE, HOLD, DONE)
CHARGES = (CHARGE, JUMP_CHARGE)

_FRIENDLY_FIRE = 1.4  # friends are taken to be unlucky


def attack_plans(
    state: State, act: Activation, orders: Sequence[Order], sketch: Sketch
) -> Iterator[Plan]:
    actor = sketch.token(act.unit.id).index
    by_id = {order.option.id: order for order in orders if not order.option.disabled}
    charges: dict[str, Deed] = {}
    for key, order in by_id.items():
        if isinstance(tool := order.tool, Charge):
            prey = sketch.token(tool.targets[0].id)
            # Arranging the charge would count them exactly, at many times the cost.
            far, reach = body(tool.targets[0].models), tool.limit()
            able = sum([min(far.gaps_from(model)) < reach - model.radius for model in tool.movers])
            charges[key] = partial(_charge, prey.index, 0.9 * able / len(act.unit.models))
            yield Plan((key,), actor, (spend, charges[key]))
    for key, order in by_id.items():
        if order.toll:
            shot = _shot(sketch, order.toll())
            yield Plan((key,), actor, (spend, shot))
            if charge := charges.get(f"charge:{key.partition(':')[2]}"):
                yield Plan((key,), actor, (spend, shot, charge))
    if "aware:" in by_id:
        passes = chance(command_need(state, act.unit))
        for order in SHOOT.offer(state, replace(act, aware=True)):
            if order.toll and order.option.id not in by_id:
                yield Plan(("aware:",), actor, (spend, _shot(sketch, order.toll(), passes)))
    if "hold" in by_id:
        yield Plan(("hold",), actor, (spend, hold))
    elif "done" in by_id:
        yield Plan(("done",), actor, (spend,))


def _shot(sketch: Sketch, toll: Toll, likelihood: float = 1) -> Deed:
    struck: dict[int, float] = {}
    for unit_id, wounds in toll:
        index = sketch.token(unit_id).index
        struck[index] = struck.get(index, 0) + wounds * likelihood

    def shoot(after: Sketch, token: Token) -> None:
        for index, wounds in struck.items():
            victim = after.tokens[index]
            luck = _FRIENDLY_FIRE if victim.seat == token.seat else after.roll(token)
            after.hurt(victim, wounds * token.strength * luck)

    return shoot


def _charge(prey: int, share: float, sketch: Sketch, token: Token) -> None:
    sketch.charge(token, sketch.tokens[prey], share)
