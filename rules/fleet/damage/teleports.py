"""Teleport attacks (F-HR-5, F-HR-6, F-NEC-4)."""

from functools import partial

from rules.fleet.bracing import offer_brace
from rules.fleet.condition import hits_left, is_crippled, shields_up, working
from rules.fleet.damage.raids import RAID_STAKE, raid
from rules.fleet.lengths import CM
from rules.fleet.space import apart, arcs_to, spot
from rules.fleet.state import Deed, Play, Ship, State
from rules.fleet.words import named
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option
from rules.kernel.questions import Choice, Question

RANGE = 10 * CM


def _exposed(state: State, ship: Ship) -> list[Ship]:
    enemies = state.side(1 - ship.seat)
    return [e for e in enemies if apart(ship, e) <= RANGE and not shields_up(state, e)]


def _victims(state: State, ship: Ship) -> list[Ship]:
    unfit = state.profile(ship).type in ("escort", "defence") or is_crippled(state, ship)
    if unfit or "teleported" in ship.done or ship.order not in ("", "lock-on", "reload"):
        return []
    return [e for e in _exposed(state, ship) if hits_left(state, e) <= hits_left(state, ship)]


def _portal_victims(state: State, ship: Ship) -> list[Ship]:
    for portal in working(state, ship, "portal"):
        hindrances = is_crippled(state, ship) + (ship.order == "brace")
        if ship.done.count("portal") < (portal.strength, portal.strength // 2, 0)[hindrances]:
            return [
                enemy
                for enemy in _exposed(state, ship)
                if any(arc in portal.arcs for arc in arcs_to(ship, enemy))
                if not 0 < portal.most_hits < hits_left(state, enemy)
            ]
    return []


def teleport_next(table: Play) -> bool:
    """It costs nothing, so the player is asked only which enemy."""
    state = table.state
    for ship in state.side(state.seat):
        usual = _victims(state, ship)
        if victims := usual or _portal_victims(state, ship):
            deed: Deed = "teleported" if usual else "portal"
            ship.done += (deed,)
            reply = table.ask(ship.seat, "teleport", partial(_question, state, ship, victims))
            victim = state.ship(reply.id)
            cue = Cue("strike", lines=((spot(ship), spot(victim)),), look="teleport")
            text = f"{named(ship)} teleports raiders aboard {named(victim)}."
            table.tell(text, "F-HR-5" if usual else "F-NEC-4", ship.seat, cue)
            offer_brace(table, victim, ship.unit, f"Raiders from {ship.name}", RAID_STAKE)
            raid(table, victim, 1, state.traits(ship).raid_bonus)
            return True
    return False


def _question(state: State, ship: Ship, victims: list[Ship]) -> Question:
    ranked = sorted(victims, key=lambda victim: -state.profile(victim).cost)
    choices = [Choice(Option(v.id, v.name, rolls=True, entities=(v.id,))) for v in ranked]
    title, hint = f"Teleport from {ship.name}", "Pick the enemy to raid."
    return Question(title, "to pick a teleport's target", choices, hint=hint, rule="F-HR-5")
