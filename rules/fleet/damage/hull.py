"""Losing hits, and leaving the battle (F-DMG-2, F-CAT-1)."""

from msgspec.structs import replace

from rules.fleet import blasts
from rules.fleet.condition import hits_left, is_crippled, is_escort
from rules.fleet.leadership import lose_flag
from rules.fleet.space import spot
from rules.fleet.state import Fate, Play, Sequel, Ship, State, note
from rules.fleet.words import named


def lose_hits(table: Play, ship: Ship, points: int, text: str, rule: str) -> None:
    """`text` is a sentence without its full stop. A wreck's roll waits among the sequels."""
    state = table.state
    sound = not is_crippled(state, ship)
    ship.damage += min(points, hits_left(state, ship))
    if left := hits_left(state, ship):
        table.tell(text + f" ({left} left)" * bool(points) + ".", rule, ship.seat)
        if sound and is_crippled(state, ship):
            ship.holding = ""  # F-CLW-4
            rule = "F-TCR-1" if state.traits(ship).spores else "F-DMG-3"
            table.tell(f"{named(ship)} is crippled.", rule, ship.seat)
        return
    if is_escort(state, ship):
        withdraw(state, ship, "destroyed")
        blasts.place(state, spot(ship))
    else:
        withdraw(state, ship, "hulk")
        note([ship], "moved")  # it first drifts in a later Movement phase (F-TCT-1)
        roll_again(state, ship)
    table.tell(f"{text}. It is destroyed.", rule, ship.seat)
    lose_flag(table, ship)


def depart(table: Play, ships: list[Ship], fate: Fate, text: str, rule: str) -> None:
    """Take ships off the table unexploded. A flagship takes its re-rolls with it (F-LD-9)."""
    for ship in ships:
        withdraw(table.state, ship, fate)
    table.tell(text, rule, ships[0].seat)
    for ship in ships:
        lose_flag(table, ship)


def roll_again(state: State, hulk: Ship) -> None:
    """F-HLK-3: once, however many hits one attack scores."""
    sequel = Sequel("catastrophe", hulk.id)
    if sequel not in state.sequels:
        state.sequels += (sequel,)


def withdraw(state: State, ship: Ship, fate: Fate) -> None:
    """End a ship's part in the battle, and whatever tied others to it."""
    ship.fate, ship.order, ship.criticals, ship.control, ship.empty = fate, "", (), "", ()
    for other in state.ships:
        if other is ship or other.holding == ship.id:
            other.holding = ""
        if other is ship or other.boarding == ship.id:
            note([other] if other.boarding else [], "silenced")
            other.boarding, other.locked = "", False
    for flight in [flight for flight in state.flights.values() if flight.patrol == ship.id]:
        state.flights[flight.id] = replace(flight, patrol="")
