"""Ordnance attacking a ship (F-TRP-3, F-TRP-7, F-AC-5 to F-AC-10)."""

from msgspec.structs import replace

from rules.fleet.blasts import in_contact
from rules.fleet.bracing import offer_brace
from rules.fleet.condition import armour, chance, has_holofield, turret_rating
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.damage.hits import take_hits
from rules.fleet.damage.raids import RAID_STAKE, raid
from rules.fleet.dice import successes
from rules.fleet.ordnance.dogfights import brave_blasts, clash, thin
from rules.fleet.ordnance.encounters import can_strike, is_boarding, patrols
from rules.fleet.ordnance.turrets import defence, fire_turrets
from rules.fleet.space import arcs_at, spot
from rules.fleet.state import Flight, Play, Ship, State
from rules.fleet.traits.holofields import SAVES_ON
from rules.fleet.words import counted, does, flight_name, named
from rules.geometry.shapes import project
from rules.kernel.beats import Cue


def _armour_met(state: State, flight: Flight, ship: Ship) -> int:
    """A salvo meets the side that it comes from, and a bomber finds the weakest."""
    if not flight.strength:
        return min(armour(state, ship, "front"), armour(state, ship, "rear"))
    source = project(spot(ship), flight.facing + 180, 1e7)
    need = min([armour(state, ship, side) for side in arcs_at(spot(ship), ship.facing, source)])
    return min(6, need + state.traits(ship).slippery)  # F-EVO-8


def _runs(state: State, ship: Ship) -> list[int]:
    """A bomber's attacks, for each face of its die (F-AC-5, F-EVO-8)."""
    fewer = turret_rating(state, ship) + state.traits(ship).slippery
    return [max(0, die - fewer) for die in range(1, 7)]


def _escorts(state: State, ship: Ship, bombers: int, fighters: int) -> int:
    """F-AC-10."""
    return 0 if state.traits(ship).holofield else min(bombers, fighters)


def expected_damage(state: State, flight: Flight, ship: Ship, massing: bool = True) -> float:
    """Roughly, and before any save but a holofield's: for choosing targets and for bracing."""
    kills, hit = (
        defence(state, ship, flight, massing).expected,
        chance(_armour_met(state, flight, ship)),
    )
    unveiled, rerolls = 1 - chance(SAVES_ON) * has_holofield(state, ship), flight.craft[-1].rerolls
    if flight.strength:
        left, hit = (
            max(flight.strength / 4, flight.strength - kills),
            1 - (1 - hit) ** (1 + rerolls),
        )
        return unveiled * left * hit * (RAID_STAKE if is_boarding(flight) else 1)
    bombers, boats, runs = flight.count("bomber"), flight.count("assault-boat"), _runs(state, ship)
    each = sum([max(count, sum(runs) / 6 * rerolls) for count in runs]) / 6
    share = max(0.25, 1 - max(0, kills - flight.count("fighter")) / max(1, bombers + boats))
    attacks = bombers * each + _escorts(state, ship, bombers, flight.count("fighter"))
    return unveiled * share * (attacks * hit + boats * RAID_STAKE)


def attack(table: Play, flight_id: str, ship: Ship, blasted: bool, massing: bool = True) -> bool:
    """Returns whether the flight has now rolled for blast markers in this move."""
    state, flights = table.state, table.state.flights
    if not blasted and can_strike(flights[flight_id]) and in_contact(state, ship):
        brave_blasts(table, flights[flight_id])
        blasted = True
    while flight_id in flights and (guards := patrols(state, ship)):
        clash(table, flights[flight_id], guards[0])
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
    seat = salvo.seat
    dice = table.roll("torpedoes", salvo.strength, 6, need, f"on {need}+", rule, favours=seat)
    misses = (salvo.strength - successes(dice, need)) * salvo.craft[0].rerolls
    dice += table.roll("torpedoes", misses, 6, need, "misses again", "F-ELD-7", favours=seat)
    hits = successes(dice, need)
    thin(state, replace(salvo, spares=(*salvo.spares, (ship.id, state.turn + 1))), hits)
    text = f"{does(salvo, 'strike')} {named(ship)}: {counted(hits, 'hit')}."
    table.tell(text, rule, salvo.seat, _cue(salvo, ship))
    if is_boarding(salvo):
        raid(table, ship, hits, salvo.craft[0].raid_bonus)
    else:
        take_hits(table, ship, hits)


def _bombing_runs(table: Play, wave: Flight, ship: Ship) -> int:
    """A bomber that may re-roll does so whenever that is the better bet (F-ELD-7)."""
    runs, seat = _runs(table.state, ship), wave.seat
    text = f"attacks, less {6 - runs[-1]}"
    dice = table.roll(
        "bomber runs", wave.count("bomber"), 6, text=text, rule="F-AC-5", favours=seat
    )
    rerolls = any(craft.rerolls for craft in wave.craft)
    kept = [die for die in dice if not rerolls or 6 * runs[die - 1] >= sum(runs)]
    again = len(dice) - len(kept)
    kept += table.roll("bomber runs", again, 6, text="again", rule="F-ELD-7", favours=seat)
    return sum([runs[die - 1] for die in kept])


def _swarm(table: Play, wave: Flight, ship: Ship, fighters: int) -> None:
    """`fighters` reached the ship, whether or not its turrets then killed them."""
    state, need = table.state, _armour_met(table.state, wave, ship)
    del state.flights[wave.id]
    if bombers := wave.count("bomber"):
        attacks = _bombing_runs(table, wave, ship) + _escorts(state, ship, bombers, fighters)
        dice = table.roll("bombs", attacks, 6, need, f"on {need}+", "F-AC-5", favours=wave.seat)
        hits = successes(dice, need)
        text = f"{does(wave, 'make')} {counted(attacks, 'attack')} on {named(ship)}"
        text += f": {counted(hits, 'hit')}" * bool(attacks)
        table.tell(f"{text}.", "F-AC-5", wave.seat, _cue(wave, ship))
        take_hits(table, ship, hits)
    if boats := [craft for craft in wave.craft if craft.kind == "assault-boat"]:
        text = f"{does(wave, 'make')} {counted(len(boats), 'raid')} on {named(ship)}."
        table.tell(text, "F-AC-6", wave.seat, _cue(wave, ship))
        raid(table, ship, len(boats), boats[0].raid_bonus - state.traits(ship).slippery)
