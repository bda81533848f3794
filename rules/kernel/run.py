"""Starting, answering, resuming and undoing. Nothing here changes a position that it is given."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Generic, TypeVar

import msgspec
from msgspec.structs import replace

from rules.kernel.beats import Beat, Result, player
from rules.kernel.dice import Dice
from rules.kernel.prompts import Preview, Probe, Problem, Prompt, Refusal, Waiting
from rules.kernel.questions import Question, read_value
from rules.kernel.ruleset import Ruleset
from rules.kernel.save import Progress, Save
from rules.kernel.scene import Entity, Patch, Scene, flatten
from rules.kernel.table import AUDIENCES, Asked, Layers, Misfit, Recorded, Report, Table

S = TypeVar("S")

CORRECTION = "The rules were corrected. Play resumes from the last decision that still stands."
_UNDRAWN: Layers = ((), (), ())


@dataclass(frozen=True, slots=True)
class Position(Generic[S]):
    """A game at a prompt, or at its end. It is a cache: `resume` rebuilds it from `save`."""

    ruleset: Ruleset[S]
    dice: Dice
    save: Save[S]
    state: S  # as it stands at the prompt
    layers: Layers
    result: Result | None
    waiting: Waiting | None = None
    prompt: Prompt | None = None  # for `waiting.seat` alone
    question: Question | None = None
    key: str = ""

    def scene(self, seat: int | None) -> dict[str, Entity]:
        """What a seat, or a spectator, sees."""
        private = () if seat is None else self.layers[seat + 1]
        return flatten([*self.layers[0], *private])


@dataclass(frozen=True, slots=True)
class Step(Generic[S]):
    """What one row of the log records."""

    position: Position[S]
    beats: list[Beat]
    crossed: bool  # an episode ended, so the save has a new state
    final: str  # why it cannot be undone; empty if it can


def start(ruleset: Ruleset[S], state: S, dice: Dice) -> Step[S]:
    report = Report(ruleset.draw, _UNDRAWN)
    report.add(state)
    position = _play(ruleset, dice, Save(state, Progress(1)), report)
    return Step(position, report.beats, crossed=True, final="There is nothing to undo.")


def answer(position: Position[S], seat: int, value: object) -> Step[S]:
    """Take a seat's answer, as it came in JSON or typed. Raises `Refusal`."""
    reply = _question_for(position, seat).accept(read_value(value))
    before = position.save.progress
    replies = (*before.replies, Recorded(seat, position.key, reply, asked=True))
    save = Save(position.save.state, Progress(before.episode, replies, before.corrections))
    report = Report(position.ruleset.draw, position.layers)
    after = _play(position.ruleset, position.dice, save, report)
    crossed = after.save.progress.episode != before.episode
    final = report.final
    if after.waiting is None:
        final = "The game is over."
    elif not final and not crossed and after.waiting.seat != seat:
        final = "Your opponent has been asked to respond."
    return Step(after, report.beats, crossed, final)


def preview(position: Position[S], seat: int, value: object) -> Preview:
    """The nearest legal answer, drawn. It writes and rolls nothing."""
    try:
        return _question_for(position, seat).preview(read_value(value))
    except Refusal as refusal:
        return Preview(problems=[Problem(refusal.rule, refusal.text)])


def measure(position: Position[S], probe: Probe) -> Preview:
    try:
        return position.ruleset.measure(position.state, probe)
    except Refusal as refusal:
        return Preview(problems=[Problem(refusal.rule, refusal.text)])


def resume(
    ruleset: Ruleset[S], save: Save[S], dice: Dice, shown: Mapping[int | None, Scene]
) -> Step[S]:
    """Rebuild a position, given each audience's layer as the log has it.

    There are beats only if the rules have changed since the save; they are then a row to append.
    """
    position, beats = _restore(ruleset, dice, save)
    for audience, layer in zip(AUDIENCES, position.layers, strict=True):
        drawn: Scene = msgspec.json.decode(msgspec.json.encode(flatten(layer)))
        stored: Scene = msgspec.json.decode(msgspec.json.encode(shown.get(audience, {})))
        patch: Patch = {key: None for key in stored if key not in drawn}
        patch |= {key: entity for key, entity in drawn.items() if stored.get(key) != entity}
        if patch:
            beats.append(Beat(audience=audience, patch=patch))
    crossed = position.save.progress.episode != save.progress.episode
    return Step(position, beats, crossed, final="The rules were corrected since.")


def undo(position: Position[S], seat: int, previous: Save[S]) -> Step[S]:
    """Go back to the save before a seat's last answer, whose step must not have been `final`."""
    restored, beats = _restore(position.ruleset, position.dice, previous)
    report = Report(position.ruleset.draw, position.layers)
    report.add(restored.state, f"{player(seat)} takes that back.", seat=seat)
    return Step(restored, report.beats + beats, crossed=True, final="")


def _question_for(position: Position[S], seat: int) -> Question:
    if position.question is None or position.waiting is None:
        raise Refusal("", "The game is over.")
    if position.waiting.seat != seat:
        raise Refusal("", "It is your opponent's decision.")
    return position.question


def _restore(ruleset: Ruleset[S], dice: Dice, save: Save[S]) -> tuple[Position[S], list[Beat]]:
    """Re-run a save, keeping the replies that still fit. Any beats are without their patches."""
    report, old = Report(ruleset.draw, _UNDRAWN), save.progress
    try:
        position = _play(ruleset, dice, save, report, resuming=True)
        corrected = position.save.progress.episode != old.episode
    except Misfit as misfit:
        kept = Progress(old.episode, old.replies[: misfit.index], (*old.corrections, misfit.index))
        position = _play(ruleset, dice, Save(save.state, kept), report, resuming=True)
        corrected = True
    told = [replace(beat, cue=None, patch={}) for beat in report.beats if beat.text or beat.rolls]
    return position, [Beat(CORRECTION), *told] if corrected or told else []


def _play(
    ruleset: Ruleset[S], dice: Dice, save: Save[S], report: Report[S], *, resuming: bool = False
) -> Position[S]:
    """Run episodes until one asks a question or the game ends."""
    boundary, progress = save.state, save.progress
    while (result := ruleset.result(boundary)) is None:
        state = ruleset.clone(boundary)
        episode, corrections = progress.episode, progress.corrections
        table = Table(state, episode, progress.replies, corrections, dice, report, resuming)
        try:
            ruleset.play(table)
        except Asked as asked:
            report.add(state)
            question = asked.question
            return Position(
                ruleset,
                dice,
                Save(boundary, Progress(episode, tuple(table.replies), corrections)),
                state,
                report.shown,
                None,
                Waiting(asked.seat, question.waiting),
                question.prompt(),
                question,
                asked.key,
            )
        table.finish()
        boundary, progress, resuming = state, Progress(episode + 1), False
    report.add(boundary)
    return Position(ruleset, dice, Save(boundary, progress), boundary, report.shown, result)
