"""Teleport attacks (F-HR-5, F-HR-6)."""

from functools import partial

from rules.fleet.bracing import offer_brace
from rules.fleet.condition import hits_left, is_crippled, is_escort, shields_up
from rules.fleet.damage.raids import RAID_STAKE, raid
from rules.fleet.lengths import CM
from rules.fleet.space import apart, spot
from rules.fleet.state import Play, Ship, State, note
from rules.fleet.words import named
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option
from rules.kernel.questions import Choice, Question

RANGE = 10 * CM


def _victims(state: State, ship: Ship) -> list[Ship]:
    unfit = is_escort(state, ship) or is_crippled(state, ship)
    if unfit or "teleported" in ship.done or ship.order not in ("", "lock-on", "reload"):
        return []
    return [
        enemy
        for enemy in state.side(1 - ship.seat)
        if apart(ship, enemy) <= RANGE
        and not shields_up(state, enemy)
        and hits_left(state, enemy) <= hits_left(state, ship)
    ]


def teleport_next(table: Play) -> bool:
    """It costs nothing, so the player is asked only which enemy."""
    state = table.state
    for ship in state.side(state.seat):
        if victims := _victims(state, ship):
            note([ship], "teleported")
            reply = table.ask(ship.seat, "teleport", partial(_question, state, ship, victims))
            victim = state.ship(reply.id)
            cue = Cue("strike", lines=((spot(ship), spot(victim)),), look="teleport")
            text = f"{named(ship)} teleports raiders aboard {named(victim)}."
            table.tell(text, "F-HR-5", ship.seat, cue)
            offer_brace(table, victim, ship.unit, f"Raiders from {ship.name}", RAID_STAKE)
            raid(table, victim, 1, state.traits(ship).raid_bonus)
            return True
    return False


def _question(state: State, ship: Ship, victims: list[Ship]) -> Question:
    ranked = sorted(victims, key=lambda victim: -state.profile(victim).cost)
    choices = [Choice(Option(v.id, v.name, rolls=True, entities=(v.id,))) for v in ranked]
    title, hint = f"Teleport from {ship.name}", "Pick the enemy to raid."
    return Question(title, "to pick a teleport's target", choices, hint=hint, rule="F-HR-5")
