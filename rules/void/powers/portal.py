"""Opening a Portal, and going through one (V-PWR-4)."""

from collections.abc import Iterable, Iterator, Sequence
from math import hypot

from msgspec.structs import replace

from rules.geometry.formations import overlapped
from rules.geometry.paths import route
from rules.geometry.shapes import Point, bearing, project
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option, Overlay, Preview, Problem, Refusal
from rules.kernel.questions import Reply
from rules.void.bodies import body, gap_to, is_swarm, nearest_enemy, spot
from rules.void.checks import chance, command_check, command_need, command_odds
from rules.void.ground import open_course
from rules.void.lengths import CONTACT, PORTAL_RADIUS, inches
from rules.void.movement.landing import Landing
from rules.void.movement.stepping import move_reach, set_down, squad_of
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.pointer import INPUT, Pointer, chosen_point
from rules.void.powers.casting import cast, caster
from rules.void.reactions import provoke
from rules.void.sight import sees_point
from rules.void.state import Model, Play, Portal, State, Unit
from rules.void.terrain import INCH
from rules.void.words import does

EXIT_REACH = PORTAL_RADIUS + 3 * INCH

_RULE = "V-PWR-4"
_REACH = 36 * INCH
_BLIND_REACH = 18 * INCH
_BLOCKED_WITHIN = PORTAL_RADIUS + INCH
LARGEST = 4
_TOO_FAR = Problem(_RULE, "Each model must be within 3″ of the Portal.")
_ON_MARKER = Problem(_RULE, "A base cannot stand on the Portal itself.")


class Exit(Pointer):
    needs_sight = False

    def wishes(self) -> Iterable[Point]:
        """Short of the nearest enemy, or behind one that is close; failing that, anywhere."""
        origin = spot(self.model)
        enemy = body(nearest_enemy(self.state, self.unit).models)
        toward, length = bearing(origin, enemy.centre), gap_to(self.model, enemy.centre)
        short = length - enemy.bound - 5 * INCH
        beyond = length + enemy.bound + 5 * INCH
        ahead = [short if short > 8 * INCH else beyond, 12 * INCH, 4 * INCH]
        return [
            project(origin, toward + turn, far)
            for far in ahead
            for turn in (0, 20, -20, 90, -90, 180)
        ]

    def check_point(self, point: Point) -> None:
        gap = gap_to(self.model, point)
        if gap > _BLIND_REACH and not self.sees(point):
            raise Refusal(
                _RULE, f"{inches(gap)} away; unseen, the range is {inches(_BLIND_REACH)}."
            )
        course = open_course(self.state.setup.layout, PORTAL_RADIUS)
        bases = [
            disc for unit in self.state.units if unit.models for disc in body(unit.models).discs
        ]
        if (
            not course.on_table(*point)
            or course.obstacle_at(*point)
            or overlapped(*point, PORTAL_RADIUS, bases)
        ):
            raise Refusal(_RULE, "There is no room for the Portal there.")

    def draw(self, point: Point) -> Preview:
        odds = chance(command_need(self.state, self.unit))
        label = (
            f"opens {odds:.0%}" if self.sees(point) else f"unseen: two checks, {odds * odds:.0%}"
        )
        return Preview(
            overlays=[
                Overlay("ring", (point,), PORTAL_RADIUS, "good", look="portal"),
                Overlay("ring", (point,), EXIT_REACH, label=label.capitalize()),
            ]
        )


class Arrival(Landing):
    search_rings = 3

    def __init__(self, state: State, unit: Unit, portal: Portal) -> None:
        super().__init__(state, unit, _RULE)
        self.exit = (portal.x, portal.y)

    def wishes(self) -> Sequence[Point]:
        enemies = [body(enemy.models).centre for enemy in self.state.enemies(self.unit)]
        toward = bearing(
            self.exit, min(enemies, key=lambda c: hypot(c[0] - self.exit[0], c[1] - self.exit[1]))
        )
        return [project(self.exit, toward + turn, 2.5 * INCH) for turn in (0, 180)]

    def out_of_bounds(self, x: int, y: int, radius: int) -> Problem | None:
        gap = hypot(x - self.exit[0], y - self.exit[1]) - radius
        return _TOO_FAR if gap > EXIT_REACH else _ON_MARKER if gap < PORTAL_RADIUS else None

    def overlays(self) -> list[Overlay]:
        return [Overlay("ring", (self.exit,), EXIT_REACH, look="portal")]


def _offer_opening(state: State, act: Activation) -> Iterator[Order]:
    phazon = caster(state, act, "portal")
    if phazon and (tool := Exit(state, act.unit, phazon, _REACH, _RULE)).proposal:
        odds = f"check {command_odds(state, act.unit)}"
        yield Order(Option("portal", "Open a Portal", odds, "", _RULE, True, (), INPUT), tool)


def _open(table: Play, act: Activation, reply: Reply) -> None:
    state, unit = table.state, act.unit
    phazon, point = cast(state, act, reply), chosen_point(reply.draft)
    checks = ["portal"] if sees_point(state, unit, phazon, point) else ["portal", "unseen exit"]
    if all(command_check(table, unit, purpose, _RULE) for purpose in checks):
        state.portals += (Portal(phazon.id, unit.seat, *point),)
        # The Phazon does nothing else, though a squad that it is in may.
        unit.models = tuple([replace(m, acted=m.acted or m is phazon) for m in unit.models])
        cue = Cue("shot", lines=((spot(phazon), point),), look="portal")
        table.tell(f"{does(unit, 'open')} a Portal.", _RULE, unit.seat, cue)
    else:
        table.tell(f"{does(unit, 'fail')} to open a Portal.", _RULE, unit.seat)


def _cannot_enter(state: State, unit: Unit, portal: Portal, phazon: Model) -> str:
    if body(unit.models).tallest > LARGEST:
        return f"Only models of SZ {LARGEST} or less fit through."
    for enemy in state.enemies(unit):
        if any(gap_to(model, (portal.x, portal.y)) <= _BLOCKED_WITHIN for model in enemy.models):
            return f"The exit is blocked by {enemy.name}."
    for mover in squad_of(state, unit, unit.models, move_reach).movers:
        toward, reach = (
            bearing(spot(phazon), mover.start),
            phazon.radius + mover.radius + CONTACT - 1,
        )
        doors = [project(spot(phazon), toward + turn, reach) for turn in (0, 45, -45, 90, -90)]
        ways = (
            route(mover.course, mover.start, door, mover.budget, mover.budget) for door in doors
        )
        if all(way is None for way in ways):
            return f"Every model must reach the Phazon with a move of {inches(mover.budget)}."
    return ""


def _offer_passage(state: State, act: Activation) -> Iterator[Order]:
    unit = act.unit
    for portal in state.portals:
        found = state.locate(portal.phazon)
        if portal.seat != unit.seat or found is None or found[0] is unit or is_swarm(state, unit):
            continue
        if any(model.acted for model in unit.models):
            continue
        key, label, marker = (
            f"enter:{portal.phazon}",
            "Take the Portal",
            (f"portal:{portal.phazon}",),
        )
        tool = Arrival(state, unit, portal)
        reason = _cannot_enter(state, unit, portal, found[1])
        if reason or not tool.proposal:
            reason = reason or "There is no room at the exit."
            yield Order(Option(key, label, "", reason, _RULE, False, marker))
        else:
            yield Order(
                Option(key, label, "", "", _RULE, False, marker, tool.input()), tool, merit=60
            )


def _enter(table: Play, act: Activation, reply: Reply) -> None:
    state, unit, spots = table.state, act.unit, reply.draft.spots or {}
    doors = [spot(found[1]) for found in [state.locate(argument(reply))] if found]
    paths = {model.id: (spot(model), *doors, spots[model.id]) for model in unit.models}
    unit.models = set_down(state, unit, spots, reply.draft.facings)
    unit.hold, act.phase = True, Phase.OVER
    cue = Cue("warp", paths, look="portal")
    table.tell(f"{does(unit, 'go')} through the Portal, on hold.", _RULE, unit.seat, cue)
    provoke(table, unit)


OPEN_PORTAL = Action("portal", Phase.HOLD, _offer_opening, _open)
ENTER_PORTAL = Action("enter", Phase.MOVE, _offer_passage, _enter)
