"""Reading an exported file, which may come from anyone. No Django here."""

import json
import re
from typing import Any

import msgspec
from msgspec import Struct

from games.matches.exported import EXPORT_VERSION
from games.matches.messages import Fairness
from rules.kernel.beats import BEAT_FORMAT, Beat, Result
from rules.kernel.prompts import Refusal
from rules.kernel.scene import Board, Entity, Scene, Status, fold

MOST_BYTES = 8 * 1024 * 1024
TOO_LARGE = f"The file is larger than the limit of {MOST_BYTES // 1024 // 1024} MB."
MOST_DICE = 100_000
MOST_TURNS = 200
MOST_ENTITIES = 2000
MOST_DRAWN_BYTES = 16 * 1024 * 1024  # the scenes of all turns together, which a report draws
MOST_MENTIONS = 20_000  # each grows from three bytes to a player's name
LARGEST_NUMBER = 10_000_000

_SLUG = re.compile(r"[\w-]{0,64}", re.ASCII)
# Text that goes into a class, an address or a path, by the name of its field.
_PATTERNS = dict.fromkeys(("look", "ring", "rule", "system"), _SLUG) | {
    "art": re.compile(r"[MmZzLlHhVvCcSsQqTtAa0-9eE+\-., \n]{0,20000}"),
    "name": re.compile(r".{0,200}", re.DOTALL),
}
_RANGES = {
    **dict.fromkeys(("seat", "audience", "winner", "near_seat", "favours"), range(2)),
    **dict.fromkeys(("width", "height", "unit"), range(1, LARGEST_NUMBER)),
    **dict.fromkeys(("health", "full_health", "ring_up", "ring_full", "count"), range(1000)),
    "grid": range(1000, LARGEST_NUMBER),
    "sides": range(2, 1000),
}
_ANY_NUMBER = range(-LARGEST_NUMBER, LARGEST_NUMBER)
_FIELDS: dict[str, dict[str, Any]] = {
    kind.__struct_config__.tag: {field.name: field.type for field in msgspec.structs.fields(kind)}
    for kind in Entity.__args__
}


class _Cover(Struct):
    format: str = ""
    version: int = 0


class FileSeat(Struct, frozen=True):
    name: str


class FileRow(Struct, frozen=True):
    seq: int
    kind: str
    format: int
    beats: list[Beat]


class GameFile(Struct, frozen=True):
    """What a replay needs of an `Export`. The rest, such as rosters, may be any release's."""

    system: str
    seats: list[FileSeat]
    dice: Fairness
    result: Result
    rows: list[FileRow]


def read_export(data: bytes) -> GameFile:
    """A game that is safe to check, report on and replay. Raises `Refusal`."""
    if len(data) > MOST_BYTES:
        raise Refusal("", TOO_LARGE)
    if not data.strip():
        raise Refusal("", "The file is empty.")
    try:
        text = data.decode(json.detect_encoding(data))
        cover = msgspec.json.decode(text, type=_Cover)
        if cover.format != "voidsite-game":
            raise Refusal("", "The file is not a game exported from Voidsite.")
        _not_newer(cover.version, EXPORT_VERSION)
        game = msgspec.json.decode(text, type=GameFile)
        _inspect(game)
    except (msgspec.DecodeError, ValueError) as error:
        cause = str(error)[:300].rstrip(".")
        raise Refusal("", f"The file is damaged, or is not an exported game: {cause}.") from None
    except RecursionError:
        raise Refusal("", "The file is damaged: it is nested too deeply.") from None
    return game


def _not_newer(found: int, known: int) -> None:
    if found > known:
        raise Refusal(
            "", f"The file is from a newer Voidsite: this one reads up to format {known}."
        )


def _inspect(game: GameFile) -> None:
    if len(game.seats) != 2:
        raise ValueError("a game has two seats")
    _bound(msgspec.to_builtins(msgspec.structs.replace(game, rows=[])))
    scene: Scene = {}
    dice = turns = drawn = 0
    for number, row in enumerate(game.rows, 1):
        _not_newer(row.format, BEAT_FORMAT)
        if row.seq != number:
            raise ValueError(f"row {number} is missing or out of place")
        for beat in row.beats:
            try:
                _admit(beat, scene)
            except (msgspec.ValidationError, ValueError) as error:
                raise ValueError(f"in row {number}, {error}") from None
            dice += sum([len(roll.values) or 1 for roll in beat.rolls])
            if beat.heading:
                turns, drawn = turns + 1, drawn + len(msgspec.json.encode(scene))
            _within(dice, MOST_DICE, "dice")
            _within(turns, MOST_TURNS, "turns")
            _within(len(scene), MOST_ENTITIES, "things on the table")
            _within(drawn, MOST_DRAWN_BYTES, "bytes of maps")
    _require_table(scene)
    mentions = re.findall(rb"\{[01]\|?\}", msgspec.json.encode(game))
    _within(len(mentions), MOST_MENTIONS, "mentions of a player")


def _within(count: int, most: int, things: str) -> None:
    if count > most:
        raise Refusal("", f"The game is too large to open: the limit is {most:,} {things}.")


def _admit(beat: Beat, scene: Scene) -> None:
    """Check a public beat's patch by the structs, less any fields added since, and apply it."""
    if beat.audience is not None:
        beat.patch.clear()  # it is never shown
    else:
        for key, fields in beat.patch.items():
            if fields is not None:
                beat.patch[key] = _known(key, fields, scene)
        fold(scene, beat.patch)
        _require_table(scene)
    _bound(msgspec.to_builtins(beat))


def _known(key: str, fields: dict[str, Any], scene: Scene) -> dict[str, Any]:
    typed: object
    if "kind" in fields or key not in scene:
        typed = msgspec.convert(fields, Entity)
        if key in scene and scene[key]["kind"] != fields["kind"]:
            raise ValueError(f"{key[:40]!r} changes its kind")
    else:
        types = _FIELDS[scene[key]["kind"]]
        typed = {it: msgspec.convert(fields[it], types[it]) for it in fields if it in types}
    return dict(msgspec.to_builtins(typed))


def _require_table(scene: Scene) -> None:
    for kind in (Board, Status):
        key = str(kind.__struct_config__.tag)
        if scene.get(key, {}).get("kind") != key:
            raise ValueError(f"the table has no {key}")


def _bound(value: object, field: str = "") -> None:
    """What the structs cannot say: numbers that can be drawn, and names that are only names."""
    if isinstance(value, int):
        if value not in _RANGES.get(field, _ANY_NUMBER):
            raise ValueError(f"`{field[:40]}` is out of range")
    elif isinstance(value, str):
        if field in _PATTERNS and not _PATTERNS[field].fullmatch(value):
            raise ValueError(f"`{field}` cannot be {value[:40]!r}")
    elif isinstance(value, dict):
        for name, part in value.items():
            # A cue's paths are kept by piece, and a piece may be called anything.
            _bound(part, "path" if field == "paths" else name)
    elif isinstance(value, list | tuple):
        for part in value:
            _bound(part, field)
