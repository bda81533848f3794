"""Teleport, and its scatter (V-PWR-5, V-PWR-6)."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist

from rules.geometry.shapes import Point, bearing, between, project
from rules.geometry.squads import Paths
from rules.kernel.beats import Cue
from rules.kernel.prompts import Draft, Option, Overlay, Preview, Refusal
from rules.kernel.questions import Reply
from rules.void.bodies import body, gap_to, nearest_enemy, opponents, spot
from rules.void.checks import command_check, command_odds, scatter
from rules.void.lengths import BANDS, inches
from rules.void.movement.landing import Landing, Spots
from rules.void.movement.stepping import set_down
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.powers.casting import cast, caster
from rules.void.rulings import RULINGS
from rules.void.sight import sees_point
from rules.void.state import Model, Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import does, named_by

_RULE = "V-PWR-5"
_REACH = 24 * INCH
_GATHERS = 6 * INCH


def size_modifier(unit: Unit) -> int:
    return -max(0, (sum([model.size for model in unit.models]) - 1) // 2)


class Teleport(Landing):
    search_rings = 2

    def __init__(self, state: State, unit: Unit, casting: Unit, phazon: Model) -> None:
        super().__init__(state, unit, _RULE)
        self.casting = casting
        self.phazon = phazon

    def wishes(self) -> Sequence[Point]:
        """Toward the enemy, and near enough not to scatter."""
        origin = spot(self.phazon)
        toward = bearing(origin, body(nearest_enemy(self.state, self.casting).models).centre)
        turns = (0, 40, -40, 90, -90, 180)
        return [
            project(origin, toward + turn, BANDS[0] * share)
            for share in (0.9, 0.5)
            for turn in turns
        ]

    def near(self, centre: Point) -> Spots | None:
        origin = spot(self.phazon)
        return super().near(between(origin, centre, min(1, _REACH / (dist(origin, centre) or 1))))

    def anchor(self, spots: Spots) -> str | None:
        """The model that lands on the point: the nearest whose spot is in range and sight."""
        for key in sorted(spots, key=lambda key: gap_to(self.phazon, spots[key])):
            in_range = gap_to(self.phazon, spots[key]) <= _REACH
            if in_range and sees_point(self.state, self.casting, self.phazon, spots[key]):
                return key
        return None

    def check_whole(self, spots: Spots) -> None:
        if self.anchor(spots) is None:
            raise Refusal(
                _RULE, f"One model must land within {inches(_REACH)} and in the Phazon's sight."
            )

    def show(self, draft: Draft) -> Preview:
        preview, spots = super().show(draft), draft.spots or {}
        origin, radius = spot(self.phazon), self.phazon.radius
        preview.overlays += [
            Overlay("ring", (origin,), BANDS[0] + radius, label="No scatter"),
            Overlay("ring", (origin,), _REACH + radius, label=inches(_REACH)),
        ]
        if key := self.anchor(spots):
            gap = gap_to(self.phazon, spots[key])
            preview.label = f"{inches(gap)} of {inches(_REACH)}"
            preview.overlays.append(Overlay("line", (origin, spots[key]), look="portal"))
            if gap > BANDS[0]:
                label = f"Scatters up to 5″ unless {command_odds(self.state, self.casting)}"
                preview.overlays.append(Overlay("ring", (spots[key],), 5 * INCH, "warn", label))
        return preview

    def shifted(self, spots: Spots, anchor: str, point: Point) -> Spots | None:
        """The same formation, as nearly as it fits, with the anchor on another point."""
        dx, dy = point[0] - spots[anchor][0], point[1] - spots[anchor][1]
        order = sorted(self.models, key=lambda model: dist(spots[model.id], spots[anchor]))
        return self.packed(order, [(spots[m.id][0] + dx, spots[m.id][1] + dy) for m in order])


def _offer(state: State, act: Activation) -> Iterator[Order]:
    phazon, casting = caster(state, act, "teleport"), act.unit
    if phazon is None:
        return
    for unit in state.side(casting.seat):
        near = min(body(unit.models).gaps_from(phazon)) <= _GATHERS
        if not near or unit.activated or opponents(state, unit):
            continue
        if (tool := Teleport(state, unit, casting, phazon)).proposal:
            odds = f"check {command_odds(state, casting, size_modifier(unit))}"
            label = f"Teleport {unit.name}"
            option = Option(
                f"teleport:{unit.id}", label, odds, "", _RULE, True, (unit.id,), tool.input()
            )
            yield Order(option, tool)


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    state, casting = table.state, act.unit
    phazon, unit = cast(state, act, reply), state.unit(argument(reply))
    if not command_check(table, casting, "teleport", _RULE, size_modifier(unit)):
        table.tell(
            f"{does(casting, 'fail')} to teleport {named_by(casting, unit)}.", _RULE, unit.seat
        )
        return
    tool, spots = Teleport(state, unit, casting, phazon), reply.draft.spots or {}
    anchor = tool.anchor(spots) or ""
    if gap_to(phazon, spots[anchor]) > BANDS[0] and not command_check(
        table, casting, "aim", "V-PWR-6"
    ):
        spots = _scattered(table, tool, spots, anchor)
    paths: Paths = {model.id: (spot(model), spots[model.id]) for model in unit.models}
    unit.models = set_down(state, unit, spots, reply.draft.facings)
    unit.activated, unit.hold = True, not unit.panicked
    if unit is casting:
        act.phase = Phase.OVER
    table.tell(f"{does(unit, 'teleport')}.", _RULE, unit.seat, Cue("warp", paths, look="portal"))


def _scattered(table: Play, tool: Teleport, spots: Spots, anchor: str) -> Spots:
    aimed, tell = spots[anchor], partial(table.tell, rule="V-PWR-6", seat=tool.unit.seat)
    for _ in range(RULINGS.koralon.scatter_tries):
        angle, distance = scatter(table, "V-PWR-6")
        point = project(aimed, angle, distance)
        if landed := tool.shifted(spots, anchor, point):
            tell(
                f"The teleport scatters {inches(distance)}.",
                cue=Cue("scatter", lines=((aimed, point),)),
            )
            return landed
    tell("The teleport has nowhere to scatter to.")
    return spots


TELEPORT = Action("teleport", Phase.HOLD, _offer, _perform)
