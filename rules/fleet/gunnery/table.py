"""The gunnery table (F-GUN-2 to F-GUN-5). It needs no game."""

from rules.fleet.lengths import CM
from rules.fleet.profiles import Arc

DEFENCES, ORDNANCE = 1, 5
SHORT_RANGE, LONG_RANGE = 15 * CM, 30 * CM
LANCE_NEED, ORDNANCE_NEED = 4, 6
ASPECTS: dict[Arc, str] = {
    "front": "closing",
    "rear": "moving away",
    "left": "abeam",
    "right": "abeam",
}

_PERCENT = (90, 70, 50, 35, 20)
_ROWS = 20


def column_for(escort: bool, side: Arc) -> int:
    """For a ship under way, by its arc that holds the firer."""
    return {"front": 2, "rear": 3}.get(side, 4) + escort


def shifted(column: int, shift: int) -> int:
    return min(ORDNANCE, max(DEFENCES, column + shift))


def dice_for(firepower: int, column: int) -> int:
    percent = _PERCENT[column - 1]
    full, rest = divmod(firepower, _ROWS)
    return full * ((_ROWS * percent + 50) // 100) + (rest * percent + 50) // 100
