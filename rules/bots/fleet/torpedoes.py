"""Aiming torpedoes."""

from collections.abc import Sequence

from msgspec.structs import replace

from rules.bots.fleet.field import Stand
from rules.bots.fleet.flights import prospect, strike_gain
from rules.bots.fleet.pieces import point
from rules.bots.fleet.worth import turns_left
from rules.fleet.ordnance.aiming import Aim
from rules.fleet.ordnance.encounters import is_boarding
from rules.fleet.space import apart, on_table, spot, turn_between
from rules.fleet.state import Flight, Ship, State
from rules.geometry.shapes import bearing, project
from rules.kernel.prompts import Draft

_DODGED = 0.3  # a ship that sees a salvo coming seldom ends its move in the way
_SPENDING = 0.6  # what is left of a salvo after each ship that it strikes


def _run_gain(aim: Aim, angle: int, onward: Sequence[tuple[Ship, int]]) -> float:
    """`onward` has enemies with the bearings of where they will next be."""
    state, salvo = aim.state, replace(aim.salvo, facing=angle)
    gain, left, now = 0.0, 1.0, aim.in_the_way(angle, 1)
    for ship in aim.in_the_way(angle, 2):
        if ship.seat == salvo.seat:
            gain -= 1.2 * left * strike_gain(state, salvo, ship)
        elif ship in now:
            gain += left * strike_gain(state, salvo, ship)
        else:
            continue
        left *= _SPENDING if ship.active else 1
    if is_boarding(salvo):
        return gain + left * _homing(state, salvo)
    lined_up = [ship for ship, way in onward if abs(turn_between(angle, way)) <= 4]
    return gain + left * _DODGED * max([prospect(state, salvo, s) for s in lined_up], default=0)


def _homing(state: State, salvo: Flight) -> float:
    """Boarding torpedoes may turn after this move."""
    end = project(spot(salvo), salvo.facing, salvo.speed)
    if not on_table(state.setup, end) or not turns_left(state):
        return 0
    moved, best = replace(salvo, x=end[0], y=end[1]), 0.0
    for ship in sorted(state.side(1 - salvo.seat), key=lambda ship: apart(moved, ship))[:3]:
        off = abs(turn_between(salvo.facing, bearing(end, spot(ship))))
        best = max(best, 0.6 * (1 - off / 180) ** 2 * prospect(state, moved, ship))
    return best


def best_aim(aim: Aim, option: str, enemies: Sequence[Stand]) -> tuple[float, Draft]:
    """`enemies` stand where they are expected to be after their next move."""
    state, salvo = aim.state, aim.salvo
    start, reach = spot(salvo), (4 if is_boarding(salvo) else 2) * salvo.speed
    onward = [
        (stand.piece.ships[0], bearing(start, point(stand.at)))
        for stand in enemies
        if abs(complex(*point(stand.at)) - complex(*start)) <= reach
    ]
    ships = sorted(state.side(1 - salvo.seat), key=lambda ship: apart(salvo, ship))[:8]
    wishes = [bearing(start, spot(ship)) for ship in ships if apart(salvo, ship) <= reach]
    wishes += [way for _, way in onward] or [aim.proposal]
    drafts = [aim.solve(Draft(option, face=project(start, way, reach))) for way in wishes]
    angles = dict.fromkeys([draft.angle or 0 for draft in drafts])
    gain, angle = max([(_run_gain(aim, angle, onward), angle) for angle in angles])
    return gain, Draft(option, angle=angle)
