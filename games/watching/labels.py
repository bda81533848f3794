"""Where each group's name goes on a map."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from statistics import fmean

from rules.kernel.scene import Entity, Group, Piece

MOST_LABELS, MOST_PIECES = 60, 400  # more would only be clutter

Box = tuple[float, float, float, float]  # left, top, right, bottom


@dataclass(frozen=True, slots=True)
class Label:
    seat: int
    text: str
    x: int
    y: int


def place_labels(
    pieces: Collection[Piece],
    entities: Mapping[str, Entity],
    view: Box,
    letter: int,
    least_radius: float,
) -> list[Label]:
    """On whichever side of its group is clear; left out if none is."""
    if len(pieces) > MOST_PIECES:
        return []
    squads: dict[str, list[Piece]] = {}
    for piece in pieces:
        squads.setdefault(piece.group, []).append(piece)
    taken = [_box(it.x, it.y, *[max(it.radius, least_radius)] * 2) for it in pieces]
    labels = []
    for key, squad in [*squads.items()][:MOST_LABELS]:
        group = entities.get(key)
        if not isinstance(group, Group) or group.token:
            continue
        xs, ys = [each.x for each in squad], [each.y for each in squad]
        wide, high = len(group.name) * letter * 0.28, letter * 0.55
        gap = max(least_radius, *[each.radius for each in squad]) + letter * 0.15
        middle, level = min(max(fmean(xs), view[0] + wide + 1), view[2] - wide - 1), fmean(ys)
        for x, y in (
            (middle, max(ys) + gap + high),
            (middle, min(ys) - gap - high),
            (max(xs) + gap + wide, level),
            (min(xs) - gap - wide, level),
        ):
            box = _box(x, y, wide, high)
            if _inside(box, view) and not any(_overlap(box, other) for other in taken):
                taken.append(box)
                labels.append(Label(group.seat, group.name, round(x), round(y + letter * 0.35)))
                break
    return labels


def _inside(a: Box, b: Box) -> bool:
    return b[0] <= a[0] and b[1] <= a[1] and a[2] <= b[2] and a[3] <= b[3]


def _box(x: float, y: float, half_width: float, half_height: float) -> Box:
    return x - half_width, y - half_height, x + half_width, y + half_height


def _overlap(a: Box, b: Box) -> bool:
    return a[0] < b[2] and b[0] < a[2] and a[1] < b[3] and b[1] < a[3]
