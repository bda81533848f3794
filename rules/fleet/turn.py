"""The course of a game, one episode at a time (F-TRN)."""

from collections.abc import Callable

from rules.fleet import blasts, scoring
from rules.fleet.damage import boarding, repairs, teleports
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.deployment import deploy_next
from rules.fleet.gunnery.phase import shoot_next
from rules.fleet.movement import phase as movement
from rules.fleet.opening import open_game
from rules.fleet.ordnance import phase as ordnance
from rules.fleet.ordnance.launching import launch_next
from rules.fleet.phenomena.weather import roll_weather
from rules.fleet.squadrons import main_body
from rules.fleet.state import Play, Stage, note
from rules.fleet.traits.jaws import crush_next
from rules.kernel.beats import player


def _start_turn(table: Play) -> bool:
    state = table.state
    state.turn += 1
    state.orders_failed, state.unbraced, state.crossings, state.divisions = False, {}, {}, ()
    for ship in state.ships:
        ship.done, ship.turrets = (), ()
        if ship.seat == state.seat:
            ship.control = ""
            ship.order = ship.order if ship.order == "brace" else ""  # F-ORD-8
    if state.turn % 2:
        table.tell(f"Round {(state.turn + 1) // 2}", "F-TRN-1", heading=True)
    table.tell(f"It is the turn of {player(state.seat)}.", "F-TRN-2", state.seat)
    if state.setup.sky.flares or state.setup.sky.bursts:
        roll_weather(table)
        scoring.end_if_one_fleet_is_gone(table)
    for unit in state.units(state.seat):
        formed = main_body(unit)
        note([ship for ship in unit if ship not in formed], "astray")
    return False


def _end_turn(table: Play) -> bool:
    state = table.state
    blasts.clear_some(table)
    for ship in state.ships:
        if ship.order == "brace" and ship.braced_until <= state.turn:  # F-ORD-11
            ship.order = ""
        if ship.cowed_until == state.turn:
            ship.cowed_until = 0
    if state.turn >= 2 * state.setup.rounds:
        scoring.finish(table, f"The battle ends after {state.setup.rounds} rounds.")
    state.seat = 1 - state.seat
    return False


# In order. Each step returns whether its stage may have more to do.
STEPS: dict[Stage, Callable[[Play], bool]] = {
    "opening": open_game,
    "deployment": deploy_next,
    "start": _start_turn,
    "movement": movement.move_next,
    "shooting": shoot_next,
    "launching": launch_next,
    "ordnance": ordnance.move_next,
    "second move": movement.move_again_next,
    "claws": crush_next,
    "boarding": boarding.fight_next,
    "teleports": teleports.teleport_next,
    "repairs": repairs.mend_next,
    "fires": repairs.burn_next,
    "clearing": _end_turn,
}
_NEXT: dict[Stage, Stage] = dict(zip(STEPS, [*list(STEPS)[1:], "start"], strict=True))


def play(table: Play) -> None:
    state = table.state
    if STEPS[state.stage](table):
        aftermath(table)
        if state.turn:
            scoring.end_if_one_fleet_is_gone(table)
    elif state.result is None:
        state.stage, state.active, state.lead, state.unattended = _NEXT[state.stage], "", (), ()
        if state.stage == "second move" and not movement.second_movers(state):
            state.stage = _NEXT[state.stage]
