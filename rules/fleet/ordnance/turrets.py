"""Turrets, and spores used as turrets (F-TUR, F-SPO-9 to F-SPO-13)."""

from typing import NamedTuple

from rules.fleet.blasts import in_contact
from rules.fleet.condition import chance, is_crippled, turret_rating
from rules.fleet.deciding import yes_or_no
from rules.fleet.dice import successes
from rules.fleet.ordnance.encounters import can_strike
from rules.fleet.space import apart, touching
from rules.fleet.state import Flight, Play, Ship, State
from rules.kernel.prompts import Option
from rules.kernel.questions import Question

NEED, HAMPERED_NEED = 4, 6
MOST_HELPERS = 3


class Defence(NamedTuple):
    firers: list[Ship]
    dice: int
    hampered: int  # those that need 6s (F-SPO-10, F-ELD-7)

    @property
    def expected(self) -> float:
        return self.dice * chance(NEED) + self.hampered * chance(HAMPERED_NEED)


def _quarry(flight: Flight) -> str:
    return "torpedoes" if flight.strength else "craft"


def _can_fire(state: State, ship: Ship, flight: Flight) -> bool:
    if not turret_rating(state, ship):
        return False
    if state.traits(ship).spores:
        return not flight.craft[0].living
    return state.phase not in ship.turrets or _quarry(flight) in ship.turrets


def defence(state: State, ship: Ship, flight: Flight, massing: bool = True) -> Defence:
    own = turret_rating(state, ship) * _can_fire(state, ship, flight)
    hampered = min(own, in_contact(state, ship)) * state.traits(ship).spores
    helpers = [
        friend
        for friend in (state.side(ship.seat) if massing and ship.active else ())
        if friend is not ship and touching(ship, friend)
        if not is_crippled(state, friend) and _can_fire(state, friend, flight)
    ][:MOST_HELPERS]
    dice = own + len(helpers)
    hampered = dice if flight.craft[0].elusive else hampered
    return Defence([ship] * bool(own) + helpers, dice - hampered, hampered)


def _holds_fire(table: Play, ship: Ship, flight: Flight) -> bool:
    """F-TUR-2 is a choice only while ordnance of the other kind can still come in this phase."""
    state = table.state
    if state.stage != "ordnance" or state.traits(ship).spores or state.phase in ship.turrets:
        return False
    coming = [
        other
        for other in state.flights.values()
        if other.seat != ship.seat and other.rests < state.turn and can_strike(other)
        if _quarry(other) != _quarry(flight)
        if apart(ship, other) <= other.speed + other.radius + ship.radius
    ]
    if not coming:
        return False

    def question() -> Question:
        fire = Option("fire", f"Fire at the {_quarry(flight)}", rule="F-TUR-2", rolls=True)
        keep = f"Keep them for the {_quarry(coming[0])}"
        hint = "In one phase, turrets fire at torpedoes or at attack craft, but not at both."
        return yes_or_no(f"Turrets of {ship.name}", "to direct turrets", fire, keep, True, hint)

    return table.ask(ship.seat, "turrets", question).id == "no"


def fire_turrets(table: Play, ship: Ship, flight: Flight, massing: bool) -> int | None:
    """The number of kills, or None if nothing fired."""
    state = table.state
    firers, dice, hampered = defence(state, ship, flight, massing)
    if not firers or _holds_fire(table, ship, flight):
        return None
    for firer in firers:
        firer.turrets = (state.phase, _quarry(flight))
    name, rule = ("spores", "F-SPO-9") if state.traits(ship).spores else ("turrets", "F-TUR-1")
    if firers != [ship]:
        name, rule = f"massed {name}", "F-TUR-3"
    clear = table.roll("turrets", dice, 6, NEED, f"{name} on {NEED}+", rule, favours=ship.seat)
    name, rule = (
        (name, "F-ELD-7")
        if flight.craft[0].elusive
        else ("spores among blast markers,", "F-SPO-10")
    )
    text = f"{name} on {HAMPERED_NEED}"
    clouded = table.roll("turrets", hampered, 6, HAMPERED_NEED, text, rule, favours=ship.seat)
    return successes(clear, NEED) + successes(clouded, HAMPERED_NEED)
