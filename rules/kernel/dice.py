"""Dice that anyone can recompute once the secret is revealed."""

import hashlib
import hmac
from collections.abc import Callable
from functools import lru_cache

# Given a roll's label, the sides and the number of dice: their values.
Dice = Callable[[str, int, int], tuple[int, ...]]


def commitment(secret: str) -> str:
    """Published with the lobby, before the joining player picks a nonce."""
    return hashlib.sha256(secret.encode()).hexdigest()


def committed_dice(secret: str, nonce: str) -> Dice:
    seed = hmac.digest(secret.encode(), nonce.encode(), "sha256")
    keyed = hmac.new(seed, digestmod="sha256")

    def digest(message: str) -> int:
        mac = keyed.copy()  # quicker than `hmac.digest`, which also hands the GIL to other threads
        mac.update(message.encode())
        return int.from_bytes(mac.digest())

    @lru_cache(maxsize=32)  # an open episode throws its dice again on every answer
    def throw(label: str, sides: int, count: int) -> tuple[int, ...]:
        return tuple([digest(f"{label}#{die}") % sides + 1 for die in range(count)])

    return throw
