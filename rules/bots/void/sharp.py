"""The `sharp` bot plays each plan on through the enemy's replies, many times, with its own dice."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from rules.bots.view import Decision
from rules.bots.void.deciding import Style, decide
from rules.bots.void.nerves import activate
from rules.bots.void.outlook import Outlook
from rules.bots.void.plans import Plan, spend
from rules.bots.void.playout import assigned, horizon, play_on
from rules.bots.void.powers import acts_early
from rules.bots.void.sketch import Sketch, sketch_of
from rules.bots.void.tokens import FREE, Token
from rules.kernel.prompts import Value
from rules.void.state import State

_EFFORT = 3000  # activations imagined for one ranking, on a small table
_FIRST_IMPRESSION = 0.25  # how much a plan's score with no lookahead still counts
_POWERS_FIRST = 5  # points
_DICE = 151
_ROUNDS = 3
_MOST_PLANS = 12
_MOST_PAIRS = 4  # of futures, for one plan in one round


def sharp(view: Decision[State]) -> Value:
    if view.key == "initiative":
        return _initiative(view)
    if view.key == "activate":
        return _activate(view)
    return decide(view, Style(_Foresight, firmed=4, boldness=0.6))


def _initiative(view: Decision[State]) -> Value:
    def lead(first: int, after: Sketch, _: Token) -> None:
        after.next_seat = first

    orders = (("first", view.seat), ("second", 1 - view.seat))
    plans = [Plan((key,), 0, (partial(lead, first),)) for key, first in orders]
    return _Foresight(view, sketch_of(view.state))(plans, [0, 0], 1)[0].answer


def _activate(view: Decision[State]) -> Value:
    state, seat, sketch = view.state, view.seat, sketch_of(view.state)
    duties, plans, gains = assigned(sketch, seat), [], []
    for option in view.options:
        if option.entities:
            token = sketch.token(option.entities[0])
            deed = partial(activate, post=duties.get(token.index), wary=True)
            early = _POWERS_FIRST * acts_early(state, state.unit(token.id))
            plans.append(Plan((option.id,), token.index, (spend, deed), early))
            lost = plans[-1].done(sketch).lost
            # A combat goes much the same way whenever it is fought.
            gains.append((lost[1 - seat] - lost[seat]) * (1 if token.foe == FREE else 0.2))
    return _Foresight(view, sketch)(plans, gains, 1)[0].answer


@dataclass
class _Foresight:
    view: Decision[State]
    sketch: Sketch

    def __call__(self, plans: Sequence[Plan], scores: Sequence[float], keep: int) -> list[Plan]:
        """Each round tries the plans left on the same dice, and drops the worse half."""
        sketch, count = self.sketch, len(self.sketch.tokens)
        last = horizon(sketch)
        length = count * (last - sketch.turn + 0.7) * max(1, count / 16)
        pairs = int(_EFFORT / length / 2)
        left = sorted(range(len(plans)), key=lambda n: -scores[n])
        del left[max(keep + 1, min(_MOST_PLANS, pairs // _ROUNDS)) :]
        totals, tried = [0.0] * len(plans), 0
        for _ in range(_ROUNDS):
            if len(left) <= keep:
                break
            for _ in range(min(_MOST_PAIRS, max(1, pairs // _ROUNDS // len(left)))):
                luck = [self.view.rng.uniform(-1, 1) for _ in range(_DICE)]
                tried += 1
                for n in left:
                    totals[n] += self._worth(plans[n], luck, last)
            left.sort(key=lambda n: -totals[n] / tried - _FIRST_IMPRESSION * scores[n])
            del left[max(keep, (len(left) + 1) // 2) :]
        return [plans[n] for n in left[:keep]]

    def _worth(self, plan: Plan, luck: Sequence[float], last: int) -> float:
        """Over one future and its opposite, so that the luck evens out."""
        state, seat = self.view.state, self.view.seat
        futures = [plan.done(self.sketch, dice) for dice in (luck, [-die for die in luck])]
        return plan.bonus + sum([play_on(each, Outlook(state, seat), last) for each in futures]) / 2
