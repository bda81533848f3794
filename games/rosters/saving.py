"""Every write to a saved force."""

from django.db import transaction
from msgspec import to_builtins

from games.accounts.models import Player
from games.rosters import lists
from games.rosters.models import SavedForce
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.armies.roster import Roster

MOST_FORCES = 200
SAVES = Allowance("saves", burst=120, rate=4)


def forces_of(user: object) -> list[SavedForce]:
    return list(user.forces.all()) if isinstance(user, Player) else []


def owned(user: object, force_id: str) -> SavedForce:
    if isinstance(user, Player) and (force := user.forces.filter(id=force_id).first()):
        return force
    raise Denied(404, "You have no such force. To show one to someone else, send its share link.")


@transaction.atomic
def create(player: Player, roster: Roster) -> SavedForce:
    SAVES.take(player.pk)
    if player.forces.count() >= MOST_FORCES:
        raise Denied(422, f"You have {MOST_FORCES} saved forces, which is the limit. Delete one.")
    return SavedForce.objects.create(owner=player, source=to_builtins(lists.review(roster).roster))


@transaction.atomic
def update(player: Player, force_id: str, roster: Roster, revision: int | None) -> SavedForce:
    """With a revision, refuse to overwrite a change that the caller has not seen."""
    SAVES.take(player.pk)
    force = SavedForce.objects.select_for_update().get(id=owned(player, force_id).id)
    roster = lists.review(roster).roster
    if roster == force.roster:
        return force
    if revision not in (None, force.revision):
        raise Denied(409, "This force has been changed elsewhere since you opened it.")
    force.source = to_builtins(roster)
    force.revision += 1
    force.save()
    return force


def delete(user: object, force_id: str) -> None:
    owned(user, force_id).delete()
