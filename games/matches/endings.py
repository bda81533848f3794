"""Ending a game from outside its rules. No rule runs, so even a broken game can be ended."""

from django.db import IntegrityError

from games.matches import history, hosting, writer
from games.matches.models import Row
from games.matches.recording import as_json
from rules.kernel.beats import Beat, Result
from rules.kernel.scene import Entity, Status


def by_ruling(game_id: str, winner: int | None, text: str) -> bool:
    """End a game in the caller's transaction, if it is in play. `text` names seats as beats do."""
    game = history.find(game_id)
    while (head := history.head_of(game_id)) and head.waiting is not None:
        result = _result(history.scene_at(game_id, head.seq), winner, text)
        beats = as_json([Beat(text)])
        row = Row(game_id=game_id, seq=head.seq + 1, kind=Row.Kind.RULING, beats=beats)
        try:
            writer.insert([writer.Entry(game, row, result)])
        except IntegrityError:
            continue  # an answer got in first
        hosting.changed_on_commit(game_id)
        return True
    return False


def _result(scene: dict[str, Entity], winner: int | None, text: str) -> Result:
    status = scene.get("status")
    return Result(winner, text, status.score if isinstance(status, Status) else (0, 0))
