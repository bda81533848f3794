"""Ready-made forces for any limit."""

from msgspec.structs import replace

from rules.armies.roster import Roster
from rules.void.forces.shelf import force_lists


def starters(points: int, *_: object) -> dict[str, Roster]:
    """By id, the default first: each list's largest starters that fit the limit."""
    found = {}
    for source in force_lists():
        largest = max((r.points for r in source.starters.values() if r.points <= points), default=0)
        for key, roster in source.starters.items():
            if roster.points == largest:
                found[key] = _reinforced(roster, list(source.starters.values()), points)
    return found


def _reinforced(roster: Roster, reserves: list[Roster], points: int) -> Roster:
    """Fill a larger limit with further starters: legal forces add up to a legal force."""
    rows = roster.units
    spare = points - roster.points
    while fitting := [r for r in reserves if r.points <= spare and r.mode == roster.mode]:
        extra = max(fitting, key=lambda reserve: reserve.points)
        rows = tuple(replace(row, leads=False) for row in rows + extra.units)
        spare -= extra.points
    return replace(roster, points=points, units=rows)
