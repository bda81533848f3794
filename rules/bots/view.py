"""What a bot is given: all that its seat may know, and nothing else."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from rules.bots.rehearsal import Build, Halt, rehearse
from rules.kernel.prompts import Option, Value
from rules.kernel.questions import Question, Reply
from rules.kernel.ruleset import Ruleset
from rules.kernel.run import Position
from rules.kernel.save import Save

S = TypeVar("S")

Rolled = dict[str, tuple[int, ...]]  # by label


@dataclass(slots=True)
class Decision(Generic[S]):
    """One question, and the state as it stands at it, which is only to be read."""

    state: S
    seat: int
    key: str  # as given to `ask`
    question: Question
    rng: Random

    @property
    def options(self) -> list[Option]:
        """Those that are open."""
        return [choice.option for choice in self.question.choices if not choice.option.disabled]

    @property
    def default(self) -> Value:
        return self.question.prompt().default


class Knowledge(Struct, Generic[S], frozen=True):
    """A save without the other seat's secrets, and the dice that its episode has shown."""

    seat: int
    save: Save[S]
    rolled: Rolled


@dataclass(slots=True)
class View(Decision[S]):
    """With the rules, for a bot that knows no game."""

    ruleset: Ruleset[S]


Policy = Callable[[Decision[S]], Value]
Bot = Callable[[View[S]], Value]  # any policy is one


def knowledge(position: Position[S], sealed: Collection[str]) -> Knowledge[S]:
    """Of the seat that is asked. Replies to a `sealed` key are secret until both seats have given
    theirs. No game keeps a secret in its state."""
    if position.waiting is None:
        raise ValueError("The game is over.")
    seat, save, rolled = position.waiting.seat, position.save, Rolled()

    def throw(label: str, sides: int, count: int) -> tuple[int, ...]:
        return rolled.setdefault(label, position.dice(label, sides, count))

    rehearse(position.ruleset, save, throw, _halt)
    replies = save.progress.replies
    if position.key in sealed and replies and replies[-1].key == position.key:
        save = Save(save.state, replace(save.progress, replies=replies[:-1]))
    return Knowledge(seat, save, rolled)


def view_of(ruleset: Ruleset[S], known: Knowledge[S], rng: Random) -> View[S]:
    """Rebuild the question on a state of its own. A withheld reply is taken to be the default."""
    asked: list[tuple[str, Question]] = []

    def respond(_: S, seat: int, key: str, build: Build) -> Reply:
        question = build()
        assert isinstance(question, Question)
        if seat == known.seat:
            asked.append((key, question))
            raise Halt
        return question.accept(question.prompt().default)

    state = rehearse(ruleset, known.save, lambda label, *_: known.rolled[label], respond)
    return View(state, known.seat, *asked[0], rng, ruleset)


def _halt(*_: Any) -> Reply:
    raise Halt
