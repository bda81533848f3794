"""Who is at each table, in this process and in any other that reports. Any thread may ask."""

import secrets
from collections.abc import Mapping
from time import monotonic

import msgspec
from msgspec import Struct

from games.live import relay

TOPIC = "presence"
REPORTS_LAST_SECONDS = 15
_PROCESS = secrets.token_hex(6)
GRACE_SECONDS = 30.0  # for a reload or a tunnel, before an awaited player counts as away


class Presence(Struct, frozen=True, array_like=True):
    watching: int = 0
    online: tuple[bool, bool] = (False, False)


NOBODY = Presence()

_here: dict[str, Presence] = {}
_elsewhere: dict[str, tuple[float, Mapping[str, Presence]]] = {}


def at(game_id: str) -> Presence:
    now = monotonic()
    reports = [games for heard, games in list(_elsewhere.values()) if _fresh(heard, now)]
    parts = [games.get(game_id, NOBODY) for games in (_here, *reports)]
    first, second = [any(part.online[seat] for part in parts) for seat in (0, 1)]
    return Presence(sum(part.watching for part in parts), (first, second))


def note(game_id: str, presence: Presence) -> None:
    """Set who is at a table in this process."""
    if presence == NOBODY:
        _here.pop(game_id, None)
    else:
        _here[game_id] = presence


def report() -> None:
    """Tell the other processes of this one's tables."""
    if relay.link:
        relay.pass_on(TOPIC, msgspec.json.encode((_PROCESS, _here)).decode())


def hear(text: str | None) -> None:
    """Take another process's report. It lapses unless repeated, since a process may die."""
    if text is None:
        return
    process, games = msgspec.json.decode(text, type=tuple[str, dict[str, Presence]])
    now = monotonic()
    _elsewhere[process] = (now, games)
    for silent in [name for name, (heard, _) in _elsewhere.items() if not _fresh(heard, now)]:
        del _elsewhere[silent]


def _fresh(heard: float, now: float) -> bool:
    return now - heard < REPORTS_LAST_SECONDS
