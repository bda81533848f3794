"""Hit-and-run attacks (F-HR-1 to F-HR-4, F-TBD-4, F-TBD-5)."""

from rules.fleet.condition import is_escort
from rules.fleet.damage.criticals import suffer_critical
from rules.fleet.damage.hits import saves
from rules.fleet.damage.hull import lose_hits
from rules.fleet.state import Play, Ship
from rules.fleet.traits.holofields import foils
from rules.fleet.words import named

ESCORT_FALLS_ON = 4
# A critical hit is weighed as this much damage when a player is asked to brace.
RAID_STAKE = 0.5


def raid(table: Play, ship: Ship, attacks: int, bonus: int) -> None:
    for _ in range(attacks):
        if ship.active:
            _raid_once(table, ship, bonus)


def _raid_once(table: Play, ship: Ship, bonus: int) -> None:
    state = table.state
    if foils(table, ship, "the raiders", rule="F-HR-4"):
        return
    if saves(table, ship, 1, hull=False):
        table.tell(f"{named(ship)} is ready for the raiders, and repels them.", "F-HR-4", ship.seat)
        return
    resists = state.traits(ship).resists_raids
    text = "hit-and-run" + ", the lower" * resists + f", {bonus:+}" * bool(bonus)
    rule = "F-TBD-4" if resists else "F-HR-3" if bonus > 0 else "F-HR-1"
    score = (
        min(table.roll("hit-and-run", 1 + resists, 6, text=text, rule=rule, favours=1 - ship.seat))
        + bonus
    )
    if score < (ESCORT_FALLS_ON if is_escort(state, ship) else 2):
        table.tell(f"The raid on {named(ship)} fails.", "F-HR-1", 1 - ship.seat)
    elif is_escort(state, ship):
        lose_hits(table, ship, 1, f"{named(ship)} is overrun by raiders", "F-HR-2")
    else:
        suffer_critical(table, ship, score)
