"""Bearer tokens, for scripts."""

import hashlib
import secrets

from games.accounts.models import Player, Token


def issue(player: Player, name: str = "First token") -> str:
    token = secrets.token_urlsafe(32)
    Token.objects.create(digest=_digest(token), player=player, name=name)
    return token


def bearer(authorization: str) -> str | None:
    """The token in an Authorization header. Other schemes may be a proxy's, and are ignored."""
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def holder(token: str) -> Player | None:
    return Player.objects.filter(tokens__digest=_digest(token), is_active=True).first()


def _digest(token: str) -> str:
    return hashlib.sha256(token.encode()).hexdigest()
