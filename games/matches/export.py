"""A finished game, whole, as one document. Fields may be added but never changed."""

from datetime import datetime
from typing import Any, Literal

import msgspec
from msgspec import Struct

from games.matches import history
from games.matches.messages import Fairness
from games.matches.models import Game
from games.web.refusals import Denied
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


def export(game: Game) -> Export:
    if (result := game.outcome) is None:
        raise Denied(409, "Only a finished game can be exported, since it holds the dice secret.")
    rows = [
        ExportedRow(
            row.seq,
            row.at,
            row.kind,
            row.seat,
            msgspec.json.decode(row.value or "null"),
            row.format,
            history.decode_beats(row.beats),
        )
        for row in history.rows_after(game.id, 0).defer("state", "progress", "keyframe")
    ]
    return Export(
        format="voidsite-game",
        version=EXPORT_VERSION,
        id=game.id,
        system=game.system,
        terms=game.agreed,
        seats=[ExportedSeat(seat.name, seat.force) for seat in history.seats_of(game)],
        dice=Fairness(game.commitment, game.nonce, game.secret),
        result=result,
        rows=rows,
    )
