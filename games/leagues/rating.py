"""Each game system's ratings. They are never stored, so a ruling is reflected at once."""

from games.leagues.models import Fixture, outcome_of
from games.leagues.reckoning import ratings
from games.leagues.reckoning.ratings import Rating
from games.leagues.reckoning.results import CONTESTED


def of_system(system_id: str) -> dict[int, Rating]:
    """By player, best first. A deleted account's games go on counting for its opponents."""
    decided = Fixture.objects.decided().filter(league__system=system_id)
    rows = decided.order_by("round_id", "slot").values_list(
        "first__rated_as", "second__rated_as", "verdict", "game__result"
    )
    games = []
    for first, second, verdict, result in rows:
        outcome = outcome_of(verdict, result)
        if outcome and outcome.how in CONTESTED:
            games.append((first, second, outcome.winner))
    return ratings.rate(tuple(games))


def value(known: dict[int, Rating], player_id: int | None) -> int:
    return known[player_id].rating if player_id in known else ratings.START
