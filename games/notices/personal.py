from typing import Any

from games.accounts.models import Player
from games.notices import preferences


def collect(player: Player) -> dict[str, Any]:
    return {"alerts_wanted": [kind.value for kind in preferences.wanted(player)]}


def absorb(guest: Player, account: Player) -> None:
    guest.notices.update(player=account)
