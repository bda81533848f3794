"""Void's force lists: checking rosters against them, and mustering forces for a game."""

from rules.armies.armoury import Armoury
from rules.armies.catalogue import Catalogue
from rules.armies.review import Review
from rules.armies.roster import Roster, Verdict
from rules.void.forces.checking import review_against
from rules.void.forces.mustering import muster_from
from rules.void.forces.sampling import random_roster
from rules.void.forces.shelf import find_list, force_lists, load_packs
from rules.void.forces.starting import starters
from rules.void.profiles import Muster, Profile

__all__ = [
    "ARMOURY",
    "catalogues",
    "check",
    "load_packs",
    "muster",
    "profiles",
    "random_roster",
    "review",
    "starters",
]


def catalogues() -> tuple[Catalogue, ...]:
    return tuple(source.catalogue for source in force_lists())


def profiles() -> tuple[Profile, ...]:
    """Every model of every list, with nothing bought."""
    return tuple(profile for source in force_lists() for profile in source.profiles.values())


def review(roster: Roster) -> Review:
    """Raises `Refusal` if the roster holds a name that its list does not know."""
    return review_against(roster, find_list(roster.list))


def check(roster: Roster) -> Verdict:
    return review(roster).verdict


def muster(roster: Roster) -> tuple[Muster, ...]:
    """The units of a force that has passed `check`, in the roster's order."""
    return muster_from(roster, find_list(roster.list))


ARMOURY = Armoury(catalogues, review, load_packs)
