"""A force as a player writes it. Users keep these, so fields may be added but never changed."""

from typing import Literal

from msgspec import Struct, field

from rules.kernel.prompts import Problem

MAX_POINTS = 5000

Mode = Literal["tournament", "friendly"]


class Row(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True):
    type: str
    models: int = 1
    options: tuple[str, ...] = ()
    squadron: str = ""
    leads: bool = False  # breaks a tie for the force's leader


class Roster(Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    format: int = 1
    name: str = ""
    list: str
    points: int
    mode: Mode = "tournament"
    scenario: str = ""
    waive: tuple[str, ...] = ()  # the ids of rules that the players agree to set aside
    units: tuple[Row, ...] = field(name="unit", default=())


class Verdict(Struct, frozen=True):
    legal: bool
    points: int  # the force's cost
    problems: tuple[Problem, ...]
