"""The tool behind a ship's `move` prompt."""

from itertools import pairwise
from math import inf

from msgspec.structs import replace

from rules.fleet.deciding import wished_point
from rules.fleet.gunnery.sketches import add_fire, weapon_arcs
from rules.fleet.gunnery.targets import Gunnery
from rules.fleet.lengths import CM, UNDER_WAY
from rules.fleet.movement.course import Course, traced
from rules.fleet.movement.helm import first_blast
from rules.fleet.movement.navigator import Navigator
from rules.fleet.movement.plotting import fans
from rules.fleet.ordnance.encounters import can_strike, stops_for_ship
from rules.fleet.phenomena.perils import entered
from rules.fleet.phenomena.warnings import warn
from rules.fleet.space import on_table, spot
from rules.fleet.state import Body, Flight, Ship, State
from rules.fleet.words import name_of
from rules.geometry.shapes import Point, bearing, segment_distance
from rules.kernel.prompts import Draft, Ghost, Moving, Overlay, Preview, Refusal


def course_in(draft: Draft, ship: Ship) -> Course:
    path, final = (draft.paths or {}).get(ship.id, ()), (draft.facings or {}).get(ship.id)
    return traced(spot(ship), ship.facing, path, final)


class Tiller:
    """It steers one ship. Its `followers` take the same course, or the nearest that they can."""

    def __init__(self, state: State, ship: Ship, followers: list[Ship]) -> None:
        self.state = state
        self.ship = ship
        self.followers = followers
        self.navigator = Navigator(state, ship)

    def input(self) -> Moving:
        return Moving((self.ship.id,), max(1, self.navigator.helm.most), rigid=True)

    def _past_edge(self, point: Point) -> Point:
        """A drag to the very edge means to leave the table (F-MOV-7)."""
        setup = self.state.setup
        x, y = [
            at + CM * ((at == size) - (at == 0))
            for at, size in zip(point, (setup.width, setup.height), strict=True)
        ]
        return x, y

    def solve(self, draft: Draft) -> Draft:
        navigator, key = self.navigator, self.ship.id
        if wish := wished_point(self.state, draft, "F-MOV-1"):
            course = navigator.toward(self._past_edge(wish))
        else:
            course = navigator.proposal if draft.paths is None else course_in(draft, self.ship)
        if face := draft.face or (draft.line and draft.line[1]):
            course = navigator.facing(course, bearing(course.end, face))
        elif key in (draft.facings or ()) and not draft.nudge:
            course = navigator.facing(course, (draft.facings or {})[key])
        return Draft(draft.option, paths={key: course.points}, facings={key: course.heading})

    def check(self, draft: Draft) -> None:
        ship, navigator = self.ship, self.navigator
        if draft.paths is None or any(
            key != ship.id for key in (*draft.paths, *(draft.facings or ()))
        ):
            raise Refusal("F-TRN-3", f"Give one path, for “{ship.id}”.")
        course = course_in(draft, ship)
        if problem := navigator.fault(course):
            legal = navigator.facing(navigator.toward(course.end), course.heading)
            line = Overlay("line", (legal.start, *legal.points), tone="good", label=legal.label())
            text = f"{problem.text} The nearest legal course is: {legal.label()}."
            raise Refusal(problem.rule, text, (line,))

    def show(self, draft: Draft) -> Preview:
        return self.draw(course_in(draft, self.ship))

    def draw(self, course: Course) -> Preview:
        ship, navigator = self.ship, self.navigator
        wary = not navigator.is_perilous(course)
        courses = {
            s.id: Navigator(self.state, s).following(course.runs, wary) for s in self.followers
        }
        preview = foresee(self.state, {ship.id: course} | courses)
        preview.ghosts[0] = replace(preview.ghosts[0], swing=navigator.swing(course))
        preview.overlays[:0] = [
            Overlay("shape", points, tone="good", look="fan")
            for heading in navigator.first_headings
            for points in fans(spot(ship), heading, navigator.helm)
        ]
        return preview


def _touches(ship: Ship, course: Course, body: Body) -> bool:
    points, reach = (course.start, *(course.points or (course.start,))), ship.radius + body.radius
    return any(segment_distance(body.x, body.y, *a, *b) <= reach for a, b in pairwise(points))


def _warnings(state: State, ship: Ship, course: Course) -> list[Overlay]:
    threats: list[Body] = [
        flight
        for flight in state.flights.values()
        if _touches(ship, course, flight)
        and can_strike(flight)
        and stops_for_ship(state, flight, ship)
    ]
    threats += [enemy for enemy in state.side(1 - ship.seat) if _touches(ship, course, enemy)]
    overlays = [
        Overlay(
            "ring",
            (spot(body),),
            body.radius + 400,
            "warn",
            f"Meets {name_of(body)}" if isinstance(body, Flight) else "Contact",
        )
        for body in threats
    ]
    if not on_table(state.setup, course.end):
        overlays.append(
            Overlay("ring", (course.end,), ship.radius + 400, "bad", "Leaves the battle")
        )
    elif course.length + ship.travelled * (state.stage == "second move") < UNDER_WAY:
        overlays.append(Overlay("ring", (course.end,), ship.radius + 400, "warn", "An easy target"))
    elif first_blast(state, ship, course) < inf and not entered(
        state.setup.sky.clouds, ship.radius, course
    ):
        overlays.append(
            Overlay("ring", (course.end,), ship.radius + 400, "warn", "Slowed by blast markers")
        )
    return overlays


def foresee(state: State, courses: dict[str, Course]) -> Preview:
    """Some ships of one unit at their courses' ends, with the arcs of the first and their odds."""
    after, preview = state.clone(), Preview()
    for key, course in courses.items():
        ship = after.ship(key)
        warnings = _warnings(state, ship, course)
        preview.overlays += [w for w in warnings if not preview.ghosts or w.tone == "bad"]
        (ship.x, ship.y), ship.facing = course.end, course.heading
        path = (course.start, *course.points)
        preview.ghosts.append(
            Ghost(key, f"card:{ship.kind}", *course.end, ship.radius, ship.facing, path)
        )
    first = next(iter(courses))
    preview.label = courses[first].label()
    warn(preview, state, courses)
    if state.stage == "second move":  # its shooting is over
        return preview
    preview.overlays += weapon_arcs(after, after.ship(first))
    gunnery = Gunnery(after, [after.ship(key) for key in courses])
    return add_fire(preview, gunnery, gunnery.plan(), "From here, at")
