"""Bearer tokens, for scripts."""

import hashlib
import secrets

from games.accounts.models import Player, Token
from games.accounts.names import clean_name
from games.web.refusals import Denied

MOST_TOKENS = 20


def issue(player: Player, name: str = "First token") -> str:
    if not name.strip():
        raise Denied(422, "Name the token after whatever will use it.")
    name = clean_name(name)
    if player.tokens.count() >= MOST_TOKENS:
        raise Denied(422, f"You have {MOST_TOKENS} tokens, which is the limit. Revoke one.")
    token = secrets.token_urlsafe(32)
    Token.objects.create(digest=digest(token), player=player, name=name)
    return token


def revoke(player: Player, token_id: int) -> None:
    deleted, _ = player.tokens.filter(pk=token_id).delete()
    if not deleted:
        raise Denied(404, "You have no such token.")


def bearer(authorization: str) -> str | None:
    """The token in an Authorization header. Other schemes may be a proxy's, and are ignored."""
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def holder(token: str) -> Player | None:
    return Player.objects.filter(tokens__digest=digest(token), is_active=True).first()


def digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
