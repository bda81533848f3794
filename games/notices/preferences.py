"""Which alerts a player wants."""

from collections.abc import Iterable

from django.core import signing
from django.db import transaction

from games.accounts.models import Player
from games.notices.models import Kind, OptOut
from games.web.refusals import Denied

SALT = "unsubscribe"


def wanted(player: Player) -> list[Kind]:
    unwanted = set(player.opt_outs.values_list("kind", flat=True))
    return [kind for kind in Kind if kind not in unwanted]


@transaction.atomic
def choose(player: Player, kinds: Iterable[str]) -> None:
    player.opt_outs.all().delete()
    unwanted = [OptOut(player=player, kind=kind) for kind in set(Kind.values) - set(kinds)]
    OptOut.objects.bulk_create(unwanted, ignore_conflicts=True)


def unsubscribe_code(player_id: int) -> str:
    """It never expires, and can only turn alerts off."""
    return signing.Signer(salt=SALT).sign(str(player_id))


def subscriber(code: str) -> Player:
    try:
        return Player.objects.get(pk=signing.Signer(salt=SALT).unsign(code))
    except (signing.BadSignature, Player.DoesNotExist):
        raise Denied(404, "That link is incomplete, or its account has been deleted.") from None
