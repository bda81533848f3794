"""Deadlines and alerts. A timeout is claimed by its row, and an alert by its seat."""

import asyncio
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from games.live import relay
from games.matches import alerts, presence, timeouts, uptime
from games.matches.models import Game
from games.web.database import read

EVERY = 0.25
ALERTS_EVERY = timedelta(seconds=presence.GRACE_SECONDS / 6)
TIMEOUTS_AT_ONCE = 50

_looked = _alerted = timezone.now()


async def run() -> None:
    global _looked, _alerted
    await uptime.keep()
    since, _looked = _looked, timezone.now()
    overdue, revealed = await read(_find, since, _looked)
    if revealed:
        relay.deliver("lobby", "")  # every process finds it for itself
    await asyncio.gather(*map(timeouts.check, overdue))
    if settings.SENDS_MAIL and _looked - _alerted >= ALERTS_EVERY:
        since, _alerted = _alerted, _looked
        await read(alerts.look, since - ALERTS_EVERY / 5)  # a commit lands a little after its time


def _find(since: datetime, now: datetime) -> tuple[list[str], bool]:
    """The games whose time has run out, and whether a delayed one has left the live list."""
    overdue = Game.objects.filter(deadline__lte=now).order_by("deadline")
    revealed = Game.objects.filter(listed=True, delay__gt=0, public_at__range=(since, now))
    return list(overdue.values_list("id", flat=True)[:TIMEOUTS_AT_ONCE]), revealed.exists()
