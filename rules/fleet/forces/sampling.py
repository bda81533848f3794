"""Random legal fleets, for simulations and the conformance suite."""

from random import Random

from msgspec.structs import replace

from rules.armies.catalogue import Entry
from rules.armies.roster import Roster, Row
from rules.fleet.forces.checking import breaches
from rules.fleet.forces.clash import MOST_SHIPS
from rules.fleet.forces.command import dearest
from rules.fleet.forces.lists import CLASH, FleetList, find_list
from rules.fleet.forces.options import COMMANDER, EVOLUTIONS, MARKS
from rules.kernel.prompts import Refusal

_PATIENCE = 40  # failed tries in a row before a fleet counts as full
_TRIES = 2000
_LABELS = ("", "", "", "A", "B", "C")


def random_roster(
    rng: Random,
    points: int,
    list_id: str = "hive-fleet",
    scenario: str = "",
    ships: int = 0,
    friendly: bool = False,
) -> Roster:
    """A legal fleet that spends most of the limit. Any ship and option may turn up.

    In Cruiser Clash it has that many `ships`, or any number for 0. A `friendly` one may have
    evolutions, or a fortress.
    """
    source = find_list(list_id)
    empty = Roster(name="Random fleet", list=source.id, points=points, scenario=scenario)
    empty = replace(empty, mode="friendly") if friendly else empty
    if scenario == CLASH:
        return _clash(rng, source, empty, ships or rng.randint(1, MOST_SHIPS))
    flag = _flag(rng, source, points)
    entries = source.catalogue.entries
    # Most fleets start with a capital ship, since a hive fleet's escorts would crowd one out.
    capital = [e for e in entries if e.name in source.hulls and e.usual == 1]
    rows: tuple[Row, ...] = ()
    found, failures = None, 0
    while failures < (_PATIENCE if found else _TRIES):
        early = not found and capital and failures < _PATIENCE and rng.random() < 0.98
        added = _rows(rng, source, rng.choice(capital if early else entries))
        more = (*rows, *[_evolved(rng, source, row) if friendly else row for row in added])
        roster = _flagged(source, replace(empty, units=more), flag)
        failures += 1
        if _legal(source, roster):
            rows, found, failures = more, roster, 0
    if found is None:
        raise Refusal("F-FLT-1", f"{points} points are too few for this list.")
    return found


def _clash(rng: Random, source: FleetList, empty: Roster, count: int) -> Roster:
    able = [
        entry
        for entry in source.catalogue.entries
        if entry.slot == "Cruiser" or entry.name == source.book.clash.guest
    ]
    for _ in range(_TRIES if able else 0):
        rows = tuple(
            Row(e.name, 1, _options(rng, source, e, 0.2)) for e in rng.choices(able, k=count)
        )
        if _legal(source, roster := replace(empty, units=rows)):
            return roster
    raise Refusal("F-CC-1", f"This list has no such Cruiser Clash fleet at {empty.points} points.")


def _legal(source: FleetList, roster: Roster) -> bool:
    return not any(breaches(source.matcher.match(roster), source))


def _rows(rng: Random, source: FleetList, entry: Entry) -> list[Row]:
    """A row, and the escorts that must come with it."""
    hull, squadrons = source.hulls.get(entry.name), source.book.squadrons
    label = rng.choice(_LABELS) if entry.squadrons else ""
    if hull and hull.type == "escort":
        models = min(rng.randint(1 if label else squadrons.least, entry.most) for _ in range(2))
    else:
        models = rng.randint(1, 2) if label or not hull else 1
    rows = [Row(entry.name, models, _options(rng, source, entry, 0.35), label)]
    for quota in source.book.quotas:
        if quota.least and entry.name in quota.of:
            needed = next(e for e in source.catalogue.entries if e.name == quota.counts)
            rows.append(Row(needed.name, quota.least, _options(rng, source, needed, 0)))
    return rows


def _evolved(rng: Random, source: FleetList, row: Row) -> Row:
    options = source.options.get(row.type, {})
    names = [name for name, option in options.items() if option.choice.group == EVOLUTIONS]
    return replace(
        row, options=(*row.options, *rng.sample(names, min(len(names), rng.randint(0, 1))))
    )


def _options(rng: Random, source: FleetList, entry: Entry, chance: float) -> tuple[str, ...]:
    """Anything but the fleet's commander, who is placed last."""
    names = [c.name for c in entry.choices if not c.group and rng.random() < chance]
    for group in entry.groups:
        offered = [choice.name for choice in entry.choices if choice.group == group.name]
        if not group.rare:
            names += rng.choices(offered, k=rng.randint(group.least, group.most))
        elif group.name not in (MARKS, EVOLUTIONS) and rng.random() < chance / 2:
            option = source.options[entry.name][rng.choice(offered)]
            if not (option.rank and option.rank.flag):
                names += [option.choice.name, *_marks(rng, source, int(bool(option.rank)))]
    return tuple(names)


def _marks(rng: Random, source: FleetList, most: int) -> list[str]:
    return [mark.name for mark in rng.sample(source.book.marks, rng.randint(0, most))]


def _flag(rng: Random, source: FleetList, points: int) -> tuple[str, ...]:
    """The fleet's commander and his Marks, for no more than a quarter of the limit if possible."""
    above = source.book.commander_above
    flags = [it for it in next(iter(source.options.values())).values() if it.rank and it.rank.flag]
    if not flags or (points <= above and rng.random() < 0.5):
        return ()
    option = rng.choice([it for it in flags if it.choice.cost * 4 <= points] or flags[:1])
    most = min(option.rank.marks if option.rank else 0, points // 375)
    return (option.choice.name, *_marks(rng, source, most))


def _flagged(source: FleetList, roster: Roster, flag: tuple[str, ...]) -> Roster:
    pick = dearest(source.matcher.match(roster), source) if flag else None
    if pick is None:
        return roster
    kept = [choice.name for choice in pick.choices if choice.group not in (COMMANDER, MARKS)]
    added = [name for name in flag if name in source.options[pick.entry.name]]
    units = list(roster.units)
    units[pick.index] = replace(pick.row, options=(*added, *kept))
    return replace(roster, units=tuple(units))
