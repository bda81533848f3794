"""Spore impacts (F-SPO-6 to F-SPO-8). Spores as shields and turrets are in `condition`."""

from rules.fleet import blasts
from rules.fleet.bracing import offer_brace
from rules.fleet.condition import cysts, shield_rating
from rules.fleet.damage.hits import UNVEILED, take_hits
from rules.fleet.state import Play, Ship, State
from rules.fleet.words import named


def raises_spores(state: State, mover: Ship, other: Ship) -> bool:
    return bool(cysts(state, mover) or cysts(state, other))


def spore_impact(table: Play, mover: Ship, other: Ship) -> None:
    state = table.state
    host, victim = (mover, other) if cysts(state, mover) else (other, mover)
    text = f"The spores of {named(host)} break over {named(victim)}"
    if shield_rating(state, victim):
        blasts.place_between(state, host, victim)
        table.tell(f"{text}.", "F-SPO-6", host.seat)
        return
    table.tell(f"{text}, which has no shields.", "F-SPO-7", host.seat)
    offer_brace(table, victim, host.unit, f"Spores from {host.name}", 1)
    take_hits(table, victim, 1, UNVEILED)
