"""The limits that every list has: cost, unit sizes and options."""

from collections import Counter
from collections.abc import Iterable, Iterator

from rules.armies.catalogue import Catalogue
from rules.armies.names import counted, listed
from rules.armies.picks import Force, Pick
from rules.armies.review import Breach
from rules.armies.roster import MAX_POINTS, Roster


def cost_breaches(force: Force, rule: str) -> Iterator[Breach]:
    cost, limit = force.cost, force.limit
    if cost > limit:
        text = f"The force costs {cost:,} points, {cost - limit:,} over the limit of {limit:,}."
        if cost > MAX_POINTS:
            text += f" No agreement can take a force past {MAX_POINTS:,}."
        yield Breach(rule, text, waivable=cost <= MAX_POINTS)


def row_breaches(pick: Pick, catalogue: Catalogue) -> Iterator[Breach]:
    for rule, text in (*_size(pick), *_choices(pick)):
        yield Breach(rule, f"{pick.name}: {text}.", (pick.index,))
    for stray in pick.strays:
        buyers = (e.name for e in catalogue.entries if any(c.name == stray.name for c in e.choices))
        text = f"{pick.name}: {stray.name} is an option only for {listed(buyers)}."
        yield Breach(stray.rule, text, (pick.index,), waivable=False)


def waiver_breaches(roster: Roster, rule: str) -> Iterator[Breach]:
    if roster.waive and roster.mode == "tournament":
        yield Breach(rule, "Rules can be waived only in a friendly game.")


def split_waived(
    breaches: Iterable[Breach], roster: Roster
) -> tuple[tuple[Breach, ...], tuple[Breach, ...]]:
    """The breaches that stand, and those that a friendly force has set aside."""
    waive = roster.waive if roster.mode == "friendly" else ()
    standing: list[Breach] = []
    waived: list[Breach] = []
    for breach in breaches:
        (waived if breach.waivable and breach.rule in waive else standing).append(breach)
    return tuple(standing), tuple(waived)


def _size(pick: Pick) -> Iterator[tuple[str, str]]:
    entry, own = pick.entry, pick.row.models
    extras = [choice.name for choice in pick.choices if choice.adds]
    if not entry.least <= own <= entry.most:
        if entry.most == 1:
            yield entry.rule, f"this unit is one model, not {own:,}. List each as its own unit"
        else:
            apart = f", not counting its {listed(dict.fromkeys(extras))}" if extras else ""
            size = _span(entry.least, entry.most)
            yield entry.rule, f"this unit takes {size} models{apart}, and has {own:,}"
    elif 0 < entry.most_in_all < pick.models:
        counting = f"counting its {listed(dict.fromkeys(extras))}"
        most = counted(entry.most_in_all, "model")
        yield entry.rule, f"this unit takes at most {most}, {counting}, and has {pick.models}"


def _choices(pick: Pick) -> Iterator[tuple[str, str]]:
    taken = Counter(choice.name for choice in pick.choices)
    room = {group.name: group.most for group in pick.entry.groups}
    for choice in pick.entry.choices:
        # Where its group is no larger, the group's breach says it all.
        if taken[choice.name] > choice.limit and room.get(choice.group) != choice.limit:
            allowed = "once" if choice.limit == 1 else f"{choice.limit} times"
            yield (
                choice.rule,
                f"{choice.name} may be taken {allowed}, not {taken[choice.name]} times",
            )
    for group in pick.entry.groups:
        count = sum(choice.group == group.name for choice in pick.choices)
        if not group.least <= count <= group.most:
            size = _span(group.least, group.most)
            yield group.rule, f'this unit takes {size} from "{group.name}", and has {count}'


def _span(least: int, most: int) -> str:
    if least == most:
        return f"exactly {most}"
    return f"{least} to {most}" if least else f"at most {most}"
