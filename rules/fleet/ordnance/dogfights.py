"""Ordnance against ordnance, and against blast markers (F-AC-2, F-TRP-5, F-BM-10)."""

from msgspec.structs import replace

from rules.fleet.state import Flight, Play, State
from rules.fleet.words import counted, does, named

LOST_ON = 6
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


def clash(table: Play, flight: Flight, other: Flight) -> None:
    state, both = table.state, f"{does(flight, 'meet')} {named(other)}"
    if flight.strength and other.strength:
        del state.flights[flight.id], state.flights[other.id]
        table.tell(f"{both}, and both salvoes are lost.", "F-TRP-5", flight.seat)
    elif flight.strength or other.strength:
        salvo, wave = (flight, other) if flight.strength else (other, flight)
        del state.flights[salvo.id]
        thin(state, wave, 1)
        rule = "F-CAP-2" if wave.patrol else "F-AC-2"
        table.tell(f"{both}. One fighter takes the whole salvo with it.", rule, flight.seat)
    else:
        fighters = max(flight.count("fighter"), other.count("fighter"))
        losses = min(fighters, len(flight.craft), len(other.craft))
        thin(state, flight, losses)
        thin(state, other, losses)
        rule = "F-CAP-2" if other.patrol else "F-AC-2"
        table.tell(f"{both}. Each side loses {counted(losses, 'marker')}.", rule, flight.seat)


def brave_blasts(table: Play, flight: Flight) -> None:
    """One die for a salvo or a wave, but one for each fighter on patrol (F-CAP-3)."""
    count = len(flight.craft) if flight.patrol else 1
    dice = table.roll("blast", count, 6, text=f"lost on {LOST_ON}", rule="F-BM-10")
    if lost := dice.count(LOST_ON):
        thin(table.state, flight, lost if flight.patrol else flight.strength or len(flight.craft))
    if flight.id not in table.state.flights:
        fate = f"{does(flight, 'are', 'is')} lost in"
    else:
        fate = f"{named(flight)} lose {lost} in" if lost else f"{does(flight, 'get')} through"
    rule = "F-CAP-3" if flight.patrol else "F-BM-10"
    table.tell(f"{fate} the blast markers.", rule, flight.seat)
