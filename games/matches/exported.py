"""A finished game, whole, as one document. Fields may be added but never changed."""

from datetime import datetime
from typing import Any, Literal

from msgspec import Struct

from games.matches.messages import Fairness
from rules.armies.roster import Roster
from rules.kernel.beats import Beat, Result
from rules.system import Terms

EXPORT_VERSION = 1


class ExportedSeat(Struct, frozen=True):
    name: str
    roster: Roster


class ExportedRow(Struct, frozen=True):
    """`seat` sent `value`, and `beats` followed. `format` is the version of the beats."""

    seq: int
    at: datetime
    kind: str
    seat: int | None
    value: Any
    format: int
    beats: list[Beat]


class Export(Struct, frozen=True):
    format: Literal["voidsite-game"]
    version: int
    id: str
    system: str
    terms: Terms
    seats: list[ExportedSeat]
    dice: Fairness
    result: Result
    rows: list[ExportedRow]
