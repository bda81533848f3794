"""From hits to damage: shields, saves, hull and criticals (F-SHD, F-DMG-1)."""

from typing import NamedTuple

from rules.fleet import blasts
from rules.fleet.condition import hits_left, save, shields_up
from rules.fleet.damage.criticals import suffer_critical
from rules.fleet.damage.hull import lose_hits, roll_again
from rules.fleet.dice import successes
from rules.fleet.state import Play, Ship
from rules.fleet.words import listed, named
from rules.geometry.shapes import Point

CRITICAL_ON = 6


class Blow(NamedTuple):
    """How some hits land."""

    source: Point | None = None  # where they come from, if shields can stop them
    fires: bool = False  # F-PYR-1


PIERCING = Blow()


def saves(table: Play, ship: Ship, threats: int) -> int:
    """F-ORD-12."""
    need = save(table.state, ship)
    if not need:
        return 0
    return successes(table.roll("save", threats, 6, need, f"saves on {need}+", "F-ORD-12"), need)


def take_hits(table: Play, ship: Ship, hits: int, blow: Blow = PIERCING) -> None:
    state = table.state
    if hits and ship.wrecked:
        roll_again(state, ship)
    if not hits or not ship.active:
        return
    deeds, rule, stopped = [], "F-DMG-1", 0
    if blow.source and (stopped := min(hits, shields_up(state, ship))):
        for _ in range(stopped):
            blasts.place_on(state, ship, blow.source)
        spores = state.traits(ship).spores
        deeds.append(f"stops {stopped} with its {'spores' if spores else 'shields'}")
        rule = "F-SPO-3" if spores else "F-SHD-1"
    if saved := saves(table, ship, hits - stopped):
        deeds.append(f"saves {saved}")
    _wound(table, ship, hits - stopped - saved, blow, deeds, rule)


def _wound(table: Play, ship: Ship, points: int, blow: Blow, deeds: list[str], rule: str) -> None:
    """Each point that the ship survives may be critical, before the next one lands."""
    survived = min(points, hits_left(table.state, ship) - 1)
    dice = table.roll("critical chance", survived, 6, CRITICAL_ON, "critical on 6", "F-CRT-1")
    criticals = [count for count, die in enumerate(dice, 1) if die >= CRITICAL_ON]
    taken = 0
    for count in dict.fromkeys([*criticals, points]):
        deeds += [f"takes {count - taken}{' more' * bool(taken)} damage"] * bool(count)
        lose_hits(table, ship, count - taken, f"{named(ship)} {listed(deeds)}", rule)
        if ship.active and count in criticals:
            suffer_critical(table, ship, fires=blow.fires)
        if not ship.active:
            return
        taken, deeds, rule = count, [], "F-DMG-1"
