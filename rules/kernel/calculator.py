"""A game's odds calculator, described so that a command and a page can be drawn from it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from math import isfinite
from typing import Literal

from msgspec import Struct

from rules.kernel.prompts import Odds, Refusal

Entries = Mapping[str, str]  # by field; a flag that is off, or a field left empty, is absent


class Field(Struct, frozen=True):
    id: str
    label: str
    kind: Literal["pick", "number", "flag"]
    choices: tuple[tuple[str, str], ...] = ()  # value and label
    example: str = ""  # what the page opens with
    unless: str = ""  # a flag that makes this field meaningless
    only: str = ""  # a flag that it is meaningless without
    amount: str = ""  # a number that goes with this pick; a command takes both as --CHOICE N


@dataclass(frozen=True)
class Calculator:
    fields: Callable[[], tuple[Field, ...]]
    work_out: Callable[[Entries], Odds]  # raises Refusal
    scope: str  # what it works out, as the start of a sentence

    def applies(self, field: Field, entries: Entries) -> bool:
        return field.unless not in entries and (not field.only or field.only in entries)


def number(text: str, what: str, most: float) -> float:
    try:
        value = float(text)
    except ValueError:
        value = -1
    if not isfinite(value) or not 0 <= value <= most:
        raise Refusal("", f"The {what} must be a number from 0 to {most:g}.")
    return value


def whole(text: str, what: str, most: int) -> int:
    value = number(text, what, most)
    if not value.is_integer():
        raise Refusal("", f"The {what} must be a whole number.")
    return int(value)
