"""A force as a player writes it."""

from typing import Literal

from msgspec import Struct, field

from rules.kernel.prompts import Problem


class Row(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    type: str
    models: int = 1
    options: tuple[str, ...] = ()
    squadron: str = ""


class Roster(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    name: str = ""
    list: str
    points: int
    mode: Literal["tournament", "friendly"] = "tournament"
    scenario: str = ""
    units: tuple[Row, ...] = field(name="unit", default=())


class Verdict(Struct, frozen=True):
    legal: bool
    points: int  # the force's cost
    problems: tuple[Problem, ...]
