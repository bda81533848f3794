"""Ramming (F-RAM)."""

from functools import partial

from rules.fleet.bracing import offer_brace
from rules.fleet.condition import armour, chance, size, speed
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.damage.hits import UNVEILED, take_hits
from rules.fleet.deciding import decide
from rules.fleet.dice import successes
from rules.fleet.leadership import dares, leadership, passing_odds
from rules.fleet.lengths import halve
from rules.fleet.orders import greatest_surge
from rules.fleet.space import HEADINGS, apart, arcs_to, reaches, spot
from rules.fleet.state import Play, Ship, State
from rules.fleet.traits.holofields import foils
from rules.fleet.words import counted, named
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option
from rules.kernel.questions import Choice, Question


def _test_dice(state: State, ship: Ship, target: Ship) -> int:
    """F-RAM-2."""
    own, other = size(state, ship), size(state, target)
    return 2 + (other < own) - (other > own)


def declare_ram(table: Play, ship: Ship) -> None:
    """F-RAM-1. Only an enemy that its course could reach is offered."""
    state, heading = table.state, HEADINGS[ship.facing]
    furthest = speed(state, ship) + greatest_surge(state, ship)
    targets = [
        enemy
        for enemy in state.side(1 - ship.seat)
        if reaches(spot(ship), heading, enemy, ship.radius + enemy.radius) <= furthest
        or (state.traits(ship).inertialess and apart(ship, enemy) <= furthest)
    ]
    if not targets:
        return
    reply = decide(table, ship.seat, "ram", partial(_question, state, ship, targets))
    if reply.id == "no":
        return
    target = state.ship(reply.id)
    dice = _test_dice(state, ship, target)
    if dares(table, [ship], leadership(state, ship), "ramming", "F-RAM-2", dice):
        ship.ramming = target.id
        table.tell(f"{named(ship)} steers to ram {named(target)}.", "F-RAM-1", ship.seat)
    else:
        table.tell(f"{named(ship)} flinches from ramming {named(target)}.", "F-RAM-2", ship.seat)


def _question(state: State, ship: Ship, targets: list[Ship]) -> Question:
    options = []
    for target in targets:
        odds = passing_odds(leadership(state, ship), _test_dice(state, ship, target))
        options.append(
            Option(target.id, f"Ram {target.name}", odds, rolls=True, entities=(target.id,))
        )
    choices = [Choice(option) for option in (*options, Option("no", "Do not ram"))]
    hint = "Both ships take damage, and shields do not help."
    return Question(
        f"Ram with {ship.name}?", "to decide on a ram", choices, ["no"], hint, "F-RAM-1"
    )


def ram(table: Play, ship: Ship, target: Ship) -> None:
    """F-RAM-4 to F-RAM-6. Both blows are struck at once."""
    state = table.state
    ship.ramming = ""
    side = min(arcs_to(target, ship), key=lambda arc: (armour(state, target, arc), arc == "front"))
    head_on = side == "front" or state.profile(target).type == "defence"
    blows = [
        (ship, target, state.profile(ship).hits, armour(state, target, side), "F-RAM-4"),
        (
            target,
            ship,
            halve(state.profile(target).hits, not head_on),
            armour(state, ship, "front"),
            "F-RAM-5",
        ),
    ]
    for striker, struck, dice, need, _ in blows:
        offer_brace(table, struck, striker.unit, f"A ram with {striker.name}", dice * chance(need))
    if foils(table, target, "the ram", spot(ship)):
        return
    dealt, taken = [
        successes(
            table.roll(
                "ram", dice, 6, need, f"{striker.name}, on {need}+", rule, favours=striker.seat
            ),
            need,
        )
        for striker, _, dice, need, rule in blows
    ]
    text = f"{named(ship)} rams {named(target)}: {counted(dealt, 'hit')}"
    text += f", for {taken or 'none'} in return."
    table.tell(
        text, "F-RAM-4", ship.seat, Cue("strike", lines=((spot(ship), spot(target)),), look="ram")
    )
    take_hits(table, target, dealt, UNVEILED)
    take_hits(table, ship, taken, UNVEILED)
    aftermath(table, (ship, target))
