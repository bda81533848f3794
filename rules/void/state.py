"""A game of Void. Changing a stored shape needs a migration in system.py."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.kernel.beats import Result
from rules.kernel.interning import intern_fields
from rules.kernel.table import Table
from rules.void.profiles import Profile
from rules.void.terrain import Layout

Scenario = Literal["annihilation", "seize-ground", "tower"]


class Model(Struct, frozen=True, array_like=True, cache_hash=True, gc=False):
    """Frozen, so that geometry can be cached by value."""

    id: str
    home: str  # its own unit, even while it has joined another
    kind: int  # its profile's index in the setup
    size: int
    radius: int
    leads: bool = False  # V-LST-8
    x: int = 0
    y: int = 0
    facing: int = 0
    hurt: int = 0
    corroding: bool = False
    acted: bool = False  # it has acted this turn, though the unit that it is now in has not


class Unit(Struct, array_like=True, eq=False):
    id: str
    seat: int
    name: str
    kinds: tuple[int, ...]
    squad: bool
    models: tuple[Model, ...] = ()
    reserve: tuple[Model, ...] = ()  # not yet deployed
    activated: bool = False
    hold: bool = False
    suppressed: bool = False
    panicked: bool = False
    infiltrated: bool = False
    host: str = ""  # the squad that holds this individual's model
    shell: str = ""  # the Phazon that keeps a Power Shell round it
    cascaded: int | None = None  # the turn of its last Bioelectric Cascade


class Portal(Struct, frozen=True, array_like=True):
    phazon: str
    seat: int
    x: int
    y: int


class Setup(Struct, frozen=True, cache_hash=True):
    """What never changes during a game."""

    scenario: Scenario
    points: int
    attacker: int  # in the Tower
    forces: tuple[str, str]
    layout: Layout
    profiles: tuple[Profile, ...]

    def __post_init__(self) -> None:
        intern_fields(self, "layout", "profiles")


class State(Struct):
    setup: Setup
    units: list[Unit]
    stage: Literal["edges", "deployment", "markers", "activations"] = "edges"
    turn: int = 0
    next_seat: int = 0
    south_seat: int | None = None  # whose edge is at the greatest y
    active: str = ""
    unattended: tuple[int, ...] = ()  # seats that left the rest of this stage to the server
    ambush: bool = False  # V-ABL-9: the next unit activated must be an infiltrator
    losses: tuple[int, int] = (0, 0)  # the cost of each seat's lost models
    ground_points: tuple[int, int] = (0, 0)  # V-SCN-3
    portals: tuple[Portal, ...] = ()
    spawned: int = 0
    result: Result | None = None

    def clone(self) -> "State":
        return replace(self, units=list(map(replace, self.units)))

    def profile(self, model: Model) -> Profile:
        return self.setup.profiles[model.kind]

    def unit(self, unit_id: str) -> Unit:
        return next(unit for unit in self.units if unit.id == unit_id)

    def side(self, seat: int) -> list[Unit]:
        """A seat's units that are on the table."""
        return [unit for unit in self.units if unit.seat == seat and unit.models]

    def enemies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units if other.seat != unit.seat and other.models]

    def friends(self, unit: Unit) -> list[Unit]:
        return [other for other in self.side(unit.seat) if other is not unit]

    def locate(self, model_id: str) -> tuple[Unit, Model] | None:
        for unit in self.units:
            for model in unit.models:
                if model.id == model_id:
                    return unit, model
        return None


Play = Table[State]


def plus(totals: tuple[int, int], seat: int, amount: int) -> tuple[int, int]:
    return (totals[0], totals[1] + amount) if seat else (totals[0] + amount, totals[1])
