"""The rules' distances in table units, and how they are written."""

from math import ceil, floor

from rules.geometry.formations import Spacing
from rules.void.rulings import RULINGS, by_size
from rules.void.terrain import INCH

MILLIMETRE = 100

CONTACT = RULINGS.table.contact * INCH
KEEP_AWAY = RULINGS.movement.keep_away * INCH
COHESION = Spacing(link=2 * INCH, span=RULINGS.movement.span * INCH)
LEEWAY = RULINGS.movement.leeway * INCH
BANDS = tuple(limit * INCH for limit in RULINGS.shooting.bands)
BAND_NAMES = ("Short", "Medium", "Long", "Extreme")
PORTAL_RADIUS = INCH


def base_radius(size: int) -> int:
    return by_size(RULINGS.table.base_mm, size) * MILLIMETRE // 2


def band_at(gap: float) -> int:
    """V-SHT-1. Past Extreme it is the number of bands."""
    for band, limit in enumerate(BANDS):
        if gap <= limit:
            return band
    return len(BANDS)


def inches(length: float) -> str:
    """Rounded up, so that a length past a limit never reads as within it."""
    return f"{ceil(max(0, length) * 10 / INCH - 1e-9) / 10:g}″"


def inches_at_least(length: float) -> str:
    """Rounded down, for a length that falls short of a minimum."""
    return f"{floor(max(0, length) * 10 / INCH + 1e-9) / 10:g}″"
