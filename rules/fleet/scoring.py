"""Victory points, and the end of the game (F-CC-4, F-CC-5, F-FE-5, F-VP)."""

from math import ceil

from rules.fleet.condition import is_crippled, is_escort
from rules.fleet.lengths import halve
from rules.fleet.state import Play, Ship, State, by_unit
from rules.kernel.beats import Result, player


def _is_lost(ship: Ship) -> bool:
    return ship.wrecked or ship.fate == "destroyed"


def _clash_points(state: State, ship: Ship) -> int:
    return ship.damage + (3 if _is_lost(ship) else is_crippled(state, ship))


def _capital_points(state: State, ship: Ship) -> int:
    """F-VP-1 to F-VP-3, F-NEC-10."""
    yields = state.traits(ship).yields
    if _is_lost(ship):
        percent = yields.hulk if ship.wrecked else yields.destroyed
    elif is_crippled(state, ship):
        percent = yields.crippled
    else:
        left = yields.disengaged_damaged if ship.damage else yields.disengaged
        percent = left * (ship.fate == "disengaged")
    return ceil(state.profile(ship).cost * percent / 100)


def _escort_points(state: State, squadron: list[Ship]) -> int:
    """F-VP-4, F-VP-5."""
    lost = sum([_is_lost(ship) for ship in squadron])
    if any(ship.fate in ("active", "reserve") for ship in squadron):
        return 0
    left = state.traits(squadron[0]).yields.escorts_disengaged
    percent = 100 if lost == len(squadron) else 25 if lost >= halve(len(squadron)) else left
    return ceil(sum([state.profile(ship).cost for ship in squadron]) * percent / 100)


def _points(state: State, seat: int) -> int:
    enemies = [ship for ship in state.ships if ship.seat != seat]
    if state.setup.scenario == "cruiser-clash":
        return sum([_clash_points(state, ship) for ship in enemies])
    escorts = [ship for ship in enemies if is_escort(state, ship)]
    points = sum([_capital_points(state, ship) for ship in enemies if not is_escort(state, ship)])
    points += sum([_escort_points(state, squadron) for squadron in by_unit(escorts)])
    if state.side(seat) and not state.side(1 - seat):  # F-VP-6
        points += sum([halve(state.profile(ship).cost) for ship in state.ships if ship.wrecked])
    return points


def score(state: State) -> tuple[int, int]:
    return _points(state, 0), _points(state, 1)


def end_if_one_fleet_is_gone(table: Play) -> None:
    gone = [seat for seat in (0, 1) if not table.state.side(seat)]
    if len(gone) == 2:
        finish(table, "Neither fleet has a ship left on the table.")
    elif gone:
        finish(table, f"{player(gone[0])} has no ship left on the table.")


def finish(table: Play, why: str) -> None:
    state = table.state
    points = score(state)
    winner = None if points[0] == points[1] else int(points[1] > points[0])
    if winner is None:
        text = f"{why} It is a draw, at {points[0]} each."
    else:
        text = f"{why} {player(winner)} wins by {points[winner]} to {points[1 - winner]}."
    rule = "F-CC-5" if state.setup.scenario == "cruiser-clash" else "F-FE-5"
    state.result, state.active = Result(winner, text, points, rule), ""
    table.tell(text, rule, winner)
