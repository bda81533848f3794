"""Ordnance against ordnance, and against blast markers (F-AC-2, F-TRP-5, F-BM-10)."""

from msgspec.structs import replace

from rules.fleet.dice import successes
from rules.fleet.state import Flight, Play, State
from rules.fleet.words import counted, does, named

LOST_ON, CULLED_ON, RESILIENT_ON = 6, 4, 4
_LOST_FIRST = ("fighter", "bomber", "assault-boat")


def thin(state: State, flight: Flight, losses: int) -> None:
    """Take strength from a salvo, or markers from a wave, the fighters first (F-AC-8)."""
    if losses >= (flight.strength or len(flight.craft)):
        del state.flights[flight.id]
    elif flight.strength:
        state.flights[flight.id] = replace(flight, strength=flight.strength - losses)
    else:
        craft = sorted(flight.craft, key=lambda each: _LOST_FIRST.index(each.kind))
        state.flights[flight.id] = replace(flight, craft=tuple(craft[losses:]))


def _lose(table: Play, wave: Flight, losses: int) -> int:
    """F-AC-11: fighters that make their save stop there, apart from the rest. Returns how many."""
    state = table.state
    able = [craft for craft in wave.craft if craft.resilient and wave.worn != state.phase][:losses]
    text = f"resilient on {RESILIENT_ON}+"
    dice = table.roll("resilient", len(able), 6, RESILIENT_ON, text, "F-AC-11", favours=wave.seat)
    thin(state, wave, losses)
    if saved := successes(dice, RESILIENT_ON):
        key, rests = state.new_id("f"), max(wave.rests, state.turn)
        state.flights[key] = replace(
            wave, id=key, craft=tuple(able[:saved]), rests=rests, worn=state.phase
        )
    return saved


def _survivors(count: int) -> str:
    return f" But {counted(count, 'fighter survives', 'fighters survive')}." * bool(count)


def clash(table: Play, flight: Flight, other: Flight) -> None:
    state, both = table.state, f"{does(flight, 'meet')} {named(other)}"
    if flight.strength and other.strength:
        del state.flights[flight.id], state.flights[other.id]
        table.tell(f"{both}, and both salvoes are lost.", "F-TRP-5", flight.seat)
    elif flight.strength or other.strength:
        salvo, wave = (flight, other) if flight.strength else (other, flight)
        del state.flights[salvo.id]
        saved = _survivors(_lose(table, wave, 1))
        rule = "F-CAP-2" if wave.patrol else "F-AC-2"
        table.tell(f"{both}. One fighter takes the whole salvo with it.{saved}", rule, flight.seat)
    else:
        fighters = max(flight.count("fighter"), other.count("fighter"))
        losses = min(fighters, len(flight.craft), len(other.craft))
        saved = _survivors(_lose(table, flight, losses) + _lose(table, other, losses))
        rule = "F-CAP-2" if other.patrol else "F-AC-2"
        table.tell(
            f"{both}. Each side loses {counted(losses, 'marker')}.{saved}", rule, flight.seat
        )


def brave(table: Play, flight: Flight, peril: str, rule: str) -> None:
    """One die for a salvo or a wave, but one for each fighter on patrol (F-CAP-3)."""
    count, text = len(flight.craft) if flight.patrol else 1, f"lost on {LOST_ON}"
    dice = table.roll("blast", count, 6, LOST_ON, text, rule, favours=1 - flight.seat)
    if lost := dice.count(LOST_ON):
        thin(table.state, flight, lost if flight.patrol else flight.strength or len(flight.craft))
    if flight.id not in table.state.flights:
        fate = f"{does(flight, 'are', 'is')} lost in"
    else:
        fate = f"{named(flight)} lose {lost} in" if lost else f"{does(flight, 'get')} through"
    table.tell(f"{fate} the {peril}.", "F-CAP-3" if flight.patrol else rule, flight.seat)


def brave_blasts(table: Play, flight: Flight) -> None:
    brave(table, flight, "blast markers", "F-BM-10")


def brave_asteroids(table: Play, flight: Flight) -> None:
    brave(table, flight, "asteroids", "F-CEL-5")


def cull(table: Play, flights: list[Flight], cause: str, rule: str) -> None:
    """Each marker is lost on a die of its own. A salvo is one marker."""
    for flight in flights:
        text = f"lost on {CULLED_ON}+"
        dice = table.roll(
            "cull", len(flight.craft), 6, CULLED_ON, text, rule, favours=1 - flight.seat
        )
        if lost := successes(dice, CULLED_ON):
            thin(table.state, flight, flight.strength or lost)
        table.tell(
            f"{does(flight, 'lose')} {counted(lost, 'marker')} to {cause}.", rule, flight.seat
        )
