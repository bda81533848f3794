"""The next moment of a match, with the row that records it. Nothing here is saved yet."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from games.matches import clocks, standing
from games.matches.match import Match
from games.matches.models import Row
from games.matches.recording import as_json, record
from games.matches.running import position_of, rules_running
from rules.kernel import run
from rules.kernel.beats import Beat, Result
from rules.kernel.prompts import Prompt
from rules.kernel.questions import read_value
from rules.kernel.run import Step
from rules.kernel.scene import Entity, Status

# Why an answer that its seat did not send cannot be undone. Only that seat is ever told.
BY_ORDER = "A standing order gave that answer."
BY_TIMEOUT = "That answer was given when your time for it ran out."


@dataclass(frozen=True, slots=True)
class Change:
    match: Match
    beats: list[Beat]
    also: Callable[[], None] | None = None  # to write in the same commit


def answered(match: Match, seat: int, value: object, final: str = "") -> Change:
    """Raises `Refusal`. `final` is for an answer that the site gives in the seat's place."""
    position = position_of(match)
    with rules_running(match, match.players[seat], value):
        step = run.answer(position, seat, value)
        if final:
            step = replace(step, final=final)
        row = record(match.game.id, match.seq + 1, Row.Kind.ANSWER, step, seat, as_json(value))
    if match.clock and match.head:
        earns = not _only_switches(position.prompt, value)
        clocks.press(match.head, row, match.clock, step.position.prompt, earns=earns)
    return stepped(match, row, step)


def repeated(match: Match, row: Row) -> Change | None:
    """Another process's answer, played again here, which costs far less than loading the game."""
    if row.kind != Row.Kind.ANSWER or row.seat is None or match.position is None:
        return None
    with suppress(Exception):  # its rules may differ from ours; loading will then say what is wrong
        step = run.answer(match.position, row.seat, msgspec.json.decode(row.value))
        if as_json(step.beats) == row.beats:
            return stepped(match, row, step)
    return None


def corrected(match: Match, step: Step[Any]) -> Change:
    row = record(match.game.id, match.seq + 1, Row.Kind.CORRECTION, step)
    if match.clock and match.head:
        clocks.press(match.head, row, match.clock, step.position.prompt, earns=False)
    return stepped(match, row, step)


def stepped(match: Match, row: Row, step: Step[Any]) -> Change:
    position, unmoved = step.position, match.unmoved
    after = replace(
        match,
        head=row,
        position=position,
        layers={},
        result=position.result,
        orders=tuple(map(standing.next_turn, match.orders)) if row.keyframe else match.orders,
        offers=() if row.keyframe or position.result else match.offers,
        unmoved=unmoved - {row.seat} if unmoved else unmoved,
    )
    return Change(after, step.beats)


def held(match: Match, kind: Row.Kind, text: str) -> Change:
    """A pause or a resumption: the same decision is still awaited."""
    head, beats = match.head, [Beat(text)]
    assert head
    row = _following(head, kind, beats)
    row.waiting, row.awaited_to, row.progress = head.waiting, head.awaited_to, head.progress
    row.final = "The game has been paused since."
    clocks.carry(head, row)
    return Change(replace(match, head=row), beats)


def ended(
    match: Match, kind: Row.Kind, winner: int | None, text: str, seat: int | None = None
) -> Change:
    """No rule runs, so even a game whose rules fail can be ended."""
    assert match.head
    row, beats, result = ending(match.head, match.scene(None), kind, winner, text, seat)
    return Change(replace(match, head=row, result=result, offers=()), beats)


def ending(
    head: Row,
    scene: dict[str, Entity],
    kind: Row.Kind,
    winner: int | None,
    text: str,
    seat: int | None = None,
) -> tuple[Row, list[Beat], Result]:
    status, beats = scene.get("status"), [Beat(text, seat=seat)]
    row = _following(head, kind, beats, seat)
    clocks.carry(head, row)
    return row, beats, Result(winner, text, status.score if isinstance(status, Status) else (0, 0))


def _following(head: Row, kind: Row.Kind, beats: list[Beat], seat: int | None = None) -> Row:
    seq = head.seq + 1
    return Row(game_id=head.game_id, seq=seq, kind=kind.value, seat=seat, beats=as_json(beats))


def _only_switches(prompt: Prompt | None, value: object) -> bool:
    """Looking from one unit to another decides nothing, and could be repeated for increments."""
    read = read_value(value)
    picked = read if isinstance(read, tuple) else (read.option,)
    return bool(prompt and any(it.switches and it.id in picked for it in prompt.options))
