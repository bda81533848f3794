"""What a fleet may take only by agreement: evolutions, and ships outside its list (F-EVO-1)."""

from collections.abc import Iterator

from rules.armies.names import counted
from rules.armies.picks import Force, Pick
from rules.armies.review import Breach
from rules.fleet.forces.lists import CLASH, FleetList
from rules.fleet.forces.options import EVOLUTION_KINDS, EVOLUTIONS, EVOLUTIONS_RULE


def evolutions(pick: Pick) -> set[str]:
    return {choice.name for choice in pick.choices if choice.group == EVOLUTIONS}


def agreement_breaches(force: Force, source: FleetList) -> Iterator[Breach]:
    tournament = force.roster.mode == "tournament"
    if evolved := [pick for pick in force.picks if evolutions(pick)]:
        rows, guest = tuple(pick.index for pick in evolved), source.book.clash.guest
        if tournament:
            text = "Evolutions need a friendly force, and a game whose host has allowed them."
            yield Breach(EVOLUTIONS_RULE, text, rows)
        if force.roster.scenario == CLASH and any(p.entry.name == guest for p in force.picks):
            text = f"In Cruiser Clash, a fleet with a {guest.lower()} takes no evolutions."
            yield Breach("F-CC-6", text, rows)
    for pick in evolved:
        most, count = EVOLUTION_KINDS[source.hulls[pick.entry.name].type], len(evolutions(pick))
        room = next(group.most for group in pick.entry.groups if group.name == EVOLUTIONS)
        taken = sum(choice.group == EVOLUTIONS for choice in pick.choices)
        if count > most and taken <= room:  # or else the group's own breach says so
            text = f"{pick.name}: it may have {counted(most, 'kind')} of evolution, not {count}."
            yield Breach(EVOLUTIONS_RULE, text, (pick.index,))
    for pick in force.picks if tournament else ():
        if (hull := source.hulls.get(pick.entry.name)) and hull.friendly_rule:
            text = f"{pick.name}: it may be taken only in a friendly game."
            yield Breach(hull.friendly_rule, text, (pick.index,))
