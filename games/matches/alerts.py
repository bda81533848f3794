"""Telling absent players that it is their turn, that their bank is low, or that the game is over.

They are found by looking now and then, so an answer does no work for it.
"""

from datetime import datetime, timedelta
from time import monotonic

from django.db import transaction
from django.db.models import Exists, F, OuterRef, Q, Subquery
from django.utils import timezone

from games.matches import changes, clocks, history, pace, presence
from games.matches.models import Game, Row, Seat
from games.notices import outbox
from games.notices.models import Kind

LONGEST_WARNING = timedelta(days=1)
ALERTED = (Game.Kind.FRIENDLY, Game.Kind.LEAGUE)  # a bot does not mind waiting

# By seat: since when it has been awaited and away. A restart begins each grace afresh.
_away_since: dict[int, float] = {}


def look(since: datetime) -> None:
    """`since` is when this process last looked."""
    _tell_of_turns()
    ended = Game.objects.filter(public_at__gte=since, finished__gte=since, kind__in=ALERTED)
    for seat in Seat.objects.filter(game__in=ended, player__is_guest=False).select_related("game"):
        if not presence.at(seat.game_id).online[seat.number]:
            _tell_of_ending(seat)


def _tell_of_turns() -> None:
    global _away_since  # noqa: PLW0603
    rows = Row.objects.filter(game_id=OuterRef("game_id"))
    own = rows.filter(seq__gt=OuterRef("alerted"), seat=OuterRef("number"))
    seats = (
        Seat.objects.filter(game__status=Game.Status.PLAYING, player__is_guest=False)
        .filter(game__kind__in=ALERTED)
        .annotate(
            awaited=Subquery(rows.order_by("-seq").values("waiting")[:1]),
            heeded=Exists(own.exclude(final__in=[changes.BY_ORDER, changes.BY_TIMEOUT])),
        )
        .filter(Q(awaited=F("number")) | Q(alerted__isnull=False))
        .values_list(
            *("pk", "game_id", "number", "alerted", "warned", "awaited", "heeded"),
            *("game__paused", "game__deadline", "game__clock__kind"),
        )
    )
    now, soon, away = monotonic(), timezone.now() + LONGEST_WARNING, {}
    for pk, game_id, number, alerted, warned, awaited, heeded, paused, deadline, kind in list(
        seats
    ):
        present, due = presence.at(game_id).online[number], awaited == number and not paused
        if alerted and (present or heeded):
            _withdraw(pk, alerted)
        elif due and not present and not alerted:
            away[pk] = _away_since.get(pk, now)
            if now - away[pk] >= presence.GRACE_SECONDS:
                _alert(pk)
        if due and kind == "correspondence" and deadline and deadline <= soon and not warned:
            _warn(pk)
    _away_since = away


@transaction.atomic
def _alert(pk: int) -> None:
    """One for each absence, however many reactions time out in it."""
    seat = Seat.objects.select_related("game").get(pk=pk)
    game, head = seat.game, history.head_of(seat.game_id)
    if not head or head.waiting != seat.number or not seat.player_id:
        return
    if Seat.objects.filter(pk=pk, alerted=None).update(alerted=head.seq):
        opponent = _opponent(seat)
        body = f"Your game against {opponent} is waiting for you {head.awaited_to}."
        if head.timing:
            body += f" You have {_time_left(head)}."
        subject, path = f"Your turn against {opponent}", game.get_absolute_url()
        outbox.queue(seat.player_id, f"turn:{pk}:{head.seq}", Kind.TURN, subject, body, path)


@transaction.atomic
def _withdraw(pk: int, alerted: int) -> None:
    Seat.objects.filter(pk=pk, alerted=alerted).update(alerted=None)
    outbox.withdraw(f"turn:{pk}:{alerted}")


def _warn(pk: int) -> None:
    """Once a game, with a day left, or a quarter of a bank that is shorter than four."""
    seat = Seat.objects.select_related("game").get(pk=pk)
    clock, head = seat.game.clock_terms, history.head_of(seat.game_id)
    if not clock or not head or head.waiting != seat.number or not seat.player_id:
        return
    low = clocks.at(head, timezone.now()).banks[seat.number] <= 1000 * min(
        LONGEST_WARNING.total_seconds(), clock.bank / 4
    )
    if low and clocks.stored(head.timing).reaction is None:
        opponent, path = _opponent(seat), seat.game.get_absolute_url()
        subject = f"Your time against {opponent} is running out"
        body = f"You have {_time_left(head)} left. If your bank runs out, you lose the game."
        outbox.queue(seat.player_id, f"bank:{pk}", Kind.DEADLINE, subject, body, path)
        Seat.objects.filter(pk=pk).update(warned=True)


@transaction.atomic
def _tell_of_ending(seat: Seat) -> None:
    game, head = seat.game, history.head_of(seat.game_id)
    outbox.withdraw(f"turn:{seat.pk}:{seat.alerted}", f"bank:{seat.pk}")
    if seat.player_id and head and head.seat != seat.number:
        outcome = {None: "It was a draw.", seat.number: "You won."}.get(game.winner, "You lost.")
        subject = f"Your game against {_opponent(seat)} is over"
        body, path = "It was aborted." if game.aborted else outcome, game.get_absolute_url()
        outbox.queue(seat.player_id, f"result:{seat.pk}", Kind.RESULT, subject, body, path)


def _opponent(seat: Seat) -> str:
    return history.seats_of(seat.game)[1 - seat.number].name


def _time_left(head: Row) -> str:
    assert head.waiting is not None
    return pace.roughly(clocks.at(head, timezone.now()).left(head.waiting))
