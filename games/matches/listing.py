"""A player's own games."""

from datetime import datetime

from django.db.models import Case, F, OuterRef, Q, Subquery, When
from django.db.models.functions import Coalesce
from msgspec import Struct

from games.accounts.models import Player
from games.matches.messages import GameStatus
from games.matches.models import Game, Row, Seat
from rules.kernel.beats import Result

PAGE_GAMES = 50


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


def games_of(player: Player, page: int) -> tuple[list[Summary], bool]:
    """Those that await the player first, the finished last; and whether there are more."""
    head = Row.objects.filter(game_id=OuterRef("game_id")).order_by("-seq")
    playing = Q(game__status=Game.Status.PLAYING)
    seats = (
        Seat.objects.filter(player=player)
        .annotate(
            awaited=Case(When(playing, then=Subquery(head.values("waiting")[:1]))),
            active=Coalesce("game__finished", Subquery(head.values("at")[:1]), "game__created"),
            urgency=Case(
                When(awaited=F("number"), then=0),
                When(game__finished=None, then=1),
                default=2,
            ),
        )
        .order_by("urgency", "-active", "game_id")
        .select_related("game")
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
            awaiting_me=mine.awaited == mine.number,
            players=[seat.name for seat in mine.game.seats.all()],
            forces=[seat.roster["name"] for seat in mine.game.seats.all()],
            points=mine.game.terms["points"],
            result=mine.game.outcome,
            active=mine.active,
        )
        for mine in found[:PAGE_GAMES]
    ]
    return summaries, len(found) > PAGE_GAMES
