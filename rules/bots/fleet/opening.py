"""Before the first turn: the map, and deployment."""

from math import ceil, sqrt

from rules.bots.fleet.answers import is_legal
from rules.bots.fleet.pieces import Piece
from rules.bots.view import Decision
from rules.fleet.condition import working
from rules.fleet.deployment import GAP, Berth
from rules.fleet.lengths import CM
from rules.fleet.space import spot
from rules.fleet.state import Ship, State
from rules.geometry.shapes import Point, middle, project
from rules.kernel.prompts import Draft, Value

_PASSING = 12 * CM


def pick_map(view: Decision[State]) -> Value:
    """One on which the fleet stays together."""
    return (max(view.options, key=lambda option: "together" in option.label).id,)


def _cannot_seek_battle(state: State, ship: Ship) -> bool:
    """With no hive ship, its instinct is to go straight on until it meets an enemy (F-INS-7)."""
    fleet = [state.traits(each) for each in state.ships if each.seat == ship.seat]
    guided = any(traits.synapse or traits.leadership_by_numbers for traits in fleet)
    return state.traits(ship).instinctive and not guided


def _in_the_path(state: State, ship: Ship, foes: list[Ship]) -> Point:
    """Of the enemy that matches it in order: head on, or to one side for a broadside."""
    x, y = spot(foes[min(len(foes) - 1, len(state.side(ship.seat)))])
    aside = _PASSING * Piece(state, [ship]).has_broadsides
    return x + (aside if 2 * x < state.setup.width else -aside), y


def deploy(view: Decision[State]) -> Value:
    """The dearest first, so that the cheapest fill any far divisions; squadrons in close order."""
    state = view.state
    berths = {c.option.id: c.tool for c in view.question.choices if isinstance(c.tool, Berth)}

    def ships_of(key: str) -> list[Ship]:
        return [body for body in berths[key].bodies if isinstance(body, Ship)]

    key = max(berths, key=lambda key: sum([state.profile(ship).cost for ship in ships_of(key)]))
    ships, proposed = ships_of(key), berths[key].solve(Draft(key))
    if ships and _cannot_seek_battle(state, ships[0]) and (foes := state.side(1 - view.seat)):
        return berths[key].solve(Draft(key, to=_in_the_path(state, ships[0], foes)))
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
