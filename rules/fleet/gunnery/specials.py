"""Shots that are not volleys at an enemy, such as one at an asteroid field (F-CEL-7)."""

from collections import Counter
from collections.abc import Callable
from functools import partial
from math import dist
from typing import NamedTuple

from rules.fleet import blasts
from rules.fleet.condition import is_silenced
from rules.fleet.dice import successes
from rules.fleet.gunnery.table import ORDNANCE, ORDNANCE_NEED, dice_for
from rules.fleet.gunnery.targets import Gun, Gunnery, halvings
from rules.fleet.leadership import best_leadership, passes
from rules.fleet.lengths import CM
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import arcs_at, is_blocked, spot
from rules.fleet.state import Play, note
from rules.fleet.words import counted, unit_named
from rules.geometry.shapes import Point, between
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option, Overlay, Preview
from rules.kernel.questions import Choice

# Markers in a field with no enemy this near would trouble nobody.
WORTH_SHELLING = 15 * CM


class Special(NamedTuple):
    choice: Choice
    perform: Callable[[Play], None]


def short_of(origin: Point, edge: Point) -> Point:
    """Just outside a phenomenon, so that it does not block the line to its own edge."""
    return between(edge, origin, min(1, 50 / (dist(origin, edge) or 1)))


def _dice_at(gunnery: Gunnery, field: Feature) -> int:
    state, guns = gunnery.state, []
    if gunnery.instinctive or "flinched" in gunnery.unit[0].done:
        return 0
    for ship, weapons in gunnery.armed:
        origin, edge = spot(ship), field.nearest_point(spot(ship))
        near = [weapon for weapon in weapons if dist(origin, edge) <= weapon.range * CM]
        if (
            near
            and not is_silenced(state, ship)
            and not field.touches(*origin, ship.radius)
            and not is_blocked(state, origin, short_of(origin, edge), ship)
        ):
            arc = arcs_at(origin, ship.facing, edge)[0]
            guns += [Gun(ship, w, halvings(state, ship), {}) for w in near if arc in w.arcs]
    totals = Counter[str]()
    for gun, strength in gunnery.halved(guns):
        totals[gun.weapon.kind] += strength
    return dice_for(totals["battery"], ORDNANCE) + totals["lance"]


def _shell(gunnery: Gunnery, line: tuple[Point, Point], dice: int, table: Play) -> None:
    state, unit, seat = table.state, gunnery.unit, gunnery.seat
    if not passes(table, unit, best_leadership(state, unit), "choice of target", "F-CEL-7"):
        table.tell(f"{unit_named(unit)} may not fire into the asteroids.", "F-CEL-7", seat)
        note(unit, "flinched")
        return
    note(unit, "fired")
    note(unit, "shot")
    rolled = table.roll("shooting", dice, 6, ORDNANCE_NEED, "markers on 6", "F-CEL-7", favours=seat)
    misses = (dice - successes(rolled, ORDNANCE_NEED)) * all(s.order == "lock-on" for s in unit)
    rolled += table.roll(
        "lock on", misses, 6, ORDNANCE_NEED, "misses again", "F-ORD-4", favours=seat
    )
    count = successes(rolled, ORDNANCE_NEED)
    blasts.scatter_round(state, line[1], count)
    text = f"{unit_named(unit)} fires into the asteroids: {counted(count, 'blast marker')}."
    table.tell(text, "F-CEL-7", seat, Cue("shot", lines=(line,), look="battery"))


def has_field_to_shell(gunnery: Gunnery) -> bool:
    """Whether a unit with no other target should be asked."""
    state = gunnery.state
    return any(
        any(field.touches(e.x, e.y, WORTH_SHELLING) for e in state.side(1 - gunnery.seat))
        and _dice_at(gunnery, field)
        for field in state.setup.sky.fields
    )


def shots_at_fields(gunnery: Gunnery) -> list[Special]:
    specials, origin = [], spot(gunnery.unit[0])
    for index, field in enumerate(gunnery.state.setup.sky.fields):
        if dice := _dice_at(gunnery, field):
            line, odds = (
                (origin, field.nearest_point(origin)),
                f"{counted(dice, 'die', 'dice')}, after a test",
            )
            option = Option(
                f"field:{index}",
                "Fire into the asteroids",
                odds,
                rule="F-CEL-7",
                rolls=True,
                rare=True,
            )
            show = partial(Preview, overlays=[Overlay("line", line, tone="good", look="fire")])
            specials.append(
                Special(Choice(option, show=show), partial(_shell, gunnery, line, dice))
            )
    return specials
