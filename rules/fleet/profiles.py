"""Ships, weapons and fleets as they were bought. A game copies them into its stored state.

Ranges and speeds are whole centimetres, and angles whole degrees.
"""

from typing import Literal

from msgspec import Struct

Arc = Literal["front", "left", "right", "rear"]
Location = Literal["prow", "port", "starboard", "dorsal", "keel", "thorax"]
ShipType = Literal["escort", "cruiser", "battleship", "defence"]  # smallest first (F-SHP-3)
WeaponKind = Literal[
    "battery",
    "lance",
    "nova",
    "torpedoes",
    "bays",
    "tentacles",
    "claws",
    "pulse",
    "portal",
    "sepulchre",
]
CraftKind = Literal["fighter", "bomber", "assault-boat", "torpedo", "boarding-torpedo"]


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """The base of everything that a fleet list holds."""


class Craft(Data, frozen=True, kw_only=True):
    """One kind of ordnance: an attack craft or a torpedo."""

    name: str
    kind: CraftKind
    speed: int
    silhouette: str  # a name in data/silhouettes.toml
    living: bool = False  # spores never fire on it (F-SPO-13)
    raid_bonus: int = 0  # added to its hit-and-run rolls (F-TBD-5)
    elusive: bool = False  # turrets need 6s against it (F-ELD-7)
    rerolls: bool = False  # a salvo's misses, or a bomber's number of attacks (F-ELD-7)
    resilient: bool = False  # F-AC-11


class Weapon(Data, frozen=True, kw_only=True):
    """One mount. A broadside is two of these, one to port and one to starboard (F-SHP-1).

    Pyro-acid is a battery, and bio-plasma a lance, each with its trait. Batteries that share a
    `name` are one gunnery type (F-GUN-6). Each mount of torpedoes is its own salvo (F-TSH-7).
    """

    name: str
    kind: WeaponKind
    location: Location  # which critical hit silences it (F-CRT-3, F-TCH-1)
    strength: int = 1  # firepower, strength, bays, sets of tentacles or pairs of claws
    range: int = 0  # 0 for ordnance and for weapons of contact
    least_range: int = 0  # F-NOV-1
    arcs: tuple[Arc, ...] = ()  # none for bays
    launches: tuple[Craft, ...] = ()  # what its tubes or bays may launch
    bypasses_shields: bool = False  # F-BIO-1
    starts_fires: bool = False  # F-PYR-1
    left_shift: bool = False  # one column left, always (F-IMP-6)
    no_long_shift: bool = False  # no shift for a range over 30 (F-CHA-7)
    always_closing: bool = False  # F-GUN-7
    ignores_holofields: bool = False  # their shift, or their save (F-HOL-4)
    pulses: int = 1  # the most hits from one die (F-ELD-6)
    pierces_on: int = 0  # a die that shows this passes shields and holofields (F-NEC-1)
    warps: bool = False  # it passes an unbraced reactive hull (F-WRP-1)
    most_hits: int = 0  # a portal reaches only ships with no more left than this (F-NEC-4)
    rule: str = ""  # the rule that it cites, if not that of its kind
    look: str = ""  # of its fire, likewise


class Yields(Data, frozen=True, kw_only=True):
    """The percentage of its value that a ship gives the enemy (F-VP-1 to F-VP-5, F-NEC-10)."""

    disengaged: int = 10
    disengaged_damaged: int = 10
    crippled: int = 25
    destroyed: int = 100
    hulk: int = 100
    escorts_disengaged: int = 10


class Traits(Data, frozen=True, kw_only=True):
    """What sets a ship apart from the core rules, with its options and its commander's Marks."""

    # Leadership and orders
    leadership_bonus: int = 0  # added to its Ld, rolled or fixed (F-IMP-5)
    enemy_orders_bonus: int = 1  # on a command check, if an enemy is on orders (F-LD-4, F-IMP-6)
    dread: int = 0  # the Ld that enemies within 15 lose (F-CHA-3)
    no_new_heading: bool = False  # F-IMP-5, F-CHA-7, F-TSH-7
    full_ahead_dice: int = 4  # F-ORD-1, F-IMP-5, F-CHA-7
    always_braced: bool = False  # the 4+ save with none of the order's penalties (F-TSH-8)

    no_manoeuvres: bool = False  # no All Ahead Full, Burn Retros or Come to New Heading (F-ELD-1)
    no_orders: bool = False  # F-WRP-2
    unerring: bool = False  # passes every Ld test (F-WRP-2)
    stealthy: bool = False  # F-NEC-13
    tenacious: bool = False  # only bracing, of all orders, halves its guns (F-EVO-11)

    # Movement
    pivots: bool = False  # turns to any heading, then runs straight for any length (F-ELD-2)
    sails: tuple[int, ...] = ()  # its speeds with the sun ahead, astern and abeam (F-ELD-3)
    second_move: bool = False  # F-ELD-2
    skims: bool = False  # may test to ignore a cloud or a flare (F-ELD-5)
    inertialess: bool = False  # F-NEC-7's All Ahead Full
    fades: bool = False  # disengages without a test (F-NEC-7)
    inert: bool = False  # F-NEC-6
    shorter_run_up: int = 0  # F-EVO-5

    # Defences and repairs
    holofield: bool = False  # F-HOL
    hull_save: int = 0  # F-NEC-5
    slippery: bool = False  # F-EVO-8
    repairs_on: int = 6  # F-END-1, F-NEC-6
    repair_dice: int = 0  # more, after any halving (F-EVO-9)
    shoots_own_hulks: bool = False  # F-HLK-4
    yields: Yields = Yields()

    # Boarding and hit-and-run attacks
    undermanned: bool = False  # cannot board, and its boarders get +1 (F-ELD-8)
    no_boarding_die: bool = False  # F-WRP-2
    boarding_multiplier: int = 1  # F-BRD-2, F-CHA-3, F-TBD-1
    boarding_bonus: int = 0  # its crew's, on the roll (F-BRD-3)
    boarding_critical_bonus: int = 0  # on the enemy's roll to suffer a critical hit (F-CHA-3)
    unboardable: bool = False  # F-CHA-3
    devours: bool = False  # boards as Tyranids do: F-TBD-1's two dice, F-TBD-2 and F-TBD-3
    raid_bonus: int = 0  # added to its own hit-and-run rolls (F-TBD-5)
    resists_raids: bool = False  # F-TBD-4

    # Bio-ships
    spores: bool = False  # `shields` and `turrets` both count its cysts (F-SPO-1 to F-SPO-16)
    spawns: bool = False  # no cap on its craft, and no launch when crippled (F-TOR-2, F-TOR-3)
    instinctive: bool = False  # rolls no Ld, and needs control (F-SYN, F-INS, F-TTG-1)
    synapse: int = 0  # the range at which it controls others (F-SYN-2)
    leadership_by_numbers: bool = False  # its squadron's survivors are its Ld (F-VAN-2)
    spotter: int = 0  # the range within which it marks targets for others (F-TTG-2)
    screens: bool = False  # a squadron of these can screen a hive ship (F-TSH-9)
    seeks_synapse: bool = False  # may head for the nearest hive ship on instinct (F-INS-7)
    drone_link: bool = False  # F-EVO-10


class Commander(Data, frozen=True, kw_only=True):
    """His Ld, Marks and cost are already in his ship, and his re-rolls in the fleet."""

    name: str
    flag: bool = True  # his ship is the flagship (F-LD-9); a Chaos Lord's is not
    marks: tuple[str, ...] = ()


class Ship(Data, frozen=True, kw_only=True):
    """One kind of ship, with whatever it has bought."""

    name: str  # its class
    type: ShipType
    grade: str  # as its list calls it, such as "Heavy cruiser"
    cost: int  # with upgrades and commander: its value in victory points (F-VP-1)
    silhouette: str  # a name in data/silhouettes.toml
    hits: int
    speed: int
    turn: int
    shields: int
    armour: int  # the roll needed from the sides and the rear
    front_armour: int
    turrets: int
    leadership: int = 0  # fixed (F-LD-2, F-SYN-1); 0 if it is rolled, or the ship has none
    large_base: bool = False  # F-GEN-4
    damage_tables: str = "standard"  # a name in damage/tables.py
    weapons: tuple[Weapon, ...] = ()
    traits: Traits = Traits()
    commander: Commander | None = None


class Unit(Data, frozen=True, kw_only=True):
    """A lone ship or a squadron (F-SQN-1, F-SQN-2). Names are distinct within a fleet."""

    name: str
    ships: tuple[Ship, ...]
    names: tuple[str, ...]  # one for each ship


class Wave(Data, frozen=True, kw_only=True):
    """Ordnance that no ship launched, which deploys like a squadron (F-TOR-4, F-HIV-6)."""

    name: str
    craft: tuple[Craft, ...]  # one for each marker; a salvo is one marker, and is alone
    strength: int = 0  # of a salvo


class Fleet(Data, frozen=True, kw_only=True):
    """A checked roster, as play needs it."""

    list: str
    cost: int
    attack_rating: int  # F-SCN-2
    units: tuple[Unit, ...]
    waves: tuple[Wave, ...] = ()
    rerolls: int = 0  # all told: a commander's own, bought ones and Marks (F-LD-8)
    imperatives: int = 0  # F-HIV-2
