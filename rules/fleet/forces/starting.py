"""Ready-made fleets for any limit and either scenario."""

from rules.armies.roster import Roster
from rules.fleet.forces.clash import MOST_SHIPS, ship_count
from rules.fleet.forces.lists import CLASH, fleet_lists

_CLASH_SIZES = (MOST_SHIPS, 2)


def starters(points: int, scenario: str = "", opposing: Roster | None = None) -> dict[str, Roster]:
    """By id, the default first: each list's largest starters that fit the limit.

    In Cruiser Clash they have as many ships as the `opposing` fleet.
    """
    if scenario == CLASH:
        if opposing:
            return _clash(points, ship_count(opposing))
        offered = {key: it for size in _CLASH_SIZES for key, it in _clash(points, size).items()}
        return offered or _clash(points, 1)
    found = {}
    for source in fleet_lists():
        fitting = [it for it in source.book.starters.items() if it[1].points <= points]
        if fitting:
            key, starter = max(fitting, key=lambda it: it[1].points)
            found[key] = Roster(
                name=starter.name, list=source.id, points=points, units=starter.units
            )
    return found


def _clash(points: int, size: int) -> dict[str, Roster]:
    found = {}
    for source in fleet_lists():
        clash = source.book.clash
        if 0 < size <= len(clash.units):
            name, units = clash.names[size - 1], clash.units[:size]
            roster = Roster(name=name, list=source.id, points=points, scenario=CLASH, units=units)
            if source.matcher.match(roster).cost <= points:
                found[name.lower().replace(" ", "-")] = roster
    return found
