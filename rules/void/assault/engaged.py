"""An engaged unit's activation: close and fight, or break off (V-ASL-2, V-ASL-3, V-MOV-7)."""

from functools import partial

from rules.kernel.prompts import Draft, Option, Preview
from rules.kernel.questions import Choice, Question
from rules.void.assault.contact import BreakOff, Close
from rules.void.assault.melee import round_odds
from rules.void.assault.round import fight, parting_blows
from rules.void.casualties import end_powers
from rules.void.checks import command_check, command_odds
from rules.void.lengths import inches
from rules.void.movement.stepping import relocate, travelled
from rules.void.reactions import provoke
from rules.void.state import Play, State, Unit
from rules.void.words import does, verb


def fight_or_break_off(table: Play, unit: Unit) -> None:
    reply = table.ask(unit.seat, "engaged", partial(_question, table.state, unit))
    if reply.id == "break":
        _break_off(table, unit, reply.draft)
    else:
        close_in(table, unit, reply.draft)
        fight(table, unit)


def close_in(table: Play, unit: Unit, draft: Draft) -> None:
    cue = relocate(table.state, unit, draft.paths or {}, draft.facings)
    if cue.paths:
        table.tell(f"{does(unit, 'close')} in.", "V-ASL-2", unit.seat, cue)
        end_powers(table)


def _break_off(table: Play, unit: Unit, draft: Draft) -> None:
    table.tell(f"{does(unit, 'turn')} to break off.", "V-MOV-7", unit.seat)
    parting_blows(table, unit)
    if not unit.models:
        return
    if not command_check(table, unit, "break off", "V-MOV-7"):
        table.tell(f"{does(unit, 'fail')} to get away.", "V-MOV-7", unit.seat)
        return
    cue = relocate(table.state, unit, draft.paths or {}, draft.facings)
    table.tell(f"{does(unit, 'break')} off, {inches(travelled(cue))}.", "V-MOV-7", unit.seat, cue)
    provoke(table, unit)


def _question(state: State, unit: Unit) -> Question:
    close, leave = Close(state, unit), BreakOff(state, unit)
    enemies = tuple([enemy.id for enemy in close.targets])
    if close.movers:
        option = Option("fight", "Close and fight", "", "", "V-ASL-2", True, enemies, close.input())
        stay = Choice(option, close)
    else:
        option = Option("fight", "Fight", "", "", "V-ASL-3", True, enemies)
        stay = Choice(option, show=lambda: Preview(odds=round_odds(state, unit)))
    if leave.is_open:
        odds = f"check {command_odds(state, unit)}"
        go = Choice(
            Option("break", "Break off", odds, "", "V-MOV-7", True, (), leave.input()), leave
        )
    else:
        go = Choice(Option("break", "Break off", disabled="There is no way out.", rule="V-MOV-7"))
    title = f"{unit.name} {verb(unit, 'are')} in close combat"
    hint = "If it breaks off, the enemy strikes first, whether or not it gets away."
    return Question(title, f"to fight with {unit.name}", [stay, go], hint=hint, rule="V-ASL-3")
