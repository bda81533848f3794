"""The formats of data/ships/*.toml, each a `Yard`, and data/lists/*.toml, each a `Book`."""

from typing import Any, Literal

from msgspec import field

from rules.armies.roster import MAX_POINTS, Row
from rules.fleet.profiles import CraftKind, Data, ShipType

# Some of a struct's fields, to lay over the rest.
Fields = dict[str, Any]


class Refit(Data, frozen=True, kw_only=True):
    """An option of a ship. One that only buys a weapon may leave its name and note to be derived.

    A mount is `at` a location or "sides", and names a `weapon` of the yard. Its `arcs` are letters,
    and its other fields are those of a `Weapon`.
    """

    name: str = ""
    aliases: tuple[str, ...] = ()
    cost: int
    note: str = ""
    group: str = ""
    replaces: tuple[str, ...] = ()  # the mounts that it removes, such as "prow torpedoes"
    mounts: tuple[Fields, ...] = ()
    adds: dict[str, int] = {}  # to the ship's figures
    traits: Fields = {}
    flag_traits: Fields = {}  # only on the flagship
    leadership: int = 0
    large_base: bool = False
    rerolls: int = 0
    whole_squadron: bool = False  # all of its class take it, and are most of the squadron


class Evolution(Refit, frozen=True, kw_only=True):
    rule: str
    limits: dict[str, int] = {}  # by class


class Group(Data, frozen=True, kw_only=True):
    name: str
    least: int = 0
    most: int


class Hull(Data, frozen=True, kw_only=True):
    name: str
    aliases: tuple[str, ...] = ()
    note: str
    grade: str
    type: ShipType
    friendly_rule: str = ""  # one that keeps it out of tournaments
    cost: int
    hits: int
    speed: int
    turn: int
    shields: int
    armour: int
    front_armour: int = 0  # if it differs
    turrets: int
    leadership: int = 0
    traits: Fields = {}
    mounts: tuple[Fields, ...] = ()
    groups: tuple[Group, ...] = ()
    options: tuple[Refit, ...] = field(name="option", default=())


class Yard(Data, frozen=True, kw_only=True):
    """One race's ships, which several lists may draw on."""

    source: str
    option_rule: str
    damage_tables: str = "standard"
    traits: Fields = {}
    craft: dict[CraftKind, Fields] = {}
    evolutions: tuple[Evolution, ...] = field(name="evolution", default=())
    weapons: dict[str, Fields] = field(name="weapon")  # a `note` may hold {} for its figures
    hulls: tuple[Hull, ...] = field(name="ship")


class Rank(Data, frozen=True, kw_only=True):
    """A kind of commander."""

    name: str
    aliases: tuple[str, ...] = ()
    rule: str
    prices: dict[int, int] = {}  # by Ld
    cost: int = 0  # of one who has no Ld of his own,
    bonus: int = 0  # but adds this to his ship's
    rerolls: int = 0
    flag: bool = True
    marks: int = 0  # how many he may bear
    on_dearest: bool = False


class Extra(Data, frozen=True, kw_only=True):
    """A row that is not a ship."""

    name: str
    aliases: tuple[str, ...] = ()
    note: str
    slot: str
    rule: str
    prices: tuple[int, ...]  # of the first, the second and so on; the last price repeats
    gives: Literal["reroll", "imperative"] | CraftKind
    strength: int = 0


class Quota(Data, frozen=True, kw_only=True):
    """From `least` to `most` of a class, slot or rank: in all, or for every `per` of those in `of`.

    With none of those, it allows none, unless it `lapses`.
    """

    rule: str
    counts: str
    least: int = 0
    most: int | None = None
    percent: int = 0  # of the points limit, which they may cost
    per: int = 1
    of: tuple[str, ...] = ()
    first_at_once: bool = False  # a single one of those earns the first allowance
    lapses: bool = False
    per_points: int = 0  # its allowance is for each full so many points of the limit,
    of_the_rest: bool = False  # or of the fleet's other ships,
    at_most: int = MAX_POINTS  # up to this many


class Ration(Data, frozen=True, kw_only=True):
    """At most `most` ships with an option: in all, or per `per_points` of the limit or part."""

    rule: str
    option: str
    most: int
    per_points: int = 0


class Squadrons(Data, frozen=True, kw_only=True):
    rule: str = "F-SQN-1"
    least: int = 2
    most: int = 6
    capital_ships: bool = True


class Only(Data, frozen=True):
    rule: str
    ships: tuple[str, ...]


class Starter(Data, frozen=True):
    name: str
    points: int
    units: tuple[Row, ...] = field(name="unit")


class Clash(Data, frozen=True):
    names: tuple[str, ...] = ()  # of its starters with one ship, with two and so on
    units: tuple[Row, ...] = field(name="unit", default=())
    guest: str = ""  # the ship that may take the fourth cruiser's place (F-CC-6)


class Book(Data, frozen=True, kw_only=True):
    name: str
    blurb: str
    yard: str
    only: Only | None = None
    attack_rating: int
    traits: Fields = {}
    rerolls: int = 0  # free ones
    commander_above: int = 0  # F-FLT-1
    squadrons: Squadrons = Squadrons()
    ranks: tuple[Rank, ...] = field(name="commander", default=())
    marks: tuple[Refit, ...] = field(name="mark", default=())
    extras: tuple[Extra, ...] = field(name="extra", default=())
    quotas: tuple[Quota, ...] = field(name="quota", default=())
    rations: tuple[Ration, ...] = field(name="ration", default=())
    starters: dict[str, Starter] = field(name="starter")
    clash: Clash = Clash()
