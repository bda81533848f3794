"""One copy of each profile and table, however many games were loaded with it.

Besides the memory, a cache that is keyed by them then finds its key without comparing every field.
"""

from collections.abc import Hashable
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import force_setattr


@lru_cache(maxsize=2048)
def _first_copy(value: Hashable) -> Hashable:
    return tuple(map(_first_copy, value)) if isinstance(value, tuple) else value


def intern_fields(struct: Struct, *names: str) -> None:
    """For a frozen struct's `__post_init__`. Each field is frozen, or a tuple of the frozen."""
    for name in names:
        force_setattr(struct, name, _first_copy(getattr(struct, name)))
