"""From hits to damage: shields, saves, hull and criticals (F-SHD, F-DMG-1)."""

from itertools import groupby
from typing import NamedTuple

from rules.fleet import blasts
from rules.fleet.condition import has_holofield, hits_left, save, shields_up
from rules.fleet.damage.criticals import suffer_critical
from rules.fleet.damage.hull import lose_hits, roll_again
from rules.fleet.damage.tables import tables_of
from rules.fleet.dice import successes
from rules.fleet.state import Play, Ship
from rules.fleet.traits import holofields
from rules.fleet.words import counted, listed, named
from rules.geometry.shapes import Point


class Blow(NamedTuple):
    """How some hits land."""

    source: Point | None = None  # where they come from, if shields can stop them
    fires: bool = False  # F-PYR-1
    veiled: bool = True  # a holofield saves against each (F-HOL-2)
    hull: bool = True  # so does an unbraced reactive hull (F-NEC-5)
    critical_on: int = 6


PIERCING = Blow()
UNVEILED = Blow(veiled=False)


def saves(table: Play, ship: Ship, threats: int, hull: bool) -> int:
    """F-ORD-12."""
    need = save(table.state, ship, hull)
    if not need:
        return 0
    rule = "F-NEC-5" if table.state.traits(ship).hull_save else "F-ORD-12"
    dice = table.roll("save", threats, 6, need, f"saves on {need}+", rule, favours=ship.seat)
    return successes(dice, need)


def _through_holofield(table: Play, ship: Ship, hits: int, blow: Blow) -> int:
    """In order, since a hit that gets through may wreck the holofield for the rest."""
    for saved, run in groupby(holofields.roll_saves(table, ship, hits)):
        count = len(list(run))
        if saved and has_holofield(table.state, ship):
            holofields.deceive(table, ship, counted(count, "hit"), "F-HOL-2", blow.source, count)
            hits -= count
        elif ship.active:
            take_hits(table, ship, count, blow._replace(veiled=False))
    return hits


def take_hits(table: Play, ship: Ship, hits: int, blow: Blow = PIERCING) -> int:
    """Returns those that no holofield turned aside."""
    state = table.state
    if hits and ship.wrecked:
        roll_again(state, ship)
    if not hits or not ship.active:
        return hits
    if blow.veiled and has_holofield(state, ship):
        return _through_holofield(table, ship, hits, blow)
    deeds, rule, stopped = [], "F-DMG-1", 0
    if blow.source and (stopped := min(hits, shields_up(state, ship))):
        for _ in range(stopped):
            blasts.place_on(state, ship, blow.source)
        spores = state.traits(ship).spores
        deeds.append(f"stops {stopped} with its {'spores' if spores else 'shields'}")
        rule = "F-SPO-3" if spores else "F-SHD-1"
    if saved := saves(table, ship, hits - stopped, blow.hull):
        deeds.append(f"saves {saved}")
    _wound(table, ship, hits - stopped - saved, blow, deeds, rule)
    return hits


def _wound(table: Play, ship: Ship, points: int, blow: Blow, deeds: list[str], rule: str) -> None:
    """Each point that the ship survives may be critical, before the next one lands."""
    survived = min(points, hits_left(table.state, ship) - 1)
    need = min(blow.critical_on, tables_of(table.state, ship).critical_on)
    text = f"critical on {need}{'+' * (need < 6)}"
    dice = table.roll("critical chance", survived, 6, need, text, "F-CRT-1", favours=1 - ship.seat)
    criticals = [count for count, die in enumerate(dice, 1) if die >= need]
    taken = 0
    for count in dict.fromkeys([*criticals, points]):
        deeds += [f"takes {count - taken}{' more' * bool(taken)} damage"] * bool(count)
        lose_hits(table, ship, count - taken, f"{named(ship)} {listed(deeds)}", rule)
        if ship.active and count in criticals:
            suffer_critical(table, ship, fires=blow.fires)
        if not ship.active:
            return
        taken, deeds, rule = count, [], "F-DMG-1"
