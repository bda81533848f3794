"""Taking up the games in which a bot was still to answer when its process stopped."""

from django.db.models import F, OuterRef, Subquery

from games.computer import answering
from games.matches import hosting
from games.matches.models import Game, Row, Seat
from games.web.database import read

EVERY = 30
AT_ONCE = 200


async def run() -> None:
    for game_id in await read(_awaiting_bots):
        await hosting.changed(game_id)
        _, match = await hosting.visit(game_id)
        answering.notice(match)


def _awaiting_bots() -> list[str]:
    """An exhibition waits for its next spectator instead."""
    head = Row.objects.filter(game_id=OuterRef("game_id")).order_by("-seq")
    seats = (
        Seat.objects.filter(game__status=Game.Status.PLAYING)
        .filter(game__kind__in=[Game.Kind.COMPUTER, Game.Kind.LESSON])
        .exclude(bot="")
        .alias(awaited=Subquery(head.values("waiting")[:1]))
        .filter(awaited=F("number"))
    )
    return list(seats.order_by("-game__created").values_list("game_id", flat=True)[:AT_ONCE])
