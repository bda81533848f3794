"""Bioelectric Cascade (V-KOR-11)."""

from collections.abc import Iterable, Iterator, Sequence
from functools import partial
from math import atan2, degrees, dist

from msgspec.structs import replace

from rules.geometry.shapes import Point, bearing, between, is_ahead, project
from rules.kernel.odds import gated, mean
from rules.kernel.prompts import Option, Preview, Refusal
from rules.kernel.questions import Reply
from rules.kernel.scene import Line
from rules.void.bodies import opponents, spot
from rules.void.checks import SIDES, chance
from rules.void.damage import Hit
from rules.void.lengths import BANDS
from rules.void.morale import check_losses, check_suppression, strengths
from rules.void.orders import Action, Activation, Order, Phase
from rules.void.pointer import INPUT, Pointer, chosen_point
from rules.void.rulings import RULINGS
from rules.void.shooting.priority import targets
from rules.void.shooting.templates import (
    Template,
    burst,
    check_spares_pure,
    draw_template,
    enemy_wounds,
    teardrop,
    template_toll,
    touched,
    worth,
)
from rules.void.sight import sees_point
from rules.void.state import Model, Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import named, wounds_expected

_RULE = "V-KOR-11"
_NEED = 5
_HIT = Hit(dam=5)
_LENGTH = RULINGS.templates.teardrop["large"][0] * INCH


def _template(unit: Unit, hydra: Model, tip: Point) -> Template:
    shape = teardrop(tip, degrees(atan2(tip[1] - hydra.y, tip[0] - hydra.x)), "large")
    return Template("Bioelectric Cascade", shape, _HIT, unit.seat, hydra.id, "electric")


class Cascade(Pointer):
    def __init__(self, state: State, unit: Unit, allowed: Sequence[Unit]) -> None:
        super().__init__(state, unit, unit.models[0], BANDS[0], _RULE)
        self.allowed = allowed

    def sees(self, point: Point) -> bool:
        enemies = replace(self.state, units=self.state.enemies(self.unit))
        return sees_point(enemies, self.unit, self.model, point)

    def wishes(self) -> Iterable[Point]:
        origin = spot(self.model)
        tips = [
            self.within_reach(between(origin, spot(m), max(0.1, 1 - short / dist(origin, spot(m)))))
            for unit in self.allowed
            for m in unit.models
            for short in (_LENGTH * 0.7, INCH)
        ]
        yield from sorted(tips, key=self._worth, reverse=True)
        for turn in (2, -2, 4, -4, 7, -7, 11, -11):
            yield from [
                project(origin, bearing(origin, tip) + turn, dist(origin, tip)) for tip in tips
            ]

    def check_point(self, point: Point) -> None:
        if not is_ahead(spot(self.model), self.model.facing, point):
            raise Refusal(_RULE, "The point must be in the Hydra's front arc.")
        template = _template(self.unit, self.model, point)
        if not any(unit in self.allowed for unit, _ in touched(self.state, template)):
            names = " or ".join([unit.name for unit in self.allowed])
            raise Refusal("V-SHT-2", f"The template must touch {names}.")
        check_spares_pure(self.state, template)

    def draw(self, point: Point) -> Preview:
        preview = draw_template(self.state, _template(self.unit, self.model, point))
        step = Line("The Cascade forms", f"{_NEED}+", _RULE)
        preview.odds = [gated(preview.odds[0], chance(_NEED), step)]
        return preview

    def _worth(self, point: Point) -> float:
        template = _template(self.unit, self.model, point)
        return worth(self.state, template, touched(self.state, template))


def _alone(state: State, hydra: Unit) -> State:
    """The table without the friends that it shoots over. Those in a combat still count."""
    kept = [u for u in state.units if u.seat != hydra.seat or (u.models and opponents(state, u))]
    return replace(state, units=[hydra, *kept])


def _allowed(state: State, unit: Unit) -> list[Unit]:
    found = targets(_alone(state, unit), unit, BANDS[0] + _LENGTH)
    return [target for target, barred in found if not barred]


def _offer(state: State, act: Activation) -> Iterator[Order]:
    unit = act.unit
    if not state.profile(unit.models[0]).abilities.cascade or not (
        allowed := _allowed(state, unit)
    ):
        return
    label = "Bioelectric Cascade"
    if unit.cascaded == state.turn - 1:
        yield Order(Option("cascade", label, disabled="It was used last turn.", rule=_RULE))
    elif (tool := Cascade(state, unit, allowed)).proposal:
        template = _template(unit, tool.model, tool.proposal)
        expected = chance(_NEED) * mean(enemy_wounds(state, template))
        option = Option("cascade", label, wounds_expected(expected), "", _RULE, True, (), INPUT)
        toll = partial(template_toll, state, template, chance(_NEED))
        yield Order(option, tool, merit=85 + expected, toll=toll)


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    state, unit = table.state, act.unit
    act.phase, unit.cascaded = Phase.ASSAULT, state.turn
    (die,) = table.roll("cascade", 1, SIDES, _NEED, f"forms on {_NEED}+", _RULE, favours=unit.seat)
    if die < _NEED:
        table.tell(f"The Cascade fizzles, and {named(unit)} cannot shoot.", _RULE, unit.seat)
        return
    template = _template(unit, unit.models[0], chosen_point(reply.draft))
    allowed = _allowed(state, unit)
    act.shot_at += [struck for struck, _ in touched(state, template) if struck in allowed]
    before = strengths(state)
    hits: dict[str, int] = {}
    burst(table, template, _RULE, hits)
    check_losses(table, before)
    check_suppression(table, before, hits)


CASCADE = Action("cascade", Phase.SHOOT, _offer, _perform)
