"""A player's own data: for download, for deletion, and for a guest who signs in to an account."""

from contextlib import suppress

from django.db import transaction
from django.db.models import Q

from games.accounts.models import Player
from games.matches import endings, hosting, lobby
from games.matches.models import ChatMessage, ChatReport, Game, Mute, Seat
from games.web.refusals import Denied
from rules.kernel.beats import player as player_in


def collect(player: Player) -> dict[str, object]:
    seats = player.seats.select_related("game").prefetch_related("game__seats__player", "orders")
    games = [
        {
            "id": seat.game.id,
            "system": seat.game.system,
            "status": seat.game.status,
            "created": seat.game.created,
            "finished": seat.game.finished,
            "terms": seat.game.terms,
            "clock": seat.game.clock,
            "players": [it.name for it in seat.game.seats.all()],
            "seat": seat.number,
            "roster": seat.roster,
            "orders": [str(order) for order in seat.orders.all()],
            "result": seat.game.result,
        }
        for seat in seats.order_by("game__created")
    ]
    return {
        "games": games,
        "chat": list(player.chat_messages.order_by("id").values("game", "at", "text")),
        "muted": list(player.mutes.values_list("muted__name", flat=True)),
        "reports": list(player.reports_made.order_by("id").values("game", "at", "reason")),
    }


def erase(player: Player) -> None:
    """Games that have started stay whole for the opponent, with "Former player" in the seat."""
    unstarted = Game.objects.filter(status=Game.Status.OPEN)
    for game in unstarted.filter(Q(seats__player=player) | Q(challenged=player)).distinct():
        with suppress(Denied):  # it has just been joined, and is ended below
            lobby.remove(game)
    for seat in player.seats.filter(game__status=Game.Status.PLAYING):
        with transaction.atomic():
            endings.by_ruling(seat.game_id, 1 - seat.number, f"{player_in(seat.number)} resigns.")
    with transaction.atomic():
        _refresh_games_of(player)
        player.challenges.update(challenged=None)
        player.seats.update(player=None)
        player.chat_messages.all().delete()


def absorb(guest: Player, account: Player) -> None:
    """A game between the two of them stays as it is."""
    _refresh_games_of(guest)
    both = Game.objects.filter(Q(seats__player=account) | Q(challenged=account))
    Seat.objects.filter(player=guest).exclude(game__in=both).update(player=account)
    ChatMessage.objects.filter(author=guest).update(author=account)
    ChatReport.objects.filter(author=guest).update(author=account)
    pairs = Mute.objects.filter(Q(player=guest) | Q(muted=guest)).values_list("player", "muted")
    moved = [[account.pk if it == guest.pk else it for it in pair] for pair in pairs]
    mutes = [Mute(player_id=one, muted_id=other) for one, other in moved if one != other]
    Mute.objects.bulk_create(mutes, ignore_conflicts=True)


def renamed(player: Player) -> None:
    _refresh_games_of(player)


def _refresh_games_of(player: Player) -> None:
    seated = player.seats.values_list("game", flat=True)
    for game_id in {*seated, *player.chat_messages.values_list("game", flat=True).distinct()}:
        hosting.changed_on_commit(game_id)
