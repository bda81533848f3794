"""What a lesson is, and which of its notes fit a moment. A note never limits a choice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, Literal, TypeVar

from msgspec import Struct

from rules.armies.roster import Roster
from rules.kernel.beats import Beat
from rules.kernel.prompts import Moving, Option, Prompt
from rules.kernel.run import Position
from rules.system import System, Terms

S = TypeVar("S")

LEARNER = 0  # the seat

Control = Literal["", "score", "odds", "suggest"]


class Note(Struct, frozen=True):
    id: str
    title: str
    text: str
    rule: str
    reminder: str = ""  # stands in for the text once that has been read; with none, it is said once
    control: Control = ""  # a part of the page that it speaks of


class Cued(Struct, frozen=True):
    """A note that fits now. With an `option` it says what to do, and otherwise it explains."""

    id: str
    option: str = ""
    entities: tuple[str, ...] = ()  # what to tap or drag


def _always(_: object) -> bool:
    return True


@dataclass(frozen=True)
class Aside(Generic[S]):
    """Explains. It fits when the log has just cited a rule in `after`, or `before` an option."""

    note: Note
    after: tuple[str, ...] = ()
    before: str | None = None  # how the id of an open option begins
    when: Callable[[S], bool] = _always


@dataclass(frozen=True)
class Task(Generic[S]):
    """Says what to do at the question `key`, if an option whose id begins with `option` is open."""

    note: Note
    key: str
    option: str = ""
    when: Callable[[S], bool] = _always
    unless: str | None = None  # such an option is open too


@dataclass(frozen=True)
class Lesson(Generic[S]):
    system: System[S]  # it must be able to begin a game on `terms`
    terms: Terms
    rosters: tuple[Roster, Roster]
    bot: str
    asides: tuple[Aside[S], ...]
    tasks: tuple[Task[S], ...]  # the most pressing first
    parting: str  # what a full game adds

    @property
    def notes(self) -> list[Note]:
        return [it.note for it in self.asides] + [it.note for it in self.tasks]

    def cues(self, position: Position[S], news: Sequence[Beat]) -> list[Cued]:
        """Asides in the order of events, then tasks. `news` runs from the learner's last answer."""
        asked = position.waiting is not None and position.waiting.seat == LEARNER
        prompt = position.prompt if asked else None
        asides = [aside for aside in self.asides if aside.when(position.state)]
        cited = [rule for beat in news for rule in (beat.rule, *[r.rule for r in beat.rolls])]
        fitting = [aside for rule in cited for aside in asides if rule in aside.after]
        fitting += [it for it in asides if it.before is not None and _open(prompt, it.before)]
        cues = [Cued(key) for key in dict.fromkeys([aside.note.id for aside in fitting])]
        for task in self.tasks:
            option = task.key == position.key and _open(prompt, task.option)
            barred = task.unless is not None and _open(prompt, task.unless)
            if option and not barred and task.when(position.state):
                moved = option.input.pieces if isinstance(option.input, Moving) else ()
                cues.append(Cued(task.note.id, option.id, option.entities or moved))
        return cues


def _open(prompt: Prompt | None, prefix: str) -> Option | None:
    """The usual answer, if it is among those that fit."""
    if prompt is None:
        return None
    usual = prompt.default if isinstance(prompt.default, tuple) else (prompt.default.option,)
    fitting = [it for it in prompt.options if it.id.startswith(prefix) and not it.disabled]
    return min(fitting, key=lambda option: option.id not in usual, default=None)


def controls(rule: str) -> Note:
    """How any game here is played."""
    return Note(
        "controls",
        "The bar asks, you answer",
        "The bar says what to decide, and its bright button, or Enter, confirms. Violet marks what "
        "a note means, but the choice is always yours. Undo works until dice roll. Stuck? Press "
        "Suggest.",
        rule,
        control="suggest",
    )
