"""Combat air patrols (F-CAP)."""

from msgspec.structs import replace

from rules.fleet.ordnance.encounters import patrols
from rules.fleet.space import onto_table, spot, touching
from rules.fleet.state import Play, Ship, State
from rules.fleet.words import does, named
from rules.geometry.shapes import project
from rules.kernel.beats import player


def join_patrol(table: Play, flight_id: str, ship: Ship) -> None:
    """If it has come through to the ship."""
    state = table.state
    flight = state.flights.get(flight_id)
    if flight and ship.active and touching(flight, ship):
        state.flights[flight.id] = replace(flight, patrol=ship.id)
        carry(state, ship)
        table.tell(
            f"{does(flight, 'go', 'goes')} on patrol round {named(ship)}.", "F-CAP-1", ship.seat
        )


def carry(state: State, ship: Ship, travelled: float = 0) -> None:
    """F-CAP-1: keep a ship's patrols at its side."""
    for place, flight in enumerate(patrols(state, ship)):
        station = project(spot(ship), ship.facing + 135 + 90 * place, ship.radius)
        x, y = onto_table(state.setup, station)
        rests = (
            max(flight.rests, state.turn + (travelled > flight.speed))
            if travelled
            else flight.rests
        )
        state.flights[flight.id] = replace(flight, x=x, y=y, facing=ship.facing, rests=rests)


def release(table: Play, ship: Ship) -> None:
    """F-CAP-4, at the start of the Movement phase."""
    for flight in patrols(table.state, ship):
        table.state.flights[flight.id] = replace(flight, patrol="")
    table.tell(f"{player(ship.seat)} releases the patrol of {named(ship)}.", "F-CAP-4", ship.seat)
