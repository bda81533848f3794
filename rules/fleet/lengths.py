"""The rules' distances in table units, and how they are written."""

from math import ceil, floor

CM = 1000

# F-GEN-4 and F-GEN-6
SMALL_BASE = 1600
LARGE_BASE = 3000
BLAST_RADIUS = 1250
SALVO_RADIUS = 1250
CRAFT_RADIUS = 1000

UNDER_WAY = 5 * CM  # F-MOV-6
LINK = 15 * CM  # F-SQN-3

# Coordinates are whole numbers, so a slanted length is never quite what was meant.
SLACK = 3
TOUCH = 5


def cm(length: float) -> str:
    return f"{round(length / CM, 1):g} cm"


def cm_over(length: float) -> str:
    """Rounded up, so that a length past a limit never reads as within it."""
    return f"{ceil(max(0, length) * 10 / CM - 1e-9) / 10:g} cm"


def cm_under(length: float) -> str:
    """Rounded down, for a length that falls short of a minimum."""
    return f"{floor(max(0, length) * 10 / CM + 1e-9) / 10:g} cm"


def halve(amount: int, times: int = 1) -> int:
    """Rounding up each time."""
    return -(-amount // (1 << times))
