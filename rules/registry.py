"""Every game that the site can host."""

from typing import Any

from rules.fleet.system import FLEET
from rules.system import System
from rules.void.system import VOID

SYSTEMS: dict[str, System[Any]] = {system.id: system for system in (VOID, FLEET)}
