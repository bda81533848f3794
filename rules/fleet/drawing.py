"""The state as a scene. Each part is cached by value, so an unchanged one costs little."""

from collections import Counter
from functools import lru_cache
from typing import Any

from msgspec.structs import astuple

from rules.fleet import scenarios
from rules.fleet.cards import card, craft_card
from rules.fleet.condition import has_holofield, hits_left, is_crippled, shields_up
from rules.fleet.damage.tables import tables_of
from rules.fleet.lengths import BLAST_RADIUS, CM
from rules.fleet.orders import ORDERS
from rules.fleet.ordnance.aiming import track
from rules.fleet.ordnance.piloting import card_id
from rules.fleet.phenomena.charts import draw_sky
from rules.fleet.scoring import score
from rules.fleet.state import FREE, Blasts, Division, Flight, Setup, Ship, Stage, State
from rules.fleet.words import flight_name
from rules.kernel.scene import Area, Board, Entity, Group, Layer, Marker, Piece, Status, Tag

Part = dict[str, Entity]
Fields = tuple[Any, ...]  # a ship's, since a ship itself changes and cannot be a key

_PHASES: dict[Stage, str] = {
    "start": "Movement",
    "movement": "Movement",
    "shooting": "Shooting",
    "launching": "Shooting",
    "ordnance": "Ordnance",
    "second move": "Second move",
}


def draw(state: State, seat: int | None) -> Layer:
    if seat is not None:
        return ()  # the one secret, a formation, is never in the state
    setup, units = state.setup, dict[str, list[Fields]]()
    for ship in state.ships:
        units.setdefault(ship.unit, []).append(astuple(ship))
    clouded = _shields(
        setup,
        state.blasts,
        tuple(
            [(s.fate, s.x, s.y, s.damage, s.criticals, s.kind, s.radius, s.id) for s in state.ships]
        ),
    )
    held = tuple([ship.holding for ship in state.ships if ship.holding])
    stage = state.stage if state.stage in ("movement", "shooting", "second move") else None
    losses = tuple([(s.seat, s.unit, s.kind, s.fate, s.damage) for s in state.ships])
    parts = [
        draw_setup(setup),
        draw_sky(setup, state.sunward),
        _zones(setup, state.divisions),
        _status(setup, _phase(state), losses, state.near_seat),
        _blasts(state.blasts),
    ]
    for key, members in units.items():
        rings = tuple([clouded.get(fields[0], 0) for fields in members])
        acting = stage if members[0][1] == state.seat else None
        parts.append(_unit(setup, tuple(members), rings, held, acting, key == state.active))
    parts += [
        _flight(setup, flight, flight.id == state.active, True) for flight in state.flights.values()
    ]
    return parts + [_flight(setup, flight, False, False) for flight in state.reserve]


def _phase(state: State) -> str:
    if not state.turn:
        return "Deployment"
    parts = [
        f"Round {(state.turn + 1) // 2} of {state.setup.rounds}",
        _PHASES.get(state.stage, "End"),
    ]
    return " · ".join(parts + [f"−{state.radiation} Ld"] * bool(state.radiation))


@lru_cache(maxsize=1024)
def draw_setup(setup: Setup) -> Part:
    title = " · ".join(filter(None, (scenarios.NAMES[setup.scenario], setup.sky.name)))
    part: Part = {
        "board": Board(setup.width, setup.height, CM, " cm", 15 * CM, "space", title, setup.forces)
    }
    part |= {f"card:{kind}": card(profile) for kind, profile in enumerate(setup.profiles)}
    return part | {
        f"card:craft:{kind}": craft_card(craft) for kind, craft in enumerate(setup.craft)
    }


@lru_cache(maxsize=256)
def _zones(setup: Setup, divisions: tuple[Division, ...]) -> Part:
    rule = "F-CC-2" if setup.scenario == "cruiser-clash" else "F-FE-3"
    note = "A unit deploys with every stem in one zone, on that zone's heading."
    return {
        f"zone:{index}": Area(
            scenarios.outline(each), "zone", "Deployment zone", note, rule, each.seat
        )
        for index, each in enumerate(divisions)
    }


@lru_cache(maxsize=1024)
def _status(setup: Setup, phase: str, losses: tuple[Fields, ...], near_seat: int) -> Part:
    ships = [
        Ship("", seat, "", unit, "", kind, 0, fate, damage=damage)
        for seat, unit, kind, fate, damage in losses
    ]
    return {"status": Status(phase, score(State(setup, ships)), near_seat)}


@lru_cache(maxsize=256)
def _blasts(blasts: Blasts) -> Part:
    return {
        m.id: Marker(m.x, m.y, BLAST_RADIUS, "blast", "Blast marker", 0, "F-BM-8")
        for m in blasts.markers
    }


@lru_cache(maxsize=256)
def _shields(setup: Setup, blasts: Blasts, rows: tuple[Fields, ...]) -> dict[str, int]:
    ships = [
        Ship(key, 0, "", "", "", kind, radius, fate, x, y, damage=damage, criticals=criticals)
        for fate, x, y, damage, criticals, kind, radius, key in rows
    ]
    state = State(setup, ships, blasts=blasts)
    return {ship.id: shields_up(state, ship) for ship in ships}


@lru_cache(maxsize=4096)
def _unit(
    setup: Setup,
    members: tuple[Fields, ...],
    rings: tuple[int, ...],
    held: tuple[str, ...],
    acting: Stage | None,
    active: bool,
) -> Part:
    state = State(setup, [Ship(*fields) for fields in members])
    first = state.ships[0]
    present = [ship for ship in state.ships if ship.fate in ("active", "reserve")]
    deed = "fired" if acting == "shooting" else "moved"
    spent = bool(acting and present) and all(deed in ship.done for ship in present)
    cost = sum([state.profile(ship).cost for ship in present])
    cards = tuple(dict.fromkeys([f"card:{ship.kind}" for ship in state.ships]))
    marks = tuple(dict.fromkeys([tag for ship in present for tag in _orders(ship)]))
    part: Part = {
        first.unit: Group(
            first.seat, first.unit_name, len(present), cost, cards, spent, active, marks
        )
    }
    for ship, ring_up in zip(state.ships, rings, strict=True):
        if ship.active or ship.wrecked:
            part[ship.id] = _piece(state, ship, ring_up, ship.id in held)
    return part


def _orders(ship: Ship) -> list[Tag]:
    terms = ORDERS[ship.order]
    flags = [
        (Tag(terms.name, terms.rule), ship.order),
        (Tag("on instinct", ship.control), ship.control not in ("", FREE)),
        (Tag("disengaging", "F-DIS-1"), "leaving" in ship.done),
    ]
    return [tag for tag, shown in flags if shown]


def _piece(state: State, ship: Ship, ring_up: int, held: bool) -> Piece:
    profile = state.profile(ship)
    ring, ring_full = "spores" if profile.traits.spores else "shields", profile.shields
    if profile.traits.holofield:
        ring, ring_up, ring_full = "holofield", int(has_holofield(state, ship)), 1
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
        leader=profile.commander is not None and ship.active,
        marks=_conditions(state, ship, held),
        ring=ring,
        ring_up=ring_up,
        ring_full=ring_full * ship.active,
        notes=_notes(state, ship),
    )


def _conditions(state: State, ship: Ship, held: bool) -> tuple[Tag, ...]:
    tables = tables_of(state, ship)
    if ship.wrecked:
        row = next(row for row in tables.catastrophes if row.fate == ship.fate)
        return (Tag(row.name.lower(), tables.catastrophe_rule),)
    criticals = [
        Tag(tables.carried(effect).name.lower() + f" ×{count}" * (count > 1), tables.critical_rule)
        for effect, count in Counter(ship.criticals).items()
    ]
    crippled = Tag("crippled", "F-TCR-1" if state.traits(ship).spores else "F-DMG-3")
    flags = [
        (crippled, is_crippled(state, ship)),
        (Tag("terrified", "F-NEC-8"), ship.cowed_until),
        (Tag("held", "F-CLW-3"), held),
        (Tag("holding", "F-CLW-2"), ship.holding),
        (Tag("locked", "F-BRD-7") if ship.locked else Tag("boarding", "F-BRD-1"), ship.boarding),
        (Tag("astray", "F-SQN-3"), "astray" in ship.done),
    ]
    return (*criticals, *[tag for tag, shown in flags if shown])


def _notes(state: State, ship: Ship) -> tuple[Tag, ...]:
    profile = state.profile(ship)
    empty = [profile.weapons[index].kind for index in ship.empty]
    flags = [
        (Tag(f"Ld {ship.leadership}", "F-LD-1"), ship.leadership != profile.leadership),
        (Tag(f"−{ship.shaken} Ld", "F-LD-7"), ship.shaken),
        (Tag("tubes empty", "F-OD-1"), "torpedoes" in empty),
        (Tag("bays empty", "F-OD-1"), "bays" in empty),
    ]
    return tuple([tag for tag, shown in flags if shown and ship.active])


@lru_cache(maxsize=4096)
def _flight(setup: Setup, flight: Flight, active: bool, deployed: bool) -> Part:
    state, count, key = State(setup, []), flight.strength or len(flight.craft), f"wave:{flight.id}"
    face, marks = card_id(state, flight), (Tag("on patrol", "F-CAP-1"),) * bool(flight.patrol)
    cards = tuple(
        dict.fromkeys([f"card:craft:{setup.craft.index(craft)}" for craft in flight.craft])
    )
    part: Part = {
        key: Group(flight.seat, flight_name(flight), 1, 0, cards, False, active, marks, True)
    }
    if deployed:
        where = (flight.x, flight.y, flight.radius, flight.facing)
        ahead = track(state, flight) if flight.strength else ()
        part[flight.id] = Piece(flight.seat, key, face, *where, count, count, track=ahead)
    return part
