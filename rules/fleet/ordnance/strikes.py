"""Ordnance attacking a ship (F-TRP-3, F-TRP-7, F-AC-5 to F-AC-10)."""

from msgspec.structs import replace

from rules.fleet.blasts import in_contact
from rules.fleet.bracing import offer_brace
from rules.fleet.condition import armour, chance, turret_rating
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.damage.hits import take_hits
from rules.fleet.damage.raids import RAID_STAKE, raid
from rules.fleet.dice import successes
from rules.fleet.ordnance.dogfights import brave_blasts, clash, thin
from rules.fleet.ordnance.encounters import can_strike, is_boarding, patrols
from rules.fleet.ordnance.turrets import defence, fire_turrets
from rules.fleet.space import arcs_at, spot
from rules.fleet.state import Flight, Play, Ship, State
from rules.fleet.words import counted, does, flight_name, named
from rules.geometry.shapes import project
from rules.kernel.beats import Cue


def _armour_met(state: State, flight: Flight, ship: Ship) -> int:
    """A salvo meets the side that it comes from, and a bomber finds the weakest."""
    if not flight.strength:
        return min(armour(state, ship, "front"), armour(state, ship, "rear"))
    source = project(spot(ship), flight.facing + 180, 1e7)
    return min([armour(state, ship, side) for side in arcs_at(spot(ship), ship.facing, source)])


def expected_damage(state: State, flight: Flight, ship: Ship, massing: bool = True) -> float:
    """Roughly, and before any save: for choosing targets and for bracing."""
    kills, hit = (
        defence(state, ship, flight, massing).expected,
        chance(_armour_met(state, flight, ship)),
    )
    if flight.strength:
        left = max(flight.strength / 4, flight.strength - kills)
        return left * hit * (RAID_STAKE if is_boarding(flight) else 1)
    bombers, boats = flight.count("bomber"), flight.count("assault-boat")
    runs = sum([max(0, die - turret_rating(state, ship)) for die in range(1, 7)]) / 6
    share = max(0.25, 1 - max(0, kills - flight.count("fighter")) / max(1, bombers + boats))
    escorted = min(bombers, flight.count("fighter"))
    return share * ((bombers * runs + escorted) * hit + boats * RAID_STAKE)


def attack(table: Play, flight_id: str, ship: Ship, blasted: bool, massing: bool = True) -> bool:
    """Returns whether the flight has now rolled for blast markers in this move."""
    state, flights = table.state, table.state.flights
    if not blasted and can_strike(flights[flight_id]) and in_contact(state, ship):
        brave_blasts(table, flights[flight_id])
        blasted = True
    for patrol in patrols(state, ship):
        if flight_id in flights:
            clash(table, flights[flight_id], patrol)
    flight = flights.get(flight_id)
    if flight is None or not can_strike(flight):
        return blasted
    stake = expected_damage(state, flight, ship, massing)
    offer_brace(table, ship, flight.id, f"{flight_name(flight)} closing in", stake)
    kills = fire_turrets(table, ship, flight, massing)
    thin(state, flight, kills or 0)
    if kills is not None:
        guns, rule = ("spores", "F-SPO-9") if state.traits(ship).spores else ("turrets", "F-TUR-1")
        count = min(kills, flight.strength or len(flight.craft)) or "none"
        text = f"{does(flight, 'reach', 'reaches')} {named(ship)}, whose {guns} stop {count}."
        table.tell(text, rule, ship.seat)
    if survivors := flights.get(flight_id):
        if survivors.strength:
            _torpedo(table, survivors, ship)
        else:
            _swarm(table, survivors, ship, flight.count("fighter"))
        aftermath(table)
    return blasted


def _cue(flight: Flight, ship: Ship) -> Cue:
    return Cue("strike", lines=((spot(flight), spot(ship)),), look="ordnance")


def _torpedo(table: Play, salvo: Flight, ship: Ship) -> None:
    state, need = table.state, _armour_met(table.state, salvo, ship)
    rule = "F-TRP-7" if is_boarding(salvo) else "F-TRP-3"
    hits = successes(table.roll("torpedoes", salvo.strength, 6, need, f"on {need}+", rule), need)
    thin(state, replace(salvo, spares=(*salvo.spares, (ship.id, state.turn + 1))), hits)
    text = f"{does(salvo, 'strike')} {named(ship)}: {counted(hits, 'hit')}."
    table.tell(text, rule, salvo.seat, _cue(salvo, ship))
    if is_boarding(salvo):
        raid(table, ship, hits, salvo.craft[0].raid_bonus)
    else:
        take_hits(table, ship, hits)


def _swarm(table: Play, wave: Flight, ship: Ship, fighters: int) -> None:
    """`fighters` reached the ship, whether or not its turrets then killed them."""
    state, need = table.state, _armour_met(table.state, wave, ship)
    del state.flights[wave.id]
    if bombers := wave.count("bomber"):
        turrets = turret_rating(state, ship)
        runs = table.roll("bomber runs", bombers, 6, text=f"attacks, less {turrets}", rule="F-AC-5")
        attacks = sum([max(0, die - turrets) for die in runs]) + min(fighters, bombers)
        hits = successes(table.roll("bombs", attacks, 6, need, f"on {need}+", "F-AC-5"), need)
        text = f"{does(wave, 'make')} {counted(attacks, 'attack')} on {named(ship)}"
        text += f": {counted(hits, 'hit')}" * bool(attacks)
        table.tell(f"{text}.", "F-AC-5", wave.seat, _cue(wave, ship))
        take_hits(table, ship, hits)
    if boats := [craft for craft in wave.craft if craft.kind == "assault-boat"]:
        text = f"{does(wave, 'make')} {counted(len(boats), 'raid')} on {named(ship)}."
        table.tell(text, "F-AC-6", wave.seat, _cue(wave, ship))
        raid(table, ship, len(boats), boats[0].raid_bonus)
