"""Moves into and out of base contact (V-ASL-1, V-ASL-2, V-MOV-7)."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import chain, islice
from math import dist

from rules.geometry.formations import gap, overlapped
from rules.geometry.shapes import Disc, Point, bearing, between, middle, project
from rules.geometry.squads import Paths
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Draft, Preview, Refusal
from rules.void.assault.melee import round_odds
from rules.void.bodies import body, contacts, opponents, spot
from rules.void.lengths import CONTACT
from rules.void.movement.manoeuvre import Manoeuvre
from rules.void.movement.stepping import Reach, hurried, move_reach
from rules.void.state import State, Unit
from rules.void.terrain import INCH
from rules.void.words import counted

_ROOM = CONTACT - 1  # a spot this far from a base is still in contact after rounding
_MOST_TRIES = 6
_ALL_ROUND = sorted(range(-175, 181, 5), key=abs)
_INTO = 85  # degrees either side of an opponent, with room for rounding
_SNAP = 0.6 * INCH


class Assault(Manoeuvre):
    """Into contact with `targets`. A nudge that ends near one of them snaps to its base."""

    steerable = False
    bonus = False

    def __init__(
        self, state: State, unit: Unit, reach: Reach, rule: str, targets: Sequence[Unit]
    ) -> None:
        super().__init__(state, unit, reach, rule)
        self.targets = targets
        self.bases = [disc for target in targets for disc in body(target.models).discs]

    def in_contact(self, paths: Paths) -> int:
        ends = self.squad.ends(paths)
        return sum([bool(overlapped(x, y, r + CONTACT + 1e-9, self.bases)) for x, y, r in ends])

    def tightest(self) -> Paths:
        return self.proposal or {}

    def nudge(self, paths: Paths, model_id: str, goal: Point) -> Paths:
        radius = next((mover.radius for mover in self.squad.movers if mover.id == model_id), 0)
        wish: Disc = (*goal, radius)
        base = min(self.bases, key=lambda disc: gap(disc, wish))
        if gap(base, wish) > _SNAP:
            return super().nudge(paths, model_id, goal)
        toward = bearing(base, goal)
        for turn in sorted(range(-90, 91, 10), key=abs):
            beside = project(base, toward + turn, base[2] + radius + _ROOM)
            moved = super().nudge(paths, model_id, beside)
            if moved.get(model_id, ())[-1:] == (beside,):
                return moved
        return super().nudge(paths, model_id, goal)

    def show(self, draft: Draft) -> Preview:
        preview = super().show(draft)
        preview.label = f"{self.in_contact(draft.paths or {})} in contact · {preview.label}"
        return preview

    def foresee(self, state: State, unit: Unit, preview: Preview) -> None:
        preview.odds += round_odds(state, unit, [m.id for m in self.movers] if self.bonus else ())


class Charge(Assault):
    bonus = True
    depleted = False  # by reaction fire, so that the survivors may be unable to keep together

    @property
    def is_open(self) -> bool:
        """Most charges are proved open by a straight rush, far sooner than they are arranged."""
        return bool(self._straight_in or self.proposal)

    def propose(self) -> Paths | None:
        paths = self.squad.engage(self.bases, _ROOM)
        if paths and self.in_contact(paths) and self.squad.is_whole(paths):
            return paths
        if straight := self._straight_in:
            return straight
        for paths in islice(self.squad.edge_in(self.bases, _ROOM), _MOST_TRIES):
            if paths and self.squad.is_whole(paths):
                return paths
        loose = self.squad.engage(self.bases, _ROOM, loose=True) if self.depleted else None
        return loose if loose and self.in_contact(loose) else None

    @lazy
    def _straight_in(self) -> Paths | None:
        squad, far = self.squad, body(self.targets[0].models)
        pairs = [(min(far.gaps_from(model)), index) for index, model in enumerate(self.movers)]
        apart, index = min(pairs)
        front = self.movers[index]
        start, aim = spot(front), far.points[far.gaps_from(front).index(apart)]
        paths = squad.lunge(start, between(start, aim, (apart - _ROOM) / dist(start, aim)))
        return paths if paths and squad.is_whole(paths) else None

    def check_purpose(self, paths: Paths) -> None:
        if not self.in_contact(paths):
            raise Refusal(self.rule, f"At least one model must reach {self.targets[0].name}.")


class Close(Assault):
    def __init__(self, state: State, unit: Unit) -> None:
        enemies = opponents(state, unit)
        super().__init__(state, unit, hurried(1), "V-ASL-2", enemies)
        engaged = [model for enemy in enemies for model, _ in contacts(unit, enemy)]
        self.movers = tuple([model for model in self.movers if model not in engaged])

    def propose(self) -> Paths:
        squad = self.squad
        together = squad.engage(self.bases, _ROOM)
        if together is not None and squad.is_whole(together):
            return together
        loose = squad.engage(self.bases, _ROOM, loose=True) or {}
        return loose if squad.is_whole(loose) or not squad.is_whole({}) else {}

    def check_purpose(self, paths: Paths) -> None:
        arrived = self.in_contact(paths)
        if arrived == len(self.unit.models):
            return
        if (short := self.in_contact(self.proposal or {}) - arrived) > 0:
            raise Refusal(
                self.rule, f"{counted(short, 'more model')} can reach the enemy, and must."
            )


class BreakOff(Manoeuvre):
    def __init__(self, state: State, unit: Unit) -> None:
        super().__init__(state, unit, move_reach, "V-MOV-7")
        self.movers = unit.models
        self.enemies = opponents(state, unit)

    @property
    def is_open(self) -> bool:
        """The shortest steps are the quickest proof, though they make a poor proposal."""
        return bool(self._first_clear(self._steps(3 * CONTACT, _ALL_ROUND)) or self.proposal)

    def propose(self) -> Paths | None:
        centre, limit = body(self.unit.models).centre, self.limit()
        # The quickest to try come first: all in step, then each by its own path, then any step.
        ways = chain(
            self._steps(limit - 2, (0, 45, -45)),
            (self.squad.march(project(centre, self._away + turn, limit)) for turn in (0, 90, -90)),
            *[self._steps(length, _ALL_ROUND) for length in (limit - 2, INCH, 3 * CONTACT)],
        )
        return self._first_clear(ways)

    @lazy
    def _pairs(self) -> list[tuple[Point, Point]]:
        touching = [pair for enemy in self.enemies for pair in contacts(self.unit, enemy)]
        return [(spot(own), spot(other)) for own, other in touching]

    @lazy
    def _away(self) -> int:
        own, theirs = [middle([pair[side] for pair in self._pairs]) for side in (0, 1)]
        return bearing(theirs, own if dist(own, theirs) > 100 else body(self.unit.models).centre)

    def _steps(self, length: float, turns: Iterable[int]) -> Iterator[Paths | None]:
        """All in step. A direction that leads into an opponent is not worth trying."""
        barred = {(bearing(*pair) - self._away) % 360 for pair in self._pairs}
        for turn in turns:
            if all(_INTO <= (turn - angle) % 360 <= 360 - _INTO for angle in barred):
                yield self.squad.lunge((0, 0), project((0, 0), self._away + turn, length))

    def _first_clear(self, ways: Iterable[Paths | None]) -> Paths | None:
        return next((w for w in ways if w and self._is_clear(w) and self.squad.is_whole(w)), None)

    def tightest(self) -> Paths:
        return self.proposal or {}

    def check_purpose(self, paths: Paths) -> None:
        if not self._is_clear(paths):
            raise Refusal(self.rule, "Every model must end out of contact.")

    def _is_clear(self, paths: Paths) -> bool:
        bases = [disc for enemy in self.enemies for disc in body(enemy.models).discs]
        ends = self.squad.ends(paths)
        return not any(overlapped(x, y, radius + CONTACT + 1e-9, bases) for x, y, radius in ends)
