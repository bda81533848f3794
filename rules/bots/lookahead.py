"""Playing out futures with a bot's own dice."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from random import Random
from typing import Generic, TypeVar

from msgspec.structs import replace

from rules.bots.rehearsal import Build, rehearse
from rules.bots.view import Decision, Policy, View
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Value
from rules.kernel.questions import Reply
from rules.kernel.save import Progress, Save
from rules.kernel.table import Recorded

S = TypeVar("S")


@dataclass(frozen=True, slots=True)
class Lookahead(Generic[S]):
    policy: Policy[S]  # answers every later question, for both seats
    score: Callable[[S, int], float]  # what a state is worth to a seat
    # Asked as each episode ends, with the number that have ended. A result stops play too.
    far_enough: Callable[[S, int], bool]

    def future(self, view: View[S], reply: Reply, luck: int) -> S:
        """What may follow a reply. The same `luck` gives the same dice for the same purposes."""
        ruleset, known, rng = view.ruleset, view.known, Random(luck)
        imagined = committed_dice(str(luck), "imagined")

        def throw(label: str, sides: int, count: int) -> tuple[int, ...]:
            return known.rolled.get(label) or imagined(label, sides, count)

        def respond(state: S, seat: int, key: str, build: Build) -> Reply:
            built = build()
            if isinstance(built, Reply):
                return built
            return built.foregone() or built.accept(
                self.policy(Decision(state, seat, key, built, rng))
            )

        at = known.save.progress
        replies = (*at.replies, Recorded(view.seat, view.key, reply, asked=True))
        save, played = Save(known.save.state, replace(at, replies=replies)), 0
        while True:
            state = rehearse(ruleset, save, throw, respond)
            played += 1
            if ruleset.result(state) or self.far_enough(state, played):
                return state
            save = Save(state, Progress(at.episode + played))

    def best(self, view: View[S], candidates: Sequence[Value], rounds: Sequence[int]) -> Value:
        """The candidate with the best mean score; of equals, the first.

        Each round plays that many futures for every candidate left, on the same dice, and then
        drops the worse half.
        """
        replies = [view.question.accept(candidate) for candidate in candidates]
        totals, left = [0.0] * len(replies), list(range(len(replies)))
        for futures in rounds:
            if len(left) == 1:
                break
            for luck in [view.rng.getrandbits(64) for _ in range(futures)]:
                for n in left:
                    totals[n] += self.score(self.future(view, replies[n], luck), view.seat)
            left = sorted(left, key=lambda n: (-totals[n], n))[: (len(left) + 1) // 2]
        return candidates[left[0]]
