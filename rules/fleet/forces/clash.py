"""The fleets of Cruiser Clash: F-CC-1 and F-CC-6."""

from collections.abc import Iterator

from rules.armies.names import counted
from rules.armies.picks import Force, Pick
from rules.armies.review import Breach
from rules.armies.roster import Roster
from rules.fleet.forces.lists import CLASH, FleetList
from rules.fleet.forces.mustering import ships
from rules.kernel.prompts import Problem

MOST_SHIPS = 4
DEAREST = 185


def clash_breaches(force: Force, source: FleetList) -> Iterator[Breach]:
    guests = [pick for pick in force.picks if pick.entry.name == source.book.clash.guest]
    cruisers: list[Pick] = []
    for pick in force.picks:
        if pick in guests:
            continue
        fielded = ships(pick, source)
        if not fielded or fielded[0].type != "cruiser":
            rule = "F-CC-6" if source.book.clash.guest else "F-CC-1"
            yield Breach(rule, f"{pick.name}: Cruiser Clash is for cruisers only.", (pick.index,))
            continue
        cruisers.append(pick)
        if (cost := max(ship.cost for ship in fielded)) > DEAREST:
            text = f"{pick.name}: a ship in Cruiser Clash may cost {DEAREST} points, not {cost}."
            yield Breach("F-CC-1", text, (pick.index,))
    count = sum(pick.models for pick in cruisers)
    if guests:
        yield from _guest_breaches(guests, count, source)
    elif count > MOST_SHIPS:
        text = f"Cruiser Clash takes 1 to {MOST_SHIPS} cruisers. This fleet has {count}."
        yield Breach("F-CC-1", text, tuple(pick.index for pick in cruisers))


def ship_count(roster: Roster) -> int:
    return sum(row.models for row in roster.units)


def matched(roster: Roster, opposing: Roster) -> Problem | None:
    """Why a legal fleet cannot meet this other one, in the scenario that it is held to."""
    own, other = ship_count(roster), ship_count(opposing)
    if roster.scenario != CLASH or own == other:
        return None
    text = (
        f"Cruiser Clash needs equal numbers: {counted(other, 'ship')} each. This fleet has {own}."
    )
    return Problem("F-CC-1", text)


def _guest_breaches(guests: list[Pick], cruisers: int, source: FleetList) -> Iterator[Breach]:
    name, count = guests[0].entry.name, sum(pick.models for pick in guests)
    if (count, cruisers) != (1, MOST_SHIPS - 1):
        text = (
            f"In Cruiser Clash, one {name.lower()} may sail with exactly {MOST_SHIPS - 1} "
            f"cruisers. This fleet has {counted(count, name.lower())} and "
            f"{counted(cruisers, 'cruiser')}."
        )
        yield Breach("F-CC-6", text, tuple(pick.index for pick in guests))
    usual = source.hulls[name].leadership
    for pick in guests:
        if ships(pick, source)[0].leadership != usual:
            text = f"{pick.name}: in Cruiser Clash it must be Ld {usual}."
            yield Breach("F-CC-6", text, (pick.index,))
