"""The special orders: what each allows, and taking one (F-ORD)."""

from typing import NamedTuple

from rules.fleet.condition import grappled, is_locked, takes_orders
from rules.fleet.dice import total
from rules.fleet.lengths import CM, cm
from rules.fleet.state import Order, Play, Ship, State, Unit
from rules.fleet.words import unit_named
from rules.kernel.prompts import Problem


class Terms(NamedTuple):
    name: str
    rule: str
    turns: int = 1
    halves_guns: bool = False  # and silences a nova cannon (F-NOV-4)
    manoeuvre: bool = False
    note: str = ""


ORDERS: dict[Order, Terms] = {
    "": Terms("No order", "F-MOV-3"),
    "lock-on": Terms("Lock On", "F-ORD-4", 0, note="Re-roll misses; no turn"),
    "reload": Terms("Reload Ordnance", "F-ORD-5", note="Reload tubes and bays"),
    "full-ahead": Terms("All Ahead Full", "F-ORD-1", 0, True, True, "Faster; no turn; half fire"),
    "new-heading": Terms("Come to New Heading", "F-ORD-2", 2, True, True, "Two turns; half fire"),
    "retros": Terms("Burn Retros", "F-ORD-3", 1, True, True, "Stop, or turn at once; half fire"),
    "brace": Terms("Brace for Impact", "F-ORD-6", 1, True),
}
OF_MOVEMENT: tuple[Order, ...] = ("lock-on", "reload", "full-ahead", "new-heading", "retros")


def in_formation(unit: Unit) -> Unit:
    """F-SQN-3: those that an order to the unit reaches."""
    return [ship for ship in unit if "astray" not in ship.done] or unit


def objection(state: State, unit: Unit, order: Order) -> Problem | None:
    """Why a unit cannot take an order, whoever gives it."""
    if any(ship.order == "brace" for ship in unit):
        return Problem("F-ORD-11", "It is braced, and can take no other order this turn.")
    if not all(takes_orders(state, ship) for ship in unit):
        if state.traits(unit[0]).no_orders:
            return Problem("F-WRP-2", "It takes no orders.")
        return Problem("F-NEC-8", "Its crew is too terrified to take orders.")
    if ORDERS[order].manoeuvre and state.traits(unit[0]).no_manoeuvres:
        return Problem("F-ELD-1", "A ship under sail cannot take this order.")
    if any(order in ship.criticals for ship in unit):
        return Problem("F-NEC-9", "Its inertialess drive is damaged.")
    if order == "new-heading" and any(state.traits(ship).no_new_heading for ship in unit):
        return Problem("F-ORD-2", "It is too ponderous to Come to New Heading.")
    if order == "reload" and not any(ship.empty for ship in unit):
        return Problem("F-OD-1", "It has nothing to reload.")
    if ORDERS[order].manoeuvre and all(grappled(state, s) or is_locked(state, s) for s in unit):
        return Problem("F-CLW-3", "It is held fast.")
    return None


def give(
    table: Play, unit: Unit, order: Order, dice: int = 0, why: str = "", rule: str = ""
) -> None:
    """Put a unit on an order that needs no further check."""
    terms, detail = ORDERS[order], ""
    for ship in unit:
        ship.order = order
        if order == "reload":
            ship.empty = ()
    if order == "full-ahead":
        dice = dice or min([table.state.traits(ship).full_ahead_dice for ship in unit])
        pips = total(table, "full ahead", dice, "extra distance", terms.rule, unit[0].seat)
        surge = pips * _per_pip(table.state, unit[0])
        detail = f", for {cm(surge)} more"
        for ship in unit:
            ship.surge = surge
    text = f"{unit_named(unit)} goes on {terms.name}{why}{detail}."
    table.tell(text, rule or terms.rule, unit[0].seat)


def _per_pip(state: State, ship: Ship) -> int:
    """F-NEC-7."""
    return 10 * CM if state.traits(ship).inertialess else CM


def mean_surge(state: State, ship: Ship) -> int:
    return state.traits(ship).full_ahead_dice * 7 * _per_pip(state, ship) // 2


def greatest_surge(state: State, ship: Ship) -> int:
    return state.traits(ship).full_ahead_dice * 6 * _per_pip(state, ship)
