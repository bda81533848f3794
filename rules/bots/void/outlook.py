"""A seat's chance of winning, judged from a sketch at the end of a turn.

The weights for objectives are rounded from regressions on games between steady bots. They say that
until the last two turns, strength left foretells far more than ground held.
"""

from math import erf, exp, prod, sqrt, tanh

from rules.bots.void.posts import held, posts
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE
from rules.void.scenarios import SCENARIOS
from rules.void.state import State

_SWING = 0.12  # of the points limit: how far one turn usually moves the lead

# Seize Ground: objectives gained in each turn to come.
_GROUND_BY_STRENGTH = 0.8  # for each turn left
_GROUND_BY_PRESENCE = 0.45
_GROUND_KEPT = 0.55  # over all the turns left
_GROUND_DOUBT = 0.4  # of the score, for each turn that was only imagined

# The Tower: the attacker's log odds, tempered since the sketch errs.
_TOWER_FRESH = 0.9  # until the defender has held out once
_TOWER_BY_STRENGTH = 2.6
_TOWER_BY_PRESENCE = 3.4


class Outlook:
    """For one future of a state. `after_turn` is to see each turn's end in order."""

    def __init__(self, state: State, seat: int) -> None:
        self.seat, self.attacker = seat, state.setup.attacker
        self.lead = state.losses[1 - seat] - state.losses[seat]
        self.ground = state.ground_points[seat] - state.ground_points[1 - seat]
        self.holdings: list[float] = []  # the seat's lead in objectives, at each scoring so far

    def after_turn(self, sketch: Sketch) -> float:
        match sketch.setup.scenario:
            case "seize-ground":
                return self._seize_ground(sketch)
            case "tower":
                return self._tower(sketch)
        return self._annihilation(sketch)

    def _annihilation(self, sketch: Sketch) -> float:
        """V-SCN-2. A draw counts for a little."""
        seat = self.seat
        lead = self.lead + sketch.lost[1 - seat] - sketch.lost[seat]
        for token in sketch.tokens:
            if token.troop.count == 1 and token.wounds >= 1:  # a wounded model scores nothing
                hurt = (token.troop.wounds - token.wounds) * token.troop.worth
                lead += 0.6 * hurt * (1 if token.seat == seat else -1)
        needed = 0.7 * SCENARIOS.draw_margin * sketch.setup.points
        unplayed = (0.3 + SCENARIOS.turns - sketch.turn) * (_SWING * sketch.setup.points) ** 2
        return _above_zero(lead - needed, unplayed + sketch.doubt)

    def _seize_ground(self, sketch: Sketch) -> float:
        """V-SCN-3."""
        seat, left = self.seat, SCENARIOS.turns - sketch.turn
        holding = held(sketch, seat)
        if sketch.turn >= SCENARIOS.scoring_from:
            self.holdings.append(holding)
        lead = self.ground + sum(self.holdings) + self._annihilation(sketch) - 0.5  # for a tie
        if left:
            strength, presence = _balance(sketch, seat)
            lead += left * (_GROUND_BY_STRENGTH * left * strength + _GROUND_BY_PRESENCE * presence)
            lead += _GROUND_KEPT * holding
        return _above_zero(lead, (left + _GROUND_DOUBT * len(self.holdings)) ** 2)

    def _tower(self, sketch: Sketch) -> float:
        """V-SCN-4."""
        if sketch.turn >= SCENARIOS.tower_from:
            self.holdings.append(held(sketch, self.attacker))
        kept = prod([(1 - holding) / 2 for holding in self.holdings])
        if sketch.turn < SCENARIOS.turns:
            strength, presence = _balance(sketch, self.attacker)
            odds = _TOWER_FRESH * (not self.holdings)
            odds += _TOWER_BY_STRENGTH * strength + _TOWER_BY_PRESENCE * presence
            kept *= (1 - tanh(odds / 2)) / 2
        return 1 - kept if self.seat == self.attacker else kept


def _above_zero(mean: float, variance: float) -> float:
    return (1 + erf(mean / sqrt(2 * variance))) / 2


def _balance(sketch: Sketch, seat: int) -> tuple[float, float]:
    """A seat's edge in strength, and the sum of its edges at or near each objective."""
    every = posts(sketch.setup)
    totals, near = [0.0, 0.0], [[0.0, 0.0] for _ in every]
    for token in (*sketch.sides[0], *sketch.sides[1]):
        side, troop = token.seat != seat, token.troop
        strength = troop.worth * token.wounds * (1 + token.firm) / 2
        totals[side] += strength
        for post, there in zip(every, near, strict=True):
            hope = exp(-max(0, post.beyond(token)) / troop.rush)
            if token.foe != FREE:
                hope *= (1 + post.inside(token)) / 2
            there[side] += strength * hope
    return _edge(*totals), sum([_edge(*there) for there in near])


def _edge(ours: float, theirs: float) -> float:
    """From -1 to 1."""
    return (ours - theirs) / (ours + theirs + 30)
