"""Players who have only typed a name."""

import hashlib
import secrets

from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest

from games.accounts.models import Player
from games.accounts.players import guest_name, rename_guest
from games.web.addresses import caller
from games.web.limits import Allowance

GUESTS = Allowance("new guests from your address", burst=300, rate=0.5)


def new_ticket() -> str:
    """A secret that a form carries, so that sending the form twice makes one guest."""
    return secrets.token_hex(16)


def admit(request: HttpRequest, name: str, ticket: str) -> Player:
    name = guest_name(name)
    GUESTS.take(caller(request))
    username = f"guest-{hashlib.sha256(ticket.encode()).hexdigest()[:32]}"
    defaults = {"name": name, "password": make_password(None)}
    return Player.objects.get_or_create(username=username, is_guest=True, defaults=defaults)[0]


def sign_in(request: HttpRequest, name: str, ticket: str) -> Player:
    """The player behind a page's form: the session's, or else a new guest."""
    if isinstance(player := request.user, Player):
        if player.is_guest and name != player.name:
            rename_guest(player, name)
        request.session.modified = True  # renews the cookie, which is a guest's only key
        return player
    player = admit(request, name, ticket)
    csrf_secret = request.META["CSRF_COOKIE"]
    login(request, player)
    # A second tap, or a form in another tab, still carries the token that `login` just replaced.
    request.META["CSRF_COOKIE"] = csrf_secret
    return player
