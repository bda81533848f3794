"""Navigating asteroid fields, clouds and flares (F-CEL-6, F-ELD-5)."""

from rules.fleet.bracing import offer_brace
from rules.fleet.condition import is_escort, shields_up, unsaved
from rules.fleet.damage.hits import UNVEILED, take_hits
from rules.fleet.leadership import passes
from rules.fleet.phenomena.perils import convoy, navigation_dice, navigation_target
from rules.fleet.phenomena.sky import Feature
from rules.fleet.state import Play, Ship, State
from rules.fleet.words import counted, named, unit_named

_PASSED, _FAILED = -1, -2


def _key(state: State, ship: Ship, what: str) -> str:
    return f"{state.stage}/{ship.id if 'astray' in ship.done else ship.unit}/{what}"


def _name(state: State, feature: Feature) -> str:
    """One test serves for all the clouds of a move, but each field has its own."""
    return "cloud" if feature.kind == "cloud" else f"field{state.setup.sky.features.index(feature)}"


def is_piloted(state: State, ship: Ship, feature: Feature) -> bool:
    """Whether its squadron has already passed the test for a cloud or a field."""
    return state.crossings.get(_key(state, ship, _name(state, feature))) == _PASSED


def skim_cloud(table: Play, ship: Ship, cloud: Feature) -> bool:
    passed = navigates(table, ship, _name(table.state, cloud), "the cloud", "F-ELD-5")
    if passed:
        text = f"{unit_named(convoy(table.state, ship))} skims the cloud."
        table.tell(text, "F-ELD-5", ship.seat)
    return passed


def navigates(table: Play, ship: Ship, what: str, purpose: str, rule: str, dice: int = 2) -> bool:
    """A squadron tests once for `what`, and escorts re-roll a failure."""
    state = table.state
    if (key := _key(state, ship, what)) not in state.crossings:
        unit, target = convoy(state, ship), navigation_target(state, ship)
        passed = passes(table, unit, target, purpose, rule, dice, again=is_escort(state, ship))
        state.crossings[key] = _PASSED if passed else _FAILED
    return state.crossings[key] == _PASSED


def cross_field(table: Play, ship: Ship, field: Feature) -> bool:
    """Returns whether it comes through unhindered."""
    state, what = table.state, _name(table.state, field)
    key, shields = _key(state, ship, what), shields_up(state, ship)
    if navigates(table, ship, what, "the asteroids", "F-CEL-6", navigation_dice(ship, field)):
        text = f"{unit_named(convoy(state, ship))} threads the asteroids."
        table.tell(text, "F-CEL-6", ship.seat)
        return True
    hits = state.crossings[key]  # what earlier escorts have left of their one die
    if hits:
        stake = sum([max(0, die - shields) for die in range(1, 7)]) / 6 * unsaved(state, ship)
        offer_brace(table, ship, what, "Asteroids", stake)
    if hits == _FAILED:
        (hits,) = table.roll("asteroids", 1, 6, text="hits", rule="F-CEL-6", favours=1 - ship.seat)
    stopped = min(hits, shields)
    guard = "spores" if state.traits(ship).spores else "shields"
    text = f"{named(ship)} runs into the asteroids: {counted(hits, 'hit')}"
    table.tell(
        text + f", of which its {guard} stop {stopped}" * bool(stopped) + ".", "F-CEL-6", ship.seat
    )
    hits -= stopped
    if not is_escort(state, ship):
        take_hits(table, ship, hits, UNVEILED)
        return False
    while hits and ship.active:
        take_hits(table, ship, 1, UNVEILED)
        hits -= 1
    state.crossings[key] = hits
    return False
