"""Matching names as people type them."""

import re
import unicodedata
from collections import Counter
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


def lettered(names: list[str]) -> list[str]:
    """Tell repeated names apart: A to Z, then AA, AB and so on."""
    total = Counter(names)
    seen: Counter[str] = Counter()
    lettered = []
    for name in names:
        high, low = divmod(seen[name], 26)
        seen[name] += 1
        letters = (chr(64 + high) if high else "") + chr(65 + low)
        lettered.append(f"{name} {letters}" if total[name] > 1 else name)
    return lettered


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

    def holding(self, name: str) -> list[str]:
        """The known names that have this one within them: one for each thing."""
        typed = plain(name)
        found: list[tuple[str, T]] = []
        for key, (known, thing) in self._known.items():
            if len(typed) > 2 and typed in key and not any(thing is seen for _, seen in found):
                found.append((known, thing))
        return [known for known, _ in found]

    def advice(self, name: str) -> str:
        if not self._known:
            return "There are none."
        nearest = self.holding(name)[:3] or [
            self._known[key][0] for key in get_close_matches(plain(name), self._known, 1, 0)
        ]
        names = (f'"{known}"' for known in nearest)
        return f"Did you mean {listed(names, 'or')}?"
