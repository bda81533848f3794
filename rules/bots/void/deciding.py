"""What both bots decide alike. Other questions take the rules' proposal, which is sensible."""

from collections.abc import Callable
from typing import NamedTuple, cast

from rules.bots.view import Decision
from rules.bots.void import instinct
from rules.bots.void.appraisal import Appraisal
from rules.bots.void.attacks import attack_plans
from rules.bots.void.deploying import deploy_plans
from rules.bots.void.moves import move_plans
from rules.bots.void.plans import Judge, choose
from rules.bots.void.powers import after_a_move, power_plans
from rules.bots.void.sketch import Sketch, sketch_of
from rules.kernel.prompts import Value
from rules.void.deployment import Deployment
from rules.void.orders import Activation, Order
from rules.void.state import State

_HOPELESS = 0.2  # a unit that deals less than this of what it takes tries to break off


class Style(NamedTuple):
    judging: Callable[[Decision[State], Sketch], Judge]
    firmed: int  # how many rough plans to work out
    boldness: float


def decide(view: Decision[State], style: Style) -> Value:
    match view.key:
        case "deploy":
            return _deploy(view, style)
        case "orders" | "jump":
            return _orders(view, style)
        case "engaged":
            return _fight_or_leave(view)
    return view.default


def _deploy(view: Decision[State], style: Style) -> Value:
    """The next unit of the roster. An infiltrator takes the hiding place proposed."""
    choice = view.question.choices[0]
    if not isinstance(tool := choice.tool, Deployment) or not tool.proposal:
        return view.default
    sketch = sketch_of(view.state)
    appraisal = Appraisal(sketch, sketch.token(tool.unit.id), style.boldness)
    plans = deploy_plans(choice.option.id, tool, sketch)
    return choose(plans, appraisal, style.judging(view, sketch), firmed=2)


def _orders(view: Decision[State], style: Style) -> Value:
    state, sketch, choices = view.state, sketch_of(view.state), view.question.choices
    act = cast(Activation, view.question.about)
    tools = {choice.option.id: choice.tool for choice in choices if not choice.option.disabled}
    orders = [choice for choice in choices if isinstance(choice, Order)]
    powers = list(power_plans(state, act, tools, sketch))
    plans = [
        *attack_plans(state, act, orders, sketch),
        *move_plans(state, act, tools, sketch, after_a_move(powers, sketch)),
        *powers,
    ]
    if all(plan.firm_up for plan in plans):
        return view.default
    appraisal = Appraisal(sketch, sketch.token(act.unit.id), style.boldness)
    return choose(plans, appraisal, style.judging(view, sketch), style.firmed)


def _fight_or_leave(view: Decision[State]) -> Value:
    sketch = sketch_of(view.state)
    instinct.act(sketch, sketch.token(view.state.active))
    hopeless = sketch.lost[1 - view.seat] < _HOPELESS * sketch.lost[view.seat]
    may_leave = any(option.id == "break" for option in view.options)
    return ("break",) if hopeless and may_leave else view.default
