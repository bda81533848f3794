"""Everything that one class of ship may buy in one list, under each name that players use."""

from collections import Counter
from collections.abc import Iterator
from itertools import product
from typing import NamedTuple

from msgspec.structs import replace

from rules.armies.catalogue import Choice, ChoiceGroup
from rules.armies.names import counted, listed
from rules.fleet.cards import weapon_lines
from rules.fleet.forces.book import Book, Hull, Rank, Refit, Yard
from rules.fleet.forces.fitting import fit, weapons

COMMANDER, MARKS, BASE, EVOLUTIONS = "Commander", "Marks", "Base", "Evolutions"
MARKS_RULE, EVOLUTIONS_RULE = "F-CHA-3", "F-EVO-1"

EVOLUTION_KINDS = {"battleship": 3, "cruiser": 2, "escort": 1}
_PLACES = {"sides": ("Side", "Sides", "Port and starboard", "Port/starboard")}
_LARGE_BASE = Refit(
    name="Large base", cost=0, note="6 cm across, in place of 3.2.", group=BASE, large_base=True
)


class Option(NamedTuple):
    choice: Choice
    refit: Refit
    rank: Rank | None = None


def options_of(book: Book, yard: Yard, hull: Hull) -> dict[str, Option]:
    """By name. A commander and his Marks are bought once for a row; all else, for each ship."""
    limits = {group.name: group.most for group in hull.groups}
    found = [
        _option(refit, yard.source, yard.option_rule, limit=limits.get(refit.group, 1))
        for refit in _named(yard, hull)
    ]
    for evolution in yard.evolutions:
        limit = evolution.limits.get(hull.name, 0) if evolution.limits else 1
        if limit:
            found.append(
                _option(replace(evolution, group=EVOLUTIONS), yard.source, evolution.rule, limit)
            )
    if hull.type == "defence":  # it has no crew to command
        return {option.choice.name: option for option in found}
    capital = hull.type != "escort"
    for rank in book.ranks:
        if capital or rank.flag:
            found += [
                _option(r, yard.source, rank.rule, rank=rank) for r in _commissions(rank, yard)
            ]
    if capital:
        found += [_option(replace(m, group=MARKS), yard.source, MARKS_RULE) for m in book.marks]
        if not fit(yard, hull, (), {}, None).large_base:
            found.append(_option(_LARGE_BASE, "BFG Remastered v1.10, the rules", "F-GEN-4"))
    return {option.choice.name: option for option in found}


def groups_of(yard: Yard, hull: Hull, options: dict[str, Option]) -> tuple[ChoiceGroup, ...]:
    groups = [
        ChoiceGroup(name=group.name, least=group.least, most=group.most, rule=yard.option_rule)
        for group in hull.groups
    ]
    if limits := [it.choice.limit for it in options.values() if it.choice.group == EVOLUTIONS]:
        most = sum(sorted(limits)[-EVOLUTION_KINDS[hull.type] :])
        groups.append(ChoiceGroup(name=EVOLUTIONS, most=most, rule=EVOLUTIONS_RULE, rare=True))
    for name in (COMMANDER, MARKS, BASE):
        if members := [it.choice for it in options.values() if it.choice.group == name]:
            most = len(members) if name == MARKS else 1
            groups.append(ChoiceGroup(name=name, most=most, rule=members[-1].rule, rare=True))
    return tuple(groups)


def _option(
    refit: Refit, source: str, rule: str, limit: int = 1, rank: Rank | None = None
) -> Option:
    choice = Choice(
        name=refit.name,
        aliases=refit.aliases,
        cost=refit.cost,
        source=source,
        rule=rule,
        note=refit.note,
        each=refit.group not in (COMMANDER, MARKS),
        limit=limit,
        group=refit.group,
    )
    return Option(choice, refit, rank)


def _commissions(rank: Rank, yard: Yard) -> Iterator[Refit]:
    if rank.bonus:
        yield Refit(
            name=rank.name,
            aliases=rank.aliases,
            cost=rank.cost,
            note=f"+{rank.bonus} Ld for his ship, up to 10.",
            group=COMMANDER,
            traits={"leadership_bonus": yard.traits.get("leadership_bonus", 0) + rank.bonus},
        )
    titles = (rank.name, *rank.aliases)
    perks = [counted(rank.rerolls, "re-roll")] if rank.rerolls else []
    perks += [f"up to {counted(rank.marks, 'Mark')}"] if rank.marks else []
    for leadership, cost in rank.prices.items():
        forms = ("{} Ld {}", "{} (Ld {})", "Ld {1} {0}", "{} {}")
        names = [form.format(title, leadership) for title in titles for form in forms]
        names += [f"Ld {leadership}"] if rank.flag else []
        if len(rank.prices) == 1:
            names = [*titles, *names]
        elif leadership == min(rank.prices):
            names += titles
        yield Refit(
            name=names[0],
            aliases=tuple(names[1:]),
            cost=cost,
            note=f"{listed([f'Ld {leadership} for his ship', *perks])}.",
            group=COMMANDER,
            leadership=leadership,
            rerolls=rank.rerolls,
        )


def _named(yard: Yard, hull: Hull) -> Iterator[Refit]:
    """A weapon is named for its place, which may be left out where the ship has only one."""
    picks = [refit for refit in hull.options if refit.mounts and not refit.note]
    offers = Counter(tuple(mount["weapon"] for mount in refit.mounts) for refit in picks)
    for refit in hull.options:
        if refit not in picks:
            yield refit
            continue
        keys = tuple(mount["weapon"] for mount in refit.mounts)
        spellings = [(yard.weapons[k]["name"], *yard.weapons[k]["aliases"]) for k in keys]
        bare = [" and ".join(words) for words in product(*spellings)]
        at = refit.mounts[0]["at"]
        places = _PLACES.get(at, (at.title(),))
        names = [f"{place} {name.lower()}" for place in places for name in bare]
        if offers[keys] == 1:
            names = bare + names if len(hull.groups) == 1 else names + bare
        name = refit.name or names[0]
        lines = zip(keys, weapon_lines(weapons(yard, refit.mounts)), strict=True)
        note = " ".join(yard.weapons[key]["note"].format(line.value) for key, line in lines)
        yield replace(refit, name=name, aliases=tuple(n for n in names if n != name), note=note)
