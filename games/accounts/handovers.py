"""Taking a guest to another device."""

import secrets
from datetime import timedelta

from django.db.models import QuerySet
from django.utils import timezone

from games.accounts.models import Handover, Player
from games.accounts.tokens import digest
from games.web.refusals import Denied

MINUTES = 10
SPENT = "That link has been used or has expired. Make another on the first device."


def offer(guest: Player) -> str:
    """A new code, which replaces any earlier one."""
    code, expires = secrets.token_urlsafe(16), timezone.now() + timedelta(minutes=MINUTES)
    Handover.objects.update_or_create({"digest": digest(code), "expires": expires}, player=guest)
    return code


def offered(code: str) -> Player:
    if handover := _open(code).first():
        return handover.player
    raise Denied(410, SPENT)


def accept(code: str) -> Player:
    guest = offered(code)
    deleted, _ = _open(code).delete()
    if not deleted:
        raise Denied(410, SPENT)
    return guest


def _open(code: str) -> QuerySet[Handover]:
    return Handover.objects.filter(
        digest=digest(code),
        expires__gt=timezone.now(),
        player__is_guest=True,
        player__is_active=True,
    )
