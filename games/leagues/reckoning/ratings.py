"""Ratings by the Weng-Lin model, on a scale that chess players will recognise."""

from collections import Counter, defaultdict
from functools import lru_cache

from msgspec import Struct
from openskill.models import PlackettLuce, PlackettLuceRating

START = 1500
SCALE = 40  # to each unit of the model's own
SETTLED_AFTER = 5

# Two players, and the seat that won, if one did.
Rated = tuple[int, int, int | None]


class Rating(Struct, frozen=True):
    rating: int
    deviation: int
    games: int


@lru_cache(maxsize=8)
def rate(games: tuple[Rated, ...]) -> dict[int, Rating]:
    """Everyone's rating after these games, in this order. Best first."""
    model = PlackettLuce()
    skills: dict[int, PlackettLuceRating] = defaultdict(model.rating)
    played: Counter[int] = Counter()
    for first, second, winner in games:
        ranks: list[float] = [int(winner == 1), int(winner == 0)]
        [skills[first]], [skills[second]] = model.rate([[skills[first]], [skills[second]]], ranks)
        played.update((first, second))
    return {
        player: Rating(
            round(START + SCALE * (skill.mu - model.mu)), round(SCALE * skill.sigma), played[player]
        )
        for player, skill in sorted(skills.items(), key=lambda item: -item[1].mu)
    }
