"""One unit's activation (V-TRN-5)."""

from collections.abc import Sequence
from functools import partial

from rules.kernel.prompts import Option
from rules.kernel.questions import Question, Reply
from rules.void.abilities import awareness, cascade, impetuous, joining, jump
from rules.void.assault.charge import CHARGE, JUMP_CHARGE
from rules.void.assault.engaged import fight_or_break_off
from rules.void.bodies import opponents
from rules.void.morale import is_steady
from rules.void.movement.flight import flee
from rules.void.movement.orders import MOVE, RUSH
from rules.void.orders import Action, Activation, Order, Phase
from rules.void.powers import portal, shell, shockwave, teleport, tremor
from rules.void.reactions import HOLD
from rules.void.shooting.orders import SHOOT, SHOOT_SLAVES
from rules.void.shooting.splitting import SPLIT_FIRE
from rules.void.state import Play, State, Unit


def _finish(_: Play, act: Activation, __: Reply) -> None:
    act.phase = Phase.OVER


DONE = Action("done", Phase.ASSAULT, lambda *_: [Order(Option("done", "Done"), merit=20)], _finish)

# In the order that their buttons appear.
ACTIONS = (
    MOVE,
    RUSH,
    jump.JUMP,
    joining.JOIN,
    portal.ENTER_PORTAL,
    impetuous.RESTRAIN,
    SHOOT,
    SPLIT_FIRE,
    cascade.CASCADE,
    awareness.AWARENESS,
    CHARGE,
    JUMP_CHARGE,
    shockwave.SHOCKWAVE,
    portal.OPEN_PORTAL,
    teleport.TELEPORT,
    shell.SHELL,
    tremor.TREMOR,
    HOLD,
    DONE,
    SHOOT_SLAVES,
)
_BY_VERB = {action.verb: action for action in ACTIONS}

_HINTS = {
    Phase.MOVE: "Drag the unit to move it, or tap an enemy to attack from here.",
    Phase.HOLD: "Tap an enemy to attack it, or hold to react in the enemy's turn.",
    Phase.SHOOT: "Tap an enemy to attack it.",
    Phase.ASSAULT: "It may still charge.",
}


def activate(table: Play, unit: Unit, *, idle: bool = False) -> None:
    """An `idle` unit was left to the server, and holds."""
    state = table.state
    state.active = unit.id
    act = Activation(unit)
    if not is_steady(table, unit):
        flee(table, unit)
    elif opponents(state, unit):
        fight_or_break_off(table, unit)
    elif idle:
        HOLD.perform(table, act, Reply(("hold",)))
    else:
        while act.phase < Phase.OVER and _can_go_on(state, unit):
            reply = table.ask(unit.seat, "orders", partial(_question, state, act))
            _BY_VERB[reply.id.partition(":")[0]].perform(table, act, reply)
    unit.activated = True
    joining.complete_joining(table, act)


def _can_go_on(state: State, unit: Unit) -> bool:
    able = not unit.panicked and not all(model.acted for model in unit.models)
    return able and bool(state.enemies(unit))


def orders_for(state: State, act: Activation, actions: Sequence[Action] = ACTIONS) -> list[Order]:
    orders = [
        o for action in actions if action.phase >= act.phase for o in action.offer(state, act)
    ]
    return impetuous.constrain(state, act, orders)


def _question(state: State, act: Activation) -> Question | Reply:
    orders = orders_for(state, act)
    open_orders = [order for order in orders if not order.option.disabled and not order.aside]
    best = max(open_orders, key=lambda order: order.merit).option.id
    # A hold marker costs nothing, so holding or not is no question.
    if all(order.option.id in ("hold", "done") for order in open_orders):
        return Reply((best,))
    name, hint = act.unit.name, _HINTS[act.phase]
    if prey := impetuous.quarry(state, act):
        hint = f"Impetuous: it goes for {prey.name}, unless a check holds it back."
    title, waiting = f"Orders for {name}", f"to act with {name}"
    return Question(title, waiting, orders, [best], hint, "V-TRN-5", about=act)
