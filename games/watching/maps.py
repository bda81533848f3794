"""A scene as a still map: the ground, and over it the pieces, their moves and the fallen."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import msgspec

from games.matches.pictures import Thumbnail, ground, svg_points
from games.watching.labels import Label, place_labels
from rules.kernel.scene import Board, Card, Entity, Group, Piece, Point, Scene

ASPECT = 4 / 3
# As shares of the view's width.
MARGIN, SMALLEST_PIECE, SMALLEST_HULL, LETTER = 0.07, 1 / 80, 1 / 64, 1 / 54
CLOSEST = 0.42  # of the table's width


@dataclass(frozen=True, slots=True)
class Figure:
    classes: str
    art: str  # the id of its path
    place: str  # an SVG transform


@dataclass(frozen=True, slots=True)
class Map:
    ground: Thumbnail
    surround: str  # a path round the table, to shade what is not on it
    arts: dict[str, str]
    figures: list[Figure]
    trails: list[tuple[int, str]]  # a seat, and SVG points
    crosses: list[tuple[int, str]]  # a seat, and a transform
    labels: list[Label]
    letter: int


def draw(
    name: str,
    scene: Scene,
    trails: Mapping[str, Sequence[Point]] = {},
    fallen: Mapping[str, dict[str, Any]] = {},
    *,
    labelled: bool = False,
) -> Map:
    """It closes in on the pieces. `name` keeps its ids apart from other maps' on a page."""
    entities = msgspec.convert(scene, dict[str, Entity])
    picture = ground(entities.values())
    pieces = {key: each for key, each in entities.items() if isinstance(each, Piece)}
    lost = msgspec.convert(dict(fallen), dict[str, Piece])
    everyone = lost | pieces
    ways = [
        (everyone[key].seat, way)
        for key, way in trails.items()
        if key in everyone and len(way) > 1 and not _is_token(everyone[key], entities)
    ]
    spots = [(each.x, each.y) for each in everyone.values()]
    left, top, width, height = _frame(picture.board, spots + [at for _, w in ways for at in w])
    least = width * (SMALLEST_HULL if picture.board.look == "space" else SMALLEST_PIECE)
    arts: dict[str, str] = {}
    figures, crosses = [], []
    for key, piece in everyone.items():
        card, token = entities.get(piece.card), _is_token(piece, entities)
        art = arts.setdefault(card.art if isinstance(card, Card) else "", f"{name}-{len(arts)}")
        size = max(piece.radius, least * (0.5 if token else 1)) / 50
        spot, gone = f"translate({piece.x} {piece.y})", key not in pieces or not piece.health
        classes = f"seat-{piece.seat}" + " gone" * gone
        figures.append(Figure(classes, art, f"{spot}rotate({piece.facing + 90})scale({size:.1f})"))
        if key not in pieces:
            crosses.append((piece.seat, f"{spot}scale({width * SMALLEST_PIECE / 50:.1f})"))
    board, letter = picture.board, round(width * LETTER)
    view = (left, top, left + width, top + height)
    labels = place_labels(everyone.values(), entities, view, letter, least) if labelled else []
    return Map(
        replace(picture, view=f"{left} {top} {width} {height}"),
        f"M{left} {top}h{width}v{height}h-{width}zM0 0h{board.width}v{board.height}H0z",
        {key: art for art, key in arts.items()},
        figures,
        [(seat, svg_points(way)) for seat, way in ways],
        crosses,
        labels,
        letter,
    )


def _is_token(piece: Piece, entities: Mapping[str, Entity]) -> bool:
    group = entities.get(piece.group)
    return not isinstance(group, Group) or group.token


def _frame(board: Board, spots: Sequence[Point]) -> tuple[int, int, int, int]:
    xs, ys = zip(*(spots or [(0, 0), (board.width, board.height)]), strict=True)
    needed = max(max(xs) - min(xs), (max(ys) - min(ys)) * ASPECT)
    width = max(needed * (1 + 2 * MARGIN * ASPECT * bool(spots)), board.width * CLOSEST)
    height = width / ASPECT
    return _edge(xs, width, board.width), _edge(ys, height, board.height), int(width), int(height)


def _edge(spots: Sequence[int], span: float, table: int) -> int:
    """Where a view of this span starts: round the spots, and as far as it can on the table."""
    if span >= table:
        return round((table - span) / 2)
    rim = span * MARGIN / 2
    return round(min(max(-rim, (min(spots) + max(spots) - span) / 2), table - span + rim))
