from django.core.management import CommandError

from games.accounts import players
from games.accounts.models import Player


def account_named(username: str) -> Player:
    if player := players.find(username):
        return player
    raise CommandError(f"No account is called {username!r}, or it is banned.")
