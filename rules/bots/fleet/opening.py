"""Before the first turn: the map, and deployment."""

from math import ceil, sqrt

from rules.bots.fleet.answers import is_legal
from rules.bots.view import Decision
from rules.fleet.condition import working
from rules.fleet.deployment import GAP, Berth
from rules.fleet.state import Ship, State
from rules.geometry.shapes import middle, project
from rules.kernel.prompts import Draft, Value


def pick_map(view: Decision[State]) -> Value:
    """One on which the fleet stays together."""
    return (max(view.options, key=lambda option: "together" in option.label).id,)


def deploy(view: Decision[State]) -> Value:
    """The dearest first, so that the cheapest fill any far divisions; squadrons in close order."""
    state = view.state
    berths = {c.option.id: c.tool for c in view.question.choices if isinstance(c.tool, Berth)}

    def ships_of(key: str) -> list[Ship]:
        return [body for body in berths[key].bodies if isinstance(body, Ship)]

    key = max(berths, key=lambda key: sum([state.profile(ship).cost for ship in ships_of(key)]))
    ships, proposed = ships_of(key), berths[key].solve(Draft(key))
    if len(ships) < 2 or not proposed.spots:
        return proposed
    # Touching bases may join their salvoes (F-SQN-11), but they share blast markers too.
    armed = all(
        working(state, ship, "torpedoes") and state.profile(ship).hits == 1 for ship in ships
    )
    pitch = 2 * max([ship.radius for ship in ships]) + (0 if armed else GAP)
    files, heading = ceil(sqrt(len(ships))), berths[key].heading(proposed.spots)
    centre, spots = middle(list(proposed.spots.values())), {}
    for index, ship in enumerate(ships):
        rank, file = divmod(index, files)
        row = project(centre, heading, -rank * pitch)
        spots[ship.id] = project(row, heading + 90, (file - (files - 1) / 2) * pitch)
    close = Draft(key, spots=spots)
    return close if is_legal(view, close) else proposed
