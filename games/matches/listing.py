"""A player's own games."""

from datetime import datetime
from typing import Any

from django.db.models import Case, F, OuterRef, Q, Subquery, When
from django.db.models.functions import Coalesce
from django.utils import timezone
from msgspec import Struct

from games.accounts.models import Player
from games.matches import challenges, clocks
from games.matches.messages import Clock, GameStatus
from games.matches.models import Game, Row, Seat
from rules.kernel.beats import Result

PAGE_GAMES = 25


class Summary(Struct, frozen=True):
    """One of the caller's games. `players` and `forces` are by seat."""

    id: str
    system: str
    status: GameStatus
    seat: int
    awaiting_me: bool
    players: list[str]
    forces: list[str]
    points: int
    result: Result | None
    active: datetime
    time_left: int | None  # the caller's, in milliseconds
    paused: bool
    aborted: bool
    challenged: str  # whom an open game waits for, if for one player
    declined: bool
    kind: str  # as in `Sync`


class Challenge(Struct, frozen=True):
    """`path` is the page on which to answer it."""

    id: str
    system: str
    host: str
    points: int
    clock: Clock | None
    path: str


def challenges_to(player: Player) -> list[Challenge]:
    games = challenges.to(player).prefetch_related("seats__player")[:PAGE_GAMES]
    return [
        Challenge(
            it.id,
            it.system,
            it.seats.all()[0].name,
            it.terms["points"],
            it.clock_terms,
            it.join_path,
        )
        for it in games
    ]


def games_of(player: Player, page: int) -> tuple[list[Summary], bool]:
    """Those that await the player first, by deadline, and the finished last; and if more follow."""
    head = Row.objects.filter(game_id=OuterRef("game_id")).order_by("-seq")
    playing = Q(game__status=Game.Status.PLAYING)
    seats = (
        Seat.objects.filter(player=player)
        .annotate(
            awaited=Case(When(playing, then=Subquery(head.values("waiting")[:1]))),
            timing=Case(When(playing, then=Subquery(head.values("timing")[:1]))),
            active=Coalesce("game__finished", Subquery(head.values("at")[:1]), "game__created"),
            urgency=Case(
                When(awaited=F("number"), game__paused=False, then=0),
                When(game__finished=None, then=1),
                default=2,
            ),
            due=Case(When(urgency=0, then="game__deadline")),
        )
        .order_by("urgency", F("due").asc(nulls_last=True), "-active", "game_id")
        .select_related("game__challenged")
        .prefetch_related("game__seats__player")
    )
    start = (page - 1) * PAGE_GAMES
    found = list(seats[start : start + PAGE_GAMES + 1])
    summaries = [
        Summary(
            id=mine.game.id,
            system=mine.game.system,
            status=mine.game.status,  # type: ignore[arg-type]
            seat=mine.number,
            awaiting_me=mine.urgency == 0,
            players=[seat.name for seat in mine.game.seats.all()],
            forces=[seat.roster["name"] for seat in mine.game.seats.all()],
            points=mine.game.terms["points"],
            result=mine.game.outcome,
            active=mine.active,
            time_left=_time_left(mine),
            paused=mine.game.paused,
            aborted=mine.game.aborted,
            challenged=mine.game.challenged.name if mine.game.challenged else "",
            declined=mine.game.declined,
            kind=mine.game.kind,
        )
        for mine in found[:PAGE_GAMES]
    ]
    return summaries, len(found) > PAGE_GAMES


def _time_left(mine: Any) -> int | None:
    if not mine.timing:
        return None
    timing = clocks.at(
        Row(at=mine.active, waiting=mine.awaited, timing=mine.timing), timezone.now()
    )
    left: int = timing.left(mine.number) if mine.urgency == 0 else timing.banks[mine.number]
    return left
