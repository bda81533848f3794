"""The format of a force list's TOML file, whether built in or a pack. See docs/force-packs.md."""

from typing import Annotated, Any, Literal

from msgspec import Meta, field

from rules.void.profiles import Abilities, Data, Weapon

Slug = Annotated[str, Meta(pattern=r"\A[a-z][a-z0-9-]{1,31}\Z")]
Note = Annotated[str, Meta(max_length=240)]
Points = Annotated[int, Meta(ge=0, le=5000)]
Few = Annotated[int, Meta(ge=1, le=20)]
Rank = Annotated[int, Meta(ge=0, le=20)]
Slot = Literal["basic", "support", "heavy", "elite"]


class UnitOption(Data, frozen=True, kw_only=True):
    """One more `model` at its own cost, or what `grants` and `weapons` give to every model."""

    name: str
    aliases: tuple[str, ...] = ()
    note: Note = ""
    source: Note = ""
    model: str = ""
    cost: Points | None = None
    grants: Abilities = Abilities()
    weapons: tuple[str, ...] = ()
    included: bool = False
    limit: Few = 1
    one_in: Few = 1  # V-LST-4
    rank: Rank = 0  # V-LST-8


class Unit(Data, frozen=True, kw_only=True):
    name: str
    aliases: tuple[str, ...] = ()
    note: Note = ""
    source: Note = ""
    slot: Slot
    model: str
    least: Few = field(name="min", default=1)
    most: Few = field(name="max", default=1)
    max_in_all: Rank = 0
    max_support: Rank = 0
    one_per_points: Points = 0  # V-LST-3
    rank: Rank = 0  # V-LST-8: the highest leads, and 0 cannot
    options: tuple[UnitOption, ...] = field(name="option", default=())


class Book(Data, frozen=True, kw_only=True):
    format: Literal[1]
    id: Slug
    name: str
    blurb: Note = ""
    source: Note
    unofficial: bool
    weapons: tuple[Weapon, ...] = field(name="weapon", default=())
    # A model is a `Profile` that names its weapons and its spawn; a starter is a roster.
    models: tuple[dict[str, Any], ...] = field(name="model")
    units: tuple[Unit, ...] = field(name="unit")
    starters: dict[Slug, dict[str, Any]] = field(name="starter", default={})
