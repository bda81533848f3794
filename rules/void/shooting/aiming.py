"""Laying a weapon's template: teardrops from the firer, circles at range (V-TPL-3, V-TPL-4)."""

from collections.abc import Iterable, Iterator, Sequence

from msgspec.structs import replace

from rules.geometry.shapes import Point, bearing, between, is_ahead, project
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Aiming, Draft, Placing, Preview, Refusal
from rules.kernel.scene import Line
from rules.void.bodies import body, gap, gap_to, spot
from rules.void.checks import Modifier
from rules.void.damage import Hit
from rules.void.lengths import BAND_NAMES, band_at, inches
from rules.void.pointer import INPUT, Pointer, chosen_point
from rules.void.profiles import Band, Size, Weapon
from rules.void.rulings import RULINGS
from rules.void.shooting.priority import is_pure
from rules.void.shooting.templates import (
    Template,
    check_spares_pure,
    circle,
    draw_template,
    teardrop,
    touched,
    worth,
)
from rules.void.shooting.volley import to_hit
from rules.void.shooting.weapons import OBLITERATE, bands, reach
from rules.void.state import Model, State, Unit

_BLIND = Modifier(RULINGS.shooting.blind, "unseen", "V-TPL-4")


def _check_touches(state: State, template: Template, target: Unit) -> None:
    if not any(unit is target for unit, _ in touched(state, template)):
        raise Refusal("V-TPL-3", f"The template must touch {target.name}.")
    check_spares_pure(state, template)


class Spray:
    """Aims a directly placed template."""

    def __init__(
        self, state: State, unit: Unit, model: Model, weapon: Weapon, size: Size, target: Unit
    ) -> None:
        self.state = state
        self.unit = unit
        self.model = model
        self.weapon = weapon
        self.size = size
        self.target = target

    def input(self) -> Aiming:
        return Aiming(self.model.id)

    def laid(self, draft: Draft) -> Template:
        return self._at(draft.angle or 0)

    @lazy
    def proposal(self) -> int | None:
        length = reach(self.weapon)
        near = [model for model in self.target.models if gap(self.model, model) <= length]
        straight = [bearing(spot(self.model), spot(model)) for model in near]
        best = self._best([angle + turn for turn in (0, -9, 9) for angle in straight])
        if best is None and near:
            best = self._best(self._grazing(near, straight))
        return best

    def _best(self, angles: Iterable[int]) -> int | None:
        scores = []
        for angle in filter(self._in_arc, dict.fromkeys([angle % 360 for angle in angles])):
            template = self._at(angle)
            under = touched(self.state, template)
            friends = [model for unit, model in under if unit.seat == self.unit.seat]
            if any(unit is self.target for unit, _ in under) and not is_pure(self.state, friends):
                scores.append((worth(self.state, template, under), angle))
        return max(scores, key=lambda score: score[0])[1] if scores else None

    def _grazing(self, near: Sequence[Model], straight: Sequence[int]) -> Iterator[int]:
        """Each whole degree that reaches the target and misses every Pure Strain."""
        model, length = self.model, reach(self.weapon)
        friends = [m for unit in self.state.side(self.unit.seat) for m in unit.models if m != model]
        pure = [m for m in friends if gap(model, m) <= length and is_pure(self.state, [m])]
        for angle in sorted({angle + turn for angle in straight for turn in range(-45, 46)}):
            shape = teardrop(project(spot(model), angle, model.radius), angle, self.size)
            spared = not any(shape.touches(m.x, m.y, m.radius) for m in pure)
            if spared and any(shape.touches(m.x, m.y, m.radius) for m in near):
                yield angle

    def solve(self, draft: Draft) -> Draft:
        if draft.to:
            return Draft(draft.option, angle=bearing(spot(self.model), draft.to))
        return Draft(draft.option, angle=self.proposal if draft.angle is None else draft.angle)

    def check(self, draft: Draft) -> None:
        if draft.angle is None:
            raise Refusal("V-TPL-1", "Aiming needs an angle.")
        if not self._in_arc(draft.angle):
            raise Refusal("V-TAB-3", f"{self.weapon.name} can fire only into the front arc.")
        _check_touches(self.state, self.laid(draft), self.target)

    def show(self, draft: Draft) -> Preview:
        return draw_template(self.state, self.laid(draft))

    def _in_arc(self, angle: int) -> bool:
        return not self.weapon.front_arc or abs((angle - self.model.facing + 180) % 360 - 180) <= 90

    def _at(self, angle: int) -> Template:
        weapon, model = self.weapon, self.model
        assert weapon.teardrop is not None
        shape = teardrop(project(spot(model), angle, model.radius), angle, self.size)
        hit = Hit(weapon.teardrop.dam, weapon.teardrop.wounds, weapon.piercing, weapon.corrosion)
        koralon = weapon is OBLITERATE or self.state.profile(model).strain
        look = "acid" if weapon.corrosion else "gravity" if koralon else "fire"
        return Template(weapon.name, shape, hit, self.unit.seat, model.id, look)


class Lob(Pointer):
    """Places a ranged template."""

    def __init__(
        self,
        state: State,
        unit: Unit,
        model: Model,
        weapon: Weapon,
        target: Unit,
        penalties: tuple[Modifier, ...],
    ) -> None:
        super().__init__(state, unit, model, reach(weapon), "V-TPL-4")
        self.weapon = weapon
        self.target = target
        self.penalties = penalties
        self.needs_sight = not weapon.indirect

    def input(self) -> Placing:
        return INPUT

    def laid(self, draft: Draft) -> Template:
        return self.at(chosen_point(draft), chosen_point(draft))

    def at(self, aimed: Point, landed: Point) -> Template:
        weapon, band = self.weapon, self._band(aimed) or Band(0)
        hit = Hit(band.dam, band.wounds, weapon.piercing, weapon.corrosion)
        shape = circle(landed, weapon.blast or "small")
        return Template(weapon.name, shape, hit, self.unit.seat, look="fire")

    def need(self, point: Point) -> tuple[int, str]:
        index = band_at(gap_to(self.model, point))
        band = self._band(point) or Band(0)
        modifiers = [Modifier(band.to_hit, BAND_NAMES[min(index, 3)], "V-SHT-1"), *self.penalties]
        if not self.sees(point):
            modifiers.append(_BLIND)
        return to_hit(self.state.profile(self.model), modifiers)

    def wishes(self) -> Iterable[Point]:
        far = body(self.target.models)
        points = [far.centre, *far.points, *[between(p, far.centre, 0.5) for p in far.points]]

        def value(point: Point) -> float:
            template = self.at(point, point)
            return worth(self.state, template, touched(self.state, template))

        return sorted(points, key=value, reverse=True)

    def check_point(self, point: Point) -> None:
        if not self._band(point):
            away = inches(gap_to(self.model, point))
            raise Refusal("V-SHT-1", f"{self.weapon.name} cannot fire at {away}.")
        if self.weapon.front_arc and not is_ahead(spot(self.model), self.model.facing, point):
            raise Refusal("V-TAB-3", f"{self.weapon.name} can fire only into the front arc.")
        _check_touches(self.state, self.at(point, point), self.target)

    def draw(self, point: Point) -> Preview:
        preview = draw_template(self.state, self.at(point, point))
        need, reasons = self.need(point)
        odds = preview.odds[0]
        step = Line(f"On target: {reasons}", f"{need}+", "V-TPL-4")
        preview.odds = [
            replace(odds, title=f"{odds.title}, if on target", steps=(step, *odds.steps))
        ]
        return preview

    def _band(self, point: Point) -> Band | None:
        return bands(self.weapon)[band_at(gap_to(self.model, point))]
