"""The fleet lists: checking rosters against them, and mustering fleets for a game."""

from functools import cache

from rules.armies.armoury import Armoury
from rules.armies.catalogue import Catalogue
from rules.armies.names import Index
from rules.armies.review import Review
from rules.armies.roster import Roster, Row, Verdict
from rules.fleet.forces.checking import review_of
from rules.fleet.forces.clash import matched
from rules.fleet.forces.evolving import evolutions
from rules.fleet.forces.lists import FleetList, find_list, fleet_lists
from rules.fleet.forces.mustering import muster_from, ships
from rules.fleet.forces.sampling import random_roster
from rules.fleet.forces.starting import starters
from rules.fleet.profiles import Fleet, Ship
from rules.kernel.prompts import Refusal

__all__ = [
    "ARMOURY",
    "catalogues",
    "check",
    "classes",
    "has_evolved",
    "matched",
    "muster",
    "random_roster",
    "review",
    "ship",
    "starters",
]


def catalogues() -> tuple[Catalogue, ...]:
    return tuple(source.catalogue for source in fleet_lists())


def review(roster: Roster) -> Review:
    """Raises `Refusal` if the roster holds a name that its list does not know."""
    source = find_list(roster.list)
    return review_of(source.matcher.match(roster), source)


def check(roster: Roster) -> Verdict:
    return review(roster).verdict


def has_evolved(roster: Roster) -> bool:
    try:
        return any(map(evolutions, find_list(roster.list).matcher.match(roster).picks))
    except Refusal:  # `check` will name the fault
        return False


def muster(roster: Roster) -> Fleet:
    """The fleet of a roster that has passed `check`, in the roster's order."""
    source = find_list(roster.list)
    return muster_from(source.matcher.match(roster), source)


def classes() -> tuple[str, ...]:
    return tuple(dict.fromkeys(name for source in fleet_lists() for name in source.hulls))


def ship(name: str, *options: str, place: str = "ship") -> Ship:
    """A ship of the first list that has the class. Whether its options are legal is not checked."""
    source = _owners().find(name, place)
    roster = Roster(list=source.id, points=1, units=(Row(name, options=options),))
    return ships(source.matcher.match(roster).picks[0], source)[0]


@cache
def _owners() -> Index[FleetList]:
    entries = [(e, it) for it in fleet_lists() for e in it.catalogue.entries if e.name in it.hulls]
    names = [(entry.name, source) for entry, source in entries]
    aliases = [(alias, source) for entry, source in entries for alias in entry.aliases]
    return Index("a class of ship", names + aliases)


ARMOURY = Armoury(catalogues, review)
