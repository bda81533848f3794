"""One troop against another: the exchange of blows, and how much it wants the fight."""

from functools import lru_cache

from rules.bots.void.troops import RANGES, Troop, blows, fire

_LATER_ROUNDS = 0.9  # what the rounds after a charge count for
_NURSERY = 12  # inches from the enemy, at which a Breeder's swarms are soon in the fight
_SILENCING = 0.4  # what it counts for that engaged units cannot shoot


class Matchup:
    """`best`, `appeal`, `grind` and `volley` are in points, at the troops' present strength."""

    def __init__(self, own: Troop, other: Troop) -> None:
        self.own, self.other = own, other
        self.fire = (fire(own, other, False), fire(own, other, True))  # by whether it moved
        self._dealt = (blows(own, other, False), blows(own, other, True))  # by whether it charged
        self._taken = (blows(other, own, False), blows(other, own, True))
        self._speed = own.mark.abilities.strike_first - other.mark.abilities.strike_first
        self._both_first = own.mark.abilities.strike_first and not self._speed
        self._bulk = other.base / own.base

        volleys = [guns + splash for guns, splash in zip(*self.fire[0], strict=True)]
        self.volley = min(other.wounds, max(volleys)) * other.worth
        answer = max(map(sum, zip(*fire(other, own, False), strict=True))) * own.worth
        dealt, taken, _ = self.exchange(own.count, other.count, 1, 0, charged=False)
        self.grind = dealt * other.worth - taken * own.worth
        dealt, taken, _ = self.exchange(own.count, other.count, 0.8, 0, charged=True)
        self.appeal = dealt * other.worth - taken * own.worth + _LATER_ROUNDS * self.grind
        self.appeal += _SILENCING * (answer - self.volley)
        self.shoots = self.volley > max(0, self.appeal)
        self.best = max(self.volley, self.appeal, 0.3 * dealt * other.worth, 3)
        # The gap from which it does nearly its best.
        near = [
            limit for limit, v in zip(RANGES, volleys, strict=False) if v >= 0.75 * max(volleys)
        ]
        self.reach = max(near) - 1.5 if self.shoots else 0.6 * own.charge
        if own.mark.spawns:
            self.best, self.reach = 0.4 * own.cost, _NURSERY

    def exchange(
        self, ours: float, theirs: float, share: float, countered: float, *, charged: bool
    ) -> tuple[float, float, float]:
        """The wounds dealt and taken in a round that `share` of our models can reach, and the
        chance that the dead leave nobody in contact."""
        bulk, own, other = self._bulk, self.own, self.other
        room = 2.2 * (1 + bulk) + 1.2 * bulk * (theirs - 1)
        strikers = min(ours, max(1, min(ours * share, room)))
        struck = min(theirs, max(1.5, strikers * 0.8) / min(1.5, bulk))
        dealt = strikers * self._dealt[charged]
        taken = struck * (self._taken[0] + countered * (self._taken[1] - self._taken[0]))
        if own.mark.abilities.swarm and strikers > struck:  # V-ABL-15
            taken *= max(0.5, 1.15 - 0.15 * strikers / struck)
        ahead = self._speed or (charged and not self._both_first) * (1 - countered)
        if ahead > 0:
            taken *= 1 - ahead * min(0.9, dealt / other.mark.wounds / struck)
        elif ahead:
            dealt *= 1 - min(0.9, taken / own.mark.wounds / strikers)
        dealt, taken = (
            min(dealt, struck * other.mark.wounds),
            min(taken, strikers * own.mark.wounds),
        )
        parted = (dealt / (struck * other.mark.wounds)) ** (0.7 * struck * other.mark.wounds)
        return dealt, taken, parted


matchup = lru_cache(maxsize=8192)(Matchup)
