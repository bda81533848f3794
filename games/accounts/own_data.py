"""A player's data in every app.

An app's `personal` module gives any of `collect(player) -> dict`, `erase(player)`,
`absorb(guest, account)` and `renamed(player)`. Erasing commits as it goes, so it must be safe to
repeat.
"""

from collections.abc import Callable
from typing import Any

from allauth.account.adapter import get_adapter
from django.core.exceptions import ValidationError
from django.db import transaction

from games.accounts.models import Player
from games.web.discovery import modules_named
from games.web.limits import Allowance
from games.web.refusals import Denied

DOWNLOADS = Allowance("downloads of your data", burst=5, rate=1 / 60)


def collect(player: Player) -> dict[str, Any]:
    DOWNLOADS.take(player.pk)
    return {key: part for step in _steps("collect") for key, part in step(player).items()}


def delete(player: Player, password: str) -> None:
    try:
        if not (player.is_guest or get_adapter().reauthenticate(player, password)):
            raise Denied(403, "That is not your password.")
    except ValidationError as error:
        raise Denied(429, error.messages[0]) from None
    for step in reversed(_steps("erase")):
        step(player)
    player.delete()


@transaction.atomic
def absorb(guest: Player, heir: Player) -> None:
    """Tokens stay behind: whoever holds a guest's token must not gain an account."""
    for step in reversed(_steps("absorb")):
        step(guest, heir)


def renamed(player: Player) -> None:
    for step in _steps("renamed"):
        step(player)


def _steps(name: str) -> list[Callable[..., Any]]:
    return [getattr(app, name) for app in modules_named("personal") if hasattr(app, name)]
