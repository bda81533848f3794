"""What a unit's models may cross and where they may end (V-MOV-1 to V-MOV-4), and moving them."""

from collections.abc import Callable, Mapping, Sequence
from functools import lru_cache
from math import dist, hypot

from msgspec.structs import replace

from rules.geometry.course import Course
from rules.geometry.formations import links, overlapped, width
from rules.geometry.movers import Mover
from rules.geometry.shapes import Disc, Point, Polygon, bearing
from rules.geometry.squads import Paths, Squad
from rules.kernel.beats import Cue
from rules.kernel.prompts import Overlay, Refusal
from rules.void.bodies import Body, Models, body, gap_to, spacing
from rules.void.ground import open_course
from rules.void.lengths import COHESION, CONTACT, KEEP_AWAY, inches
from rules.void.profiles import Profile
from rules.void.state import Model, State, Unit
from rules.void.terrain import INCH

Reach = Callable[[Profile], int]

JUMP_HEIGHT = 5


def move_reach(profile: Profile) -> int:
    return profile.move * INCH


def hurried(times: int) -> Reach:
    """A multiple of MV for a rush, a charge or a close, with V-ABL-2."""

    def reach(profile: Profile) -> int:
        bonus = -(-profile.move // 2) if profile.abilities.fast else 0
        return (profile.move * times + bonus) * INCH

    return reach


def squad_of(
    state: State,
    unit: Unit,
    movers: Sequence[Model],
    reach: Reach,
    *,
    targets: Sequence[Unit] = (),
    leaps: bool = False,
) -> Squad:
    """The unit as a geometry problem. With `targets` it is an assault on them."""
    own = body(unit.models)
    budgets = {kind: reach(state.setup.profiles[kind]) for kind in own.kinds}
    horizon = max(budgets.values()) + KEEP_AWAY
    others: list[Disc] = []
    enemies: list[tuple[Model, float]] = []
    for other in state.units:
        if (
            other.models
            and other is not unit
            and own.at_least(near := body(other.models)) < horizon
        ):
            if other.seat == unit.seat:
                others += near.discs
            else:
                room = 0 if other in targets else CONTACT + 1 if targets else KEEP_AWAY
                enemies += [
                    (model, room)
                    for model in other.models
                    if gap_to(model, own.centre) < own.bound + horizon
                ]
    courses = {kind: _course(state, unit, kind, enemies, leaps=leaps) for kind in own.kinds}
    crowded = any(own.at_least(body(enemy.models)) < KEEP_AWAY for enemy in state.enemies(unit))
    moving = []
    for model in movers:
        start, course = (model.x, model.y), courses[model.kind]
        if crowded:
            course = _from_close_by(course, start)
        moving.append(Mover(model.id, start, model.radius, budgets[model.kind], course))
    staying = [] if len(movers) == len(unit.models) else [m for m in unit.models if m not in movers]
    return Squad(moving, [(m.x, m.y, m.radius) for m in staying], others, spacing(state, unit))


def check_paths(squad: Squad, paths: Paths, rule: str) -> None:
    """Everything but cohesion. `rule` is the one that sets the distance."""
    known = [mover.id for mover in squad.movers]
    for model_id in paths:
        if model_id not in known:
            raise Refusal(rule, f"“{model_id}” is not one of the models that may move.")
    taken = [*squad.fixed, *squad.others]
    for mover in squad.movers:
        if path := paths.get(mover.id, ()):
            _check_path(mover, path, rule)
        x, y, radius = end = mover.end(path)
        if overlapped(x, y, radius, taken):
            ring = Overlay("ring", ((x, y),), int(radius), "bad")
            raise Refusal("V-TAB-2", "Bases may not overlap.", (ring,))
        taken.append(end)


def broken_cohesion(discs: Sequence[Disc]) -> Refusal:
    """Why these bases are not one squad."""
    length, one, other = max(links(discs))
    if length > COHESION.link:
        line = Overlay("line", (one[:2], other[:2]), tone="bad", label=inches(length))
        text = f"A gap of {inches(length)} breaks the squad; cohesion is {inches(COHESION.link)}."
        return Refusal("V-MOV-4", text, (line,))
    across = inches(width(discs))
    return Refusal("V-MOV-4", f"The squad is {across} across; {inches(COHESION.span)} is the most.")


def furthest(squad: Squad, paths: Paths) -> float:
    return max([mover.course.cost(mover.start, paths.get(mover.id, ())) for mover in squad.movers])


def set_down(
    state: State, unit: Unit, spots: Mapping[str, Point], facings: Mapping[str, int] | None = None
) -> Models:
    """The unit's models with some at new spots, facing the nearest enemy unless told (V-TAB-3)."""
    enemies = tuple([body(enemy.models) for enemy in state.enemies(unit)])
    turned = tuple(facings.items()) if facings else ()
    return _set_down(unit.models or unit.reserve, tuple(spots.items()), turned, enemies)


def relocate(
    state: State, unit: Unit, paths: Paths, facings: Mapping[str, int] | None = None
) -> Cue:
    """Move the models that have a path. An empty one lets a model turn where it stands."""
    starts = {model.id: (model.x, model.y) for model in unit.models}
    spots = {key: path[-1] if path else starts[key] for key, path in paths.items() if key in starts}
    unit.models = set_down(state, unit, spots, facings)
    return Cue("move", {key: (starts[key], *paths[key]) for key in spots if paths[key]})


def travelled(cue: Cue) -> float:
    lengths = [sum(map(dist, path, path[1:])) for path in cue.paths.values()]
    return max(lengths, default=0)


@lru_cache(maxsize=1024)
def _set_down(
    models: Models,
    spots: tuple[tuple[str, Point], ...],
    facings: tuple[tuple[str, int], ...],
    enemies: tuple[Body, ...],
) -> Models:
    where, turned = dict(spots), dict(facings)
    candidates = _nearest_candidates(list(where.values()), enemies) if where and enemies else []
    placed = []
    for model in models:
        if model.id not in where:
            placed.append(model)
            continue
        x, y = where[model.id]
        facing = turned.get(model.id)
        if facing is None and candidates:
            _, *enemy = min([(hypot(ex - x, ey - y) - r, ex, ey) for ex, ey, r in candidates])
            facing = bearing((x, y), enemy)
        placed.append(replace(model, x=x, y=y, facing=model.facing if facing is None else facing))
    return tuple(placed)


def _nearest_candidates(spots: Sequence[Point], enemies: Sequence[Body]) -> list[Disc]:
    """The enemy bases that could be the nearest to any of the spots."""
    x, y = origin = spots[len(spots) // 2]
    spread = max([dist(origin, other) for other in spots])
    gaps = [(hypot(d[0] - x, d[1] - y) - d[2], d) for enemy in enemies for d in enemy.discs]
    limit = min(gaps)[0] + 2 * spread
    return [disc for apart, disc in gaps if apart <= limit]


def _course(
    state: State, unit: Unit, kind: int, enemies: Sequence[tuple[Model, float]], *, leaps: bool
) -> Course:
    radius = next(model.radius for model in unit.models if model.kind == kind)
    at_home_in = state.setup.profiles[kind].abilities.rough_terrain  # V-ABL-13
    walking = open_course(state.setup.layout, radius, at_home_in)
    if enemies:
        discs = [(model.x, model.y, model.radius + radius + room) for model, room in enemies]
        walking = replace(walking, discs=discs)
    if not leaps:
        return walking
    pairs = zip(walking.discs, enemies, strict=True)
    tall = [disc for disc, (model, _) in pairs if model.size > JUMP_HEIGHT]
    flying = open_course(state.setup.layout, radius, at_home_in, JUMP_HEIGHT)
    return replace(flying, discs=tall, landing=walking)


def _from_close_by(course: Course, start: Point) -> Course:
    """V-MOV-3: a model that starts too near an enemy may stay or move away."""
    sx, sy = start
    discs = [(x, y, min(keep, hypot(x - sx, y - sy) - 1e-6)) for x, y, keep in course.discs]
    landing = course.landing and _from_close_by(course.landing, start)
    return replace(course, discs=discs, landing=landing)


def _check_path(mover: Mover, path: tuple[Point, ...], rule: str) -> None:
    course = mover.course

    def refusal(broken: str, text: str) -> Refusal:
        return Refusal(broken, text, (Overlay("line", (mover.start, *path), tone="bad"),))

    for x, y in path:
        if not course.on_table(x, y):
            raise refusal("V-MOV-3", "A base must stay on the table.")
    blocker = course.first_blocker(mover.start, path)
    if isinstance(blocker, Polygon):
        raise refusal("V-MOV-3", "That path runs into impassable terrain.")
    if blocker:
        text = f"A base never passes through an enemy, and keeps {inches(KEEP_AWAY)} from one"
        raise refusal("V-MOV-3", f"{text} that it is not assaulting.")
    cost = course.cost(mover.start, path)
    if cost > mover.budget + 1e-6:
        limit = inches(mover.budget)
        if sum(map(dist, (mover.start, *path), path)) <= mover.budget:
            text = f"With the terrain that path costs {inches(cost)}; the limit is {limit}."
            raise refusal("V-MOV-2", text)
        raise refusal(rule, f"That path costs {inches(cost)}; the limit is {limit}.")
