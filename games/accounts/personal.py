from typing import Any

from allauth.account.models import EmailAddress
from django.contrib.admin.models import LogEntry
from django.contrib.contenttypes.models import ContentType

from games.accounts.models import Player


def collect(player: Player) -> dict[str, Any]:
    return {
        "name": player.name,
        "username": None if player.is_guest else player.username,
        "joined": player.date_joined,
        "last_signed_in": player.last_login,
        "addresses": list(EmailAddress.objects.filter(user=player).values("email", "verified")),
        "tokens": list(player.tokens.values("name", "created")),
    }


def erase(player: Player) -> None:
    """The moderators' log keeps a copy of each name that it mentions."""
    kind = ContentType.objects.get_for_model(Player)
    LogEntry.objects.filter(content_type=kind, object_id=str(player.pk)).delete()
