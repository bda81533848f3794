"""What happened, as it is stored and shown. Fields may be added but never changed."""

from typing import Literal

from msgspec import Struct

from rules.kernel.scene import Patch, Point

BEAT_FORMAT = 1


class Roll(Struct, frozen=True, omit_defaults=True):
    """Dice thrown together. With `need`, each die that shows it or more is a success."""

    label: str
    sides: int
    values: tuple[int, ...]
    need: int | None = None
    text: str = ""
    rule: str = ""
    summed: bool = False  # only their total counts
    favours: int | None = None  # the seat that gains by a success or, with no target, by high dice
    at_most: int | None = None  # the roll is one test, passed if its total is this or less


class Cue(Struct, frozen=True, omit_defaults=True):
    """How to animate a beat. Pieces that its patch adds or removes appear and fall without one.

    move: pieces follow `paths`. jump: the same, through the air. warp: they vanish and reappear.
    shot, strike: along `lines`. blast: over `shapes`. scatter: an arrow along `lines`.
    """

    kind: Literal["move", "jump", "warp", "shot", "strike", "blast", "scatter"]
    paths: dict[str, tuple[Point, ...]] = {}
    lines: tuple[tuple[Point, Point], ...] = ()
    shapes: tuple[tuple[Point, ...], ...] = ()
    look: str = ""


class Beat(Struct, frozen=True, omit_defaults=True):
    """One line of the battle report.

    In `text`, `{0}` stands for the player in seat 0 and `{1|Brood}` for a name that belongs to
    seat 1. A beat with no text only changes the scene. A `heading` opens a turn.
    """

    text: str = ""
    rule: str = ""
    seat: int | None = None  # who acted
    audience: int | None = None  # the only seat that may see it
    heading: bool = False
    rolls: tuple[Roll, ...] = ()
    cue: Cue | None = None
    patch: Patch = {}


class Result(Struct, frozen=True):
    """How a game ended. `text` names seats as a beat does."""

    winner: int | None
    text: str
    score: tuple[int, int]
    rule: str = ""


def player(seat: int) -> str:
    return f"{{{seat}}}"


def owned(seat: int, name: str) -> str:
    return f"{{{seat}|{name}}}"
