"""The force lists of every system. Nothing here needs Django, so the command shares it."""

from pathlib import Path
from typing import Any

from rules.armies.catalogue import Catalogue
from rules.armies.names import Index
from rules.armies.packs import PackFault
from rules.armies.review import Review
from rules.armies.roster import Roster
from rules.registry import SYSTEMS
from rules.system import System

Listing = tuple[System[Any], Catalogue]


def listings() -> list[Listing]:
    return [(system, each) for system in SYSTEMS.values() for each in system.armoury.catalogues()]


def find(name: str) -> Listing:
    named = ((known, found) for found in listings() for known in (found[1].id, found[1].name))
    return Index("a force list", named).find(name, "list")


def review(roster: Roster) -> Review:
    system, _ = find(roster.list)
    return system.armoury.review(roster)


def own_scenario(roster: Roster) -> tuple[str, dict[str, str]]:
    """The scenario and the settings of the game that a roster was built to host."""
    if not roster.scenario:
        return "", {}
    named = review(roster).roster.scenario
    scenario = next(each for each in find(roster.list)[1].scenarios if each.id == named)
    return scenario.hosted_as or scenario.id, scenario.settings


def load_packs(data_folder: Path) -> list[PackFault]:
    folder = data_folder / "packs"
    return [fault for system in SYSTEMS.values() for fault in system.armoury.load_packs(folder)]
