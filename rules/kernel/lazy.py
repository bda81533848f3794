"""`functools.cached_property` without the lock that, before Python 3.12, all instances share."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

T = TypeVar("T")


class lazy(Generic[T]):  # noqa: N801 - a decorator
    def __init__(self, work_out: Callable[[Any], T]) -> None:
        self.work_out = work_out
        self.name = work_out.__name__

    def __get__(self, instance: object, owner: type | None = None) -> T:
        value = self.work_out(instance)
        setattr(instance, self.name, value)
        return value
