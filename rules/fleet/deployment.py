"""Placing units in turn, each in one division and on its heading (F-CC-3, F-FE-4)."""

from collections.abc import Iterator, Sequence
from functools import partial
from math import dist
from typing import NamedTuple

from msgspec.structs import replace

from rules.fleet.deciding import REST, argument, decide, wished_point
from rules.fleet.lengths import CM, LINK, cm
from rules.fleet.opening import pick_first_turn
from rules.fleet.ordnance.piloting import card_id
from rules.fleet.phenomena.sky import first_of
from rules.fleet.scenarios import outline
from rules.fleet.space import HEADINGS, spot
from rules.fleet.squadrons import main_body
from rules.fleet.state import Body, Division, Play, Ship, State, by_unit
from rules.fleet.words import name_of
from rules.geometry.shapes import Point, between, middle, project
from rules.kernel.beats import owned, player
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Draft, Ghost, Option, Overlay, Placing, Preview, Refusal
from rules.kernel.questions import Choice, Question

ABREAST = 6
GAP = CM
CLEAR_RUN = 25 * CM  # a unit is not proposed with a hazard nearer ahead than this


class Spot(NamedTuple):
    x: int
    y: int


def _waiting(state: State, seat: int) -> dict[str, Sequence[Body]]:
    ships = [ship for ship in state.ships if ship.seat == seat and ship.fate == "reserve"]
    units: dict[str, Sequence[Body]] = {unit[0].unit: unit for unit in by_unit(ships)}
    return units | {f"wave:{wave.id}": [wave] for wave in state.reserve if wave.seat == seat}


def _name(bodies: Sequence[Body]) -> str:
    return bodies[0].unit_name if isinstance(bodies[0], Ship) else name_of(bodies[0])


def _into(division: Division, point: Point) -> Point:
    x, y = point
    return min(max(x, division.left), division.right), min(max(y, division.top), division.bottom)


class Berth:
    """The tool that places one unit."""

    def __init__(self, state: State, bodies: Sequence[Body]) -> None:
        self.state = state
        self.bodies = bodies
        self.seat = bodies[0].seat
        self.rule = "F-CC-2" if state.setup.scenario == "cruiser-clash" else "F-FE-3"
        self.zone = [division for division in state.divisions if division.seat == self.seat]

    @lazy
    def _open(self) -> list[Division]:
        """F-FE-4: the last units must fill the empty divisions."""
        state, placed = self.state, self.state.side(self.seat)
        empty = [d for d in self.zone if not any(self._division([spot(s)]) is d for s in placed)]
        units = [unit for unit in _waiting(state, self.seat).values() if isinstance(unit[0], Ship)]
        pressed = isinstance(self.bodies[0], Ship) and len(units) <= len(empty)
        return empty if pressed else self.zone

    def _division(self, points: Sequence[Point]) -> Division | None:
        return next((d for d in self.zone if all(d.holds(*point) for point in points)), None)

    def _fitted(self, points: list[Point], division: Division) -> list[Point]:
        """Moved as one into a division, and just clear of any that shares its edge."""
        left, top, right, bottom = division.left, division.top, division.right, division.bottom
        inner = Division(self.seat, left + 10, top + 10, right - 10, bottom - 10, 0)
        for index in range(len(points)):
            (x, y), (to_x, to_y) = points[index], _into(inner, points[index])
            points = [(px + to_x - x, py + to_y - y) for px, py in points]
        return [_into(inner, point) for point in points]

    def _ranks(self, centre: Point, division: Division) -> list[Point]:
        count, pitch = len(self.bodies), 2 * max([body.radius for body in self.bodies]) + GAP
        files, ranks, heading = min(count, ABREAST), -(-count // ABREAST), division.heading
        points = []
        for rank, file in [divmod(index, ABREAST) for index in range(count)]:
            row = project(centre, heading, ((ranks - 1) / 2 - rank) * pitch)
            points.append(project(row, heading + 90, (file - (files - 1) / 2) * pitch))
        return self._fitted(points, division)

    def _nearest_division(self, point: Point) -> Division:
        return min(self._open, key=lambda division: dist(_into(division, point), point))

    def _wishes(self, division: Division) -> Iterator[Point]:
        """From the division's best spot outward: near the enemy, with room to run ahead."""
        setup = self.state.setup
        inset = Division(
            0,
            division.left + 5 * CM,
            division.top + 5 * CM,
            division.right - 5 * CM,
            division.bottom - 5 * CM,
            0,
        )
        best = _into(
            inset, project((setup.width // 2, setup.height // 2), division.heading, -30 * CM)
        )
        grid = [
            (best[0] + across * 8 * CM, best[1] + down * 8 * CM)
            for across in range(-7, 8)
            for down in range(-4, 5)
        ]
        inside = [point for point in grid if inset.holds(*point)]
        yield from sorted(inside, key=lambda point: dist(point, best))

    @lazy
    def proposal(self) -> list[Point]:
        state, division = self.state, self._open[0]
        bodies: list[Body] = [*state.side(self.seat), *state.flights.values()]
        others = [
            (spot(b), b.radius + self.bodies[0].radius + GAP)
            for b in bodies
            if division.holds(b.x, b.y)
        ]
        for run in (CLEAR_RUN, 0) if state.setup.sky.hazards else (0,):
            for wish in self._wishes(division):
                points = self._ranks(wish, division)
                roomy = all(
                    dist(point, other) >= room for other, room in others for point in points
                )
                if roomy and self._clear_run(points, division.heading) > run:
                    return points
        return self._ranks(next(self._wishes(division)), division)

    def _clear_run(self, points: list[Point], heading: int) -> float:
        hazards, radius = self.state.setup.sky.hazards, self.bodies[0].radius
        run = min([first_of(hazards, at, HEADINGS[heading], radius)[0] for at in points])
        penned = any(dist(at, spot(ring)) < ring.hole for ring in hazards for at in points)
        return min(run, CLEAR_RUN) if penned else run

    def solve(self, draft: Draft) -> Draft:
        ids, wish = [body.id for body in self.bodies], wished_point(self.state, draft, self.rule)
        if draft.nudge:
            if draft.nudge[0] not in ids:
                raise Refusal(self.rule, f"“{draft.nudge[0]}” is not being placed.")
            spots = dict(zip(ids, self.proposal, strict=True)) | (draft.spots or {})
            anchor = next((spots[key] for key in ids if key != draft.nudge[0]), draft.nudge[1])
            (point,) = self._fitted([draft.nudge[1]], self._nearest_division(anchor))
            return Draft(draft.option, spots=spots | {draft.nudge[0]: point})
        if draft.line and len(ids) > 1:
            start, end = draft.line
            share = min(1 / (len(ids) - 1), (LINK - 10) / (dist(start, end) or 1))
            points = [between(start, end, index * share) for index in range(len(ids))]
            points = self._fitted(points, self._nearest_division(middle(points)))
        elif wish:
            points = self._ranks(wish, self._nearest_division(wish))
        else:
            return Draft(
                draft.option, spots=draft.spots or dict(zip(ids, self.proposal, strict=True))
            )
        return Draft(draft.option, spots=dict(zip(ids, points, strict=True)))

    def check(self, draft: Draft) -> None:
        spots = draft.spots or {}
        if sorted(spots) != sorted([body.id for body in self.bodies]):
            raise Refusal(self.rule, "Give a spot for each of the unit's pieces, and no others.")
        division = self._division(list(spots.values()))
        if division is None:
            raise Refusal(self.rule, "Every stem must lie in one division of your zone.")
        if division not in self._open:
            raise Refusal(
                "F-FE-4", "Every division needs a unit, so this one must go in an empty one."
            )
        if len(main_body([Spot(*point) for point in spots.values()])) < len(spots):
            raise Refusal(
                "F-SQN-3", f"A squadron must form a chain, with links of {cm(LINK)} or less."
            )

    def heading(self, spots: dict[str, Point]) -> int:
        points = list(spots.values())
        return (self._division(points) or self._nearest_division(points[0])).heading

    def show(self, draft: Draft) -> Preview:
        spots, state = draft.spots or {}, self.state
        preview = Preview(
            overlays=[Overlay("shape", outline(d), tone="good", look="fan") for d in self._open]
        )
        if spots and not self._clear_run(list(spots.values()), self.heading(spots)):
            preview.label = "It starts in a hazard"
        for body in [body for body in self.bodies if body.id in spots]:
            card = f"card:{body.kind}" if isinstance(body, Ship) else card_id(state, body)
            preview.ghosts.append(
                Ghost(body.id, card, *spots[body.id], body.radius, self.heading(spots))
            )
        return preview


def deploy_next(table: Play) -> bool:
    state = table.state
    seat = state.seat if _waiting(state, state.seat) else 1 - state.seat
    waiting = _waiting(state, seat)
    if not waiting:
        pick_first_turn(table)
        return False
    reply = decide(table, seat, "deploy", partial(_question, state, waiting))
    if reply.id == REST:
        state.unattended += (seat,)
        return True
    bodies, spots = waiting[argument(reply)], reply.draft.spots or {}
    berth = Berth(state, bodies)
    for body in bodies:
        (x, y), facing = spots[body.id], berth.heading(spots)
        if isinstance(body, Ship):
            body.fate, body.x, body.y, body.facing = "active", x, y, facing
        else:
            state.flights[body.id] = replace(body, x=x, y=y, facing=facing)
            state.reserve = tuple([wave for wave in state.reserve if wave is not body])
    state.seat = 1 - seat
    table.tell(f"{player(seat)} deploys {owned(seat, _name(bodies))}.", berth.rule, seat)
    return True


def _question(state: State, waiting: dict[str, Sequence[Body]]) -> Question:
    choices = []
    for key, bodies in waiting.items():
        where = Placing(tuple([body.id for body in bodies]), rigid=True)
        option = Option(f"place:{key}", f"Place {_name(bodies)}", entities=(key,), input=where)
        choices.append(Choice(option, Berth(state, bodies)))
    if len(waiting) > 1:
        choices.append(Choice(Option(REST, "Deploy the rest for me")))
    hint = "Drag it, or tap in your zone. It takes its division's heading."
    rule = "F-CC-3" if state.setup.scenario == "cruiser-clash" else "F-FE-4"
    return Question("Deploy your fleet", "to deploy", choices, hint=hint, rule=rule)
