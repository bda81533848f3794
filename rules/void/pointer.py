"""The tool behind `place` prompts for a lone point: a template's centre, a Portal's exit."""

from collections.abc import Iterable
from math import dist

from rules.geometry.shapes import Point, between
from rules.kernel.lazy import lazy
from rules.kernel.prompts import POINT, Draft, Overlay, Placing, Preview, Refusal
from rules.void.bodies import gap_to, spot
from rules.void.lengths import inches
from rules.void.movement.manoeuvre import check_on_table
from rules.void.sight import sees_point
from rules.void.state import Model, State, Unit

INPUT = Placing((POINT,))


def chosen_point(draft: Draft) -> Point:
    return (draft.spots or {})[POINT]


class Pointer:
    """A point within reach of one model. Subclasses add their own limits."""

    needs_sight = True

    def __init__(self, state: State, unit: Unit, model: Model, reach: int, rule: str) -> None:
        self.state = state
        self.unit = unit
        self.model = model
        self.reach = reach
        self.rule = rule

    def wishes(self) -> Iterable[Point]:
        """Points to propose, best first."""
        raise NotImplementedError

    def check_point(self, point: Point) -> None:
        raise NotImplementedError

    def draw(self, point: Point) -> Preview:
        raise NotImplementedError

    @lazy
    def proposal(self) -> Point | None:
        for wish in self.wishes():
            point = self.within_reach(wish)
            try:
                self._check(point)
            except Refusal:
                continue
            return point
        return None

    def within_reach(self, point: Point) -> Point:
        origin, most = spot(self.model), self.reach + self.model.radius - 2
        length = dist(origin, point)
        return point if length <= most + 2 else between(origin, point, most / length)

    def sees(self, point: Point) -> bool:
        return sees_point(self.state, self.unit, self.model, point)

    def solve(self, draft: Draft) -> Draft:
        check_on_table(self.state, draft)
        wish = draft.nudge[1] if draft.nudge else draft.to or (draft.line and draft.line[1])
        point = self.within_reach(wish) if wish else self.proposal
        return Draft(draft.option, spots={POINT: point} if point else {})

    def check(self, draft: Draft) -> None:
        if list(draft.spots or ()) != [POINT]:
            raise Refusal(self.rule, f"Give one spot, named “{POINT}”.")
        self._check(chosen_point(draft))

    def show(self, draft: Draft) -> Preview:
        point = (draft.spots or {}).get(POINT)
        if point is None:
            return Preview()
        preview = self.draw(point)
        preview.label = f"{inches(gap_to(self.model, point))} of {inches(self.reach)}"
        origin = spot(self.model)
        preview.overlays += [
            Overlay("ring", (origin,), self.reach + self.model.radius),
            Overlay("line", (origin, point), tone="plain" if self.sees(point) else "warn"),
        ]
        return preview

    def _check(self, point: Point) -> None:
        check_on_table(self.state, Draft("", to=point))
        gap = gap_to(self.model, point)
        line = (Overlay("line", (spot(self.model), point), tone="bad"),)
        if gap > self.reach:
            raise Refusal(
                self.rule, f"{inches(gap)} away; the range is {inches(self.reach)}.", line
            )
        if self.needs_sight and not self.sees(point):
            raise Refusal("V-LOS-1", "There is no line of sight to that point.", line)
        self.check_point(point)
