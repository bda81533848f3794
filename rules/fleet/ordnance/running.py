"""One flight's move along a path, with all that it meets."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from msgspec.structs import replace

from rules.fleet.lengths import cm
from rules.fleet.ordnance.dogfights import brave_asteroids, brave_blasts, clash
from rules.fleet.ordnance.encounters import can_strike, first_encounter, is_fatal
from rules.fleet.ordnance.strikes import attack
from rules.fleet.phenomena.charts import name_of
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import onto_table, spot
from rules.fleet.state import Flight, Play, Ship
from rules.fleet.wake import Wake
from rules.fleet.words import does
from rules.geometry.shapes import Point, bearing, between, project


def run_salvo(table: Play, salvo: Flight, heading: int, wake: Wake) -> bool:
    """F-TRP-1."""
    end = project(spot(salvo), heading, salvo.speed)
    return run(table, replace(salvo, facing=heading), [end], wake)


def meet_phenomenon(table: Play, flight: Flight, feature: Feature) -> None:
    if not is_fatal(flight, feature):
        brave_asteroids(table, flight)
        return
    del table.state.flights[flight.id]
    rule = {"asteroids": "F-CEL-5", "rift": "F-CEL-8"}.get(feature.kind, "F-CEL-10")
    text = f"{does(flight, 'are', 'is')} lost to the {name_of(feature).lower()}."
    table.tell(text, rule, flight.seat)


def run(
    table: Play, flight: Flight, path: Sequence[Point], wake: Wake, mark: Ship | None = None
) -> bool:
    """Returns whether it met anything."""
    state, flights = table.state, table.state.flights
    flight = flights[flight.id] = replace(flight, rests=state.turn, patrol="")
    trail, blasted, rocked, eventful = [spot(flight)], False, False, False
    rule = "F-TRP-1" if flight.strength else "F-AC-1"
    ahead = list(path) or [spot(flight)]
    while ahead:
        start, end = spot(flight), ahead[0]
        met = first_encounter(state, flight, start, end, mark, blasted, rocked)
        share = min(1, met.distance / (dist(start, end) or 1)) if met else 1
        x, y = onto_table(state.setup, between(start, end, share))
        facing = flight.facing if flight.strength or start == end else bearing(start, end)
        flight = flights[flight.id] = replace(flight, x=x, y=y, facing=facing)
        trail += [(x, y)] * ((x, y) != start)
        if met is None:
            del ahead[0]
            continue
        if met.what == "edge":
            del flights[flight.id]
            wake.add({flight.id: tuple(trail)}, f"{does(flight, 'leave')} the table.", rule)
            return eventful
        if len(trail) > 1:
            wake.add({flight.id: tuple(trail)}, "", rule)
        wake.tell()
        trail, eventful = [(x, y)], True
        if isinstance(met.what, Ship):
            blasted = attack(table, flight.id, met.what, blasted)
        elif isinstance(met.what, Flight):
            clash(table, flight, met.what)
        elif isinstance(met.what, Feature):
            meet_phenomenon(table, flight, met.what)
            rocked = True
        else:
            brave_blasts(table, flight)
            blasted = True
        if flight.id not in flights:
            return True
        flight = flights[flight.id]
        if isinstance(met.what, Ship) and not can_strike(flight):  # F-AC-1
            return True
    if len(trail) > 1:
        covered = sum([dist(*leg) for leg in pairwise(trail)])
        text = f"{does(flight, 'run' if flight.strength else 'move')} {cm(covered)}."
        wake.add({flight.id: tuple(trail)}, "" if eventful else text, rule)
    return eventful
