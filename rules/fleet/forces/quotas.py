"""How many of each thing a list allows: its ratios, its compulsory ships and its rations."""

from collections import Counter, defaultdict
from collections.abc import Iterator

from rules.armies.names import counted, listed
from rules.armies.picks import Force
from rules.armies.review import Breach, Tally
from rules.fleet.forces.book import Quota
from rules.fleet.forces.lists import FleetList

_PROPER = ("Warmaster", "Chaos Lord", "Pirate Prince", "Scythe", "Shroud", "Jackal", "Dirge")


class Census:
    """A fleet, counted by class, by slot and by commander's rank."""

    def __init__(self, force: Force, source: FleetList) -> None:
        self.force, self.source = force, source
        self.counts: Counter[str] = Counter()
        self.rows: defaultdict[str, list[int]] = defaultdict(list)
        for pick in force.picks:
            options = [source.options[pick.entry.name][choice.name] for choice in pick.choices]
            found = dict.fromkeys((pick.entry.name, pick.entry.slot), pick.models)
            found |= Counter(option.rank.name for option in options if option.rank)
            for name, count in found.items():
                self.counts[name] += count
                self.rows[name].append(pick.index)

    def basis(self, quota: Quota) -> int:
        return sum(self.counts[name] for name in quota.of)

    def _points(self, quota: Quota) -> int:
        if not quota.of_the_rest:
            return self.force.limit
        ships = [pick for pick in self.force.picks if pick.entry.name in self.source.hulls]
        return sum(pick.cost for pick in ships if pick.index not in self.rows[quota.counts])

    def tally(self, quota: Quota) -> Tally:
        used, basis = self.counts[quota.counts], self.basis(quota)
        if quota.per_points:
            return Tally(
                quota.counts, used, most=min(quota.at_most, self._points(quota) // quota.per_points)
            )
        if quota.of and not basis:
            return Tally(quota.counts, used, most=None if quota.lapses else 0)
        times = max(basis // quota.per, quota.first_at_once) if quota.of else 1
        most = None if quota.most is None else quota.most * times
        return Tally(quota.counts, used, quota.least * times, most)

    def tallies(self, quotas: tuple[Quota, ...]) -> tuple[Tally, ...]:
        """One for each slot, then for whatever else the fleet must have."""
        limited = {quota.counts: self.tally(quota) for quota in quotas}
        slots = self.source.catalogue.slots
        needed = {name: tally for name, tally in limited.items() if tally.least}
        filled = {slot: limited.get(slot, Tally(slot, self.counts[slot])) for slot in slots}
        return tuple((filled | needed).values())


def quota_breaches(census: Census, quota: Quota) -> Iterator[Breach]:
    tally, rows = census.tally(quota), tuple(census.rows[quota.counts])
    noun, has = _noun(quota.counts), f"This fleet has {tally.used or 'none'}."
    basis = [_noun(name) for name in quota.of]
    each = f"each {listed(basis, 'or')}" if basis else ""
    if quota.per > 1:
        each = f"every {quota.per} {listed([f'{name}s' for name in basis])}"
    if tally.used < tally.least:
        if basis:
            text = f"A fleet needs {counted(quota.least, noun)} for {each}: {tally.least} in all."
        else:
            text = f"The fleet needs {_a(noun)}: pick one among a ship's options."
        yield Breach(quota.rule, f"{text} {has}" if basis else text, rows)
    elif tally.most is not None and tally.used > tally.most:
        if quota.per_points:
            of = f"its other ships, up to {quota.at_most}" if quota.of_the_rest else "the limit"
            text = (
                f"A fleet may have {_a(noun)} for each full {quota.per_points:,} points of {of}, "
                f"which makes {tally.most or 'none'}. {has}"
            )
        elif not basis:
            text = f"A fleet may have at most {counted(tally.most, noun)}. {has}"
        elif quota.per == 1 and not census.basis(quota):
            text = f"{quota.counts}: none is allowed without {_a(listed(basis, 'or'))}."
        else:
            allowed = f"{counted(quota.most or 0, noun)} for {each}"
            text = f"A fleet may have {allowed}, which makes {tally.most or 'none'}. {has}"
        yield Breach(quota.rule, text, rows)
    elif quota.percent:
        spent = sum(census.force.picks[row].cost for row in rows)
        budget = census.force.limit * quota.percent // 100
        if spent > budget:
            text = (
                f"{quota.counts} may take {quota.percent}% of the limit, which is {budget} points."
            )
            yield Breach(quota.rule, f"{text} This fleet has spent {spent:,}.", rows)


def ration_breaches(force: Force, source: FleetList) -> Iterator[Breach]:
    for ration in source.book.rations:
        picks = [p for p in force.picks if any(c.name == ration.option for c in p.choices)]
        taken = sum(pick.models for pick in picks)
        allowed = ration.most * -(-force.limit // (ration.per_points or force.limit))
        if taken > allowed:
            text = f"{ration.option}: {counted(ration.most, 'ship')} may take this"
            if ration.per_points:
                text += f" for each {ration.per_points} points of the limit or part of that"
                text += f", which makes {allowed}"
            text += f". This fleet has {taken}."
            yield Breach(ration.rule, text, tuple(pick.index for pick in picks))


def _noun(name: str) -> str:
    return name if name in _PROPER else name.lower()


def _a(noun: str) -> str:
    return f"{'an' if noun[0] in 'aeiou' else 'a'} {noun}"
