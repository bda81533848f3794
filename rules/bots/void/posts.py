"""Objectives on a sketch (V-SCN-3, V-SCN-4)."""

from functools import lru_cache
from math import hypot
from typing import NamedTuple

from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import Token
from rules.void.scenarios import SCENARIOS, objectives
from rules.void.state import Setup
from rules.void.terrain import INCH


class Post(NamedTuple):
    x: float
    y: float
    radius: float

    def beyond(self, token: Token) -> float:
        """How far the unit's middle is from counting. It is negative within reach."""
        apart = hypot(token.x - self.x, token.y - self.y)
        return apart - self.radius - SCENARIOS.objective_reach - token.troop.base

    def inside(self, token: Token) -> float:
        """The share of its models that count."""
        spread = 1.3 * token.spread + 0.15
        return min(1, max(0, 0.5 - self.beyond(token) / (2 * spread)))


@lru_cache(maxsize=16)
def posts(setup: Setup) -> list[Post]:
    radius = 0.55 * SCENARIOS.tower if setup.scenario == "tower" else 0
    return [Post(x / INCH, y / INCH, radius) for x, y in objectives(setup)]


def weight(token: Token) -> float:
    return token.firm * token.troop.cost * token.wounds / token.troop.wounds


def control(ours: float, theirs: float, doubt: float) -> float:
    """From -1 to 1: who holds an objective, when each weight may be out by the share `doubt`."""
    lead = ours - theirs
    return lead / (abs(lead) + doubt * min(ours, theirs) + 8)


def held(sketch: Sketch, seat: int) -> float:
    """How many more objectives a seat holds than the other."""
    lead = 0.0
    for post in posts(sketch.setup):
        ours, theirs = [
            sum([weight(t) * post.inside(t) for t in sketch.sides[side] if post.beyond(t) < 3])
            for side in (seat, 1 - seat)
        ]
        lead += control(ours, theirs, 0.3)
    return lead
