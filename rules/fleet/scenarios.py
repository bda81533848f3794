"""The scenarios' maps (F-CC-2, F-FE-1, F-FE-3)."""

from rules.fleet.lengths import CM
from rules.fleet.state import Division, Scenario

NAMES: dict[Scenario, str] = {
    "fleet-engagement": "Fleet Engagement",
    "cruiser-clash": "Cruiser Clash",
}
WIDTH, HEIGHT = 180 * CM, 120 * CM  # F-GEN-1
CLASH_ROUNDS = 8  # F-CC-4

_RIGHT, _DOWN, _LEFT, _UP = 0, 90, 180, 270
_Box = tuple[float, float, float, float, int]  # left, top, right and bottom in cm, and a heading
_THIRDS = ((0, 67.5), (67.5, 112.5), (112.5, 180))

# White's divisions, which are at the top, and then grey's.
_MAPS: dict[str, tuple[list[_Box], list[_Box]]] = {
    "clash": ([(45, 0, 135, 30, _DOWN)], [(45, 90, 135, 120, _UP)]),
    "A": (
        [(60, 0, 120, 30, _DOWN)],
        [(30, 90, 150, 120, _UP), (0, 0, 30, 120, _UP + 45), (150, 0, 180, 120, _UP - 45)],
    ),
    "B": (
        [(left, 0, right, 30, _RIGHT) for left, right in _THIRDS],
        [(left, 90, right, 120, _LEFT) for left, right in reversed(_THIRDS)],
    ),
    "C": ([(60, 0, 120, 45, _DOWN)], [(0, 0, 30, 120, _UP), (150, 0, 180, 120, _UP)]),
    "D": (
        [(45, 0, 135, 30, _DOWN)],
        [(60, 90, 120, 120, _UP), (0, 90, 60, 120, _UP), (120, 90, 180, 120, _UP)],
    ),
}

FORMATIONS = {
    "cross": "Run alongside the enemy, for broadsides",
    "wedge": "Keep together, and drive at the enemy",
    "sphere": "Spread out, to surround the enemy",
}


def maps_for(first: str, second: str) -> list[tuple[str, int]]:
    """The maps that two seats' formations allow, each with the seat that is grey."""
    if first == second == "wedge":
        return [("D", 0), ("D", 1)]
    if first == second or "sphere" not in (first, second):
        return [("B", 0)]
    grey = int(second == "sphere")
    return [("A", grey), ("C" if "wedge" in (first, second) else "D", grey)]


def divisions(name: str, grey: int) -> tuple[Division, ...]:
    return tuple(
        Division(
            seat, round(left * CM), round(top * CM), round(right * CM), round(bottom * CM), heading
        )
        for seat, boxes in zip((1 - grey, grey), _MAPS[name], strict=True)
        for left, top, right, bottom, heading in boxes
    )


def outline(division: Division) -> tuple[tuple[int, int], ...]:
    left, top, right, bottom = division.left, division.top, division.right, division.bottom
    return (left, top), (right, top), (right, bottom), (left, bottom)
