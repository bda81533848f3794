"""The rules for building a force: V-LST-1 to V-LST-9."""

from collections import Counter
from collections.abc import Iterator

from rules.armies.limits import cost_breaches, row_breaches, split_waived, waiver_breaches
from rules.armies.names import counted
from rules.armies.picks import Force
from rules.armies.review import Breach, Review, RowReview, Tally
from rules.armies.roster import Roster
from rules.void.cards import card, rules_in_use
from rules.void.forces.leader import candidates, leader, leader_breaches
from rules.void.forces.lists import SLOTS, ForceList
from rules.void.forces.mustering import kinds

# The Basic units that each unit in another slot needs (V-LST-7).
BASIC_PER_UNIT = {"Support": 1, "Heavy": 2, "Elite": 2}
LEAST_BASIC = 2
# Even by agreement: a larger squad might not fit within its 12" spread (V-MOV-4).
LARGEST_SQUAD = 24


def review_against(roster: Roster, source: ForceList) -> Review:
    force = source.matcher.match(roster)
    able = candidates(force, source)
    tallies = _tallies(force)
    breaches, waived = split_waived(
        (
            *cost_breaches(force, "V-LST-1"),
            *(breach for pick in force.picks for breach in row_breaches(pick, source.catalogue)),
            *_unplayable(force, source),
            *_rationed_units(force, source),
            *_rationed_options(force, source),
            *_slot_breaches(force, tallies),
            *leader_breaches(force, source, able),
            *waiver_breaches(force.roster, "V-LST-9"),
        ),
        force.roster,
    )
    chief = leader(able)
    may_lead = {pick.index for pick in able}
    rows = tuple(
        RowReview(
            name=pick.name,
            slot=pick.entry.slot,
            models=pick.models,
            cost=pick.cost,
            charges=pick.charges,
            cards=tuple(
                card(profile)
                for kind in dict.fromkeys(kinds(pick, source))
                for profile in (kind, kind.spawns)
                if profile
            ),
            leads=pick is chief,
            may_lead=pick.index in may_lead,
        )
        for pick in force.picks
    )
    return Review(
        roster=force.roster,
        title=source.catalogue.title,
        leader=source.catalogue.leader,
        cost=force.cost,
        limit=force.limit,
        rows=rows,
        tallies=tallies,
        breaches=breaches,
        waived=waived,
        rules=rules_in_use((shown for row in rows for shown in row.cards), led=bool(chief)),
    )


def _unplayable(force: Force, source: ForceList) -> Iterator[Breach]:
    """What no waiver can excuse, since the game could not be played."""
    if not force.picks:
        yield Breach("V-LST-2", "A force needs at least one unit.", waivable=False)
    if force.roster.mode != "friendly" or "V-LST-2" not in force.roster.waive:
        return
    for pick in force.picks:
        alone = source.profiles[source.units[pick.entry.name].model].role == "individual"
        most = 1 if alone else LARGEST_SQUAD
        if pick.models > most:
            text = f"{pick.name}: even by agreement, this unit is at most {counted(most, 'model')}."
            yield Breach("V-LST-2", text, (pick.index,), waivable=False)


def _rationed_units(force: Force, source: ForceList) -> Iterator[Breach]:
    for unit in source.book.units:
        if not unit.one_per_points:
            continue
        rows = tuple(pick.index for pick in force.picks if pick.entry.name == unit.name)
        allowed = force.limit // unit.one_per_points
        if len(rows) > allowed:
            text = (
                f"{unit.name}: one is allowed for each full {unit.one_per_points:,} points of the "
                f"limit, which makes {allowed or 'none'}. This force has {len(rows)}."
            )
            yield Breach("V-LST-3", text, rows)


def _rationed_options(force: Force, source: ForceList) -> Iterator[Breach]:
    for unit in source.book.units:
        for option in unit.options:
            if option.one_in == 1:
                continue
            picks = [pick for pick in force.picks if pick.entry.name == unit.name]
            rows = tuple(pick.index for pick in picks if option.name in pick.row.options)
            allowed = len(picks) // option.one_in
            if len(rows) > allowed:
                text = (
                    f"Only one {unit.name} unit in every {option.one_in} may buy {option.name}. "
                    f"This force has bought it for {len(rows)} of {len(picks)}."
                )
                yield Breach("V-LST-4", text, rows)


def _tallies(force: Force) -> tuple[Tally, ...]:
    used = Counter(pick.entry.slot for pick in force.picks)
    if force.roster.mode == "friendly":
        return tuple(Tally(slot, used[slot]) for slot in SLOTS)
    basic = used["Basic"]
    others = (Tally(slot, used[slot], most=basic // need) for slot, need in BASIC_PER_UNIT.items())
    return (Tally("Basic", basic, least=LEAST_BASIC), *others)


def _slot_breaches(force: Force, tallies: tuple[Tally, ...]) -> Iterator[Breach]:
    basic = tallies[0]
    if basic.used < basic.least:
        text = f"A tournament force needs at least {basic.least} Basic units."
        yield Breach("V-LST-6", f"{text} This one has {basic.used or 'none'}.")
    for tally in tallies:
        if tally.most is not None and tally.used > tally.most:
            need = BASIC_PER_UNIT[tally.slot]
            text = (
                f"Each {tally.slot} unit needs {counted(need, 'Basic unit')}. "
                f"Add {tally.used * need - basic.used} Basic, "
                f"or remove {tally.used - tally.most} {tally.slot}."
            )
            rows = tuple(pick.index for pick in force.picks if pick.entry.slot == tally.slot)
            yield Breach("V-LST-7", text, rows)
