"""The Ordnance phase: both sides' ordnance moves, the active player's first (F-TRN-5)."""

from functools import partial

from msgspec.structs import replace

from rules.fleet.deciding import REST, argument, switch_to, verb
from rules.fleet.lengths import CM
from rules.fleet.ordnance import waves
from rules.fleet.ordnance.aiming import STEERS, Aim
from rules.fleet.ordnance.encounters import can_strike, is_boarding
from rules.fleet.ordnance.patrols import join_patrol
from rules.fleet.ordnance.piloting import Pilot, in_reach
from rules.fleet.ordnance.running import meet_phenomenon, run, run_salvo
from rules.fleet.ordnance.strikes import expected_damage
from rules.fleet.space import spot
from rules.fleet.state import Flight, Play, Ship, State
from rules.fleet.wake import Wake
from rules.fleet.words import flight_name
from rules.geometry.shapes import project
from rules.kernel.beats import player
from rules.kernel.prompts import Aiming, Moving, Option, Overlay, Preview
from rules.kernel.questions import Choice, Question, Reply

WIDEST_WAVE = 10 * CM  # the radius of a hundred markers
MOST_DRAWN = 24  # of the proposed moves, in one preview


def _is_forced(state: State, flight: Flight) -> bool:
    return bool(flight.strength) and (not is_boarding(flight) or flight.launched == state.turn)


def _may_leave_patrol(state: State, flight: Flight) -> bool:
    """F-CAP-4. With nothing to chase, it is not asked."""
    if flight.seat == state.seat:
        return False
    x, y, near = flight.x, flight.y, flight.speed + flight.radius + WIDEST_WAVE
    return any(
        in_reach(flight, other)
        for other in state.flights.values()
        if other.seat != flight.seat and not other.patrol
        if -near < other.x - x < near and -near < other.y - y < near
    )


def _waiting(state: State, seat: int) -> list[Flight]:
    """Fighters go before strikers, to clear their way."""
    flights = [
        flight
        for flight in state.flights.values()
        if flight.seat == seat and flight.rests < state.turn
        if not flight.patrol or _may_leave_patrol(state, flight)
    ]
    return sorted(
        flights, key=lambda f: (not _is_forced(state, f), f.id != state.active, can_strike(f))
    )


def move_next(table: Play) -> bool:
    state = table.state
    waiting = _waiting(state, state.seat) or _waiting(state, 1 - state.seat)
    if not waiting:
        return False
    seat = waiting[0].seat
    wake = Wake(table, seat, f"The ordnance of {player(seat)} moves.", "F-TRN-5")
    automatic = [f for f in waiting if seat in state.unattended or _is_forced(state, f)]
    for flight in automatic:
        if _move_as_proposed(table, flight, wake):
            break  # what it met may have changed the others, and may have asked a question
    if not automatic:
        state.active = waiting[0].id
        reply = table.ask(seat, "ordnance", partial(_question, state, waiting))
        _obey(table, waiting[0], reply, wake)
    wake.tell()
    return True


def _guards(pilot: Pilot) -> Ship | None:
    quarry, flight = pilot.quarry, pilot.flight
    friend = isinstance(quarry, Ship) and quarry.seat == flight.seat and in_reach(flight, quarry)
    return quarry if friend and isinstance(quarry, Ship) else None


def _move_as_proposed(table: Play, flight: Flight, wake: Wake) -> bool:
    state = table.state
    if _is_forced(state, flight):
        return run_salvo(table, flight, flight.facing, wake)
    if flight.strength:
        return run_salvo(table, flight, _steering(state, flight).proposal, wake)
    pilot = Pilot(state, flight)
    if (ward := _guards(pilot)) and pilot.proposal == pilot.route(spot(ward)):
        _patrol(table, flight, ward, wake)
        return True
    return run(table, flight, pilot.proposal, wake)


def _patrol(table: Play, flight: Flight, ship: Ship, wake: Wake) -> None:
    run(table, flight, Pilot(table.state, flight).route(spot(ship)), wake)
    wake.tell()
    join_patrol(table, flight.id, ship)


def _obey(table: Play, flight: Flight, reply: Reply, wake: Wake) -> None:
    state, action = table.state, verb(reply)
    if action == REST:
        state.unattended += (flight.seat,)
    elif action == "pick":
        state.active = argument(reply)
    elif action == "steer":
        run_salvo(table, flight, reply.draft.angle or 0, wake)
    elif action == "fly":
        run(table, flight, (reply.draft.paths or {}).get(flight.id, ()), wake)
    elif action == "attack":
        ship = state.ship(argument(reply))
        run(table, flight, Pilot(state, flight).route(spot(ship), ship), wake, ship)
    elif action == "patrol":
        _patrol(table, flight, state.ship(argument(reply)), wake)
    elif action == "split":
        waves.split(table, flight, reply.draft.counts or {})
    elif action == "merge":
        waves.merge(table, flight)
    else:
        flight = state.flights[flight.id] = replace(flight, rests=state.turn)
        if field := state.setup.sky.field_at(flight.x, flight.y, flight.radius):
            meet_phenomenon(table, flight, field)


def _steering(state: State, salvo: Flight) -> Aim:
    return Aim(state, salvo, -STEERS, STEERS, "F-TRP-8")


def _show_all(state: State, waiting: list[Flight]) -> Preview:
    preview = Preview()
    for flight in waiting[:MOST_DRAWN]:
        if flight.strength:
            end = project(spot(flight), _steering(state, flight).proposal, flight.speed)
            preview.overlays.append(Overlay("line", (spot(flight), end), look="track"))
        else:
            pilot = Pilot(state, flight)
            preview.ghosts += pilot.draw(pilot.proposal).ghosts
    return preview


def _show_route(pilot: Pilot, ship: Ship) -> Preview:
    mark = ship if ship.seat != pilot.flight.seat else None
    return pilot.draw(pilot.route(spot(ship), mark), mark)


def _wave_choices(state: State, wave: Flight) -> list[Choice]:
    pilot = Pilot(state, wave)
    choices = [
        Choice(Option("fly", "Fly", input=Moving((wave.id,), wave.speed, rigid=True)), pilot)
    ]
    for ship in state.afloat():
        if not in_reach(wave, ship):
            continue
        if ship.seat != wave.seat and (can_strike(wave) if ship.active else wave.count("bomber")):
            odds = f"about {expected_damage(state, wave, ship):.1f} damage"
            option = Option(
                f"attack:{ship.id}", f"Attack {ship.name}", odds, rolls=True, entities=(ship.id,)
            )
        elif ship.seat == wave.seat and ship.active and not can_strike(wave):
            label = f"Patrol round {ship.name}"
            option = Option(f"patrol:{ship.id}", label, rule="F-CAP-1", entities=(ship.id,))
        else:
            continue
        choices.append(Choice(option, show=partial(_show_route, pilot, ship)))
    choices.append(Choice(Option("stay", "Stay on patrol" if wave.patrol else "Stay")))
    if len(wave.craft) > 1:
        tool = waves.splitter(wave)
        option = Option("split", "Split the wave", rule="F-AC-7", input=tool.input(), rare=True)
        choices.append(Choice(option, tool))
    if waves.partners(state, wave):
        choices.append(Choice(Option("merge", "Merge the waves", rule="F-SQN-11")))
    return choices


def _question(state: State, waiting: list[Flight]) -> Question:
    flight = waiting[0]
    label = "All as proposed" if len(waiting) > 1 else "As proposed"
    choices = [Choice(Option(REST, label, rolls=True), show=partial(_show_all, state, waiting))]
    if flight.strength:
        option = Option("steer", "Steer", rule="F-TRP-8", input=Aiming(flight.id))
        choices.append(Choice(option, _steering(state, flight)))
        hint = f"It may turn up to {STEERS}°, and then runs its full speed."
    else:
        choices += _wave_choices(state, flight)
        hint = "Drag it, or tap a ship. It attacks the first enemy that it touches."
    choices += [
        switch_to(other.id, flight_name(other), f"wave:{other.id}") for other in waiting[1:]
    ]
    title = f"Move {flight_name(flight)}"
    return Question(title, "to move ordnance", choices, [REST], hint, "F-TRN-5")
