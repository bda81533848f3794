"""What the browser draws: generic entities by id, and the patches that change them.

Lengths are whole hundredths of a millimetre, x to the right and y down. Angles are whole degrees,
clockwise from the x axis. This format is stored for good, so fields may be added but never changed.
"""

from collections.abc import Mapping, Sequence
from itertools import compress, zip_longest
from operator import ne
from typing import Any

from msgspec import Struct, to_builtins
from msgspec.structs import astuple

Point = tuple[int, int]


class Tag(Struct, frozen=True):
    """A short label, linked to a rule if it has one."""

    label: str
    rule: str = ""


class Drawn(Struct, frozen=True, tag_field="kind"):
    """The base of every entity."""


class Board(Drawn, frozen=True, tag="board"):
    """The table itself, under the id `board`."""

    width: int
    height: int
    unit: int  # the length that players count in, such as an inch
    symbol: str  # written straight after a count of units
    grid: int
    look: str
    title: str
    forces: tuple[str, str]  # typed by users


class Status(Drawn, frozen=True, tag="status"):
    """Where the game stands, under the id `status`."""

    phase: str
    score: tuple[int, int]
    near_seat: int  # whose edge is at the greatest y; the other seat sees the table turned round


class Area(Drawn, frozen=True, tag="area"):
    """Terrain, or a seat's zone."""

    outline: tuple[Point, ...]
    look: str
    label: str
    note: str = ""
    rule: str = ""
    seat: int | None = None


class Marker(Drawn, frozen=True, tag="marker"):
    """A token on the table. `reach` is the radius of a ring round it, or 0."""

    x: int
    y: int
    radius: int
    look: str
    label: str
    reach: int = 0
    rule: str = ""
    seat: int | None = None


class Line(Struct, frozen=True):
    """One row of a card or of an odds panel."""

    label: str
    value: str
    rule: str = ""


class Card(Drawn, frozen=True, tag="card"):
    """A profile. `art` is SVG path data, pointing up, within 50 of the origin, filled even-odd."""

    title: str
    cost: int
    art: str
    stats: tuple[Line, ...]
    weapons: tuple[Line, ...]
    tags: tuple[Tag, ...]
    note: str = ""


class Group(Drawn, frozen=True, tag="group"):
    """Pieces that act together. It is in the scene before they arrive and after they fall."""

    seat: int
    name: str
    count: int
    cost: int
    cards: tuple[str, ...]
    spent: bool
    active: bool
    marks: tuple[Tag, ...]
    token: bool = False  # it comes and goes, and is no part of the force's list


class Piece(Drawn, frozen=True, tag="piece"):
    """A model on its round base."""

    seat: int
    group: str
    card: str
    x: int
    y: int
    radius: int
    facing: int
    health: int
    full_health: int
    leader: bool = False
    marks: tuple[Tag, ...] = ()
    ring: str = ""  # the look of a ring round it, of which `ring_up` of `ring_full` parts stand
    ring_up: int = 0
    ring_full: int = 0
    track: tuple[Point, ...] = ()  # the line that it is bound to follow next
    notes: tuple[Tag, ...] = ()  # like marks, but only for its card


Entity = Board | Status | Area | Marker | Card | Group | Piece

# A ruleset draws a layer in parts. A part that is the same object as before is skipped unread.
Layer = Sequence[Mapping[str, Entity]]

# By id: null removes the entity; an object is merged into it, field by field.
Patch = dict[str, dict[str, Any] | None]

# A layer as it is stored and sent.
Scene = dict[str, dict[str, Any]]


def changes(before: Layer, after: Layer) -> Patch:
    """The patch that turns one layer into the other."""
    old: dict[str, Entity] = {}
    new: dict[str, Entity] = {}
    for was, now in zip_longest(before, after):
        if was is not now:
            old.update(was or ())
            new.update(now or ())
    patch: Patch = {key: None for key in old if key not in new}
    for key, entity in new.items():
        previous = old.get(key)
        if previous is None:
            patch[key] = to_builtins(entity)
        elif previous is not entity and previous != entity:
            values = astuple(entity)
            fields = zip(entity.__struct_fields__, values, strict=True)
            patch[key] = dict(compress(fields, map(ne, astuple(previous), values)))
    return patch


def flatten(layer: Layer) -> dict[str, Entity]:
    return {key: entity for part in layer for key, entity in part.items()}


def fold(scene: Scene, patch: Patch) -> None:
    """Apply a patch in place. Replays need nothing else."""
    for key, fields in patch.items():
        if fields is None:
            scene.pop(key, None)
        else:
            scene[key] = scene.get(key, {}) | fields
