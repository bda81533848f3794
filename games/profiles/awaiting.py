from django.db.models import OuterRef, Subquery

from games.accounts.models import Player
from games.matches.models import Game, Row, Seat


def count(player: Player) -> int:
    """How many games await the player, in one query."""
    head = Row.objects.filter(game_id=OuterRef("game_id")).order_by("-seq")
    playing = Game.objects.filter(status=Game.Status.PLAYING, paused=False)
    seats = Seat.objects.filter(player=player, game__in=playing)
    return seats.filter(number=Subquery(head.values("waiting")[:1])).count()
