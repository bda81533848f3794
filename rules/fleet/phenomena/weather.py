"""Solar flares and radiation bursts, as a turn begins (F-CEL-13, F-CEL-14)."""

from rules.fleet import blasts
from rules.fleet.bracing import offer_brace
from rules.fleet.condition import shield_rating, unsaved
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.damage.hits import UNVEILED, take_hits
from rules.fleet.dice import successes, total
from rules.fleet.lengths import CM
from rules.fleet.movement.course import plot
from rules.fleet.movement.helm import Helm, is_pinned
from rules.fleet.movement.voyage import Voyage
from rules.fleet.ordnance.dogfights import cull
from rules.fleet.phenomena.hazards import navigates
from rules.fleet.space import spot
from rules.fleet.state import Play, Ship
from rules.fleet.wake import Wake
from rules.fleet.words import named
from rules.geometry.shapes import project

FLARES_ON, BURSTS_ON = 6, 5
_SCORCH = UNVEILED._replace(critical_on=4)


def roll_weather(table: Play) -> None:
    state, sky = table.state, table.state.setup.sky
    state.radiation = 0
    flares = table.roll(
        "flare", 0 if state.flared else sky.flares, 6, text="flare on 6", rule="F-CEL-13"
    )
    if successes(flares, FLARES_ON):
        _flare(table)
    elif flares:
        table.tell("The sun is quiet.", "F-CEL-13")
    bursts = table.roll("radiation", sky.bursts, 6, text="radiation on 5+", rule="F-CEL-14")
    if successes(bursts, BURSTS_ON):
        state.radiation = total(table, "interference", 1, "Ld lost", "F-CEL-14")
        table.tell(f"A radiation burst! Ships are at −{state.radiation} Ld this turn.", "F-CEL-14")
    elif bursts:
        table.tell("There is no radiation burst.", "F-CEL-14")


def _flare(table: Play) -> None:
    state, sunward = table.state, table.state.sunward or 0
    state.flared = state.turn
    table.tell("A solar flare sweeps the battle!", "F-CEL-13")
    cull(table, list(state.flights.values()), "the flare", "F-CEL-13")
    ships = state.afloat()
    riders = [
        ship
        for ship in ships
        if ship.active and state.traits(ship).skims
        if navigates(table, ship, "flare", "the flare", "F-ELD-5")
    ]
    caught = [ship for ship in ships if ship not in riders]
    for ship in caught:
        blasts.place_on(state, ship, project(spot(ship), sunward, CM))
    table.tell("It leaves a blast marker on each ship that it catches.", "F-CEL-13")
    for ship in caught:
        if ship.active and not shield_rating(state, ship) and not state.traits(ship).inert:
            offer_brace(table, ship, "flare", "The flare, with no shields", unsaved(state, ship))
            take_hits(table, ship, 1, _SCORCH)
    aftermath(table)
    for ship in riders:
        if ship.active and not is_pinned(state, ship):
            _ride(table, ship, sunward + 180)


def _ride(table: Play, ship: Ship, away: int) -> None:
    """F-ELD-5. It is no move of the ship's own, so it leaves F-MOV-6 as it was."""
    length, travelled = total(table, "ride", 2, "distance", "F-ELD-5") * CM, ship.travelled
    table.tell(f"{named(ship)} rides the flare.", "F-ELD-5", ship.seat)
    course, wake = (
        plot(spot(ship), [(ship.facing, 0), (away, length)]),
        Wake(table, ship.seat, "", ""),
    )
    Voyage(table, ship, course, Helm(length, length, length), wake).sail()
    wake.tell()
    ship.travelled = travelled
