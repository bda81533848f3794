"""The `steady` bot takes one unit at a time, and whichever of its plans scores best at once."""

from collections.abc import Sequence

from rules.bots.view import Decision
from rules.bots.void.deciding import Style, decide
from rules.bots.void.plans import Plan
from rules.bots.void.powers import acts_early
from rules.kernel.prompts import Value
from rules.void.state import State


def steady(view: Decision[State]) -> Value:
    """After any Phazon with powers to lend, its units act as proposed: the nearest first."""
    for option in view.options if view.key == "activate" else ():
        if option.entities and acts_early(view.state, view.state.unit(option.entities[0])):
            return (option.id,)
    return decide(view, Style(lambda *_: _by_score, firmed=3, boldness=1))


def _by_score(plans: Sequence[Plan], scores: Sequence[float], keep: int) -> list[Plan]:
    return [plans[n] for n in sorted(range(len(plans)), key=lambda n: -scores[n])[:keep]]
