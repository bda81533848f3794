"""The `sharp` bot plays each plan on to the end of the game, many times, with its own dice."""

from collections.abc import Sequence
from dataclasses import dataclass

from rules.bots.view import View
from rules.bots.void.deciding import Deliberation
from rules.bots.void.plans import Plan
from rules.bots.void.playout import play_on
from rules.bots.void.sketch import Sketch
from rules.kernel.prompts import Value
from rules.void.scenarios import SCENARIOS
from rules.void.state import State

_EFFORT = 1500  # activations imagined for one ranking, on a small table
_FIRST_IMPRESSION = 0.4  # how much a plan's score with no lookahead still counts
_ROUNDS = 3
_MOST_PAIRS = 4  # of futures, for one plan in one round


def sharp(view: View[State]) -> Value:
    return Deliberation(view, _Foresight, firmed=4).answer()


@dataclass
class _Foresight:
    view: View[State]
    sketch: Sketch

    def __call__(self, plans: Sequence[Plan], scores: Sequence[float], keep: int) -> list[Plan]:
        """Each round tries the plans left on the same dice, and drops the worse half."""
        sketch, count = self.sketch, len(self.sketch.tokens)
        length = count * (SCENARIOS.turns - sketch.turn + 0.5) * max(1, count / 16)
        pairs = int(_EFFORT / length / 2)
        left = sorted(range(len(plans)), key=lambda n: -scores[n])[: max(keep + 2, pairs * 2 // 3)]
        totals, futures = [0.0] * len(plans), 0
        for _ in range(_ROUNDS):
            if len(left) <= keep:
                break
            for _ in range(min(_MOST_PAIRS, max(1, pairs // _ROUNDS // len(left)))):
                luck = [self.view.rng.uniform(-1, 1) for _ in range(7 * count + 7)]
                # Each future is paired with its opposite, so that the luck evens out.
                for dice in (luck, [-die for die in luck]):
                    futures += 1
                    for n in left:
                        totals[n] += play_on(plans[n].done(sketch, dice), self.view.seat)
            left.sort(
                key=lambda n: -totals[n] / futures - plans[n].bonus - _FIRST_IMPRESSION * scores[n]
            )
            del left[max(keep, (len(left) + 1) // 2) :]
        return [plans[n] for n in left[:keep]]
