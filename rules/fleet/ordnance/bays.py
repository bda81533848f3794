"""Launch bays, and the cap on craft in play (F-OD-2, F-OD-3, F-TOR-2)."""

from rules.fleet.condition import is_crippled, working
from rules.fleet.lengths import halve
from rules.fleet.ordnance.tubes import launch_halvings, loaded
from rules.fleet.profiles import Craft
from rules.fleet.space import spot
from rules.fleet.state import Flight, Play, Ship, State, note
from rules.fleet.words import named
from rules.kernel.prompts import Refusal, Share, Slot
from rules.kernel.sharing import Counts, Sharer

HELD = "held"


def capacity(state: State, ship: Ship) -> int:
    """All its bays are added together before any halving (F-DMG-3)."""
    total = sum([bay.weapon.strength for bay in loaded(state, ship, "bays")])
    return total and halve(total, launch_halvings(state, ship))


def room(state: State, ship: Ship) -> int:
    """How many it may launch now."""
    most = capacity(state, ship)
    if not most or state.traits(ship).spawns:
        return most
    bays = [
        halve(sum([bay.strength for bay in working(state, each, "bays")]), is_crippled(state, each))
        for each in state.side(ship.seat)
    ]
    flying = [
        len(f.craft) for f in state.flights.values() if f.seat == ship.seat and not f.strength
    ]
    return max(0, min(most, sum(bays) - sum(flying)))


def _kinds(state: State, ship: Ship) -> dict[str, Craft]:
    return {c.kind: c for bay in loaded(state, ship, "bays") for c in bay.weapon.launches}


def launcher(state: State, ship: Ship) -> Sharer:
    """It proposes strikers, with some fighters if the enemy has ordnance about."""
    kinds, total, most = _kinds(state, ship), capacity(state, ship), room(state, ship)
    striker = next((kind for kind in ("bomber", "assault-boat") if kind in kinds), "fighter")
    threatened = any(flight.seat != ship.seat for flight in state.flights.values())
    fighters = (most + 1) // 3 if threatened and "fighter" in kinds else 0
    proposal = dict.fromkeys(kinds, 0) | {HELD: total - most}
    proposal[striker] += most - fighters
    if fighters:
        proposal["fighter"] += fighters

    def verify(counts: Counts) -> None:
        wanted = total - counts["bays"].get(HELD, 0)
        if not wanted:
            raise Refusal("F-OD-2", "Launch at least one marker.")
        if wanted > most:
            raise Refusal("F-OD-3", f"The fleet's bays have room for {most} more in flight.")

    slots = (*[Slot(kind, craft.name) for kind, craft in kinds.items()], Slot(HELD, "Not launched"))
    return Sharer(
        (Share("bays", "Bays", total, slots),), {"bays": proposal}, "F-OD-2", verify=verify
    )


def launch_craft(table: Play, ship: Ship, counts: Counts) -> None:
    state = table.state
    craft = [
        c for kind, c in _kinds(state, ship).items() for _ in range(counts["bays"].get(kind, 0))
    ]
    where = (*spot(ship), ship.facing)
    wave = Flight(state.new_id("f"), ship.seat, tuple(craft), 0, *where, ship.id, state.turn)
    state.flights[wave.id] = wave
    note([ship], "shot")
    weapons = enumerate(state.profile(ship).weapons)
    ship.empty += tuple([n for n, w in weapons if w.kind == "bays" and n not in ship.empty])
    table.tell(f"{named(ship)} launches {named(wave)}.", "F-OD-2", ship.seat)
