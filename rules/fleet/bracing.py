"""Brace for Impact, which may be tried whenever damage threatens (F-ORD-9 to F-ORD-11)."""

from functools import partial

from rules.fleet import orders
from rules.fleet.condition import hits_left, may_brace, takes_orders
from rules.fleet.leadership import command_target, passes, passing_odds, spend_imperative
from rules.fleet.squadrons import chain_from
from rules.fleet.state import Play, Ship, State, Unit
from rules.fleet.words import unit_name, unit_named
from rules.kernel.prompts import Option, Reaction
from rules.kernel.questions import Choice, Question

# Less expected damage than this, or than this share of the hits left, is not worth a question.
TRIFLE, TRIFLING_SHARE = 0.25, 0.1
_FAILED = 1e9


def offer_brace(table: Play, ship: Ship, attacker: str, threat: str, stake: float) -> None:
    """`attacker` is the id of a unit, a flight or an event, and `stake` the damage expected."""
    state, key = table.state, f"{ship.unit}/{attacker}"
    trifle = min(TRIFLE, TRIFLING_SHARE * hits_left(state, ship))
    if not may_brace(state, ship) or stake < trifle:
        return
    if stake <= state.unbraced.get(key, 0):  # it failed, or chose to ride out worse
        return
    unit = [mate for mate in chain_from(ship, state.unit(ship.unit)) if takes_orders(state, mate)]
    reply = table.ask(ship.seat, "brace", partial(_question, state, unit, threat, stake))
    if reply.id == "no":
        state.unbraced[key] = stake
        return
    if reply.id == "imperative":
        spend_imperative(table, unit)
    elif not passes(table, unit, command_target(state, unit), "Brace for Impact", "F-ORD-9"):
        state.unbraced[key] = _FAILED
        table.tell(f"{unit_named(unit)} fails to brace.", "F-ORD-10", ship.seat)
        return
    for member in unit:
        member.order = "brace"
        member.braced_until = state.turn + (2 if member.seat == state.seat else 1)
    table.tell(f"{unit_named(unit)} braces for impact.", orders.ORDERS["brace"].rule, ship.seat)


def _question(state: State, unit: Unit, threat: str, stake: float) -> Question:
    seat, group, odds = unit[0].seat, unit[0].unit, passing_odds(command_target(state, unit))
    options = [
        Option("brace", "Brace for Impact", odds, rule="F-ORD-6", rolls=True),
        Option("no", "Take it"),
    ]
    if state.imperatives[seat]:
        options.append(Option("imperative", "Brace by Imperative", rule="F-HIV-2", rare=True))
    grave = stake >= min(2, 0.4 * sum([hits_left(state, ship) for ship in unit]))
    saving = "on 2+ and lowers its armour to 4+" if state.traits(unit[0]).hull_save else "on 4+"
    return Question(
        f"Brace {unit_name(unit)}?",
        "to decide whether to brace",
        [Choice(option) for option in options],
        ["brace" if grave else "no"],
        f"{threat}: {stake:.1f} damage expected. Bracing saves each point {saving}, but halves its "
        "fire and bars other orders through its next turn.",
        "F-ORD-9",
        reactions=(Reaction("brace", group, "brace", round(stake, 2)),),
        decline="no",
    )
