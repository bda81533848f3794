"""A candidate answer, with what it would do to the sketch."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from rules.bots.void.appraisal import Appraisal
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import Token
from rules.kernel.prompts import Value

Deed = Callable[[Sketch, Token], None]


@dataclass(slots=True)
class Plan:
    answer: Value
    actor: int  # a token's index
    deeds: tuple[Deed, ...]
    bonus: float = 0  # points, for what the sketch does not show
    # Works a rough plan out with the rules' own tools. None of the result means it cannot be done.
    firm_up: Callable[[], Sequence["Plan"]] | None = None

    def done(self, sketch: Sketch, luck: Sequence[float] = (0,)) -> Sketch:
        after = sketch.copy(luck)
        for deed in self.deeds:
            deed(after, after.tokens[self.actor])
        return after

    def score(self, appraisal: Appraisal) -> float:
        return appraisal.score(self.done(appraisal.before)) + self.bonus


class Judge(Protocol):
    def __call__(self, plans: Sequence[Plan], scores: Sequence[float], keep: int) -> list[Plan]:
        """The best plans first. `scores` are their worth with no lookahead."""


def choose(plans: Sequence[Plan], appraisal: Appraisal, judge: Judge, firmed: int) -> Value:
    """Of one unit's plans. Only the `firmed` best of the rough ones are worked out."""
    rough = [plan for plan in plans if plan.firm_up]
    scored = [(plan.score(appraisal), plan) for plan in plans if not plan.firm_up]
    for plan in judge(rough, [plan.score(appraisal) for plan in rough], firmed):
        ways = [(way.score(appraisal), way) for way in (plan.firm_up() if plan.firm_up else ())]
        scored += sorted(ways, key=lambda pair: -pair[0])[:1]
    return judge([plan for _, plan in scored], [score for score, _ in scored], 1)[0].answer


def spend(sketch: Sketch, token: Token) -> None:
    token.ready, sketch.next_seat = False, 1 - token.seat


def hold(_: Sketch, token: Token) -> None:
    token.hold = True


def place(x: float, y: float, sketch: Sketch, token: Token) -> None:
    sketch.put(token, x, y)
