"""The Movement phase, one unit at a time (F-TRN-3, F-ORD-7)."""

from collections.abc import Callable
from functools import partial
from typing import cast

from rules.fleet import orders
from rules.fleet.condition import size
from rules.fleet.damage.boarding import offer_boarding
from rules.fleet.deciding import REST, argument, decide, verb
from rules.fleet.leadership import command_target, passes
from rules.fleet.movement import disengaging
from rules.fleet.movement.course import Course
from rules.fleet.movement.drifting import drift_next
from rules.fleet.movement.navigator import Navigator, is_perilous
from rules.fleet.movement.question import question, sole_instinct, unmoved
from rules.fleet.movement.ramming import declare_ram
from rules.fleet.movement.tiller import course_in
from rules.fleet.movement.voyage import Voyage
from rules.fleet.ordnance.patrols import release
from rules.fleet.space import touching
from rules.fleet.state import Order, Play, Ship, State, Unit, note
from rules.fleet.traits import instinct, synapse
from rules.fleet.wake import Wake
from rules.fleet.words import unit_named
from rules.kernel.questions import Reply


def move_next(table: Play) -> bool:
    return drift_next(table) or _move_a_unit(table) or disengaging.disengage_next(table)


def second_movers(state: State) -> list[Ship]:
    """F-ELD-2, F-ELD-8, F-ELD-9."""
    return [
        ship
        for ship in state.side(state.seat)
        if state.traits(ship).second_move and not ship.boarding and "sails" not in ship.criticals
    ]


def move_again_next(table: Play) -> bool:
    for ship in second_movers(table.state):
        if "sails again" not in ship.done:
            ship.done = (*[deed for deed in ship.done if deed != "moved"], "sails again")
    return _move_a_unit(table)


def _move_a_unit(table: Play) -> bool:
    state = table.state
    left = {ship.unit for ship in state.ships if "moved" not in ship.done and ship.active}
    waiting = [unit for unit in state.units(state.seat) if unit[0].unit in left]
    if not waiting:
        state.active = ""
        return False
    unit, *others = sorted(waiting, key=lambda u: (u[0].unit != state.active, -size(state, u[0])))
    if unit[0].unit != state.active:
        state.active, state.lead = unit[0].unit, ()
    if "ordered" in unit[0].done and _is_forced(state, unit):
        _sail(table, unmoved(state, unit), Navigator.least)
    else:
        _obey(
            table, unit, decide(table, state.seat, "move", partial(question, state, unit, others))
        )
    return True


def _is_forced(state: State, unit: Unit) -> bool:
    return all(Navigator(state, ship).helm.forced for ship in unit if "moved" not in ship.done)


def _obey(table: Play, unit: Unit, reply: Reply) -> None:
    state, action, detail = table.state, verb(reply), argument(reply)
    if action == REST:
        state.unattended += (state.seat,)
    elif action == "pick":
        state.active = detail
    elif action == "leave":
        note(disengaging.party(state, state.ship(detail)), "leaving")
    elif action == "release":
        release(table, state.ship(detail))
    elif action == "imperative":
        synapse.compel(table, unit)
    elif action == "hive":
        synapse.seize(table, unit, [state.ship(detail)])
    elif action == "instinct":
        row = next(row for row in instinct.instincts(state, unit) if row.rule == detail)
        instinct.obey(table, unit, row)
    elif _takes_command(table, unit):
        note(unit, "ordered")
        if action == "order":
            _order(table, orders.in_formation(unit), cast(Order, detail))
        else:
            _steer(table, unmoved(state, unit), reply)


def _takes_command(table: Play, unit: Unit) -> bool:
    """A bio-ship's course or order waits on its synapse check, and is dropped if that fails."""
    if not synapse.needs_control(table.state, unit):
        return True
    if row := sole_instinct(table.state, unit):
        instinct.obey(table, unit, row)
        return True
    return synapse.seize(table, unit, synapse.controllers(table.state, unit)[0])


def _order(table: Play, ships: Unit, order: Order) -> None:
    state, seat, name = table.state, table.state.seat, orders.ORDERS[order].name
    free = state.traits(ships[0]).instinctive
    if not free and not passes(table, ships, command_target(state, ships), name, "F-LD-3"):
        state.orders_failed = True
        text = (
            f"{unit_named(ships)} fails to go on {name}. The fleet takes no more orders this turn."
        )
        table.tell(text, "F-LD-6", seat)
        return
    for ship in ships if order == "full-ahead" else ():
        declare_ram(table, ship)
    orders.give(table, ships, order)


def _steer(table: Play, ships: Unit, reply: Reply) -> None:
    state, action = table.state, verb(reply)
    if action in ("ahead", "orbit"):
        _sail(table, ships, Navigator.least if action == "ahead" else Navigator.still)
        return
    leader, course = None, None
    if action != "follow":
        ships = [state.ship(argument(reply))] if action == "alone" else ships
        leader, course = ships[0], course_in(reply.draft, ships[0])
        state.lead, state.lead_dares = course.runs, is_perilous(state, leader, course)

    def chosen(navigator: Navigator) -> Course:
        return (
            course
            if course and navigator.ship is leader
            else navigator.following(state.lead, not state.lead_dares)
        )

    _sail(table, ships, chosen)


def _sail(table: Play, ships: Unit, choose: Callable[[Navigator], Course]) -> None:
    state = table.state
    wake = Wake(table, state.seat, f"{unit_named(ships)} moves.", "F-MOV-1")
    for ship in ships:
        note([ship], "moved")
        if not ship.active:
            continue
        navigator = Navigator(state, ship)
        Voyage(table, ship, choose(navigator), navigator.helm, wake).sail()
        ship.surge, ship.ramming = 0, ""
        if any(touching(ship, enemy) for enemy in state.side(1 - ship.seat)):
            wake.tell()
            offer_boarding(table, ship, compelled=ship.control == instinct.POUNCE.rule)
    wake.tell()
