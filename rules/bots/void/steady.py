"""The `steady` bot takes whichever plan scores best as it stands."""

from collections.abc import Sequence

from rules.bots.view import View
from rules.bots.void.deciding import Deliberation
from rules.bots.void.plans import Plan
from rules.kernel.prompts import Value
from rules.void.state import State


def steady(view: View[State]) -> Value:
    return Deliberation(view, lambda *_: by_score, firmed=3).answer()


def by_score(plans: Sequence[Plan], scores: Sequence[float], keep: int) -> list[Plan]:
    return [plans[n] for n in sorted(range(len(plans)), key=lambda n: -scores[n])[:keep]]
