"""Exporting a finished game."""

import msgspec

from games.matches import history
from games.matches.exported import EXPORT_VERSION, Export, ExportedRow, ExportedSeat
from games.matches.messages import Fairness
from games.matches.models import Game
from games.web.refusals import Denied


def export(game: Game, player: int | None = None) -> Export:
    known = game.is_public or history.seat_of(game, player) is not None
    if (result := game.outcome) is None or not known:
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
