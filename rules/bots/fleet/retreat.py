"""Whether to disengage."""

from rules.bots.fleet.helmsman import Helmsman
from rules.bots.fleet.prospects import should_break_off, supposing
from rules.bots.fleet.worth import lead_of, outlook, turns_left
from rules.fleet.condition import hits_left, is_escort
from rules.fleet.movement.disengaging import party
from rules.fleet.movement.navigator import Navigator
from rules.fleet.state import Ship, State

_HUNTED = 1.5  # a weakened unit draws more fire than its place suggests, and for longer


def _is_battered(state: State, ships: list[Ship]) -> bool:
    crew = ships
    if is_escort(state, ships[0]):
        crew = [ship for ship in state.ships if ship.unit == ships[0].unit]
    whole = sum([state.profile(ship).hits for ship in crew])
    return 2 * sum([hits_left(state, ship) for ship in ships]) <= whole


def should_leave(helmsman: Helmsman, ship: Ship) -> bool:
    """Only a battered unit does, and never if its going would lose the battle outright."""
    judge, piece = helmsman.judge, helmsman.piece
    state, seat = piece.state, ship.seat
    ships = party(state, ship)
    if not turns_left(state) or not _is_battered(state, ships):
        return False
    after = supposing(state, ships, "disengaged")
    if not after.side(seat):
        return lead_of(after, seat) > 0
    plan = helmsman.best(Navigator(state, piece.ships[0]))
    danger = _HUNTED * judge.threat(*helmsman.end_of(plan.course))
    danger += piece.later.of_damage(2 * ship.criticals.count("fire"))
    price = lead_of(state, seat) - lead_of(after, seat)
    return danger > price + plan.fire + 0.2 * outlook(state) * piece.later.total


def should_leave_or_break_off(helmsman: Helmsman, ship: Ship) -> bool:
    """It also goes with the whole fleet, to keep a lead."""
    return should_break_off(helmsman.piece.state, ship.seat) or should_leave(helmsman, ship)
