"""The state as a scene."""

from functools import lru_cache
from typing import Any, Self

from msgspec.structs import astuple

from rules.kernel.drawing import Drawing
from rules.kernel.scene import Area, Board, Entity, Group, Layer, Marker, Piece, Status, Tag
from rules.void import scenarios
from rules.void.bodies import Models, engaged_units, is_split
from rules.void.cards import card
from rules.void.lengths import PORTAL_RADIUS
from rules.void.powers.portal import EXIT_REACH
from rules.void.powers.shell import dome
from rules.void.rulings import RULINGS, TerrainRulings
from rules.void.state import Model, Portal, Setup, State, Unit
from rules.void.terrain import INCH
from rules.void.zones import Surround, edge_zone, zone

Part = dict[str, Entity]

_HOLD = Tag("on hold", "V-HLD-1")
_SUPPRESSED = Tag("suppressed", "V-SHT-7")
_PANICKED = Tag("panicked", "V-MOR-3")
_ENGAGED = Tag("engaged", "V-ASL-3")
_SPLIT = Tag("split", "V-MOV-5")
_SHELL = Tag("shell", "V-PWR-7")
_CORRODING = Tag("corroding", "V-ABL-1")
_LEADER = Tag("force Leader", "V-LST-10")
_INSIDE = "Each base deploys wholly inside."
_NOTHING: Part = {}


def draw(state: State, seat: int | None) -> Layer:
    return _Battlefield(state) if seat is None else ()  # Void has no secrets


class _Battlefield(Drawing[State]):
    models: list[Models]
    engaged: frozenset[str]

    def compose(self, state: State, last: Self | None) -> None:
        setup, self.models = state.setup, [unit.models for unit in state.units]
        self.engaged = last.engaged if last and last.models == self.models else engaged_units(state)
        self.paint("setup", draw_setup, setup)
        self.append(_zones(setup, state.south_seat) if state.turn == 0 else _NOTHING)
        self.paint("status", _status, state.turn, scenarios.score(state), state.south_seat or 0)
        self.paint("portals", _portals, state.portals)
        for unit in state.units:
            key = unit.id
            self.paint(key, _unit, setup, astuple(unit), key in self.engaged, key == state.active)


@lru_cache(maxsize=1024)
def draw_setup(setup: Setup) -> Part:
    layout = setup.layout
    title = f"{scenarios.NAMES[setup.scenario]} · {layout.name}"
    board = Board(layout.width, layout.height, INCH, "″", 6 * INCH, "ground", title, setup.forces)
    part: Part = {"board": board}
    for index, piece in enumerate(layout.terrain):
        rules = RULINGS.terrain[piece.kind]
        part[f"terrain:{index}"] = Area(
            piece.outline, piece.kind, rules.name, _note(rules), "V-TAB-4"
        )
    for index, (x, y) in enumerate(scenarios.objectives(setup)):
        if setup.scenario == "tower":
            outline = Surround(scenarios.tower(setup), scenarios.OBJECTIVE_REACH).outlines()[0]
            part["tower"] = Area(outline, "zone", "The Tower", "Models here contest it.", "V-SCN-4")
        else:
            reach = scenarios.OBJECTIVE_REACH
            part[f"objective:{index}"] = Marker(
                x, y, INCH // 2, "objective", "Objective", reach, "V-SCN-3"
            )
    return part | {f"card:{kind}": card(profile) for kind, profile in enumerate(setup.profiles)}


def _note(rules: TerrainRulings) -> str:
    movement = RULINGS.movement
    going = {
        "rough": f"Rough: each inch costs {movement.rough_cost:g}.",
        "hurdle": f"Costs {movement.hurdle_cost:g}″ to cross.",
        "impassable": "Impassable.",
    }[rules.going]
    height = f" {rules.height:g}″ high." if rules.height else ""
    if rules.cover is None:
        return f"{going}{height} No cover."
    return (
        f"{going}{height} {rules.cover.title()} cover, {RULINGS.sight.cover_saves[rules.cover]}+."
    )


@lru_cache(maxsize=256)
def _zones(setup: Setup, south_seat: int | None) -> Part:
    if setup.scenario == "tower":
        return {
            f"zone:{seat}:{index}": Area(
                outline, "zone", "Deployment zone", _INSIDE, "V-SCN-4", seat
            )
            for seat in (0, 1)
            for index, outline in enumerate(zone(setup, south_seat, seat).outlines())
        }
    owners = (None, None) if south_seat is None else (south_seat, 1 - south_seat)
    return {
        f"zone:{edge}": Area(
            edge_zone(setup, south=edge == "south").outlines()[0],
            "zone",
            f"{edge.title()} edge",
            note=_INSIDE,
            rule="V-SCN-1",
            seat=seat,
        )
        for edge, seat in zip(("south", "north"), owners, strict=True)
    }


def _status(turn: int, score: tuple[int, int], near_seat: int) -> Part:
    phase = f"Turn {turn} of {RULINGS.scenarios.turns}" if turn else "Deployment"
    return {"status": Status(phase, score, near_seat)}


def _portals(portals: tuple[Portal, ...]) -> Part:
    return {
        f"portal:{phazon}": Marker(
            x, y, PORTAL_RADIUS, "portal", "Portal", EXIT_REACH, "V-PWR-4", seat
        )
        for phazon, seat, x, y in [(p.phazon, p.seat, p.x, p.y) for p in portals]
    }


def _unit(setup: Setup, fields: tuple[Any, ...], engaged: bool, active: bool) -> Part:
    """It takes the unit's fields, since a unit itself changes and cannot be remembered."""
    unit = Unit(*fields)
    if unit.host:
        return _NOTHING
    state = State(setup, [unit])
    present = unit.models or unit.reserve
    cost = sum([state.profile(model).cost for model in present])
    kinds = dict.fromkeys([*unit.kinds, *[model.kind for model in present]])
    cards = tuple([f"card:{kind}" for kind in kinds])
    marks = _marks(state, unit, engaged) if unit.models else ()
    group = Group(unit.seat, unit.name, len(present), cost, cards, unit.activated, active, marks)
    part: Part = {unit.id: group}
    if _SHELL in marks:
        shell = Marker(*dome(unit.models), "shell", "Power Shell", 0, "V-PWR-7", unit.seat)
        part[f"shell:{unit.id}"] = shell
    return part | _pieces(setup, unit.id, unit.seat, unit.models)


def _marks(state: State, unit: Unit, engaged: bool) -> tuple[Tag, ...]:
    flags = [
        (_HOLD, unit.hold),
        (_SUPPRESSED, unit.suppressed),
        (_PANICKED, unit.panicked),
        (_SHELL, bool(unit.shell)),
        (_ENGAGED, engaged),
        (_SPLIT, not engaged and is_split(state, unit)),
    ]
    return tuple([tag for tag, shown in flags if shown])


@lru_cache(maxsize=1024)
def _pieces(setup: Setup, group: str, seat: int, models: Models) -> Part:
    return {model.id: _piece(setup, group, seat, model) for model in models}


def _piece(setup: Setup, group: str, seat: int, model: Model) -> Piece:
    profile = setup.profiles[model.kind]
    leader = profile.role == "leader" or model.home != group
    marks = (_CORRODING,) * model.corroding + (_LEADER,) * (
        model.leads and profile.role != "trooper"
    )
    where = (model.x, model.y, model.radius, model.facing)
    health = (profile.wounds - model.hurt, profile.wounds)
    return Piece(seat, group, f"card:{model.kind}", *where, *health, leader, marks)
