"""The Hive Mind's control of bio-ships (F-SYN, F-VAN-2, F-HIV-2)."""

from rules.fleet.leadership import command_target, hives_in_range, passes
from rules.fleet.orders import in_formation
from rules.fleet.space import apart
from rules.fleet.state import FREE, Play, State, Unit, note
from rules.fleet.words import unit_named
from rules.kernel.beats import player


def needs_control(state: State, unit: Unit) -> bool:
    return state.traits(unit[0]).instinctive and not unit[0].control


def controller(state: State, unit: Unit) -> Unit | None:
    """Who would take the check: the likeliest to pass, and then the nearest."""
    if any("synapse" in ship.criticals for ship in unit):  # F-TCH-1
        return None
    if state.traits(unit[0]).leadership_by_numbers:
        return None if "unheeded" in unit[0].done else unit
    hives = {hive.id: hive for ship in in_formation(unit) for hive in hives_in_range(state, ship)}
    able = [hive for hive in hives.values() if "unheeded" not in hive.done]
    if not able:
        return None
    return [max(able, key=lambda hive: (command_target(state, [hive]), -apart(hive, unit[0])))]


def _free(unit: Unit) -> None:
    for ship in unit:
        ship.control = FREE


def seize(table: Play, unit: Unit) -> bool:
    """F-SYN-2, F-SYN-3."""
    state, seat = table.state, unit[0].seat
    tester = controller(state, unit) or unit
    rule = "F-VAN-2" if state.traits(unit[0]).leadership_by_numbers else "F-SYN-2"
    whom = "its instinct" if tester == unit else unit_named(unit)
    if passes(table, seat, command_target(state, tester), "synapse control", rule):
        _free(unit)
        table.tell(f"{unit_named(tester)} masters {whom}.", rule, seat)
        return True
    note(tester, "unheeded")
    table.tell(f"{unit_named(tester)} fails to master {whom}.", "F-SYN-3", seat)
    return False


def compel(table: Play, unit: Unit) -> None:
    seat = unit[0].seat
    table.state.imperatives[seat] -= 1
    _free(unit)
    table.tell(f"{player(seat)} spends an Imperative on {unit_named(unit)}.", "F-HIV-2", seat)
