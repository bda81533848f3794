"""A live game at rest: the state at the last episode boundary, and the replies since."""

from typing import Any, Generic, TypeVar

import msgspec
from msgspec import Raw, Struct

from rules.kernel.ruleset import Ruleset
from rules.kernel.table import Recorded

S = TypeVar("S")


class Progress(Struct, frozen=True, array_like=True):
    """How far the open episode has got."""

    episode: int
    replies: tuple[Recorded, ...] = ()
    corrections: tuple[int, ...] = ()  # how many replies each correction kept


class Save(Struct, Generic[S], frozen=True):
    state: S
    progress: Progress


class _Versioned(Struct, array_like=True):
    version: int
    state: Raw


def dump_state(ruleset: Ruleset[S], save: Save[S]) -> bytes:
    """Changes only when an episode ends."""
    return msgspec.json.encode((ruleset.version, save.state))


def dump_progress(save: Save[Any]) -> bytes:
    return msgspec.json.encode(save.progress)


def load(ruleset: Ruleset[S], state: bytes, progress: bytes) -> Save[S]:
    stored = msgspec.json.decode(state, type=_Versioned)
    if stored.version > ruleset.version:
        raise ValueError(f"This game was saved by a newer release (format {stored.version}).")
    fields = msgspec.json.decode(stored.state)
    for migrate in ruleset.migrations[stored.version - 1 :]:
        fields = migrate(fields)
    return Save(
        msgspec.convert(fields, ruleset.state_type), msgspec.json.decode(progress, type=Progress)
    )
