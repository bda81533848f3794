"""The holofield's save (F-HOL-2, F-HOL-3). Its column shift is in `gunnery.volley`."""

from rules.fleet import blasts
from rules.fleet.condition import has_holofield
from rules.fleet.space import spot
from rules.fleet.state import Play, Ship
from rules.fleet.words import named
from rules.geometry.shapes import Point, project

SAVES_ON = 2


def roll_saves(table: Play, ship: Ship, count: int) -> list[bool]:
    text = f"holofield on {SAVES_ON}+"
    dice = table.roll("holofield", count, 6, SAVES_ON, text, "F-HOL-2", favours=ship.seat)
    return [die >= SAVES_ON for die in dice]


def deceive(
    table: Play, ship: Ship, what: str, rule: str, source: Point | None, count: int = 1
) -> None:
    """Each save leaves a blast marker."""
    for _ in range(count):
        blasts.place_on(table.state, ship, source or project(spot(ship), ship.facing, 100))
    table.tell(f"The holofield of {named(ship)} turns aside {what}.", rule, ship.seat)


def foils(
    table: Play, ship: Ship, what: str, source: Point | None = None, rule: str = "F-HOL-3"
) -> bool:
    """One save against a whole attack."""
    saved = has_holofield(table.state, ship) and roll_saves(table, ship, 1)[0]
    if saved:
        deceive(table, ship, what, rule, source)
    return saved
