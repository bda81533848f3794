"""Computer players. They answer the same prompts as people."""

from collections.abc import Callable
from random import Random
from typing import Any

from rules.bots.haphazard import answer_at_random
from rules.kernel.prompts import Value
from rules.kernel.run import Position

Bot = Callable[[Position[Any], Random], Value]

BOTS: dict[str, Bot] = {"random": answer_at_random}
