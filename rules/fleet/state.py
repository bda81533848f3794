"""A fleet battle. Changing a stored shape needs a migration in system.py."""

from typing import Literal

from msgspec import Struct
from msgspec.structs import replace

from rules.fleet.lengths import CM, CRAFT_RADIUS, SALVO_RADIUS, UNDER_WAY
from rules.fleet.phenomena.sky import Sky
from rules.fleet.profiles import Craft, CraftKind, Traits
from rules.fleet.profiles import Ship as Profile
from rules.kernel.beats import Result
from rules.kernel.interning import intern_fields
from rules.kernel.table import Table

Scenario = Literal["fleet-engagement", "cruiser-clash"]
Stage = Literal[
    "opening",
    "deployment",
    "start",
    "movement",
    "shooting",
    "launching",
    "ordnance",
    "second move",
    "claws",
    "boarding",
    "teleports",
    "repairs",
    "fires",
    "clearing",
]
Fate = Literal["reserve", "active", "hulk", "blazing", "destroyed", "disengaged"]
Order = Literal["", "full-ahead", "new-heading", "retros", "lock-on", "reload", "brace"]

# What a ship has done, or has had done to it, in the present turn.
Deed = Literal[
    "astray",  # it began the turn cut off from its squadron (F-SQN-3)
    "ordered",  # the moment for an order has passed
    "moved",
    "leaving",  # it will test to disengage
    "silenced",  # it may neither shoot nor launch
    "unheeded",  # it has failed a synapse check (F-SYN-3)
    "tentacles",
    "claws",
    "fired",
    "shot",  # it did fire or launch, and did not merely hold its fire (F-ELD-8)
    "flinched",  # it failed a test to pick its target, and must fire at the nearest (F-TGT-1)
    "nova",
    "pulse",
    "sepulchre",
    "portal",  # once for each that it has used
    "sails again",  # its second move has begun (F-ELD-2)
    "crushed",
    "fought",
    "teleported",
    "mended",
    "burned",
]


class Ship(Struct, array_like=True, eq=False):
    id: str
    seat: int
    name: str
    unit: str
    unit_name: str
    kind: int  # its profile's index in the setup
    radius: int
    fate: Fate = "reserve"
    x: int = 0
    y: int = 0
    facing: int = 0
    leadership: int = 0
    damage: int = 0
    criticals: tuple[str, ...] = ()
    order: Order = ""
    braced_until: int = 0  # the turn at whose end it stops bracing
    surge: int = 0  # what All Ahead Full added to its move
    ramming: str = ""
    control: str = ""  # FREE, or the id of the instinct that it follows
    travelled: int = UNDER_WAY  # in its last move
    empty: tuple[int, ...] = ()  # the indices of weapons that need reloading
    holding: str = ""  # the ship in its claws
    boarding: str = ""
    locked: bool = False  # its boarding action was tied (F-BRD-7)
    turrets: tuple[str, ...] = ()  # the phase in which they last fired, and at what (F-TUR-2)
    done: tuple[Deed, ...] = ()
    shaken: int = 0  # the Ld that it has lost for good (F-NEC-8, F-NEC-9)
    cowed_until: int = 0  # the last turn in which it can take no order (F-NEC-8)

    @property
    def active(self) -> bool:
        return self.fate == "active"

    @property
    def wrecked(self) -> bool:
        return self.fate in ("hulk", "blazing")


FREE = "free"

Unit = list[Ship]  # the working ships of one squadron, or a lone ship


class Flight(Struct, frozen=True, array_like=True, cache_hash=True):
    """A salvo of torpedoes, or a wave of one or more attack craft."""

    id: str
    seat: int
    craft: tuple[Craft, ...]  # one for each marker
    strength: int = 0  # of a salvo
    x: int = 0
    y: int = 0
    facing: int = 0
    launcher: str = ""
    launched: int = 0  # in which turn
    rests: int = 0  # the last turn in whose Ordnance phase it may not move
    patrol: str = ""  # the ship that it guards (F-CAP-1)
    spares: tuple[tuple[str, int], ...] = ()  # ships that it passes by, each until a turn's end
    worn: str = ""  # the phase in which its fighters used their save (F-AC-11)

    @property
    def radius(self) -> int:
        return SALVO_RADIUS if self.strength else round(CRAFT_RADIUS * len(self.craft) ** 0.5)

    @property
    def speed(self) -> int:
        return min([craft.speed for craft in self.craft]) * CM

    def count(self, kind: CraftKind) -> int:
        return [craft.kind for craft in self.craft].count(kind)


Body = Ship | Flight


class Blast(Struct, frozen=True, array_like=True, gc=False):
    id: str
    x: int
    y: int


class Blasts(Struct, frozen=True, array_like=True, cache_hash=True):
    """Hashed once, since contacts with them are cached by value."""

    markers: tuple[Blast, ...] = ()


class Division(Struct, frozen=True, array_like=True):
    """A part of a seat's deployment zone."""

    seat: int
    left: int
    top: int
    right: int
    bottom: int
    heading: int

    def holds(self, x: int, y: int) -> bool:
        return self.left <= x <= self.right and self.top <= y <= self.bottom


class Sequel(Struct, frozen=True, array_like=True):
    """Something that damage has set off, to be resolved once the attack is over."""

    kind: Literal["catastrophe", "burst"]
    ship: str


class Setup(Struct, frozen=True, cache_hash=True):
    """What never changes during a game."""

    scenario: Scenario
    rounds: int
    width: int
    height: int
    forces: tuple[str, str] = ("", "")
    profiles: tuple[Profile, ...] = ()
    craft: tuple[Craft, ...] = ()
    sky: Sky = Sky()

    def __post_init__(self) -> None:
        intern_fields(self, "profiles", "craft", "sky")


class State(Struct):
    setup: Setup
    ships: list[Ship]
    flights: dict[str, Flight] = {}
    reserve: tuple[Flight, ...] = ()  # bought ordnance that is not yet deployed
    blasts: Blasts = Blasts()
    divisions: tuple[Division, ...] = ()
    near_seat: int = 0
    stage: Stage = "opening"
    turn: int = 0  # each player's counts as one
    seat: int = 0  # whose turn it is
    active: str = ""  # the unit or flight that has been picked to act
    lead: tuple[tuple[int, int], ...] = ()  # the course for its squadron to follow
    unattended: tuple[int, ...] = ()  # seats that left the rest of this stage to the server
    orders_failed: bool = False  # F-LD-6
    rerolls: list[int] = []
    imperatives: list[int] = []
    unbraced: dict[str, float] = {}  # by unit and attacker: the threat that it did not brace for
    sequels: tuple[Sequel, ...] = ()
    serial: int = 0
    result: Result | None = None
    lead_dares: bool = False  # the `lead` enters a hazard, so its squadron need not shun them
    sunward: int | None = None  # the heading toward that edge, if it matters
    flared: int = 0  # the turn of the solar flare
    radiation: int = 0  # the Ld that ships lose in this turn
    crossings: dict[str, int] = {}  # how each unit's tests of navigation went in this turn

    def clone(self) -> "State":
        return replace(
            self,
            ships=list(map(replace, self.ships)),
            flights=self.flights.copy(),
            rerolls=self.rerolls.copy(),
            imperatives=self.imperatives.copy(),
            unbraced=self.unbraced.copy(),
            crossings=self.crossings.copy(),
        )

    @property
    def phase(self) -> str:
        return f"{self.turn}:{self.stage}"

    def profile(self, ship: Ship) -> Profile:
        return self.setup.profiles[ship.kind]

    def traits(self, ship: Ship) -> Traits:
        return self.setup.profiles[ship.kind].traits

    def ship(self, ship_id: str) -> Ship:
        return next(ship for ship in self.ships if ship.id == ship_id)

    def side(self, seat: int) -> list[Ship]:
        """A seat's working ships."""
        return [ship for ship in self.ships if ship.fate == "active" and ship.seat == seat]

    def afloat(self) -> list[Ship]:
        """Every ship with a base on the table, hulks included."""
        return [ship for ship in self.ships if ship.fate in ("active", "hulk", "blazing")]

    def unit(self, unit_id: str) -> Unit:
        return [ship for ship in self.ships if ship.unit == unit_id and ship.fate == "active"]

    def units(self, seat: int) -> list[Unit]:
        return by_unit(self.side(seat))

    def new_id(self, prefix: str) -> str:
        self.serial += 1
        return f"{prefix}{self.serial}"


Play = Table[State]


def by_unit(ships: list[Ship]) -> list[Unit]:
    units: dict[str, Unit] = {}
    for ship in ships:
        units.setdefault(ship.unit, []).append(ship)
    return list(units.values())


def note(ships: list[Ship], deed: Deed) -> None:
    for ship in ships:
        if deed not in ship.done:
            ship.done += (deed,)
