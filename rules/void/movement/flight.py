"""Fleeing (V-MOR-3)."""

from math import dist

from rules.void.assault.round import parting_blows
from rules.void.bodies import body, opponents, spot
from rules.void.casualties import end_powers, remove
from rules.void.lengths import CONTACT, inches
from rules.void.movement.stepping import move_reach, relocate, squad_of, travelled
from rules.void.reactions import provoke
from rules.void.rulings import RULINGS
from rules.void.scenarios import way_home
from rules.void.state import Play, Unit
from rules.void.words import does, verb


def flee(table: Play, unit: Unit) -> None:
    state = table.state
    if opponents(state, unit):
        parting_blows(table, unit)
    if not unit.models:
        return
    squad = squad_of(state, unit, unit.models, lambda p: move_reach(p) * RULINGS.movement.flee)
    paths = squad.march(way_home(state, unit, body(unit.models).centre))
    if not paths or not any(paths.values()):
        paths = squad.straggle([way_home(state, unit, spot(model)) for model in unit.models])
    cue = relocate(state, unit, paths)
    if cue.paths:
        table.tell(f"{does(unit, 'flee')} {inches(travelled(cue))}.", "V-MOR-3", unit.seat, cue)
    else:
        table.tell(f"{does(unit, 'have')} nowhere to run.", "V-MOR-3", unit.seat)
    if any(
        dist(spot(m), way_home(state, unit, spot(m))) <= m.radius + CONTACT for m in unit.models
    ):
        remove(state, unit, unit.models)
        table.tell(
            f"{does(unit, 'reach')} the edge, and {verb(unit, 'are')} lost.", "V-MOR-3", unit.seat
        )
        end_powers(table)
    elif cue.paths and not opponents(state, unit):
        provoke(table, unit)
