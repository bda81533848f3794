"""Models and weapons as force lists describe them. A game copies those that it uses."""

from typing import Annotated, Literal

from msgspec import Meta, Struct, field

Stat = Annotated[int, Meta(ge=0, le=20)]
Level = Annotated[int, Meta(ge=1, le=10)]
Modifier = Annotated[int, Meta(ge=-10, le=10)]
Size = Literal["small", "large"]
RoughKind = Literal["jungle", "broken", "sand", "water"]
Power = Literal["obliterate", "shockwave", "portal", "shell", "teleport", "tremor"]


class Data(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, cache_hash=True):
    """The base of everything that a force list holds."""


class Melee(Data, frozen=True):
    """DAM is `dam`, plus the wielder's ST if `strength`."""

    to_hit: Modifier = 0
    dam: Modifier = 0
    strength: bool = True
    wounds: Level = 1  # damage rolls per hit


class Band(Data, frozen=True):
    dam: Stat
    to_hit: Modifier = 0
    dice: Level = 1  # per shot
    wounds: Level = 1


class Teardrop(Data, frozen=True):
    """A directly placed template. With `or_two_small`, two small ones may replace it."""

    size: Size
    dam: Stat
    wounds: Level = 1
    or_two_small: bool = False


class Weapon(Data, frozen=True):
    """With `blast`, each shot in a band lays a circle of that size, and hits all it touches."""

    name: str
    hands: Annotated[int, Meta(ge=0, le=2)] = 1  # 0 if mounted
    melee: Melee | None = None
    short: Band | None = None
    medium: Band | None = None
    long: Band | None = None
    extreme: Band | None = None
    teardrop: Teardrop | None = None
    blast: Size | None = None
    indirect: bool = False
    front_arc: bool = False
    piercing: Stat = 0
    corrosion: bool = False
    shield: Stat = 0  # added to T against attacks from the front


class Abilities(Data, frozen=True):
    fast: bool = False
    fearless: bool = False
    find_weakness: Stat = 0
    heavy_armour: Stat = 0
    immune_to_panic: bool = False
    impetuous: bool = False
    infiltrate: bool = False
    inspiring: bool = False
    jump_trooper: bool = False
    multiple_attacks: Level = 1
    multiple_shots: Level = 1
    rough_terrain: tuple[RoughKind, ...] = ()
    sonic_attack: bool = False
    strike_first: bool = False
    swarm: bool = False
    tactical_awareness: bool = False
    terrifying: bool = False
    never_evades: bool = False  # V-KOR-9
    weakens: Literal["shots", "attacks"] | None = None  # V-KOR-10
    cascade: bool = False  # V-KOR-11
    powers: tuple[Power, ...] = ()


class Profile(Data, frozen=True, kw_only=True):
    """One kind of model, with whatever it has bought."""

    name: str
    cost: int
    silhouette: str  # a name in data/silhouettes.toml, or SVG path data
    role: Literal["trooper", "leader", "support", "individual", "swarm"] = "trooper"
    vehicle: bool = False
    strain: Literal["hybrid", "pure"] | None = None  # V-KOR-1
    unofficial: bool = False
    assault: Stat = field(name="AS")
    shooting: Stat = field(name="SH")
    strength: Stat = field(name="ST")
    toughness: Stat = field(name="T")
    wounds: Level = field(name="W")
    command: Level = field(name="CD")
    size: Level = field(name="SZ")
    move: Annotated[int, Meta(ge=1, le=20)] = field(name="MV")
    weapons: tuple[Weapon, ...] = ()
    abilities: Abilities = Abilities()
    spawns: "Profile | None" = None  # V-KOR-2


class Muster(Data, frozen=True):
    """One unit of a checked force: a profile for each model, any leader first."""

    name: str
    models: tuple[Profile, ...]
    leads: bool = False  # it is, or holds, the force's Leader (V-LST-8)
