"""The forces that a lobby offers besides its starters: the player's own, or one from a link."""

from typing import Any
from urllib.parse import urlencode, urlsplit

from msgspec.structs import replace

from games.rosters import lists, saving, sharing
from rules.armies.review import Review
from rules.armies.roster import Roster
from rules.system import LIST_RULES, System

SAVED, SHARED = "saved-", "shared-"


def play_link(lobby: str, choice: str, review: Review) -> str:
    """The invitation `lobby`, or else the new-game form set up to suit, with a force picked."""
    if lobby:
        return f"{urlsplit(lobby).path}?{urlencode({'force': choice})}"
    system, _ = lists.find(review.roster.list)
    _, settings = lists.own_scenario(review.roster)
    settings = settings | ({LIST_RULES.id: "waivers"} if review.waived else {})
    options = {f"option-{name}": value for name, value in settings.items()}
    return f"/?{urlencode({'system': system.id, 'force': choice} | options)}"


def chosen(user: object, choice: str) -> Roster | None:
    """The roster behind one of our ids. Any other id is left to the lobby's starters."""
    if choice.startswith(SAVED):
        return saving.owned(user, choice.removeprefix(SAVED)).roster
    if choice.startswith(SHARED):
        return sharing.decode(choice.removeprefix(SHARED))
    return None


def own_forces(user: object, system: System[Any], choice: str) -> dict[str, Roster]:
    """By id. A shared force is offered only when it is the `choice`."""
    forces = {f"{SAVED}{force.id}": force.roster for force in saving.forces_of(user)}
    if choice.startswith(SHARED):
        forces = {choice: sharing.decode(choice.removeprefix(SHARED))} | forces
    known = {catalogue.id: catalogue for catalogue in system.armoury.catalogues()}
    return {
        key: replace(roster, name=known[roster.list].marked(roster.name or "Unnamed force"))
        for key, roster in forces.items()
        if roster.list in known
    }
