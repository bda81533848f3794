"""Rate limits, kept in this process. `VOIDSITE_RATE_LIMITS=off` lifts them all."""

from collections import Counter
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from math import ceil
from threading import Lock
from time import monotonic

from django.conf import settings

from games.web.refusals import Denied

REMEMBERED = 50_000


class Allowance:
    """A token bucket for each key: up to `burst` at once, refilled at `rate` a second."""

    def __init__(self, things: str, *, burst: float, rate: float) -> None:
        self.things = things
        self.burst = burst
        self.rate = rate
        self._full_at: dict[Hashable, float] = {}
        self._lock = Lock()

    def take(self, key: Hashable) -> None:
        """Spend one, or refuse."""
        if wait := self.wait(key, 1):
            raise Denied(429, f"Too many {self.things}. Try again in {ceil(wait)} s.")
        self.spend(key, 1)

    def wait(self, key: Hashable, amount: float = 0) -> float:
        """Seconds until there is this much to spend."""
        spare = (self.burst - amount) / self.rate
        return max(0, self._full_at.get(key, 0) - spare - monotonic())

    def spend(self, key: Hashable, amount: float) -> None:
        """Spend even what is not there; the debt is then waited out."""
        if not settings.RATE_LIMITS:
            return
        with self._lock:
            self._full_at[key] = max(self._full_at.pop(key, 0), monotonic()) + amount / self.rate
            if len(self._full_at) > REMEMBERED:
                del self._full_at[next(iter(self._full_at))]

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._full_at.pop(key, None)


class Quota:
    """How many things each key may hold at once. For use on the event loop only."""

    def __init__(self, things: str, most: int) -> None:
        self.things = things
        self.most = most
        self._held: Counter[Hashable] = Counter()

    @contextmanager
    def holding(self, key: Hashable) -> Iterator[None]:
        if settings.RATE_LIMITS and self._held[key] >= self.most:
            raise Denied(429, f"Too many {self.things}; the limit is {self.most}.")
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]
