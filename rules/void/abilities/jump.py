"""Jump Trooper (V-ABL-11). A jump into combat is with the other charges."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.kernel.prompts import Draft, Option, Preview
from rules.kernel.questions import Choice, Question, Reply
from rules.void.bodies import profiles
from rules.void.checks import Modifier, command_check, command_odds
from rules.void.lengths import inches
from rules.void.movement import outlook, tactics
from rules.void.movement.manoeuvre import Manoeuvre
from rules.void.movement.stepping import relocate, travelled
from rules.void.orders import Action, Activation, Order, Phase
from rules.void.profiles import Profile
from rules.void.reactions import provoke
from rules.void.state import Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import does

_RULE = "V-ABL-11"
_REACH = 10 * INCH
_UNSTEADY = Modifier(-1, "clumsy jump", _RULE)


def jump_reach(_: Profile) -> int:
    return _REACH


def can_jump(state: State, act: Activation) -> bool:
    return not act.jumped and all(p.abilities.jump_trooper for p in profiles(state, act.unit))


def _tool(state: State, unit: Unit) -> Manoeuvre:
    tool = Manoeuvre(state, unit, jump_reach, _RULE, partial(tactics.goal, state, unit))
    tool.leaps, tool.outlook = True, outlook.after_move
    return tool


def _foresee(state: State, unit: Unit) -> Preview:
    tool = _tool(state, unit)
    return tool.show(tool.solve(Draft("jump")))


def _offer(state: State, act: Activation) -> Iterator[Order]:
    if can_jump(state, act):
        odds = f"check {command_odds(state, act.unit)}"
        option = Option("jump", f"Jump {inches(_REACH)}", odds, rule=_RULE, rolls=True)
        yield Order(option, show=partial(_foresee, state, act.unit))


def _question(state: State, act: Activation) -> Question:
    unit = act.unit
    tool = _tool(state, unit)
    choice = Choice(Option("land", "Jump", rule=_RULE, input=tool.input()), tool)
    hint = "It clears anything 5″ high or less."
    return Question(
        f"Jump with {unit.name}", f"to jump with {unit.name}", [choice], (), hint, _RULE, about=act
    )


def _perform(table: Play, act: Activation, _: Reply) -> None:
    unit = act.unit
    if command_check(table, unit, "jump", _RULE):
        table.tell(f"{does(unit, 'take')} off.", _RULE, unit.seat)
    else:
        act.penalties += (_UNSTEADY,)
        table.tell(f"{does(unit, 'take')} off clumsily, and will shoot at −1.", _RULE, unit.seat)
    draft = table.ask(unit.seat, "jump", partial(_question, table.state, act)).draft
    cue = replace(relocate(table.state, unit, draft.paths or {}, draft.facings), kind="jump")
    act.moved, act.jumped, act.phase = True, True, Phase.HOLD
    table.tell(f"{does(unit, 'jump')} {inches(travelled(cue))}.", _RULE, unit.seat, cue)
    provoke(table, unit)


JUMP = Action("jump", Phase.MOVE, _offer, _perform)
