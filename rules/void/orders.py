"""One unit's activation in progress, and the orders that it may be given."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from enum import IntEnum
from typing import NamedTuple

from rules.kernel.questions import Choice, Reply
from rules.void.checks import Modifier
from rules.void.damage import Toll
from rules.void.state import Model, Play, State, Unit


class Phase(IntEnum):
    """V-TRN-5."""

    MOVE = 0
    HOLD = 1
    SHOOT = 2
    ASSAULT = 3
    OVER = 4


@dataclass(slots=True)
class Activation:
    unit: Unit
    phase: Phase = Phase.MOVE  # the earliest that is still open
    moved: bool = False
    jumped: bool = False
    penalties: tuple[Modifier, ...] = ()  # to this activation's shooting
    shot_at: list[Unit] = field(default_factory=list)
    spent: list[str] = field(default_factory=list)  # models that have had their shot or power
    restrained: bool | None = None  # V-ABL-7, once checked
    aware: bool | None = None  # V-ABL-16, once checked
    joining: Unit | None = None

    def able(self) -> list[Model]:
        """The models that may still shoot or use a power."""
        return [m for m in self.unit.models if not m.acted and m.id not in self.spent]


@dataclass(slots=True)
class Order(Choice):
    merit: float = 0  # the open order with most is the default
    aside: bool = False  # so rare that it is no reason to ask
    toll: Callable[[], Toll] | None = None  # of an attack at range


class Action(NamedTuple):
    """Its orders have the id `verb`, or `verb:` and a target's id."""

    verb: str
    phase: Phase
    offer: Callable[[State, Activation], Iterable[Order]]
    perform: Callable[[Play, Activation, Reply], None]


def argument(reply: Reply) -> str:
    return reply.id.partition(":")[2]
