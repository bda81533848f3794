"""The orders to move and to rush (V-MOV-1)."""

from collections.abc import Iterator
from functools import partial

from rules.kernel.prompts import Draft, Option
from rules.kernel.questions import Reply
from rules.void.abilities.impetuous import quarry
from rules.void.bodies import is_breeder, is_split
from rules.void.lengths import inches
from rules.void.movement import outlook, tactics
from rules.void.movement.manoeuvre import Advance, Manoeuvre
from rules.void.movement.stepping import Reach, hurried, move_reach, relocate, travelled
from rules.void.orders import Action, Activation, Order, Phase
from rules.void.reactions import provoke
from rules.void.rulings import RULINGS
from rules.void.state import Play, State
from rules.void.words import does

_RUSH = hurried(RULINGS.movement.rush)


def walk(table: Play, act: Activation, draft: Draft, verb: str, rule: str) -> None:
    """Make a move of the move phase, and let the enemy react to it."""
    unit = act.unit
    cue = relocate(table.state, unit, draft.paths or {}, draft.facings)
    act.moved, act.phase = True, Phase.HOLD
    if cue.paths:
        table.tell(f"{does(unit, verb)} {inches(travelled(cue))}.", rule, unit.seat, cue)
    else:
        table.tell(f"{does(unit, 'turn')} on the spot.", "V-TAB-3", unit.seat)
    provoke(table, unit)


def _offer(state: State, act: Activation) -> Iterator[Order]:
    unit, prey = act.unit, quarry(state, act)
    paces: list[tuple[str, Reach]] = [("move", move_reach)]
    if not is_breeder(state, unit):  # V-KOR-8
        paces.append(("rush", _RUSH))
    merits = (90, 20) if is_split(state, unit) else tactics.merits(state, unit)
    for (verb, reach), merit in zip(paces, merits, strict=False):
        if prey:
            tool: Manoeuvre = Advance(state, unit, reach, "V-ABL-7", prey)
        else:
            tool = Manoeuvre(state, unit, reach, "V-MOV-1", partial(tactics.goal, state, unit))
        tool.outlook = outlook.after_move if verb == "move" else outlook.after_rush
        label = f"{verb.title()} {inches(tool.limit())}" + (f" at {prey.name}" if prey else "")
        yield Order(Option(verb, label, rule=tool.rule, input=tool.input()), tool, merit=merit)


def _move(table: Play, act: Activation, reply: Reply) -> None:
    walk(table, act, reply.draft, "move", "V-MOV-1")


def _rush(table: Play, act: Activation, reply: Reply) -> None:
    walk(table, act, reply.draft, "rush", "V-MOV-1")
    act.phase = Phase.OVER


MOVE = Action("move", Phase.MOVE, _offer, _move)
RUSH = Action("rush", Phase.MOVE, lambda *_: (), _rush)  # offered beside the move
