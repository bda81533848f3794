from typing import Any

from games.accounts.models import Player


def collect(player: Player) -> dict[str, Any]:
    return {"forces": [force.saved for force in player.forces.all()]}


def absorb(guest: Player, account: Player) -> None:
    """Even past the limit on saved forces, since the alternative is to lose them."""
    guest.forces.update(owner=account)
