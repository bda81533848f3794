"""Matching names as people type them."""

import re
import unicodedata
from collections.abc import Iterable
from difflib import get_close_matches
from functools import lru_cache
from typing import Generic, TypeVar

from rules.kernel.prompts import Refusal

T = TypeVar("T")

_SEPARATORS = re.compile(r"[\s_\-\u00ad\u200b\u2010-\u2015]+")


@lru_cache(maxsize=2048)
def plain(name: str) -> str:
    """A name without its letter case, spaces, hyphens or plural s.

    >>> plain(" Brood-Masters") == plain("Broodmaster")
    True
    """
    return _SEPARATORS.sub("", unicodedata.normalize("NFKC", name).casefold()).rstrip("s")


def listed(names: Iterable[str], joiner: str = "and") -> str:
    *rest, last = names
    return f"{', '.join(rest)} {joiner} {last}" if rest else last


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


class Index(Generic[T]):
    """Things by any of their names. `noun` says what they are, as in "a Koralon unit"."""

    def __init__(self, noun: str, named: Iterable[tuple[str, T]]) -> None:
        self.noun = noun
        self._known: dict[str, tuple[str, T]] = {}
        for name, thing in named:
            self._known.setdefault(plain(name), (name, thing))

    def get(self, name: str) -> T | None:
        found = self._known.get(plain(name))
        return found[1] if found else None

    def find(self, name: str, place: str) -> T:
        """The thing so named, or a refusal that offers the nearest known name."""
        found = self._known.get(plain(name))
        if found is None:
            raise Refusal("", f'{place}: "{name}" is not {self.noun}. {self.advice(name)}')
        return found[1]

    def advice(self, name: str) -> str:
        if not self._known:
            return "There are none."
        typed = plain(name)
        nearest = [key for key in self._known if len(typed) > 2 and typed in key][:3]
        nearest = nearest or get_close_matches(typed, self._known, n=1, cutoff=0)
        names = (f'"{self._known[key][0]}"' for key in nearest)
        return f"Did you mean {listed(names, 'or')}?"
