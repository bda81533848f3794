"""Reading a roster as people write it. The names in it are matched later, against its list."""

import re
import unicodedata
from collections.abc import Mapping
from typing import get_args

from rules.armies.files import parse_toml
from rules.armies.names import Index
from rules.armies.roster import MAX_POINTS, Mode, Roster, Row
from rules.kernel.prompts import Refusal

MAX_ROWS = 500
MAX_MODELS = 1000
MAX_NAMES = 40  # options in a row, or waivers
MAX_TEXT = 60

_ROSTER_FIELDS = Index("a field of a roster", ((f, f) for f in Roster.__struct_encode_fields__))
_ROW_FIELDS = Index("a field of a unit", ((f, f) for f in Row.__struct_encode_fields__))
_MODES: Index[Mode] = Index("a mode", ((mode, mode) for mode in get_args(Mode)))
_NUMBER = re.compile(r"[0-9]{1,9}|[0-9]{1,3},[0-9]{3}")


def read_roster(data: bytes) -> Roster:
    """The roster in a TOML file. Raises `Refusal`, with the place and the cause."""
    return convert_roster(parse_toml(data))


def convert_roster(source: object) -> Roster:
    """The roster in decoded JSON or TOML. Raises `Refusal`, with the place and the cause."""
    given = _fields(source, _ROSTER_FIELDS, "The roster")
    if _number(given.get("format", 1), "format", 1000) != 1:
        raise Refusal("", "format: this roster was written by a later version of Voidsite.")
    rows = given.get("unit", [])
    if isinstance(rows, Mapping):
        rows = [rows]
    if not isinstance(rows, list | tuple):
        raise Refusal("", "unit: give a list of units, each under its own [[unit]].")
    if len(rows) > MAX_ROWS:
        raise Refusal("", f"unit: a roster holds at most {MAX_ROWS} units.")
    units = tuple(_row(row, f"Unit {number}") for number, row in enumerate(rows, 1))
    for needed, example in (("list", "the force list's name"), ("points", "the agreed limit")):
        if needed not in given:
            raise Refusal("", f'The roster has no "{needed}": give {example} before the units.')
    return Roster(
        name=_text(given.get("name", ""), "name"),
        list=_text(given["list"], "list"),
        points=_number(given["points"], "points", MAX_POINTS),
        mode=_MODES.find(_text(given.get("mode", "tournament"), "mode"), "mode"),
        scenario=_text(given.get("scenario", ""), "scenario"),
        waive=_names(given.get("waive", ()), "waive"),
        units=units,
    )


def _row(source: object, place: str) -> Row:
    given = _fields(source, _ROW_FIELDS, place)
    kind = _text(given.get("type", ""), f"{place}, type")
    if not kind:
        raise Refusal("", f'{place} has no "type".')
    place = f"{place} ({kind})"
    leads = given.get("leads", False)
    if not isinstance(leads, bool):
        raise Refusal("", f"{place}, leads: give true or false, without quotes.")
    squadron = given.get("squadron", "")
    return Row(
        type=kind,
        models=_number(given.get("models", 1), f"{place}, models", MAX_MODELS),
        options=_names(given.get("options", ()), f"{place}, options"),
        squadron=_text(str(squadron) if type(squadron) is int else squadron, f"{place}, squadron"),
        leads=leads,
    )


def _fields(source: object, known: Index[str], place: str) -> dict[str, object]:
    if not isinstance(source, Mapping):
        raise Refusal("", f"{place} must be a table of fields, not {_shown(source)}.")
    given: dict[str, object] = {}
    for key, value in source.items():
        typed = _text(key, f"{place}, a field's name")
        if known.get(typed) is None and _ROSTER_FIELDS.get(typed):
            raise Refusal("", f'{place}: "{typed}" belongs to the roster, above the first unit.')
        if known.get(typed) is None and _ROW_FIELDS.get(typed):
            raise Refusal("", f'{place}: "{typed}" belongs to a unit, under its [[unit]].')
        name = known.find(typed, place)
        if name in given:
            # TOML keeps [[unit]] and [[Unit]] apart, so the order of their rows is already lost.
            raise Refusal("", f'{place}: "{name}" is spelled in two ways. Keep to one.')
        if value is not None:
            given[name] = value
    return given


def _text(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise Refusal("", f'{place}: give text in "quotes", not {_shown(value)}.')
    text = " ".join(value.split())
    if len(text) > MAX_TEXT:
        raise Refusal("", f"{place}: keep this to {MAX_TEXT} characters.")
    if not text.isprintable() and any(unicodedata.category(c) in ("Cc", "Cs") for c in text):
        raise Refusal("", f"{place}: this holds a control character.")
    return text


def _number(value: object, place: str, most: int) -> int:
    if isinstance(value, str) and _NUMBER.fullmatch(value.strip()):
        value = int(value.replace(",", ""))
    # 6.0 is a whole number in JSON. 1.000 may have been meant as a thousand, so it is refused.
    if isinstance(value, float) and value.is_integer() and (place != "points" or value > 5):
        value = int(value)
    if type(value) is not int:
        raise Refusal("", f"{place}: give a whole number, not {_shown(value)}.")
    if not 1 <= value <= most:
        raise Refusal("", f"{place}: give a number from 1 to {most:,}.")
    return value


def _names(value: object, place: str) -> tuple[str, ...]:
    if isinstance(value, str):
        value = value.split(",")
    if not isinstance(value, list | tuple):
        raise Refusal("", f'{place}: give a list of names, as in ["A", "B"], not {_shown(value)}.')
    if len(value) > MAX_NAMES:
        raise Refusal("", f"{place}: give at most {MAX_NAMES} names.")
    return tuple(name for item in value if (name := _text(item, place)))


def _shown(value: object) -> str:
    if isinstance(value, Mapping):
        return "a table"
    if isinstance(value, list | tuple):
        return "a list"
    if isinstance(value, int) and not isinstance(value, bool):
        return "a number"
    return ascii(value)[:40] if isinstance(value, str) else str(value).lower()[:40]
