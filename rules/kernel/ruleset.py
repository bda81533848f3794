"""What the kernel needs from a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from rules.kernel.beats import Result
from rules.kernel.prompts import Preview, Probe
from rules.kernel.scene import Layer
from rules.kernel.table import Table

S = TypeVar("S")


@dataclass(frozen=True)
class Ruleset(Generic[S]):
    state_type: type[S]
    # Each turns a stored state of one version into the next; the version is their number plus one.
    migrations: tuple[Callable[[dict[str, Any]], dict[str, Any]], ...]
    clone: Callable[[S], S]
    play: Callable[[Table[S]], None]  # one episode
    result: Callable[[S], Result | None]
    draw: Callable[[S, int | None], Layer]  # the public layer, or what only one seat sees
    measure: Callable[[S, Probe], Preview]
    faults: Callable[[S], list[str]]  # broken invariants, for the conformance suite

    @property
    def version(self) -> int:
        return len(self.migrations) + 1
