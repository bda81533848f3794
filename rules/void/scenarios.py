"""Zones, objectives, scores and results (V-SCN)."""

from collections.abc import Callable
from math import dist

from rules.geometry.shapes import Point, Polygon
from rules.kernel.beats import Result, player
from rules.void.bodies import gap_to
from rules.void.ground import features
from rules.void.rulings import RULINGS
from rules.void.state import Model, Play, Scenario, Setup, State, Unit, plus
from rules.void.terrain import INCH, Layout, Terrain
from rules.void.words import counted

SCENARIOS = RULINGS.scenarios
OBJECTIVE_REACH = SCENARIOS.objective_reach * INCH

NAMES: dict[Scenario, str] = {
    "annihilation": "Annihilation",
    "seize-ground": "Seize Ground",
    "tower": "The Tower",
}


def with_tower(layout: Layout) -> Layout:
    """The tower goes last, and replaces whatever stood near the centre."""
    x, y, half = layout.width // 2, layout.height // 2, SCENARIOS.tower * INCH // 2
    corners = (
        (x - half, y - half),
        (x + half, y - half),
        (x + half, y + half),
        (x - half, y + half),
    )
    clear = half * 1.5 + OBJECTIVE_REACH
    kept = [piece for piece in layout.terrain if Polygon(piece.outline).distance(x, y) > clear]
    return Layout(layout.name, layout.width, layout.height, (*kept, Terrain("building", corners)))


def tower(setup: Setup) -> Polygon:
    return features(setup.layout)[-1].shape


def objectives(setup: Setup) -> list[Point]:
    width, height = setup.layout.width, setup.layout.height
    if setup.scenario == "seize-ground":
        return [(round(width * share), height // 2) for share in SCENARIOS.objectives]
    return [(width // 2, height // 2)] if setup.scenario == "tower" else []


def distance_to_objective(setup: Setup, objective: Point) -> Callable[[Model], float]:
    if setup.scenario == "tower":
        building = tower(setup)
        return lambda model: building.distance(model.x, model.y) - model.radius
    return lambda model: gap_to(model, objective)


def holder(state: State, objective: Point) -> int | None:
    """V-SCN-3, and V-MOR-4."""
    distance = distance_to_objective(state.setup, objective)
    first, second = [
        sum(
            state.profile(model).cost
            for unit in state.side(seat)
            for model in unit.models
            if not unit.panicked and distance(model) <= OBJECTIVE_REACH
        )
        for seat in (0, 1)
    ]
    return None if first == second else int(second > first)


def way_home(state: State, unit: Unit, point: Point) -> Point:
    """V-MOR-3 and V-SCN-4: the point on a table edge that a unit here flees to."""
    width, height = state.setup.layout.width, state.setup.layout.height
    x, y = point
    if state.setup.scenario == "tower":
        return min([(x, 0), (x, height), (0, y), (width, y)], key=lambda edge: dist(edge, point))
    return x, height if unit.seat == state.south_seat else 0


def score(state: State) -> tuple[int, int]:
    if state.setup.scenario == "seize-ground":
        return state.ground_points
    return state.losses[1], state.losses[0]


def end_turn(table: Play) -> None:
    state = table.state
    setup = state.setup
    if setup.scenario == "seize-ground" and state.turn >= SCENARIOS.scoring_from:
        holders = [holder(state, objective) for objective in objectives(setup)]
        for seat in (0, 1):
            if held := holders.count(seat):
                state.ground_points = plus(state.ground_points, seat, held)
                table.tell(f"{player(seat)} holds {counted(held, 'objective')}.", "V-SCN-3", seat)
    stormed = setup.scenario == "tower" and state.turn >= SCENARIOS.tower_from
    if stormed and holder(state, objectives(setup)[0]) == setup.attacker:
        _finish(table, setup.attacker, "wins by taking the tower.", "V-SCN-4")
    elif state.turn >= SCENARIOS.turns:
        _judge(table)


def end_if_wiped_out(table: Play) -> None:
    """V-SCN-1."""
    standing = [seat for seat in (0, 1) if table.state.side(seat)]
    if not standing:
        _finish(table, None, "A draw: neither side has a model left.", "V-SCN-1")
    elif len(standing) == 1:
        _finish(table, standing[0], "wins: the enemy has no models left.", "V-SCN-1")


def _judge(table: Play) -> None:
    state = table.state
    setup = state.setup
    if setup.scenario == "tower":
        _finish(
            table, 1 - setup.attacker, "wins by keeping the attacker from the tower.", "V-SCN-4"
        )
        return
    first, second = state.ground_points
    if first != second:
        text = f"wins on objectives, {max(first, second)} to {min(first, second)}."
        _finish(table, int(second > first), text, "V-SCN-3")
        return
    second, first = state.losses
    tally = f"{max(first, second)} to {min(first, second)}"
    margin = setup.points * SCENARIOS.draw_margin
    if abs(first - second) < margin - 1e-9:
        text = f"A draw: {tally} in points destroyed, and a win takes a lead of {margin:g}."
        _finish(table, None, text, "V-SCN-2")
    else:
        _finish(table, int(second > first), f"wins on points destroyed, {tally}.", "V-SCN-2")


def _finish(table: Play, winner: int | None, text: str, rule: str) -> None:
    text = text if winner is None else f"{player(winner)} {text}"
    table.state.result = Result(winner, text, score(table.state), rule)
    table.tell(text, rule, winner)
