"""The Ordnance phase: strikes, interceptions and patrols."""

from collections import Counter

from msgspec.structs import replace

from rules.bots.fleet.answers import offered
from rules.bots.fleet.flights import danger_from, moves_to, prospect, strike_gain
from rules.bots.fleet.torpedoes import best_aim
from rules.bots.fleet.worth import worth_of
from rules.bots.view import Decision
from rules.fleet.ordnance.aiming import Aim
from rules.fleet.ordnance.encounters import can_strike, patrols
from rules.fleet.ordnance.piloting import Pilot, in_reach
from rules.fleet.ordnance.turrets import defence
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import apart, spot
from rules.fleet.state import Body, Flight, State
from rules.kernel.prompts import Draft, Value


def _split(wave: Flight, parting: Counter[str]) -> Draft:
    kinds = Counter[str]([craft.kind for craft in wave.craft])
    counts = {kind: {"stay": n - parting[kind], "part": parting[kind]} for kind, n in kinds.items()}
    return Draft("split", counts=counts)


def _fly(state: State, wave: Flight, goal: Body) -> Draft:
    """As proposed, if it finds no way round a phenomenon."""
    pilot = Pilot(state, wave)
    met = pilot.meets(pilot.route(spot(goal)), braved=True)
    return Draft("fly", to=None if met and isinstance(met.what, Feature) else spot(goal))


def _prey(state: State, wave: Flight) -> Flight | None:
    """The enemy ordnance that each fighter does most good against, if any is near."""
    found = [
        (danger / len(flight.craft) * (1 if in_reach(wave, flight) else 0.3), flight)
        for flight in state.flights.values()
        if flight.seat != wave.seat and apart(wave, flight) <= 2 * wave.speed
        if (danger := danger_from(state, flight))
    ]
    return max(found, key=lambda pair: pair[0])[1] if found else None


def _fighters(view: Decision[State], wave: Flight) -> Value:
    state, prey = view.state, _prey(view.state, wave)
    if prey and in_reach(wave, prey):
        if len(wave.craft) > len(prey.craft):
            return _split(wave, Counter(fighter=len(prey.craft)))
        return _fly(state, wave, prey)
    if wave.patrol:
        return ("stay",)
    wards = [state.ship(key) for key in offered(view, "patrol")]
    if not wards:
        return Draft("fly")
    threats = [prey] if prey else state.side(1 - wave.seat)
    ward = max(
        wards,
        key=lambda ship: (
            worth_of(state, [ship]).total
            / (1 + len(patrols(state, ship)))
            / (1 + min([apart(ship, threat) for threat in threats]))
        ),
    )
    return (f"patrol:{ward.id}",)


def _strikers(view: Decision[State], wave: Flight) -> Value:
    state = view.state
    if wave.count("fighter") and _prey(state, wave):
        return _split(wave, Counter(fighter=wave.count("fighter")))
    ships = sorted(state.side(1 - wave.seat), key=lambda ship: apart(wave, ship))[:10]
    ships.sort(key=lambda ship: -prospect(state, wave, ship))
    target = ships[0]
    if moves_to(wave, target) or target.id not in offered(view, "attack"):
        return _fly(state, wave, target)
    size = len(wave.craft) // 2  # a wave is used up whole (F-AC-9), but turrets fire at each
    if len(ships) > 1 and size >= 1 + defence(state, target, wave).expected:
        first, rest = replace(wave, craft=wave.craft[size:]), replace(wave, craft=wave.craft[:size])
        shared = strike_gain(state, first, target) + prospect(state, rest, ships[1])
        if shared > 1.1 * strike_gain(state, wave, target):
            return _split(wave, Counter([craft.kind for craft in rest.craft]))
    return (f"attack:{target.id}",)


def pilot(view: Decision[State]) -> Value:
    for choice in view.question.choices:
        if isinstance(choice.tool, Aim):
            return best_aim(choice.tool, choice.option.id, ())[1]
    wave = view.state.flights[view.state.active]
    if "merge" in [option.id for option in view.options]:
        return ("merge",)
    return _strikers(view, wave) if can_strike(wave) else _fighters(view, wave)
