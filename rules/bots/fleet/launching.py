"""What to launch."""

from collections.abc import Callable, Sequence

from rules.bots.fleet.answers import offered
from rules.bots.fleet.field import Stand
from rules.bots.fleet.flights import danger_from, prospect
from rules.bots.fleet.torpedoes import best_aim
from rules.bots.fleet.worth import turns_left, worth_of
from rules.bots.view import Decision
from rules.fleet.lengths import CM
from rules.fleet.ordnance import bays
from rules.fleet.ordnance.aiming import Aim
from rules.fleet.ordnance.encounters import can_strike
from rules.fleet.ordnance.tubes import loaded
from rules.fleet.space import apart, spot
from rules.fleet.state import Flight, Ship, State
from rules.kernel.prompts import Draft, Value

Expecting = Callable[[State, int], Sequence[Stand]]  # where a seat's enemies will next be

_HELD = 0.025  # as a share of its ship's worth: a salvo that promises less waits for a better shot
_HORIZON = 100 * CM


def _wave(state: State, ship: Ship) -> dict[str, int]:
    """A fighter for each salvo or striker that threatens, and the rest of the best kind."""
    room = bays.room(state, ship)
    kinds = {c.kind: c for bay in loaded(state, ship, "bays") for c in bay.weapon.launches}
    enemies = sorted(state.side(1 - ship.seat), key=lambda enemy: apart(ship, enemy))[:6]
    gain, striker = max(
        [
            (prospect(state, Flight("", ship.seat, (craft,) * room, 0, *spot(ship)), enemy), kind)
            for kind, craft in kinds.items()
            for enemy in enemies
        ]
    )
    fighters, flights = 0, state.flights.values()
    for flight in flights:
        if flight.seat != ship.seat and apart(ship, flight) <= 45 * CM:
            markers = len(flight.craft)
            fighters += markers * (danger_from(state, flight) / markers > gain / room)
        elif flight.seat == ship.seat and not can_strike(flight):
            fighters -= len(flight.craft)
    fighters = max(0, min(room, fighters)) if "fighter" in kinds else 0
    counts: dict[str, int] = {"fighter": fighters, bays.HELD: bays.capacity(state, ship) - room}
    counts[striker] = counts.get(striker, 0) + room - fighters
    return counts


def launch(view: Decision[State], expecting: Expecting) -> Value:
    state, salvoes = view.state, []
    aims = [(c.option.id, c.tool) for c in view.question.choices if isinstance(c.tool, Aim)]
    enemies = expecting(state, view.seat) if aims else ()
    for option, aim in aims:
        gain, draft = best_aim(aim, option, enemies)
        held = _HELD * worth_of(state, [state.ship(aim.salvo.launcher)]).total
        salvoes.append((gain - held * (turns_left(state) > 1), draft))
    gain, best = max(salvoes, key=lambda salvo: salvo[0], default=(0, None))
    if best and gain > 0:
        return best
    for ship in [state.ship(key) for key in offered(view, "bays")]:
        if any(apart(ship, enemy) <= _HORIZON for enemy in state.side(1 - view.seat)):
            return Draft(f"bays:{ship.id}", counts={"bays": _wave(state, ship)})
    return ("done",)
