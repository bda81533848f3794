"""Fair tables from a seed: each piece has a twin, half a turn round the centre."""

from math import dist
from random import Random

from rules.geometry.shapes import Polygon
from rules.void.rulings import RULINGS
from rules.void.tables.pieces import Sketch, mirrored
from rules.void.terrain import INCH, Layout, Terrain, TerrainKind

# Inches. The passage is wider than the largest base, so no gap is open to some models only.
PASSAGE = 3.1
SPACING = 1.5
OBJECTIVE_ROOM = 2.1
LANES = 3

# The least and greatest length, then breadth.
_SIZES: dict[TerrainKind, tuple[float, float, float, float]] = {
    "jungle": (8, 10.5, 6, 7.5),
    "broken": (6.5, 9, 5, 6.5),
    "sand": (9, 12, 5.5, 7),
    "water": (8, 11, 5, 6.5),
    "obstacle": (5, 7, 0.6, 0.6),
    "wall": (5, 7, 0.8, 0.8),
    "building": (4.5, 7, 3.5, 4.5),
    "spire": (4.5, 6, 4, 5),
}
# How far a piece's centre may be from the centre line: in the contested middle, or near a zone.
_MIDDLE, _FORWARD, _HOME = (0, 7), (5, 11), (11, 16)
_Plan = tuple[tuple[tuple[TerrainKind, ...], tuple[int, int]], ...]
_SQUARE: _Plan = (
    (("building", "spire"), _FORWARD),
    (("jungle",), _MIDDLE),
    (("water", "sand"), (0, 13)),
    (("wall", "spire", "building"), _HOME),
    (("broken", "broken", "jungle"), (3, 14)),
    (("obstacle",), _FORWARD),
)
_WIDER: _Plan = (
    (("wall",), _FORWARD),
    (("broken", "sand", "jungle"), _HOME),
    (("obstacle", "spire"), _MIDDLE),
)
_FIRST_WORDS = ("Ashen", "Broken", "Silent", "Bitter", "Pale", "Sunken", "Burning", "Far", "Hollow")
_SECOND_WORDS = ("Reach", "Shoals", "March", "Crossing", "Basin", "Verge", "Flats", "Claim")


def generate(seed: int, width: int, height: int) -> Layout:
    rng = Random(seed)
    name = f"{rng.choice(_FIRST_WORDS)} {rng.choice(_SECOND_WORDS)}"
    plan = _SQUARE + (_WIDER if width > height else ())
    while True:
        pieces = _scatter(rng, plan, width, height)
        if pieces and _lanes(pieces, width, height) >= LANES:
            return Layout(name, width, height, tuple(piece for piece, _ in pieces))


_Placed = list[tuple[Terrain, Polygon]]


def _scatter(rng: Random, plan: _Plan, width: int, height: int) -> _Placed:
    """Place each pair at the roomiest of a few spots that fit. Empty if one does not fit."""
    placed: _Placed = []
    for kinds, depth in plan:
        kind = rng.choice(kinds)
        fitting: list[_Placed] = []
        for _ in range(80):
            pair = mirrored(_sketch(rng, kind, depth, width), width, height)
            (piece, shape), twin = both = [(each, Polygon(each.outline)) for each in pair]
            if _fits(piece, shape, [twin, *placed], width, height):
                fitting.append(both)
                if len(fitting) == 3:
                    break
        if not fitting:
            return []
        placed += max(fitting, key=lambda both: _room(both[0][1], [both[1], *placed]))
    return placed


def _sketch(rng: Random, kind: TerrainKind, depth: tuple[int, int], width: int) -> Sketch:
    least, most, narrowest, broadest = _SIZES[kind]
    reach = width / INCH / 2 - 6
    # Lines of cover face the enemy, more or less.
    turn = rng.uniform(-25, 25) if kind in ("obstacle", "wall") else rng.uniform(-60, 60)
    at = (rng.uniform(-reach, reach), rng.uniform(*depth))
    return Sketch(kind, at, (rng.uniform(least, most), rng.uniform(narrowest, broadest)), turn)


def _room(shape: Polygon, others: _Placed) -> float:
    return min(dist(shape.centre, other.centre) for _, other in others)


def _fits(piece: Terrain, shape: Polygon, others: _Placed, width: int, height: int) -> bool:
    solid = _impassable(piece)
    left, top, right, bottom = shape.box
    if min(left, top, width - right, height - bottom) < (PASSAGE if solid else 1) * INCH:
        return False
    x, y, half = width // 2, height // 2, RULINGS.scenarios.tower * INCH // 2
    tower = Polygon(
        [(x - half, y - half), (x + half, y - half), (x + half, y + half), (x - half, y + half)]
    )
    if not _apart(shape, tower, PASSAGE if solid else 0.5):
        return False
    objectives = (share * width for share in RULINGS.scenarios.objectives)
    if solid and any(shape.distance(spot, y) < OBJECTIVE_ROOM * INCH for spot in objectives):
        return False
    return all(
        _apart(shape, outline, PASSAGE if solid and _impassable(other) else SPACING)
        for other, outline in others
    )


def _apart(one: Polygon, other: Polygon, inches: float) -> bool:
    gap = inches * INCH
    if dist(one.centre, other.centre) > one.bound + other.bound + gap:
        return True
    inside = one.contains(*other.centre)
    return not inside and not any(other.meets_sweep(*side, gap) for side in one.sides)


def _lanes(pieces: _Placed, width: int, height: int) -> int:
    """How many lines straight across, 4" apart, have nothing tall between the two zones."""
    tall = [shape for piece, shape in pieces if RULINGS.terrain[piece.kind].height > 1]
    zone = RULINGS.scenarios.zone * INCH
    across = range(6 * INCH, width - 5 * INCH, 4 * INCH)
    return sum(not any(shape.clip(x, zone, x, height - zone) for shape in tall) for x in across)


def _impassable(piece: Terrain) -> bool:
    return RULINGS.terrain[piece.kind].going == "impassable"
