"""Games that only one named player may join."""

from django.db import transaction
from django.db.models import QuerySet

from games.accounts import players
from games.accounts.models import Player
from games.matches import hosting, pace
from games.matches.models import Game, Mute
from games.notices import outbox
from games.notices.models import Kind
from games.web.refusals import Denied


def opponent_named(host: Player, typed: str) -> Player | None:
    if not typed.strip():
        return None
    if (opponent := players.find(typed)) is None:
        raise Denied(422, "Nobody here has that username. To play a guest, send them the link.")
    if opponent == host:
        raise Denied(422, "You cannot challenge yourself.")
    return opponent


def to(player: Player) -> QuerySet[Game]:
    """Those that await an answer, but for any from someone whom the player has muted."""
    waiting = Game.objects.filter(challenged=player, status=Game.Status.OPEN, declined=False)
    muted = Mute.objects.filter(player=player).values("muted")
    return waiting.exclude(seats__player__in=muted).order_by("-created")


def deliver(game: Game, host: Player, system_name: str) -> None:
    if game.challenged and to(game.challenged).filter(id=game.id).exists():
        subject = f"{host.name} challenges you to {system_name}"
        body = f"{subject}, at {game.agreed.points} points. {pace.describe(game.clock_terms)}."
        outbox.queue(game.challenged.pk, _key(game), Kind.CHALLENGE, subject, body, game.join_path)


def settle(game: Game) -> None:
    """It has been accepted, declined or cancelled, so mail about it would come too late."""
    if game.challenged_id:
        outbox.withdraw(_key(game))


@transaction.atomic
def decline(game: Game, player: Player) -> None:
    """The game stays, so that its host sees the answer. Repeating it changes nothing."""
    if game.challenged_id != player.pk:
        raise Denied(403, "That challenge is not for you.")
    if not Game.objects.filter(id=game.id, status=Game.Status.OPEN).update(declined=True):
        raise Denied(409, "You have already accepted that challenge.")
    settle(game)
    hosting.changed_on_commit(game.id)


def _key(game: Game) -> str:
    return f"challenge:{game.id}"
