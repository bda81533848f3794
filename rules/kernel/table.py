"""What a rule is given: the state, and the verbs ask, roll and tell."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from msgspec import Struct

from rules.kernel.beats import Beat, Cue, Roll
from rules.kernel.dice import Dice
from rules.kernel.drawing import Drawing
from rules.kernel.prompts import Refusal
from rules.kernel.questions import Question, Reply
from rules.kernel.scene import Layer, changes

S = TypeVar("S")

AUDIENCES = (None, 0, 1)
Layers = tuple[Layer, ...]  # in the order of AUDIENCES


class Recorded(Struct, frozen=True, array_like=True):
    """A reply within the open episode. `asked` is false if it was the only one possible."""

    seat: int
    key: str
    reply: Reply
    asked: bool


class Asked(BaseException):
    """Unwinds an episode at the first question that has no reply yet."""

    def __init__(self, seat: int, key: str, question: Question) -> None:
        self.seat = seat
        self.key = key
        self.question = question


class Misfit(BaseException):
    """A recorded reply does not suit the rules as they now are."""

    def __init__(self, index: int) -> None:
        self.index = index


class Report(Generic[S]):
    """The beats that one answer causes, across however many episodes."""

    def __init__(self, draw: Callable[[S, int | None], Layer], shown: Layers) -> None:
        self.draw = draw
        self.shown = shown
        self.beats: list[Beat] = []
        self.rolls: list[Roll] = []
        self.final = ""  # why the answer cannot be undone

    def add(
        self,
        state: S,
        text: str = "",
        rule: str = "",
        seat: int | None = None,
        cue: Cue | None = None,
        heading: bool = False,
    ) -> None:
        before, draw = self.shown, self.draw
        last = before[0]
        public = type(last)(state, last) if isinstance(last, Drawing) else draw(state, None)
        self.shown = after = (public, draw(state, 0), draw(state, 1))
        patch = changes(before[0], after[0])
        if text or patch or self.rolls:
            self.beats.append(Beat(text, rule, seat, None, heading, tuple(self.rolls), cue, patch))
            self.rolls.clear()
        for audience in (0, 1):
            was, now = before[audience + 1], after[audience + 1]
            if was is not now and (patch := changes(was, now)):
                self.beats.append(Beat(audience=audience, patch=patch))


class Table(Generic[S]):
    """One run through one episode. It stays silent until it has passed the recorded replies."""

    def __init__(
        self,
        state: S,
        episode: int,
        replies: Sequence[Recorded],
        corrections: Sequence[int],
        dice: Dice,
        report: Report[S],
        resuming: bool = False,
    ) -> None:
        self.state = state
        self.replies = list(replies)
        self._episode = episode
        self._corrections = corrections
        self._dice = dice
        self._report = report
        self._resuming = resuming
        self._recorded = len(replies)
        # On resuming, all that led up to the next question has been told already.
        self._silent_for = len(replies) + resuming
        self._used = 0
        self._occurrences: dict[str, int] = {}

    def ask(self, seat: int, key: str, build: Callable[[], Question | Reply]) -> Reply:
        """A seat's decision. `build` runs only if none is recorded, and may settle it unasked."""
        if self._used < self._recorded:
            recorded = self.replies[self._used]
            if recorded.key != key or recorded.seat != seat:
                raise Misfit(self._used)
            if self._resuming and not _still_fits(recorded.reply, build()):
                raise Misfit(self._used)
            self._used += 1
            return recorded.reply
        built = build()
        if isinstance(built, Question):
            reply = built.foregone()
            if reply is None:
                raise Asked(seat, key, built)
        else:
            reply = built
        self.replies.append(Recorded(seat, key, reply, asked=False))
        self._used += 1
        return reply

    def roll(
        self,
        purpose: str,
        count: int,
        sides: int,
        need: int | None = None,
        text: str = "",
        rule: str = "",
        *,
        summed: bool = False,
        favours: int | None = None,
        at_most: int | None = None,
    ) -> tuple[int, ...]:
        """Throw dice. They are shown with the next thing told."""
        if not count:
            return ()
        stem = f"{self._episode}/{purpose}"
        # Dice after a correction get new labels, since the old ones have been seen.
        if self._corrections and (era := self._era()):
            stem = f"{self._episode}.{era}/{purpose}"
        occurrence = self._occurrences[stem] = self._occurrences.get(stem, 0) + 1
        label = f"{stem}/{occurrence}"
        values = self._dice(label, sides, count)
        if self._used >= self._silent_for:
            roll = Roll(label, sides, values, need, text, rule, summed, favours, at_most)
            self._report.rolls.append(roll)
            self._report.final = "Dice have been rolled since."
        return values

    def tell(
        self,
        text: str,
        rule: str = "",
        seat: int | None = None,
        cue: Cue | None = None,
        *,
        heading: bool = False,
        reveals: bool = False,
    ) -> None:
        """Add a line to the report, with every change to the scene since the last one."""
        if self._used >= self._silent_for:
            self._report.add(self.state, text, rule, seat, cue, heading)
            if reveals:
                self._report.final = "A secret has been revealed since."

    def whisper(self, seat: int, text: str, rule: str = "") -> None:
        """Add a line that only one seat reads."""
        if self._used >= self._silent_for:
            self._report.beats.append(Beat(text, rule, seat, audience=seat))

    def finish(self) -> None:
        """Called by the kernel when the episode returns."""
        if self._used < self._recorded:
            raise Misfit(self._used)

    def _era(self) -> int:
        """The number of the latest correction that play has passed, or 0."""
        passed = [n for n, kept in enumerate(self._corrections, 1) if kept < self._used]
        return max(passed, default=0)


def _still_fits(reply: Reply, built: Question | Reply) -> bool:
    if isinstance(built, Reply):
        return built == reply
    try:
        built.accept(reply.detail or reply.ids)
    except Refusal:
        return False
    return True
