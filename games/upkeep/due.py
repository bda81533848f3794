"""Clears out what nobody will miss."""

import logging
from datetime import timedelta

from django.contrib.sessions.models import Session
from django.db import transaction
from django.utils import timezone

from games.accounts.models import Player
from games.live import relay
from games.matches import hosting
from games.matches.models import Game
from games.web.database import read

logger = logging.getLogger(__name__)

EVERY = 3600
ABANDONED_AFTER = timedelta(days=30)
BATCH = 100  # small, so that no answer waits long for the database


async def run() -> None:
    for clear in (_lobbies, _guests):
        while await read(clear) == BATCH:
            pass
    await read(Session.objects.filter(expire_date__lt=timezone.now()).delete)


@transaction.atomic
def _lobbies() -> int:
    stale = Game.objects.filter(
        status=Game.Status.OPEN, created__lt=timezone.now() - ABANDONED_AFTER
    )
    if ids := list(stale.select_for_update().values_list("id", flat=True)[:BATCH]):
        stale.filter(id__in=ids).delete()
        for game_id in ids:
            hosting.changed_on_commit(game_id)
        transaction.on_commit(lambda: relay.announce("lobby"))
        logger.info("Cleared %s lobbies that nobody joined.", len(ids))
    return len(ids)


def _guests() -> int:
    """Those with no game, no saved force and no line of chat."""
    since = timezone.now() - ABANDONED_AFTER
    idle = Player.objects.filter(
        is_guest=True, date_joined__lt=since, seats=None, forces=None, chat_messages=None
    ).exclude(last_login__gte=since)
    if ids := list(idle.values_list("id", flat=True)[:BATCH]):
        with transaction.atomic():
            idle.filter(id__in=ids).delete()
        logger.info("Cleared %s guests who never played.", len(ids))
    return len(ids)
