"""Ships as pieces and units as groups. Only those that may have changed are drawn again."""

from functools import cache
from typing import Any

from msgspec import Struct
from msgspec.structs import astuple

from rules.fleet import blasts
from rules.fleet.condition import has_holofield, hits_left, is_crippled, shields_up
from rules.fleet.damage.tables import tables_of
from rules.fleet.orders import ORDERS
from rules.fleet.scoring import score
from rules.fleet.state import FREE, Blasts, Deed, Order, Setup, Ship, Stage, State, by_unit
from rules.kernel.scene import Entity, Group, Piece, Tag

Part = dict[str, Entity]

# What leaves a unit with nothing more to do in a stage.
_SPENDS: dict[Stage, Deed] = {"movement": "moved", "second move": "moved", "shooting": "fired"}


class Fleets(Struct, frozen=True):
    """Both fleets as drawn, and what they were drawn from."""

    units: dict[str, Part]
    score: tuple[int, int]
    setup: Setup
    rows: list[tuple[Any, ...]]  # each ship's fields, since a ship itself changes
    blasts: Blasts
    acting: tuple[int, Deed | None]
    active: str


def draw_fleets(state: State, last: Fleets | None) -> Fleets:
    rows, acting = list(map(astuple, state.ships)), (state.seat, _SPENDS.get(state.stage))
    redrawn = None
    if last and last.setup is state.setup and len(last.rows) == len(rows):
        pairs = zip(last.rows, rows, state.ships, strict=True)
        changed = [(Ship(*old), ship) for old, row, ship in pairs if old != row]
        redrawn = _redraw(state, last, changed, acting != last.acting)
    units, points = redrawn or (
        {unit[0].unit: _unit(state, unit, {}) for unit in by_unit(state.ships)},
        score(state),
    )
    return Fleets(units, points, state.setup, rows, state.blasts, acting, state.active)


def _redraw(
    state: State, last: Fleets, changed: list[tuple[Ship, Ship]], new_stage: bool
) -> tuple[dict[str, Part], tuple[int, int]] | None:
    """The units and the score, given each changed ship as it was and is. None to start afresh."""
    stale, shifted, hurt = list[Ship](), list[Ship](), False
    for was, ship in changed:
        if was.unit != ship.unit or was.holding != ship.holding:
            return None
        stale.append(ship)
        hurt |= was.damage != ship.damage or was.fate != ship.fate
        if was.x != ship.x or was.y != ship.y or was.fate != ship.fate:
            shifted += was, ship
    if shifted or last.blasts is not state.blasts:
        stale += blasts.disturbed(state, last.blasts, shifted)
    keys = {ship.unit for ship in stale}
    if last.active != state.active:
        keys |= {last.active, state.active}
    if new_stage:
        keys |= {ship.unit for ship in state.ships if "moved" in ship.done or "fired" in ship.done}
    units = last.units.copy()
    for key in keys & units.keys():
        kept = units[key].copy()
        for ship in stale:
            kept.pop(ship.id, None)
        units[key] = _unit(state, [ship for ship in state.ships if ship.unit == key], kept)
    return units, score(state) if hurt else last.score


def _unit(state: State, ships: list[Ship], kept: Part) -> Part:
    first, deed = ships[0], _SPENDS.get(state.stage)
    count, cost, spent = 0, 0, first.seat == state.seat
    cards, marks, pieces = dict[str, None](), dict[Tag, None](), dict[str, Entity]()
    for ship in ships:
        cards[f"card:{ship.kind}"] = None
        if ship.fate in ("active", "reserve"):
            count, cost = count + 1, cost + state.profile(ship).cost
            spent &= deed in ship.done
            marks |= _orders(ship.order, ship.control, "leaving" in ship.done)
        if ship.fate in ("active", "hulk", "blazing"):
            pieces[ship.id] = kept.get(ship.id) or _piece(state, ship)
    spent, active = spent and count > 0, first.unit == state.active
    group = Group(first.seat, first.unit_name, count, cost, (*cards,), spent, active, (*marks,))
    return {first.unit: group, **pieces}


@cache
def _orders(order: Order, control: str, leaving: bool) -> dict[Tag, None]:
    flags = [
        (Tag(ORDERS[order].name, ORDERS[order].rule), order),
        (Tag("on instinct", control), control not in ("", FREE)),
        (Tag("disengaging", "F-DIS-1"), leaving),
    ]
    return {tag: None for tag, shown in flags if shown}


def _piece(state: State, ship: Ship) -> Piece:
    profile, active = state.profile(ship), ship.active
    if profile.traits.holofield:
        ring, ring_up, ring_full = "holofield", int(has_holofield(state, ship)), 1
    else:
        ring = "spores" if profile.traits.spores else "shields"
        ring_up, ring_full = shields_up(state, ship), profile.shields
    return Piece(
        ship.seat,
        ship.unit,
        f"card:{ship.kind}",
        ship.x,
        ship.y,
        ship.radius,
        ship.facing,
        hits_left(state, ship),
        profile.hits,
        leader=profile.commander is not None and active,
        marks=_conditions(state, ship) if active else _wreck(state, ship),
        ring=ring,
        ring_up=ring_up,
        ring_full=ring_full * active,
        notes=_notes(state, ship) if active else (),
    )


def _wreck(state: State, ship: Ship) -> tuple[Tag, ...]:
    tables = tables_of(state, ship)
    row = next(row for row in tables.catastrophes if row.fate == ship.fate)
    return (Tag(row.name.lower(), tables.catastrophe_rule),)


def _conditions(state: State, ship: Ship) -> tuple[Tag, ...]:
    tags = []
    for effect in dict.fromkeys(ship.criticals):
        tables, count = tables_of(state, ship), ship.criticals.count(effect)
        name = tables.carried(effect).name.lower() + f" ×{count}" * (count > 1)
        tags.append(Tag(name, tables.critical_rule))
    if is_crippled(state, ship):
        tags.append(Tag("crippled", "F-TCR-1" if state.traits(ship).spores else "F-DMG-3"))
    if ship.cowed_until:
        tags.append(Tag("terrified", "F-NEC-8"))
    if ship.id in [other.holding for other in state.ships]:
        tags.append(Tag("held", "F-CLW-3"))
    if ship.holding:
        tags.append(Tag("holding", "F-CLW-2"))
    if ship.boarding:
        tags.append(Tag("locked", "F-BRD-7") if ship.locked else Tag("boarding", "F-BRD-1"))
    if "astray" in ship.done:
        tags.append(Tag("astray", "F-SQN-3"))
    return tuple(tags)


def _notes(state: State, ship: Ship) -> tuple[Tag, ...]:
    profile, tags = state.profile(ship), []
    if ship.leadership != profile.leadership:
        tags.append(Tag(f"Ld {ship.leadership}", "F-LD-1"))
    if ship.shaken:
        tags.append(Tag(f"−{ship.shaken} Ld", "F-LD-7"))
    if ship.empty:
        empty = [profile.weapons[index].kind for index in ship.empty]
        tags += [Tag("tubes empty", "F-OD-1")] * ("torpedoes" in empty)
        tags += [Tag("bays empty", "F-OD-1")] * ("bays" in empty)
    return tuple(tags)
