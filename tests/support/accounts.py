"""Accounts for tests. Hashing a password is slow by design, so these share one hash."""

import secrets
from functools import cache

from django.contrib.auth.hashers import make_password

from games.accounts.names import likeness

PASSWORD = "four quiet lanterns"


@cache
def password_hash():
    return make_password(PASSWORD)


def account(site, username=None):
    """A `Caller` with a `username` on a running site. It can also sign in with `PASSWORD`."""
    username = username or f"p{secrets.token_hex(5)}"
    mark = secrets.token_hex(16)
    caller = site.guest(mark)
    site.sql(
        "UPDATE accounts_player SET is_guest = false, username = ?, name = ?, likeness = ?, "
        "password = ? WHERE name = ?",
        *(username, username, likeness(username), password_hash(), mark),
    )
    caller.username = username
    return caller


def sign_in(visitor, username, password=PASSWORD):
    """Through the form, with a `Visitor`. The server hashes the password, which takes a moment."""
    return visitor.submit("/accounts/login/", login=username, password=password)
