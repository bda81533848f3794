"""Time as the clocks count it: only while some process is serving.

Every process marks the database each second. A longer silence is downtime, whatever caused it, so
a crash needs no farewell.
"""

from bisect import bisect_right
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.db.models import F
from django.utils import timezone

from games.matches.models import Game, Uptime
from games.web.database import write

MARK_EVERY = timedelta(seconds=1)
LONGEST_SILENCE = timedelta(seconds=3)
MILLISECOND = timedelta(milliseconds=1)
NONE = timedelta()


@dataclass(frozen=True, slots=True)
class _Stretch:
    id: int
    began: datetime
    seen: datetime
    lost: timedelta  # all the downtime before it


_stretches: list[_Stretch] = []  # replaced whole, since any thread may read it


def between(start: datetime, end: datetime) -> int:
    """Milliseconds of uptime."""
    known = _stretches
    if not known:
        return max(0, (end - start) // MILLISECOND)
    return max(0, (_less_downtime(known, end) - _less_downtime(known, start)) // MILLISECOND)


async def keep(within: timedelta = MARK_EVERY) -> None:
    """Mark the database if that is due, and so learn of any downtime."""
    if not _stretches or timezone.now() - _stretches[-1].seen >= within:
        await write(_mark)


async def make_sure() -> None:
    """Await this before charging anyone. It writes only after a silence."""
    await keep(LONGEST_SILENCE - MARK_EVERY)


def _less_downtime(known: list[_Stretch], moment: datetime) -> datetime:
    stretch = known[max(0, bisect_right(known, moment, key=lambda it: it.began) - 1)]
    if stretch is not known[-1] or moment - stretch.seen > LONGEST_SILENCE:
        moment = min(moment, stretch.seen)
    return moment - stretch.lost


def _mark() -> None:
    global _stretches  # noqa: PLW0603
    known = _stretches
    with transaction.atomic():
        Uptime.objects.select_for_update().order_by("id").first()  # one process at a time
        stored = list(Uptime.objects.filter(id__gte=known[-1].id if known else 0).order_by("id"))
        now = timezone.now()
        # A process that has just started cannot tell a quick restart from a neighbour's pause.
        if known and stored and now - stored[-1].seen <= LONGEST_SILENCE:
            stored[-1].seen = max(stored[-1].seen, now)
            stored[-1].save(update_fields=["seen"])
        else:
            if stored:
                now = max(stored[-1].seen, now)
                _put_off_deadlines(stored[-1].seen, now)
            stored.append(Uptime.objects.create(began=now, seen=now))
    known = known[:-1]
    for it in stored:
        lost = known[-1].lost + max(NONE, it.began - known[-1].seen) if known else NONE
        known.append(_Stretch(it.pk, it.began, it.seen, lost))
    _stretches = known


def _put_off_deadlines(down: datetime, up: datetime) -> None:
    running = Game.objects.filter(deadline__isnull=False, started__lte=down + LONGEST_SILENCE)
    running.update(deadline=F("deadline") + (up - down))
