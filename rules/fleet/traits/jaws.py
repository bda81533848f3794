"""Feeder tentacles and massive claws (F-TEN, F-CLW)."""

from functools import partial

from rules.fleet.bracing import offer_brace
from rules.fleet.condition import is_crippled, working
from rules.fleet.damage.hits import take_hits
from rules.fleet.damage.raids import RAID_STAKE, raid
from rules.fleet.deciding import decide
from rules.fleet.dice import successes
from rules.fleet.space import arcs_to, spot, touching
from rules.fleet.state import Deed, Play, Ship, State, note
from rules.fleet.words import counted, named
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option
from rules.kernel.questions import Choice, Question

CLAWS_NEED = 4
GRIP = 2  # the hits that take hold


def sets_of(state: State, ship: Ship, kind: Deed) -> int:
    """F-TCR-1: none when crippled."""
    if not ship.active or is_crippled(state, ship):
        return 0
    return sum([weapon.strength for weapon in working(state, ship, kind)])


def _ready(state: State, ship: Ship, kind: Deed, victim: Ship) -> int:
    """F-TEN-2, F-CLW-1: one victim in a turn, in the weapon's arc."""
    if kind in ship.done or not victim.active or (kind == "claws" and ship.holding):
        return 0
    arcs = arcs_to(ship, victim)
    bearing = any(arc in weapon.arcs for weapon in working(state, ship, kind) for arc in arcs)
    return sets_of(state, ship, kind) if bearing else 0


def can_bite(state: State, ship: Ship, victim: Ship) -> bool:
    return bool(_ready(state, ship, "tentacles", victim) or _ready(state, ship, "claws", victim))


def bite_one(table: Play, ship: Ship) -> None:
    """As a ship moves into contact, or begins its move there (F-TEN-3)."""
    state = table.state
    enemies = state.side(1 - ship.seat)
    if victims := [e for e in enemies if touching(ship, e) and can_bite(state, ship, e)]:
        reply = decide(table, ship.seat, "victim", partial(_question, state, ship, victims))
        _bite(table, ship, state.ship(reply.id))


def _question(state: State, ship: Ship, victims: list[Ship]) -> Question:
    ranked = sorted(victims, key=lambda victim: -state.profile(victim).cost)
    choices = [
        Choice(Option(v.id, f"Strike {v.name}", rolls=True, entities=(v.id,))) for v in ranked
    ]
    hint = "It touches several enemies, and may strike one."
    return Question(
        f"The prey of {ship.name}", "to pick a victim", choices, hint=hint, rule="F-TEN-3"
    )


def _bite(table: Play, ship: Ship, victim: Ship) -> None:
    state = table.state
    sets, pairs = _ready(state, ship, "tentacles", victim), _ready(state, ship, "claws", victim)
    stake = sets * (0.5 + 1.5 * RAID_STAKE) + pairs
    offer_brace(table, victim, ship.unit, f"{ship.name} attacks", stake)
    for _ in range(sets):
        if victim.active:
            note([ship], "tentacles")
            _feed(table, ship, victim)
    if pairs and victim.active:
        note([ship], "claws")
        hits = _claw(table, ship, victim, pairs, again=False)
        if hits >= GRIP and victim.active:
            ship.holding = victim.id
            table.tell(f"{named(ship)} holds {named(victim)} fast.", "F-CLW-2", ship.seat)


def _cue(ship: Ship, victim: Ship, look: str) -> Cue:
    return Cue("strike", lines=((spot(ship), spot(victim)),), look=look)


def _feed(table: Play, ship: Ship, victim: Ship) -> None:
    (die,) = table.roll("tentacles", 1, 6, text="feeder tentacles", rule="F-TEN-1")
    hits, raids = (1, 1) if die >= 4 else (0, die)
    text = f"{named(ship)} sinks its tentacles into {named(victim)}: {'1 hit and ' * hits}"
    cue = _cue(ship, victim, "tentacles")
    table.tell(f"{text}{counted(raids, 'raid')}.", "F-TEN-1", ship.seat, cue)
    take_hits(table, victim, hits)
    raid(table, victim, raids, table.state.traits(ship).raid_bonus)


def _claw(table: Play, ship: Ship, victim: Ship, pairs: int, again: bool) -> int:
    """Returns the hits that no holofield turned aside."""
    rule = "F-CLW-4" if again else "F-CLW-1"
    dice = table.roll(
        "claws", 2 * pairs, 6, CLAWS_NEED, f"claws on {CLAWS_NEED}+", rule, favours=ship.seat
    )
    hits = successes(dice, CLAWS_NEED)
    hits += again and hits >= GRIP
    text = f"{named(ship)} {'crushes' if again else 'claws at'} {named(victim)}"
    table.tell(f"{text}: {counted(hits, 'hit')}.", rule, ship.seat, _cue(ship, victim, "claws"))
    return take_hits(table, victim, hits)


def crush_next(table: Play) -> bool:
    """F-CLW-4, in both players' End phases."""
    state = table.state
    for ship in state.ships:
        if ship.holding and "crushed" not in ship.done and (pairs := sets_of(state, ship, "claws")):
            note([ship], "crushed")
            victim = state.ship(ship.holding)
            offer_brace(table, victim, ship.unit, f"The claws of {ship.name}", 1.25 * pairs)
            _claw(table, ship, victim, pairs, again=True)
            return True
    return False
