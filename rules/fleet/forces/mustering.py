"""Turning a roster's rows into the ships, squadrons and waves that a game copies."""

from collections import defaultdict

from rules.armies.names import lettered
from rules.armies.picks import Force, Pick
from rules.fleet.forces.lists import FleetList
from rules.fleet.profiles import Fleet, Ship, Unit, Wave


def muster_from(force: Force, source: FleetList) -> Fleet:
    units: list[tuple[str, list[tuple[str, Ship]]]] = []
    waves: list[Wave] = []
    for picks in formations(force):
        label = picks[0].row.squadron
        if picks[0].entry.name in source.extras:
            waves += _waves(picks, source)
            continue
        members = [pair for p in picks for pair in zip(_names(p), ships(p, source), strict=True)]
        if len(members) > 1 and (label or members[0][1].type == "escort"):
            units.append((_titled(picks[0], "squadron"), members))
        else:
            units += [(name, [(name, ship)]) for name, ship in members]
    return Fleet(
        list=source.id,
        cost=force.cost,
        attack_rating=source.book.attack_rating,
        units=tuple(
            Unit(name=name, ships=tuple(s for _, s in members), names=tuple(n for n, _ in members))
            for name, (_, members) in zip(lettered([n for n, _ in units]), units, strict=True)
        ),
        waves=tuple(waves),
        rerolls=source.book.rerolls
        + _tokens(force, source, "reroll")
        + _commanders_rerolls(force, source),
        imperatives=_tokens(force, source, "imperative"),
    )


def ships(pick: Pick, source: FleetList) -> list[Ship]:
    """Any commander is aboard the first (F-FLT-2). A row of something else has none."""
    name = pick.entry.name
    if name not in source.hulls:
        return []
    first = source.ship(name, tuple(choice.name for choice in pick.choices))
    other = source.ship(name, tuple(choice.name for choice in pick.choices if choice.each))
    return [first] + [other] * (pick.models - 1)


def formations(force: Force) -> list[list[Pick]]:
    """The rows that share each label, and each unlabelled row by itself."""
    found: defaultdict[str | int, list[Pick]] = defaultdict(list)
    for pick in force.picks:
        found[pick.row.squadron.casefold() or pick.index].append(pick)
    return list(found.values())


def _names(pick: Pick) -> list[str]:
    if pick.models == 1:
        return [pick.name]
    gap = " " if pick.name == pick.entry.name else ""
    return [f"{pick.name}{gap}{number + 1}" for number in range(pick.models)]


def _titled(pick: Pick, noun: str) -> str:
    """Such as "Squadron A", "Wolf squadron" or, with no label, "Sword squadron B"."""
    label = pick.row.squadron
    if not label:
        return pick.name.replace(pick.entry.name, f"{pick.entry.name} {noun}")
    if noun in label.casefold():
        return label
    return f"{noun.title()} {label}" if len(label) < 3 else f"{label} {noun}"


def _waves(picks: list[Pick], source: FleetList) -> list[Wave]:
    extras = [source.extras[pick.entry.name] for pick in picks for _ in range(pick.models)]
    craft = tuple(flown for extra in extras if (flown := source.craft(extra)))
    if strength := sum(extra.strength for extra in extras):
        return [Wave(name=picks[0].name, craft=craft[:1], strength=strength)]
    return [Wave(name=_titled(picks[0], "wave"), craft=craft)] if craft else []


def _tokens(force: Force, source: FleetList, kind: str) -> int:
    names = [name for name, extra in source.extras.items() if extra.gives == kind]
    return sum(pick.models for pick in force.picks if pick.entry.name in names)


def _commanders_rerolls(force: Force, source: FleetList) -> int:
    return sum(
        source.options[pick.entry.name][choice.name].refit.rerolls
        for pick in force.picks
        for choice in pick.choices
    )
