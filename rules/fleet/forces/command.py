"""Where commanders sail, what Marks they bear, and when a fleet must have one."""

from collections.abc import Iterator

from rules.armies.names import counted
from rules.armies.picks import Force, Pick
from rules.armies.review import Breach
from rules.fleet.forces.book import Rank
from rules.fleet.forces.lists import FleetList
from rules.fleet.forces.options import MARKS, MARKS_RULE


def rank_aboard(pick: Pick, source: FleetList) -> Rank | None:
    ranks = (source.options[pick.entry.name][choice.name].rank for choice in pick.choices)
    return next(filter(None, ranks), None)


def ship_price(pick: Pick) -> int:
    """Of one of a row's ships, with its refits but no commander."""
    return pick.entry.cost + sum(choice.cost for choice in pick.choices if choice.each)


def dearest(force: Force, source: FleetList) -> Pick | None:
    """Of the ships that can carry a commander."""
    crewed = [name for name, hull in source.hulls.items() if hull.type != "defence"]
    afloat = [pick for pick in force.picks if pick.entry.name in crewed]
    return max(afloat, key=ship_price, default=None)


def missing_commander(force: Force, source: FleetList) -> Iterator[Breach]:
    above = source.book.commander_above
    if 0 < above < force.cost and not any(rank_aboard(pick, source) for pick in force.picks):
        text = f"A fleet of over {above} points needs a commander: pick one among a ship's options."
        yield Breach("F-FLT-1", text)


def command_breaches(force: Force, source: FleetList) -> Iterator[Breach]:
    best = dearest(force, source)
    for pick in force.picks:
        rank, rows = rank_aboard(pick, source), (pick.index,)
        marks = sum(choice.group == MARKS for choice in pick.choices)
        if rank is None:
            if marks:
                yield Breach(MARKS_RULE, f"{pick.name}: a Mark needs a commander aboard.", rows)
            continue
        if marks > rank.marks:
            most = counted(rank.marks, "Mark")
            text = f"{pick.name}: a {rank.name} bears at most {most}, and this one has {marks}."
            yield Breach(rank.rule, text, rows)
        if rank.on_dearest and best and ship_price(best) > ship_price(pick):
            text = (
                f"The {rank.name} must be on the dearest ship. That is the {best.name}, at "
                f"{ship_price(best)} points against {ship_price(pick)}."
            )
            yield Breach(rank.rule, text, rows)
