"""Running episodes with no report, and with each question answered on the spot."""

import sys
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from rules.kernel.dice import Dice
from rules.kernel.questions import Question, Reply
from rules.kernel.ruleset import Ruleset
from rules.kernel.save import Save
from rules.kernel.table import Report, Table

S = TypeVar("S")

Build = Callable[[], Question | Reply]
Respond = Callable[[S, int, str, Build], Reply]  # given the state, the seat and the key


class Halt(BaseException):
    """Raised by a `Respond` to leave the state as it stands at its question."""


class _Rehearsal(Table[S]):
    def __init__(self, ruleset: Ruleset[S], save: Save[S], dice: Dice, respond: Respond[S]) -> None:
        at, state = save.progress, ruleset.clone(save.state)
        report = Report(ruleset.draw, ())
        super().__init__(state, at.episode, at.replies, at.corrections, dice, report)
        self._silent_for = sys.maxsize
        self._respond = respond

    def ask(self, seat: int, key: str, build: Build) -> Reply:
        if self._used < self._recorded:
            return super().ask(seat, key, build)
        self._used += 1
        return self._respond(self.state, seat, key, build)


def rehearse(ruleset: Ruleset[S], save: Save[S], dice: Dice, respond: Respond[S]) -> S:
    """The state after a save's open episode, or at a `Halt`. The save is not changed."""
    table = _Rehearsal(ruleset, save, dice, respond)
    with suppress(Halt):
        ruleset.play(table)
    return table.state
