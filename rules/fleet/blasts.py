"""Blast markers: what touches them, where they go, and clearing them (F-BM)."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import acos, asin, degrees, dist, hypot, inf

from rules.fleet.lengths import BLAST_RADIUS, LARGE_BASE, TOUCH
from rules.fleet.phenomena.sky import Sky, first_of
from rules.fleet.space import apart, astride, reaches, spot, touching, turn_between
from rules.fleet.state import Blast, Blasts, Body, Play, Ship, State
from rules.fleet.words import counted
from rules.geometry.shapes import Point, bearing, project, segment_distance
from rules.kernel.beats import player
from rules.kernel.prompts import Option
from rules.kernel.questions import Choice, Question

_SHARED = 3 * LARGE_BASE + BLAST_RADIUS + TOUCH  # no marker counts for a stem further off (F-BM-4)


@lru_cache(maxsize=8192)
def _touched(blasts: Blasts, x: int, y: int, radius: int) -> frozenset[str]:
    reach = radius + BLAST_RADIUS + TOUCH
    return frozenset([m.id for m in blasts.markers if hypot(m.x - x, m.y - y) <= reach])


def are_about(state: State) -> bool:
    """Whether there is any marker, or any cloud to count as one."""
    return bool(state.blasts.markers or state.setup.sky.clouds)


@lru_cache(maxsize=8192)
def _clouds_touched(sky: Sky, x: int, y: int, radius: int) -> int:
    return sum([cloud.touches(x, y, radius) for cloud in sky.clouds])


def in_contact(state: State, body: Body) -> int:
    """Markers and clouds, each of which counts as one marker (F-CEL-4)."""
    sky = state.setup.sky
    clouds = _clouds_touched(sky, body.x, body.y, body.radius) if sky.clouds else 0
    return clouds + (_markers_on(state, body) if state.blasts.markers else 0)


def _markers_on(state: State, body: Body) -> int:
    """F-BM-4: those that it touches, and a ship's share of those on any that it overlaps."""
    blasts, x, y, radius = state.blasts, body.x, body.y, body.radius
    touched = _touched(blasts, x, y, radius)
    if isinstance(body, Ship):
        left, right = x - radius - LARGE_BASE, x + radius + LARGE_BASE
        for other in state.ships:
            if left < other.x < right and other is not body and (other.active or other.wrecked):  # noqa: SIM102
                if apart(body, other) < radius + other.radius - TOUCH:
                    touched |= _touched(blasts, other.x, other.y, other.radius)
    return len(touched)


def disturbed(state: State, before: Blasts, shifted: list[Ship]) -> list[Ship]:
    """Every ship whose contacts may have changed, given the markers and the bases that have."""
    causes: list[Ship | Blast] = [s for s in shifted if _touched(before, s.x, s.y, s.radius)]
    if before is not state.blasts:
        causes += shifted
        causes += {*before.markers} ^ {*state.blasts.markers}
    return [
        ship
        for cause in causes
        for ship in state.ships
        if -_SHARED < ship.x - cause.x < _SHARED and apart(ship, cause) < _SHARED
    ]


def first_along(
    state: State, start: Point, heading: tuple[float, float], radius: int, clouds: bool = True
) -> float:
    """How far a base runs before it touches a marker or a cloud."""
    reach, sky, first = radius + BLAST_RADIUS, state.setup.sky, inf
    for marker in astride(start, heading, state.blasts.markers, reach):
        first = min(first, reaches(start, heading, marker, reach))
    return (
        min(first, first_of(sky.clouds, start, heading, radius)[0])
        if clouds and sky.clouds
        else first
    )


def first_met(state: State, ship: Ship, start: Point, heading: tuple[float, float]) -> float:
    """How far a ship runs unslowed. It shares the markers of any that it overlaps (F-BM-4)."""
    traits = state.traits(ship)
    if traits.inert:  # F-NEC-6
        return inf
    first = first_along(state, start, heading, ship.radius, clouds=not traits.skims)
    ships = state.ships if state.blasts.markers else ()
    for other in astride(start, heading, ships, ship.radius + LARGE_BASE):
        afloat = other is not ship and (other.active or other.wrecked)
        if afloat and _touched(state.blasts, other.x, other.y, other.radius):
            overlap = ship.radius + other.radius - 2 * TOUCH
            first = min(first, reaches(start, heading, other, overlap))
    return first


def crosses(state: State, start: Point, end: Point) -> bool:
    return any(
        segment_distance(m.x, m.y, *start, *end) <= BLAST_RADIUS for m in state.blasts.markers
    ) or any(cloud.lies_across(start, end) for cloud in state.setup.sky.clouds)


def place(state: State, point: Point) -> None:
    state.blasts = Blasts((*state.blasts.markers, Blast(state.new_id("b"), *point)))


def _is_free(state: State, point: Point) -> bool:
    room = 2 * BLAST_RADIUS - TOUCH
    return all(hypot(m.x - point[0], m.y - point[1]) >= room for m in state.blasts.markers)


def _touches(ship: Ship, point: Point) -> bool:
    return dist(spot(ship), point) <= ship.radius + BLAST_RADIUS + TOUCH


def _bearings_between(ship: Ship, other: Ship) -> list[float]:
    """From a ship, toward the places where a marker touches both its base and another's."""
    own, far, gap = ship.radius + BLAST_RADIUS, other.radius + BLAST_RADIUS - 30, apart(ship, other)
    cosine = (own * own + gap * gap - far * far) / (2 * own * gap) if gap else -1
    swing = max(0, degrees(acos(min(1, max(-1, cosine)))) - 1)
    toward = bearing(spot(ship), spot(other))
    return [toward + swing, toward - swing]


def _off(angle: float, line: int) -> int:
    return abs(turn_between(line, round(angle)))


def place_between(state: State, ship: Ship, other: Ship) -> None:
    """F-SPO-6. Where one base lies deep inside the other, they share the marker (F-BM-4)."""
    reach = ship.radius + BLAST_RADIUS - 1
    points = [project(spot(ship), angle, reach) for angle in _bearings_between(ship, other)]
    place(state, max(points, key=partial(_is_free, state)))


def place_on(state: State, ship: Ship, toward: Point) -> None:
    """F-BM-2: on a base's edge, toward a point."""
    line, reach = bearing(spot(ship), toward), ship.radius + BLAST_RADIUS - 1
    others = [o for o in state.afloat() if o is not ship and apart(ship, o) <= 2 * reach + o.radius]
    first: float = line
    if neighbours := [other for other in others if touching(ship, other)]:
        beside = min(neighbours, key=lambda other: _off(bearing(spot(ship), spot(other)), line))
        first = min(_bearings_between(ship, beside), key=lambda angle: _off(angle, line))
    step = 2 * degrees(asin(BLAST_RADIUS / reach))
    swings = [side * n * step for n in range(int(180 / step) + 1) for side in (1, -1)][1:]
    points = [project(spot(ship), first + swing, reach) for swing in swings]
    bystanders = [other for other in others if other not in neighbours]
    clear = [p for p in points if not any(_touches(other, p) for other in bystanders)] or points
    place(state, next((point for point in clear if _is_free(state, point)), clear[0]))


def _packed(centre: Point) -> Iterator[Point]:
    yield centre
    for ring in range(1, 4):
        for place_on_ring in range(6 * ring):
            yield project(centre, 60 * place_on_ring / ring, ring * (2 * BLAST_RADIUS + 2))


def scatter_round(state: State, centre: Point, count: int) -> None:
    """F-CAT-3."""
    for _, point in zip(range(count), _packed(centre), strict=False):
        place(state, point)


def clear_some(table: Play) -> None:
    """F-BM-12. Each asteroid field sheds its own (F-CEL-7)."""
    state = table.state
    held = frozenset[str]().union(
        *[_touched(state.blasts, *spot(s), s.radius) for s in state.afloat()]
    )
    pools: dict[object, list[Blast]] = {}
    for marker in state.blasts.markers:
        if marker.id not in held:
            field = state.setup.sky.field_at(marker.x, marker.y, BLAST_RADIUS)
            pools.setdefault(field, []).append(marker)
    for loose in pools.values():
        _clear_among(table, loose)


def _clear_among(table: Play, loose: list[Blast]) -> None:
    state = table.state
    (count,) = table.roll("blast markers", 1, 6, text="markers that clear", rule="F-BM-12")
    gone = tuple([marker.id for marker in loose])
    if count < len(loose):
        gone = table.ask(state.seat, "clear", partial(_clearing_question, state, loose, count)).ids
    state.blasts = Blasts(tuple([m for m in state.blasts.markers if m.id not in gone]))
    text = f"{player(state.seat)} clears {counted(len(gone), 'blast marker')}."
    table.tell(text, "F-BM-12", state.seat)


def _clearing_question(state: State, loose: list[Blast], count: int) -> Question:
    ships = state.side(state.seat)
    ranked = sorted(loose, key=lambda marker: min([apart(marker, s) for s in ships], default=0))
    return Question(
        f"Clear {counted(count, 'blast marker')}",
        "to clear blast markers",
        [Choice(Option(marker.id, "Marker", entities=(marker.id,))) for marker in ranked],
        [marker.id for marker in ranked[:count]],
        "Those nearest your ships are proposed. Tap another to swap it in.",
        "F-BM-12",
        picks=count,
    )
