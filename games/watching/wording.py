"""Stored sentences name seats. These put the players' names in."""

import re
from collections.abc import Sequence

_MENTION = re.compile(r"\{([01])(?:\|([^{}]*))?\}")


def counted(count: int, one: str, many: str = "") -> str:
    return f"{count:,} {one if count == 1 else many or one + 's'}"


def phrases(text: str, players: Sequence[str]) -> list[tuple[str, int | None]]:
    """A sentence in pieces, each with the seat that it names, if any."""
    pieces: list[tuple[str, int | None]] = []
    start = 0
    for mention in _MENTION.finditer(text):
        seat = int(mention[1])
        pieces += [(text[start : mention.start()], None), (mention[2] or players[seat], seat)]
        start = mention.end()
    return [*pieces, (text[start:], None)]


def spoken(text: str, players: Sequence[str]) -> str:
    return "".join([words for words, _ in phrases(text, players)])
