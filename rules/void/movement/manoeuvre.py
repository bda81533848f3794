"""The tools behind `move` prompts: proposing, checking and drawing a unit's paths."""

from collections.abc import Callable, Sequence
from math import dist

from rules.geometry.formations import slack
from rules.geometry.shapes import Point, bearing, between
from rules.geometry.squads import Paths, Squad
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Draft, Ghost, Moving, Preview, Refusal
from rules.void.bodies import Models, body, is_split, profiles
from rules.void.lengths import KEEP_AWAY, LEEWAY, inches
from rules.void.movement.stepping import (
    Reach,
    broken_cohesion,
    check_paths,
    furthest,
    relocate,
    squad_of,
)
from rules.void.state import Model, State, Unit

# Adds to a preview what a unit could do from where it would end.
Outlook = Callable[[State, Unit, Preview], None]


def ghosts(models: Sequence[Model], paths: dict[str, tuple[Point, ...]]) -> list[Ghost]:
    return [
        Ghost(m.id, f"card:{m.kind}", m.x, m.y, m.radius, m.facing, paths.get(m.id, ()))
        for m in models
    ]


def chosen_facings(draft: Draft, ends: dict[str, Point]) -> dict[str, int] | None:
    if draft.face:
        return {key: bearing(end, draft.face) for key, end in ends.items()}
    return draft.facings


def check_facings(draft: Draft, known: Sequence[str]) -> None:
    for model_id in draft.facings or ():
        if model_id not in known:
            raise Refusal("V-TAB-3", f"“{model_id}” is not one of the models that may turn.")


def check_on_table(state: State, draft: Draft) -> None:
    """A gesture is forgiven much, but it has to be made on the table."""
    layout = state.setup.layout
    for point in (draft.to, draft.nudge and draft.nudge[1], *(draft.line or ())):
        if point and not (0 <= point[0] <= layout.width and 0 <= point[1] <= layout.height):
            raise Refusal("V-MOV-3", "That point is off the table.")


class Manoeuvre:
    """A move of the player's own choosing. Its proposal heads for `goal`."""

    steerable = True
    leaps = False
    targets: Sequence[Unit] = ()
    outlook: Outlook | None = None

    def __init__(
        self,
        state: State,
        unit: Unit,
        reach: Reach,
        rule: str,
        goal: Callable[[], Point] | None = None,
    ) -> None:
        self.state = state
        self.unit = unit
        self.reach = reach
        self.rule = rule
        self.goal = goal
        self.movers: Models = tuple([model for model in unit.models if not model.acted])

    def input(self) -> Moving:
        return Moving(tuple([m.id for m in self.movers]), self.limit() if self.steerable else 0)

    def limit(self) -> int:
        return min(map(self.reach, profiles(self.state, self.unit)))

    @lazy
    def squad(self) -> Squad:
        return squad_of(
            self.state, self.unit, self.movers, self.reach, targets=self.targets, leaps=self.leaps
        )

    @lazy
    def proposal(self) -> Paths | None:
        return self.propose()

    def propose(self) -> Paths | None:
        if self.goal is None:
            return self.least
        own = body(self.unit.models)
        strung_out = self.steerable and own.bound > own.radius * (2 + len(own.models) / 2)
        return self.steer((self.squad.form_up if strung_out else self.squad.march)(self.goal()))

    def steer(self, paths: Paths | None) -> Paths:
        """A gesture's paths or, if it found none, the least that the unit may do."""
        return self.least if paths is None else paths

    @lazy
    def least(self) -> Paths:
        return self.squad.gather() if is_split(self.state, self.unit) else {}

    def solve(self, draft: Draft) -> Draft:
        check_on_table(self.state, draft)
        squad = self.squad
        if draft.paths is not None:
            paths = draft.paths
        elif draft.line and self.steerable:
            paths = self.steer(squad.spread(draft.line))
        elif draft.to and self.steerable:
            paths = self.steer(squad.march(draft.to))
        else:
            paths = self.proposal or {}
        if draft.nudge:
            paths = self.nudge(paths, *draft.nudge)
        paths = {mover.id: () for mover in squad.movers} | paths
        ends = {m.id: m.end(paths[m.id])[:2] for m in squad.movers} if draft.face else {}
        return Draft(draft.option, paths=paths, facings=chosen_facings(draft, ends))

    def nudge(self, paths: Paths, model_id: str, goal: Point) -> Paths:
        for mover in self.squad.movers:
            if mover.id == model_id:
                return self.squad.nudge(paths, mover, goal)
        raise Refusal(self.rule, f"“{model_id}” is not one of the models that may move.")

    def check(self, draft: Draft) -> None:
        if draft.paths is None:
            raise Refusal(self.rule, "A move needs paths.")
        check_facings(draft, [mover.id for mover in self.squad.movers])
        check_paths(self.squad, draft.paths, self.rule)
        if not self.squad.is_whole(draft.paths):
            self.check_scattered(draft.paths)
        self.check_purpose(draft.paths)

    def check_scattered(self, paths: Paths) -> None:
        """V-MOV-5: only a squad that cannot be whole may end broken, and as little as it can."""
        squad, best = self.squad, self.tightest()
        if squad.is_whole(best):
            raise broken_cohesion(squad.ends(paths))
        link = squad.spacing.link
        if slack(squad.ends(paths), link) > slack(squad.ends(best), link) + LEEWAY:
            raise Refusal("V-MOV-5", "A split squad must regroup as nearly as it can.")

    def tightest(self) -> Paths:
        return self.least

    def check_purpose(self, paths: Paths) -> None:
        """Whatever this kind of move must achieve."""

    def after(self, draft: Draft) -> tuple[State, Unit, list[Ghost]]:
        """A copy of the game with the move made."""
        state = self.state.clone()
        unit = state.unit(self.unit.id)
        known = [model.id for model in self.movers]
        paths = {key: path for key, path in (draft.paths or {}).items() if key in known}
        cue = relocate(state, unit, paths, draft.facings)
        return state, unit, ghosts([m for m in unit.models if m.id in known], cue.paths)

    def show(self, draft: Draft) -> Preview:
        state, unit, drawn = self.after(draft)
        label = f"{inches(furthest(self.squad, draft.paths or {}))} of {inches(self.limit())}"
        preview = Preview(label=label, ghosts=drawn)
        if self._stands_apart(draft):
            self.foresee(state, unit, preview)
        return preview

    def foresee(self, state: State, unit: Unit, preview: Preview) -> None:
        if self.outlook:
            self.outlook(state, unit, preview)

    def _stands_apart(self, draft: Draft) -> bool:
        """Sight and contact mean nothing between bases that overlap."""
        try:
            check_paths(self.squad, draft.paths or {}, self.rule)
        except Refusal:
            return False
        return True


class Advance(Manoeuvre):
    """As far as it can toward one unit (V-ABL-7, V-KOR-5). Nudges may not give up ground."""

    steerable = False

    def __init__(self, state: State, unit: Unit, reach: Reach, rule: str, quarry: Unit) -> None:
        super().__init__(state, unit, reach, rule, lambda: approach(unit, quarry, KEEP_AWAY))
        self.quarry = quarry

    def check_purpose(self, paths: Paths) -> None:
        if self._distance(paths) > self._distance(self.proposal or {}) + LEEWAY:
            raise Refusal(self.rule, f"It must advance on {self.quarry.name} as far as it can.")

    def _distance(self, paths: Paths) -> float:
        goal = body(self.quarry.models).nearest(body(self.unit.models).centre)
        ends = self.squad.ends(paths)
        return sum([dist(end[:2], goal) for end in ends]) / len(ends)


def approach(unit: Unit, other: Unit, room: float) -> Point:
    """Where the unit's middle goes for its front to stop `room` short of another."""
    own, far = body(unit.models), body(other.models)
    goal = far.nearest(own.centre)
    length = dist(own.centre, goal) or 1
    ahead = dist(own.nearest(goal), goal) - own.radius - far.radius - room - 20
    return between(own.centre, goal, max(0, ahead) / length)
