"""Gravitic Shockwave (V-PWR-3)."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from rules.geometry.shapes import Point, bearing, project
from rules.kernel.odds import Distribution, gated, mean, mix
from rules.kernel.prompts import Option, Overlay, Preview
from rules.kernel.questions import Reply
from rules.kernel.scene import Line
from rules.void.bodies import body, is_within, spot
from rules.void.checks import SIDES, chance, command_check, command_need
from rules.void.damage import Hit, Toll, describe
from rules.void.morale import check_losses, strengths
from rules.void.orders import Action, Activation, Order, Phase
from rules.void.pointer import INPUT, Pointer, chosen_point
from rules.void.powers.casting import cast, caster
from rules.void.profiles import Size
from rules.void.shooting.templates import (
    Template,
    burst,
    check_spares_pure,
    circle,
    draw_template,
    enemy_wounds,
    template_toll,
    touched,
    worth,
)
from rules.void.state import Play, State
from rules.void.terrain import INCH
from rules.void.words import does, wounds_expected

_RULE = "V-PWR-3"
_NAME = "Gravitic Shockwave"
_REACH = 24 * INCH
_RESULTS: list[tuple[range, Size, Hit]] = [
    (range(1, 4), "small", Hit(dam=5)),
    (range(4, 7), "large", Hit(dam=5)),
    (range(7, 10), "large", Hit(dam=6, piercing=1)),
    (range(10, 11), "large", Hit(dam=6, wounds=2, piercing=1)),
]


def _template(seat: int, point: Point, roll: int) -> Template:
    _, size, hit = next(result for result in _RESULTS if roll in result[0])
    return Template(_NAME, circle(point, size), hit, seat, look="gravity")


class Shockwave(Pointer):
    def wishes(self) -> Iterable[Point]:
        near = [
            e for e in self.state.enemies(self.unit) if is_within(self.unit, e, _REACH + 2 * INCH)
        ]
        points = [
            p for enemy in near for p in (body(enemy.models).centre, *body(enemy.models).points)
        ]
        values = [(self._worth(self.within_reach(point)), point) for point in points]
        yield from [point for value, point in sorted(values, reverse=True) if value > 0]
        # Any point that is legal keeps the power open, for the player to place it better.
        origin = spot(self.model)
        for enemy in near:
            toward = bearing(origin, body(enemy.models).centre)
            for length in range(_REACH, 3 * INCH, -4 * INCH):
                yield from [
                    project(origin, toward + turn, length) for turn in (0, 15, -15, 45, -45)
                ]

    def check_point(self, point: Point) -> None:
        check_spares_pure(self.state, _template(self.unit.seat, point, SIDES))

    def wounds(self, point: Point) -> Distribution:
        """Once the check has passed."""
        templates = [
            (rolls, _template(self.unit.seat, point, rolls[0])) for rolls, _, _ in _RESULTS
        ]
        return mix([(len(rolls) / SIDES, enemy_wounds(self.state, t)) for rolls, t in templates])

    def toll(self) -> Toll:
        """At the proposed point, with the check still to pass."""
        state, point = self.state, self.proposal
        assert point is not None
        passes = chance(command_need(state, self.unit))
        return [
            entry
            for rolls, _, _ in _RESULTS
            for entry in template_toll(
                state, _template(self.unit.seat, point, rolls[0]), passes * len(rolls) / SIDES
            )
        ]

    def draw(self, point: Point) -> Preview:
        preview = draw_template(self.state, _template(self.unit.seat, point, SIDES))
        preview.overlays.append(Overlay("shape", circle(point, "small").outline(), look="gravity"))
        steps = [
            Line(
                f"{size.title()}, {describe(hit)}",
                f"{rolls[0]}–{rolls[-1]}" if len(rolls) > 1 else str(rolls[0]),
                _RULE,
            )
            for rolls, size, hit in _RESULTS
        ]
        odds = replace(preview.odds[0], distribution=self.wounds(point), steps=tuple(steps))
        need = command_need(self.state, self.unit)
        preview.odds = [gated(odds, chance(need), Line("Command check", f"{need}+", "V-DIE-2"))]
        return preview

    def _worth(self, point: Point) -> float:
        template = _template(self.unit.seat, point, SIDES)
        return worth(self.state, template, touched(self.state, template))


def _offer(state: State, act: Activation) -> Iterator[Order]:
    if phazon := caster(state, act, "shockwave"):
        tool = Shockwave(state, act.unit, phazon, _REACH, _RULE)
        if tool.proposal:
            expected = chance(command_need(state, act.unit)) * mean(tool.wounds(tool.proposal))
            option = Option(
                "shockwave", "Shockwave", wounds_expected(expected), "", _RULE, True, (), INPUT
            )
            yield Order(option, tool, merit=85 + expected if expected else 0, toll=tool.toll)
        else:
            text = "No enemy is in range of a point that it sees and that spares every Pure Strain."
            yield Order(Option("shockwave", "Shockwave", disabled=text, rule=_RULE))


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    state, unit = table.state, act.unit
    cast(state, act, reply)
    if not command_check(table, unit, "shockwave", _RULE):
        table.tell(f"{does(unit, 'fail')} to raise a {_NAME}.", _RULE, unit.seat)
        return
    (roll,) = table.roll(
        "shockwave strength", 1, SIDES, text="strength", rule=_RULE, favours=unit.seat
    )
    table.tell(f"{does(unit, 'raise')} a {_NAME}.", _RULE, unit.seat)
    before = strengths(state)
    burst(table, _template(unit.seat, chosen_point(reply.draft), roll), _RULE, {})
    check_losses(table, before)


SHOCKWAVE = Action("shockwave", Phase.HOLD, _offer, _perform)
