"""Places by round, and results by force."""

import msgspec

from games.leagues import shapes
from games.leagues.forces import Force
from games.leagues.models import Side
from games.leagues.reckoning.results import CONTESTED
from games.leagues.season import Season


def places(season: Season) -> dict[str, list[int | None]]:
    """In the order of the table. A round counts from its first result."""
    last = max((it.round for it in season.meetings if it.outcome and it.players[1:]), default=0)
    tables = [
        {line.player: place for place, line in enumerate(season.table_after(number), 1)}
        for number in range(1, last + 1)
    ]
    order = [season.entrants[line.player] for line in season.table]
    return {it.name: [table.get(it.id) for table in tables] for it in order}


def fielded(season: Season) -> dict[str, list[Force | None]]:
    """By fixture, the forces that were picked for it, once they are no longer hidden."""
    if season.charter.consistency == "fixed":
        return {}
    revealed = season.league.fixtures.exclude(game=None, verdict__isnull=True)
    return {
        key: [side.force for side in msgspec.convert(dealings, list[Side])]
        for key, dealings in revealed.values_list("id", "dealings")
        if dealings
    }


def armies(season: Season) -> list[shapes.ArmyResults]:
    """Best first. Only games that were played count."""
    picked = fielded(season)
    found: dict[str, shapes.ArmyResults] = {}
    for it in season.meetings:
        if it.outcome is None or it.outcome.how not in CONTESTED:
            continue
        for seat, player in enumerate(it.players):
            force = picked.get(it.id, [None, None])[seat]
            army = force.army if force else season.entrants[player].army
            tally, fate = (
                found.setdefault(army, shapes.ArmyResults(army)),
                it.outcome.for_seat(seat),
            )
            tally.wins += fate == "win"
            tally.draws += fate == "draw"
            tally.losses += fate == "loss"
    return sorted(found.values(), key=lambda it: -share(it))


def share(it: shapes.ArmyResults) -> float:
    return (it.wins + it.draws / 2) / (it.wins + it.draws + it.losses)
