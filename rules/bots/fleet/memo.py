"""A table that fills itself in."""

from collections.abc import Callable
from typing import TypeVar

V = TypeVar("V")


class Memo(dict[int, V]):
    """Quicker to read than a cached function, which counts in the bots' inner loops."""

    def __init__(self, work_out: Callable[[int], V]) -> None:
        self.work_out = work_out

    def __missing__(self, key: int) -> V:
        value = self[key] = self.work_out(key)
        return value
