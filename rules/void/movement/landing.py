"""The tool behind `place` prompts for a unit: deploying, leaving a Portal, teleporting."""

from collections.abc import Sequence
from math import dist

from rules.geometry.formations import along, block, is_whole, overlapped, pack, spiral
from rules.geometry.shapes import Disc, Point, between
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Draft, Overlay, Placing, Preview, Problem, Refusal
from rules.void.bodies import body
from rules.void.ground import open_course
from rules.void.lengths import COHESION, KEEP_AWAY, inches
from rules.void.movement.manoeuvre import check_facings, check_on_table, chosen_facings, ghosts
from rules.void.movement.stepping import broken_cohesion, set_down
from rules.void.state import Model, State, Unit
from rules.void.terrain import INCH

Spots = dict[str, Point]

_OFF_TABLE = Problem("V-MOV-3", "A base must stand on the table.")
_IN_TERRAIN = Problem("V-MOV-3", "A base cannot stand in impassable terrain.")
_ON_A_BASE = Problem("V-TAB-2", "Bases may not overlap.")
_NEAR_ENEMY = Problem("V-MOV-3", f"A base must be more than {inches(KEEP_AWAY)} from enemies.")


class Landing:
    """Sets a whole unit down. Subclasses say where it may go."""

    search_rings = 6
    search_step: float = INCH

    def __init__(self, state: State, unit: Unit, rule: str) -> None:
        self.state = state
        self.unit = unit
        self.rule = rule
        self.models = unit.models or unit.reserve

    def wishes(self) -> Sequence[Point]:
        """Where the proposal would like the unit's middle, best first."""
        raise NotImplementedError

    def out_of_bounds(self, x: int, y: int, radius: int) -> Problem | None:
        """Why the rule at hand bars one base from a spot."""
        return None

    def bring_in(self, goals: list[Point]) -> list[Point]:
        """Shift a formation bodily toward where it is allowed."""
        return goals

    def check_whole(self, spots: Spots) -> None:
        """Whatever the unit as a whole must satisfy."""

    def overlays(self) -> list[Overlay]:
        return []

    def input(self) -> Placing:
        return Placing(tuple([model.id for model in self.models]))

    @lazy
    def proposal(self) -> Spots | None:
        return next(filter(None, map(self.near, self.wishes())), None)

    @lazy
    def _bases(self) -> tuple[list[Disc], list[Disc]]:
        friends = [disc for u in self.state.friends(self.unit) for disc in body(u.models).discs]
        enemies = [disc for u in self.state.enemies(self.unit) for disc in body(u.models).discs]
        return friends, enemies

    def obstructed(self, x: int, y: int, radius: int) -> Problem | None:
        course = open_course(self.state.setup.layout, radius)
        friends, enemies = self._bases
        if not course.on_table(x, y):
            return _OFF_TABLE
        if course.obstacle_at(x, y):
            return _IN_TERRAIN
        if overlapped(x, y, radius, friends):
            return _ON_A_BASE
        return _NEAR_ENEMY if overlapped(x, y, radius + KEEP_AWAY + 1e-6, enemies) else None

    def fits(self, x: int, y: int, radius: int) -> bool:
        return not self.obstructed(x, y, radius) and not self.out_of_bounds(x, y, radius)

    def formation(self, centre: Point) -> list[Point]:
        """A block round the centre, from the middle outward, so that a leader is inside it."""
        pitch = 2 * max([model.radius for model in self.models]) + 0.3 * INCH
        spots = block(len(self.models), centre, pitch, (1, 0))
        return sorted(spots, key=lambda spot: dist(spot, centre))

    def near(self, centre: Point) -> Spots | None:
        for point in spiral(centre, self.search_step, self.search_rings):
            if spots := self.arrange(self.bring_in(self.formation(point))):
                return spots
        return None

    def packed(self, models: Sequence[Model], goals: Sequence[Point]) -> Spots | None:
        points = pack([model.radius for model in models], goals, self.fits, COHESION)
        return dict(zip([model.id for model in models], points, strict=True)) if points else None

    def arrange(self, goals: Sequence[Point]) -> Spots | None:
        spots = self.packed(self.models, goals)
        if spots is None:
            return None
        try:
            self.check_whole(spots)
        except Refusal:
            return None
        return spots

    def solve(self, draft: Draft) -> Draft:
        check_on_table(self.state, draft)
        if draft.spots is not None:
            spots = draft.spots
        elif draft.line:
            spots = self._along(draft.line)
        elif draft.to:
            spots = self.near(draft.to) or self._unchecked(self.formation(draft.to))
        else:
            spots = self.proposal or {}
        if draft.nudge:
            spots = self._nudge(spots, *draft.nudge)
        return Draft(draft.option, spots=spots, facings=chosen_facings(draft, spots))

    def check(self, draft: Draft) -> None:
        ids = [model.id for model in self.models]
        if draft.spots is None or sorted(draft.spots) != sorted(ids):
            raise Refusal(self.rule, "Give one spot for each model of the unit.")
        check_facings(draft, ids)
        discs: list[Disc] = []
        for model in self.models:
            base = (*draft.spots[model.id], model.radius)
            problem = self.obstructed(*base) or self.out_of_bounds(*base)
            if problem := problem or (overlapped(*base, discs) and _ON_A_BASE):
                ring = Overlay("ring", (base[:2],), model.radius, "bad")
                raise Refusal(problem.rule, problem.text, (ring,))
            discs.append(base)
        if not is_whole(discs, COHESION):
            raise broken_cohesion(discs)
        self.check_whole(draft.spots)

    def show(self, draft: Draft) -> Preview:
        spots = draft.spots or {}
        placed = [m for m in set_down(self.state, self.unit, spots, draft.facings) if m.id in spots]
        return Preview(ghosts=ghosts(placed, {}), overlays=self.overlays())

    def _along(self, line: tuple[Point, Point]) -> Spots:
        radius = max([model.radius for model in self.models])
        centre = between(*line, 0.5)
        goals = sorted(
            along(len(self.models), line, radius, COHESION), key=lambda g: dist(g, centre)
        )
        return self.arrange(self.bring_in(goals)) or self.near(centre) or self._unchecked(goals)

    def _unchecked(self, goals: Sequence[Point]) -> Spots:
        """For a gesture with nothing legal near it, so that the refusal can be drawn there."""
        return {model.id: goal for model, goal in zip(self.models, goals, strict=True)}

    def _nudge(self, spots: Spots, model_id: str, goal: Point) -> Spots:
        radii = {model.id: model.radius for model in self.models}
        if model_id not in radii:
            raise Refusal(self.rule, f"“{model_id}” is not one of the unit's models.")
        rest = [(*spots[key], radii[key]) for key in radii if key != model_id and key in spots]
        radius = radii[model_id]
        for x, y in spiral(goal, radius / 2, 6):
            if not overlapped(x, y, radius, rest) and self.fits(x, y, radius):
                return spots | {model_id: (x, y)}
        return spots
