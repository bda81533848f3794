"""Infiltrate (V-ABL-8, V-ABL-9)."""

from collections.abc import Sequence
from math import dist, hypot

from rules.geometry.shapes import Point, project
from rules.kernel.prompts import Draft, Overlay, Problem, Refusal
from rules.void.bodies import body, nearest_enemy, spot
from rules.void.ground import features
from rules.void.lengths import inches
from rules.void.movement.landing import Landing, Spots
from rules.void.movement.stepping import set_down
from rules.void.rulings import RULINGS
from rules.void.sight import enemies_in_sight
from rules.void.state import State, Unit
from rules.void.terrain import INCH
from rules.void.zones import zone

_APART = 12 * INCH
_APART_FROM_INFILTRATORS = RULINGS.koralon.infiltrators_apart * INCH


def can_infiltrate(state: State, unit: Unit) -> bool:
    return all(state.setup.profiles[kind].abilities.infiltrate for kind in unit.kinds)


class Infiltration(Landing):
    search_rings = 1

    def __init__(self, state: State, unit: Unit, ordinary: Landing) -> None:
        """If it finds no hiding place to propose, it starts from the `ordinary` deployment."""
        super().__init__(state, unit, "V-ABL-8")
        self.ordinary = ordinary
        self.barred = zone(state.setup, state.south_seat, 1 - unit.seat)
        self.watchers = [
            (body(enemy.models), _APART_FROM_INFILTRATORS if enemy.infiltrated else _APART)
            for enemy in state.enemies(unit)
        ]

    def wishes(self) -> Sequence[Point]:
        """Behind each piece that could hide the unit, the nearest to the enemy first."""
        threat = self.barred.post(0.5)
        spots = [
            max(
                [
                    project(f.shape.centre, turn, f.shape.bound + 2 * INCH)
                    for turn in range(0, 360, 30)
                ],
                key=lambda point: dist(point, threat),
            )
            for f in features(self.state.setup.layout)
            if f.rules.height >= self.models[0].size
        ]
        return sorted(spots, key=lambda point: dist(point, threat))

    def out_of_bounds(self, x: int, y: int, radius: int) -> Problem | None:
        if self.barred.touches(x, y, radius):
            return Problem(self.rule, "Infiltrators stay out of the enemy's deployment zone.")
        for enemy, apart in self.watchers:
            if hypot(enemy.centre[0] - x, enemy.centre[1] - y) - enemy.bound - radius > apart:
                continue
            gap = min([hypot(ex - x, ey - y) - other for ex, ey, other in enemy.discs]) - radius
            if gap <= apart:
                text = f"That is {inches(gap)} from an enemy; it must be more than {inches(apart)}."
                return Problem(self.rule, text)
        return None

    def solve(self, draft: Draft) -> Draft:
        solved = super().solve(draft)
        return solved if solved.spots else self.ordinary.solve(draft)

    def check(self, draft: Draft) -> None:
        try:
            super().check(draft)
        except Refusal as refusal:
            if self.proposal:
                raise
            try:
                self.ordinary.check(draft)
            except Refusal:
                raise refusal from None

    def check_whole(self, spots: Spots) -> None:
        state = self.state.clone()
        unit = state.unit(self.unit.id)
        unit.models = set_down(state, unit, spots)
        for _, enemy, seen in enemies_in_sight(state, unit):
            lines = [(spot(pair[1]), spot(pair[2])) for pair in [seen.closest] if pair]
            overlays = tuple([Overlay("line", line, tone="bad") for line in lines])
            raise Refusal(self.rule, f"{enemy.name} would see the infiltrators there.", overlays)

    def overlays(self) -> list[Overlay]:
        return [
            Overlay("ring", (enemy.centre,), int(enemy.bound + apart), "warn")
            for enemy, apart in self.watchers
        ]


def ambusher(state: State) -> int | None:
    """The seat that may claim the first initiative."""
    hidden = [unit for unit in state.units if unit.infiltrated and unit.models]
    if state.turn > 1 or len({unit.seat for unit in hidden}) != 1:
        return None
    return hidden[0].seat if any(_is_under_cover(state, unit) for unit in hidden) else None


def _is_under_cover(state: State, unit: Unit) -> bool:
    """In a piece of terrain, or with one between it and the nearest enemy."""
    enemy = body(nearest_enemy(state, unit).models).centre
    return any(
        feature.shape.contains(model.x, model.y)
        or (feature.rules.height and feature.shape.clip(model.x, model.y, *enemy))
        for feature in features(state.setup.layout)
        for model in unit.models
    )
