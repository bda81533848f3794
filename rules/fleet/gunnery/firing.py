"""Throwing a volley's dice and landing its hits (F-GUN-1, F-SQN-8, F-SQN-9)."""

from collections.abc import Sequence

from rules.fleet.bracing import offer_brace
from rules.fleet.condition import may_brace, shields_up
from rules.fleet.damage.hits import Blow, take_hits
from rules.fleet.dice import successes
from rules.fleet.gunnery.forecast import expected_damage, is_veiled
from rules.fleet.gunnery.volley import Throw
from rules.fleet.ordnance.dogfights import thin
from rules.fleet.profiles import Weapon
from rules.fleet.space import spot
from rules.fleet.state import Body, Flight, Play, Ship, State
from rules.fleet.words import counted, named, unit_named
from rules.geometry.shapes import Point
from rules.kernel.beats import Cue


def _is_there(state: State, body: Body) -> bool:
    return body.id in state.flights if isinstance(body, Flight) else body.active or body.wrecked


def land(
    table: Play, seat: int, attacker: str, throws: Sequence[Throw], opening: str, threat: str
) -> None:
    """One volley at one target. `opening` begins its sentence, up to the target's name."""
    state = table.state
    throws = [throw for throw in throws if throw.dice]
    bodies = list({body.id: body for throw in throws for body, _ in throw.marks}.values())
    if not any(_is_there(state, body) for body in bodies):
        return
    ships = [body for body in bodies if isinstance(body, Ship)]
    if exposed := [ship for ship in ships if may_brace(state, ship)]:
        offer_brace(table, exposed[0], attacker, threat, expected_damage(state, exposed[0], throws))
    rolled = [_roll(table, seat, throw) for throw in throws]
    total = sum(
        [successes(tuple(dice), throw.need) for throw, dice in zip(throws, rolled, strict=True)]
    )
    lines = tuple([(source, spot(t.marks[0][0])) for t in throws for source in t.sources])
    cue = Cue("shot", lines=tuple(dict.fromkeys(lines)), look=_look(throws[0]))
    text = f"{opening} {unit_named(ships) if len(ships) > 1 else named(bodies[0])}"
    if not ships:
        flight = state.flights[bodies[0].id]
        if flight.patrol:  # F-CAP-3: its fighters are no wave
            thin(state, flight, total)
        elif total:
            del state.flights[flight.id]
        table.tell(f"{text}, and {'hits' if total else 'misses'}.", "F-GUN-8", seat, cue)
        return
    table.tell(f"{text}: {counted(total, 'hit')}.", throws[0].rule, seat, cue)
    if len(ships) > 1:
        for throw, dice in zip(throws, rolled, strict=True):
            _assign(table, throw, sorted(dice))
        return
    blows: dict[Blow, int] = {}
    for throw, dice in zip(throws, rolled, strict=True):
        for die in sorted([die for die in dice if die >= throw.need]):
            blow = _blow(throw.weapon, throws[0].sources[0], die)
            blows[blow] = blows.get(blow, 0) + 1
    was_hulk = ships[0].wrecked
    for blow, hits in blows.items():
        if ships[0].active or was_hulk:
            take_hits(table, ships[0], hits, blow)


def _blow(weapon: Weapon, source: Point, die: int) -> Blow:
    pierces = 0 < weapon.pierces_on <= die  # F-NEC-1
    stoppable, veiled = not (pierces or weapon.bypasses_shields), is_veiled(weapon) and not pierces
    return Blow(source if stoppable else None, weapon.starts_fires, veiled, not weapon.warps)


def _look(throw: Throw) -> str:
    weapon = throw.weapon
    if weapon.look:
        return weapon.look
    return "plasma" if weapon.bypasses_shields else "acid" if weapon.starts_fires else weapon.kind


def _roll(table: Play, seat: int, throw: Throw) -> list[int]:
    """Every die that stands. A pulsar's hits are rolled again (F-ELD-6)."""
    need, count, rolled = throw.need, throw.dice, list[int]()
    text = f"{throw.weapon.name} {throw.strength}, on {need}+"
    for _ in range(throw.weapon.pulses):
        dice = table.roll("shooting", count, 6, need, text, throw.rule, favours=seat)
        if throw.rerolls:
            kept = tuple([die for die in dice if die >= need])
            again = count - len(kept)
            dice = kept + table.roll(
                "lock on", again, 6, need, "misses again", "F-ORD-4", favours=seat
            )
        rolled += dice
        count, text = successes(dice, need), "hits again"
    return rolled


def _assign(table: Play, throw: Throw, dice: list[int]) -> None:
    """From the lowest die up, each to the nearest member that it can hurt."""
    state = table.state
    while dice:
        blows = [_blow(throw.weapon, throw.sources[0], die) for die in dice]
        marks = [(b, n) for b, n in throw.marks if isinstance(b, Ship) and b.active]
        victims = [next((ship for ship, need in marks if die >= need), None) for die in dice]
        ship, blow = victims[0], blows[0]
        count = min(victims.count(ship), blows.count(blow))
        if ship is not None:
            if len(marks) > 1:  # one at a time, so that none is wasted on a ship already dead
                stopped = shields_up(state, ship) if blow.source else 0
                count = min(count, stopped + 1)
            take_hits(table, ship, count, blow)
        del dice[:count]
