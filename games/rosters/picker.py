"""The forces that a lobby offers besides its starters: the player's own, or one from a link."""

from typing import Any
from urllib.parse import parse_qsl, urlencode, urlsplit

from msgspec.structs import replace

from games.rosters import saving, sharing
from rules.armies.roster import Roster
from rules.system import System

SAVED, SHARED = "saved-", "shared-"


def play_link(lobby: str, choice: str) -> str:
    """The new-game form, or the invitation `lobby`, with a force picked."""
    address = urlsplit(lobby or "/")
    query = dict(parse_qsl(address.query)) | {"force": choice}
    return address._replace(query=urlencode(query)).geturl()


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
