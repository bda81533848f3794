"""From two mustered fleets to the first state."""

from collections.abc import Sequence

from rules.fleet.lengths import LARGE_BASE, SMALL_BASE
from rules.fleet.phenomena.sky import Sky
from rules.fleet.profiles import Fleet
from rules.fleet.scenarios import HEIGHT, WIDTH
from rules.fleet.state import Flight, Scenario, Setup, Ship, State


def new_state(
    scenario: Scenario, rounds: int, sides: Sequence[tuple[str, Fleet]], sky: Sky
) -> State:
    """Ships are `s0`, `s1` and so on, and their units `u0`, `u1`, in the order of the rosters."""
    fleets = [fleet for _, fleet in sides]
    units = [(seat, unit) for seat, fleet in enumerate(fleets) for unit in fleet.units]
    waves = [(seat, wave) for seat, fleet in enumerate(fleets) for wave in fleet.waves]
    profiles = tuple(dict.fromkeys([profile for _, unit in units for profile in unit.ships]))
    craft = [craft for profile in profiles for w in profile.weapons for craft in w.launches]
    craft += [each for _, wave in waves for each in wave.craft]
    forces = (sides[0][0], sides[1][0])
    setup = Setup(
        scenario, rounds, WIDTH, HEIGHT, forces, profiles, tuple(dict.fromkeys(craft)), sky
    )
    state = State(setup, [], sunward=sky.sunward)
    for number, (seat, unit) in enumerate(units):
        for name, profile in zip(unit.names, unit.ships, strict=True):
            kind, radius = profiles.index(profile), LARGE_BASE if profile.large_base else SMALL_BASE
            ship = Ship(f"s{len(state.ships)}", seat, name, f"u{number}", unit.name, kind, radius)
            ship.leadership = (
                profile.leadership and profile.leadership + profile.traits.leadership_bonus
            )
            state.ships.append(ship)
    state.reserve = tuple(
        [Flight(state.new_id("f"), seat, w.craft, w.strength) for seat, w in waves]
    )
    state.rerolls = [fleet.rerolls for fleet in fleets]
    state.imperatives = [fleet.imperatives for fleet in fleets]
    return state
