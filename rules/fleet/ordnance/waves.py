"""Splitting a wave, and merging those of a squadron (F-AC-7, F-SQN-11)."""

from collections import Counter

from msgspec.structs import replace

from rules.fleet.space import touching
from rules.fleet.state import Flight, Play, State
from rules.fleet.words import does, named
from rules.kernel.prompts import Refusal, Share, Slot
from rules.kernel.sharing import Counts, Sharer

_SLOTS = (Slot("stay", "This wave"), Slot("part", "A new wave"))


def splitter(wave: Flight) -> Sharer:
    kinds = Counter(wave.craft)
    shares = tuple([Share(craft.kind, craft.name, count, _SLOTS) for craft, count in kinds.items()])
    parting = Counter[str]([craft.kind for craft in wave.craft[: len(wave.craft) // 2]])
    proposal = {s.id: {"stay": s.total - parting[s.id], "part": parting[s.id]} for s in shares}

    def verify(counts: Counts) -> None:
        if not 0 < sum([row.get("part", 0) for row in counts.values()]) < len(wave.craft):
            raise Refusal("F-AC-7", "Each of the two waves needs at least one marker.")

    return Sharer(shares, proposal, "F-AC-7", verify=verify)


def split(table: Play, wave: Flight, counts: Counts) -> None:
    state = table.state
    parting = Counter({craft: counts[craft.kind].get("part", 0) for craft in wave.craft})
    staying = tuple((Counter(wave.craft) - parting).elements())
    # With no launcher, neither part can merge again.
    part = replace(wave, id=state.new_id("f"), craft=tuple(parting.elements()), launcher="")
    state.flights |= {wave.id: replace(wave, craft=staying, launcher=""), part.id: part}
    state.active = part.id
    table.tell(f"{does(part, 'leave')} the wave.", "F-AC-7", wave.seat)


def partners(state: State, wave: Flight) -> list[Flight]:
    """Waves just launched by touching members of its launcher's squadron."""
    if wave.launched != state.turn or not wave.launcher:
        return []
    ship = state.ship(wave.launcher)
    beside = [
        mate.id for mate in state.unit(ship.unit) if mate is not ship and touching(ship, mate)
    ]
    return [
        other
        for other in state.flights.values()
        if other.launcher in beside and not other.strength
        if other.launched == state.turn and other.rests < state.turn
    ]


def merge(table: Play, wave: Flight) -> None:
    state = table.state
    for other in partners(state, wave):
        del state.flights[other.id]
        wave = replace(wave, craft=wave.craft + other.craft)
    state.flights[wave.id] = wave
    table.tell(f"{named(wave)} form one wave.", "F-SQN-11", wave.seat)
