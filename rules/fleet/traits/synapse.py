"""The Hive Mind's control of bio-ships (F-SYN, F-VAN-2, F-HIV-2)."""

from rules.fleet.leadership import command_target, hives_in_range, passes, spend_imperative
from rules.fleet.orders import in_formation
from rules.fleet.space import apart
from rules.fleet.state import FREE, Play, State, Unit, note
from rules.fleet.words import unit_named


def needs_control(state: State, unit: Unit) -> bool:
    return state.traits(unit[0]).instinctive and not unit[0].control


def controllers(state: State, unit: Unit) -> list[Unit]:
    """Who may take the check: the likeliest to pass first, and then the nearest."""
    if any("synapse" in ship.criticals for ship in unit):  # F-TCH-1
        return []
    if state.traits(unit[0]).leadership_by_numbers:
        return [] if "unheeded" in unit[0].done else [unit]
    hives = {hive.id: hive for ship in in_formation(unit) for hive in hives_in_range(state, ship)}
    able = [hive for hive in hives.values() if "unheeded" not in hive.done]
    able.sort(key=lambda hive: (-command_target(state, [hive]), apart(hive, unit[0])))
    return [[hive] for hive in able]


def _free(unit: Unit) -> None:
    for ship in unit:
        ship.control = FREE


def seize(table: Play, unit: Unit, tester: Unit) -> bool:
    """F-SYN-2, F-SYN-3."""
    state, seat = table.state, unit[0].seat
    rule = "F-VAN-2" if state.traits(unit[0]).leadership_by_numbers else "F-SYN-2"
    own = tester == unit
    if passes(table, tester, command_target(state, tester), "synapse control", rule):
        _free(unit)
        deed = "overrides its instinct" if own else f"takes control of {unit_named(unit)}"
        table.tell(f"{unit_named(tester)} {deed}.", rule, seat)
        return True
    note(tester, "unheeded")
    deed = "override its instinct" if own else f"take control of {unit_named(unit)}"
    table.tell(f"{unit_named(tester)} fails to {deed}.", "F-SYN-3", seat)
    return False


def compel(table: Play, unit: Unit) -> None:
    _free(unit)
    spend_imperative(table, unit)
