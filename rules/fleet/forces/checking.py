"""A roster, held to every rule of its list and its scenario."""

from collections.abc import Iterator

from msgspec.structs import replace

from rules.armies.limits import cost_breaches, row_breaches, split_waived, waiver_breaches
from rules.armies.picks import Force, Pick
from rules.armies.review import Breach, Review, RowReview
from rules.fleet.cards import card, rules_in_use
from rules.fleet.forces.book import Quota
from rules.fleet.forces.clash import clash_breaches
from rules.fleet.forces.command import command_breaches, missing_commander
from rules.fleet.forces.evolving import agreement_breaches
from rules.fleet.forces.lists import CLASH, ROW_RULE, WAIVER_RULE, FleetList
from rules.fleet.forces.mustering import ships
from rules.fleet.forces.quotas import Census, quota_breaches, ration_breaches
from rules.fleet.forces.squadrons import squadron_breaches


def review_of(force: Force, source: FleetList) -> Review:
    standing, waived = split_waived(breaches(force, source), force.roster)
    rows = tuple(_row(pick, source) for pick in force.picks)
    return Review(
        roster=force.roster,
        title=source.catalogue.title,
        leader="",
        cost=force.cost,
        limit=force.limit,
        rows=rows,
        tallies=Census(force, source).tallies(_quotas(force, source)),
        breaches=standing,
        waived=waived,
        rules=rules_in_use(shown for row in rows for shown in row.cards),
    )


def breaches(force: Force, source: FleetList) -> Iterator[Breach]:
    yield from agreement_breaches(force, source)
    yield from cost_breaches(force, "F-FLT-1")
    if not any(pick.entry.name in source.hulls for pick in force.picks):
        yield Breach(ROW_RULE, "A fleet needs at least one ship.", waivable=False)
    for pick in force.picks:
        yield from row_breaches(pick, source.catalogue)
    if force.roster.scenario == CLASH:
        yield from clash_breaches(force, source)
    else:
        yield from missing_commander(force, source)
    census = Census(force, source)
    for quota in _quotas(force, source):
        yield from quota_breaches(census, quota)
    yield from ration_breaches(force, source)
    yield from command_breaches(force, source)
    yield from squadron_breaches(force, source)
    yield from waiver_breaches(force.roster, WAIVER_RULE)


def _quotas(force: Force, source: FleetList) -> tuple[Quota, ...]:
    """Cruiser Clash keeps only the caps on commanders (F-CC-6)."""
    if force.roster.scenario != CLASH:
        return source.book.quotas
    ranks = {rank.name for rank in source.book.ranks}
    return tuple(replace(quota, least=0) for quota in source.book.quotas if quota.counts in ranks)


def _row(pick: Pick, source: FleetList) -> RowReview:
    cards = tuple(card(ship) for ship in dict.fromkeys(ships(pick, source)[:2]))
    return RowReview(
        name=pick.name,
        slot=pick.entry.slot,
        models=pick.models,
        cost=pick.cost,
        charges=pick.charges,
        cards=cards or pick.entry.cards,
        squadron=pick.row.squadron,
    )
