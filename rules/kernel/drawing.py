"""A layer that the next one is drawn from, so that only what has changed costs anything."""

from collections.abc import Callable, Mapping
from typing import Any, Generic, Self, TypeVar, TypeVarTuple

from rules.kernel.scene import Entity

S = TypeVar("S")
Sources = TypeVarTuple("Sources")

Part = Mapping[str, Entity]


class Drawing(list[Part], Generic[S]):
    """A game's public layer. It must come out the same whatever the `last` one was."""

    def __init__(self, state: S, last: Self | None = None) -> None:
        self._earlier = last._painted if last else {}
        self._painted: dict[str, tuple[tuple[Any, ...], Part]] = {}
        self.compose(state, last)
        del self._earlier

    def compose(self, state: S, last: Self | None) -> None:
        """Add every part."""
        raise NotImplementedError

    def paint(self, name: str, painter: Callable[[*Sources], Part], *sources: *Sources) -> None:
        """Add a part, which is the last one of that name if its sources, all frozen, are equal."""
        painted = self._earlier.get(name)
        if painted is None or painted[0] != sources:
            painted = sources, painter(*sources)
        self._painted[name] = painted
        self.append(painted[1])
