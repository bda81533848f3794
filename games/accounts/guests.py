"""Players who have only typed a name."""

import hashlib
import secrets
import unicodedata

from django.contrib.auth import login
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest

from games.accounts.models import NAME_LENGTH, Player
from games.web.addresses import caller
from games.web.limits import Allowance
from games.web.refusals import Denied

GUESTS = Allowance("new guests from your address", burst=300, rate=0.5)

# These would reverse the text that follows a name.
DIRECTION_CONTROLS = {"LRE", "RLE", "LRO", "RLO", "PDF", "LRI", "RLI", "FSI", "PDI"}


def clean_name(typed: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", typed).split())
    kinds = {unicodedata.category(character) for character in name}
    if not {kind[0] for kind in kinds} & set("LNPS"):
        raise Denied(422, "Type a name for your opponent to see.")
    if len(name) > NAME_LENGTH:
        raise Denied(422, f"A name has at most {NAME_LENGTH} characters.")
    if "Cc" in kinds or DIRECTION_CONTROLS.intersection(map(unicodedata.bidirectional, name)):
        raise Denied(422, "A name cannot hold control characters.")
    return name


def new_ticket() -> str:
    """A secret that a form carries, so that sending the form twice makes one guest."""
    return secrets.token_hex(16)


def admit(request: HttpRequest, name: str, ticket: str) -> Player:
    name = clean_name(name)
    GUESTS.take(caller(request))
    username = f"guest-{hashlib.sha256(ticket.encode()).hexdigest()[:32]}"
    defaults = {"name": name, "password": make_password(None)}
    return Player.objects.get_or_create(username=username, is_guest=True, defaults=defaults)[0]


def sign_in(request: HttpRequest, name: str, ticket: str) -> Player:
    """The player behind a page's form: the session's, or else a new guest."""
    if isinstance(player := request.user, Player):
        if player.is_guest and (name := clean_name(name)) != player.name:
            player.name = name
            player.save(update_fields=["name"])
        request.session.modified = True  # renews the cookie, which is a guest's only key
        return player
    player = admit(request, name, ticket)
    csrf_secret = request.META["CSRF_COOKIE"]
    login(request, player)
    # A second tap, or a form in another tab, still carries the token that `login` just replaced.
    request.META["CSRF_COOKIE"] = csrf_secret
    return player
