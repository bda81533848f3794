"""Turning what the kernel did into a row of the log."""

from typing import Any

import msgspec

from games.matches.models import Row
from rules.kernel.run import Step
from rules.kernel.save import dump_progress, dump_state
from rules.kernel.scene import flatten


def as_json(value: object) -> str:
    return msgspec.json.encode(value).decode()


def record(
    game_id: str,
    seq: int,
    kind: Row.Kind,
    step: Step[Any],
    seat: int | None = None,
    value: str = "",
) -> Row:
    position = step.position
    new_turn = any(beat.heading for beat in step.beats)
    return Row(
        game_id=game_id,
        seq=seq,
        kind=kind.value,
        seat=seat,
        value=value,
        beats=as_json(step.beats),
        keyframe=as_json([flatten(layer) for layer in position.layers]) if new_turn else "",
        waiting=position.waiting.seat if position.waiting else None,
        awaited_to=position.waiting.text if position.waiting else "",
        state=dump_state(position.ruleset, position.save).decode() if step.crossed else "",
        progress=dump_progress(position.save).decode(),
        undo_to=None if step.final else seq - 1,
        final=step.final,
    )
