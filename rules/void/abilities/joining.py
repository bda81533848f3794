"""Individuals joining and leaving squads (V-MOV-6)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.geometry.formations import joins
from rules.geometry.squads import Paths
from rules.kernel.prompts import Option, Refusal
from rules.kernel.questions import Reply
from rules.void.bodies import body, is_breeder, is_swarm, is_within, opponents
from rules.void.lengths import COHESION, inches
from rules.void.movement import outlook
from rules.void.movement.manoeuvre import Manoeuvre, approach
from rules.void.movement.orders import walk
from rules.void.movement.stepping import move_reach
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.rulings import RULINGS
from rules.void.state import Model, Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import does, named

_RULE = "V-MOV-6"


class Join(Manoeuvre):
    def __init__(self, state: State, unit: Unit, squad: Unit) -> None:
        super().__init__(state, unit, move_reach, _RULE, partial(approach, unit, squad, INCH / 3))
        self.host = squad
        self.outlook = outlook.after_move

    def arrives(self, paths: Paths) -> bool:
        return joins(*self.squad.ends(paths)[0], body(self.host.models).discs, COHESION)

    def check_purpose(self, paths: Paths) -> None:
        if not self.arrives(paths):
            raise Refusal(_RULE, f"It must end within {inches(COHESION.link)} of {self.host.name}.")


def leavers(state: State, squad: Unit) -> list[Model]:
    """The individuals that may activate apart from a squad that has yet to act."""
    guests = [model for model in squad.models if model.home != squad.id and not model.acted]
    return guests if guests and not squad.panicked and not opponents(state, squad) else []


def complete_joining(table: Play, act: Activation) -> None:
    """The individual finishes its own activation first, and joins if it is still in cohesion."""
    unit, squad = act.unit, act.joining
    if squad is None or not squad.models or not unit.models or unit.panicked:
        return
    (model,) = unit.models
    if joins(model.x, model.y, model.radius, body(squad.models).discs, COHESION):
        squad.models += (replace(model, acted=not squad.activated),)
        unit.models, unit.host, unit.hold, unit.shell = (), squad.id, False, ""
        table.tell(f"{does(unit, 'join')} {named(squad)}.", _RULE, unit.seat)


def _offer(state: State, act: Activation) -> Iterator[Order]:
    unit = act.unit
    profile = state.profile(unit.models[0])
    if unit.squad or profile.role != "individual" or profile.vehicle or is_breeder(state, unit):
        return
    if profile.size > RULINGS.movement.joiner_size:
        return
    for squad in state.friends(unit):
        near = squad.squad and is_within(unit, squad, move_reach(profile) + COHESION.link)
        if near and not is_swarm(state, squad):
            tool = Join(state, unit, squad)
            if tool.arrives(tool.proposal or {}):
                option = Option(f"join:{squad.id}", f"Join {squad.name}", rule=_RULE)
                yield Order(replace(option, entities=(squad.id,), input=tool.input()), tool)


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    act.joining = table.state.unit(argument(reply))
    walk(table, act, reply.draft, "move", _RULE)


JOIN = Action("join", Phase.MOVE, _offer, _perform)
