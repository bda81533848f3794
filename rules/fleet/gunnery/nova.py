"""The nova cannon (F-NOV)."""

from collections.abc import Iterator, Sequence
from math import acos, dist, pi

from rules.fleet import blasts
from rules.fleet.bracing import offer_brace
from rules.fleet.condition import is_silenced, shields_up, working
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.damage.hits import Blow, take_hits
from rules.fleet.deciding import wished_point
from rules.fleet.dice import total
from rules.fleet.gunnery.forecast import past_shields
from rules.fleet.gunnery.specials import short_of
from rules.fleet.gunnery.targets import halvings
from rules.fleet.lengths import CM, TOUCH, cm, cm_over, cm_under
from rules.fleet.phenomena.sky import heading_of
from rules.fleet.space import apart, arcs_at, bow, is_blocked, on_table, spot, turn_between
from rules.fleet.state import Body, Play, Ship, State, note
from rules.fleet.traits.holofields import foils
from rules.fleet.words import counted, does, named
from rules.geometry.shapes import Circle, Point, bearing, between, project
from rules.kernel import odds
from rules.kernel.beats import Cue
from rules.kernel.lazy import lazy
from rules.kernel.prompts import POINT, Draft, Odds, Overlay, Preview, Refusal
from rules.kernel.scene import Line

TEMPLATE, HOLE = 2500, 600  # F-GEN-6
ON_TARGET = 5  # two faces of the scatter die
_DIRECT = (0, *[1 / 6] * 6)


def is_ready(state: State, ship: Ship) -> bool:
    """F-NOV-4, F-CLW-3."""
    if "nova" in ship.done or not working(state, ship, "nova"):
        return False
    among_rocks = state.setup.sky.field_at(ship.x, ship.y, ship.radius)  # F-CEL-7
    return not among_rocks and not halvings(state, ship) and not is_silenced(state, ship)


def _scatter_dice(ship: Ship, point: Point) -> int:
    edge = dist(spot(ship), point) - TEMPLATE
    return 1 + (edge > 45 * CM) + (edge > 60 * CM)


def _under(body: Body, point: Point, radius: int) -> bool:
    return dist(spot(body), point) <= body.radius + radius + TOUCH


def _wall(state: State, ship: Ship, point: Point) -> Point | None:
    """F-NOV-5: where a shot that is aimed into a planet or an asteroid field meets its edge."""
    sky, origin = state.setup.sky, spot(ship)
    for feature in (*sky.fields, *sky.worlds):
        if feature.touches(*point) and not feature.touches(*origin):
            exposed = [s for s in state.afloat() if feature.well and feature.touches(s.x, s.y)]
            if not any(_under(other, point, TEMPLATE) for other in exposed):
                length = feature.entry(origin, heading_of(origin, point))
                return between(origin, point, min(1, length / dist(origin, point)))
    return None


def _hits(ship: Ship, point: Point) -> odds.Distribution:
    if _under(ship, point, HOLE):
        return _DIRECT
    return (0, 1) if _under(ship, point, TEMPLATE) else odds.NOTHING


def hit_odds(firer: Ship, ship: Ship, point: Point) -> odds.Distribution:
    """F-NOV-2, F-NOV-3, over every distance and direction of scatter."""
    throws = odds.total([_DIRECT] * _scatter_dice(firer, point))
    gap, cases = dist(spot(ship), point), [(1 / 3, _hits(ship, point))]
    for length, weight in enumerate(throws):
        direct, near = [_share_within(gap, length * CM, ship.radius + r) for r in (HOLE, TEMPLATE)]
        outcome = odds.mix([(direct, _DIRECT), (near - direct, (0, 1)), (1 - near, odds.NOTHING)])
        cases.append((weight * 2 / 3, outcome))
    return odds.mix(cases)


def _share_within(gap: float, length: int, reach: int) -> float:
    """How much of a circle lies within reach of a point that is `gap` from its centre."""
    if not gap or not length:
        return float(gap + length <= reach)
    cosine = (gap * gap + length * length - reach * reach) / (2 * gap * length)
    return acos(min(1, max(-1, cosine))) / pi


class Nova:
    """The tool that places the template."""

    def __init__(self, state: State, ship: Ship) -> None:
        weapon = working(state, ship, "nova")[0]
        self.state = state
        self.ship = ship
        self.least = weapon.least_range * CM + TEMPLATE
        self.most = weapon.range * CM + TEMPLATE

    def _aim_at(self, bodies: Sequence[Body], margin: int) -> Iterator[Point]:
        for body in bodies:
            point = self._nearest_legal(spot(body))
            reached = _under(body, point, TEMPLATE + margin) and self._problem(point) is None
            if reached and not _wall(self.state, self.ship, point):
                yield point

    @lazy
    def worthwhile(self) -> Point | None:
        """On the nearest enemy with no friend beside it, the capital ships first."""
        state, ship = self.state, self.ship
        enemies, friends = state.side(1 - ship.seat), state.side(ship.seat)
        enemies.sort(key=lambda enemy: (state.profile(enemy).hits == 1, apart(ship, enemy)))
        for point in self._aim_at(enemies, 0):
            if not any(_under(friend, point, TEMPLATE + 3 * CM) for friend in friends):
                return point
        return None

    @lazy
    def proposal(self) -> Point | None:
        """None if no shot could well come down on anything of the enemy's."""
        bodies: list[Body] = [*self.state.afloat(), *self.state.flights.values()]
        hostile = [body for body in bodies if body.seat != self.ship.seat]
        return self.worthwhile or next(self._aim_at(hostile, 6 * CM), None)

    def _nearest_legal(self, point: Point) -> Point:
        ship, origin = self.ship, spot(self.ship)
        length = dist(origin, point)
        if self.least <= length <= self.most and "front" in arcs_at(origin, ship.facing, point):
            return point
        swing = min(44.9, max(-44.9, turn_between(ship.facing, bearing(origin, point))))
        return project(origin, ship.facing + swing, min(self.most - 2, max(self.least + 2, length)))

    def _problem(self, point: Point) -> str | None:
        origin = spot(self.ship)
        length = dist(origin, point)
        if not on_table(self.state.setup, point):
            return "That point is off the table."
        if "front" not in arcs_at(origin, self.ship.facing, point):
            return "The template must be in the front arc."
        if not self.least <= length <= self.most:
            edge = (cm_under if length < self.least else cm_over)(length - TEMPLATE)
            limits = f"{cm(self.least - TEMPLATE)} to {cm(self.most - TEMPLATE)}"
            return f"The template's edge is {edge} away; the range is {limits}."
        aimed_at = [ship for ship in self.state.afloat() if _under(ship, point, 0)]
        wall = _wall(self.state, self.ship, point)
        if is_blocked(self.state, origin, short_of(origin, wall) if wall else point, *aimed_at):
            return "The line of fire is blocked."
        return None

    def solve(self, draft: Draft) -> Draft:
        wish = wished_point(self.state, draft, "F-NOV-1")
        point = self._nearest_legal(wish) if wish else self.proposal
        return Draft(draft.option, spots={POINT: point} if point else {})

    def check(self, draft: Draft) -> None:
        if draft.spots is None or list(draft.spots) != [POINT]:
            raise Refusal("F-NOV-1", f"Give one spot, named “{POINT}”.")
        if problem := self._problem(draft.spots[POINT]):
            line = Overlay("line", (spot(self.ship), draft.spots[POINT]), tone="bad")
            raise Refusal("F-NOV-1", problem, (line,))

    def show(self, draft: Draft) -> Preview:
        ship, origin, point = self.ship, spot(self.ship), (draft.spots or {}).get(POINT)
        if point is None:
            return Preview()
        left, right, dice = ship.facing - 45, ship.facing + 45, _scatter_dice(ship, point)
        field = (*bow(origin, left, right, self.most), *bow(origin, right, left, self.least))
        overlays = [
            Overlay("shape", field, look="arc"),
            Overlay("line", (origin, point)),
            Overlay("ring", (point,), 6 * dice * CM, "warn", f"scatters {dice}D6 cm"),
            Overlay("shape", Circle(point, TEMPLATE).outline(), tone="good"),
            Overlay("ring", (point,), HOLE, "good"),
        ]
        steps = (
            Line("On target", "1 in 3", "F-NOV-2"),
            Line("Under the hole", "D6 hits", "F-NOV-3"),
        )
        if _wall(self.state, ship, point):
            return Preview(
                label="On target, it leaves D6 blast markers at the edge", overlays=overlays
            )
        chances = []
        for victim in self.state.afloat():
            if _under(victim, point, TEMPLATE):
                count = hit_odds(ship, victim, point)
                detail = f"Otherwise it scatters {dice}D6 cm"
                title = f"Nova cannon at {victim.name}"
                chances.append(Odds(title, detail, "hits", odds.mean(count), count, steps))
        return Preview(
            label=cm_over(dist(origin, point) - TEMPLATE), overlays=overlays, odds=chances
        )


def fire_nova(table: Play, ship: Ship, aimed: Point) -> None:
    state, point, dice = table.state, aimed, _scatter_dice(ship, aimed)
    note([ship], "nova")
    cue = Cue("shot", lines=((spot(ship), aimed),), look="nova")
    table.tell(f"{named(ship)} fires its nova cannon.", "F-NOV-1", ship.seat, cue)
    for victim in state.afloat():
        if _under(victim, aimed, TEMPLATE + 6 * dice * CM):
            landing = past_shields(hit_odds(ship, victim, aimed), shields_up(state, victim))
            offer_brace(table, victim, ship.unit, "A nova shell", odds.mean(landing))
    if (
        table.roll("scatter", 1, 6, ON_TARGET, "on target on 5+", "F-NOV-2", favours=ship.seat)[0]
        < ON_TARGET
    ):
        (angle,) = table.roll("scatter direction", 1, 360, text="degrees", rule="F-NOV-2")
        length = total(table, "scatter distance", dice, "distance", "F-NOV-2") * CM
        point = project(aimed, angle, length)
        arrow = Cue("scatter", lines=((aimed, point),))
        table.tell(f"The shell scatters {cm(length)}.", "F-NOV-2", ship.seat, arrow)
    elif wall := _wall(state, ship, aimed):
        count = total(table, "nova", 1, "blast markers", "F-NOV-5")
        blasts.scatter_round(state, wall, count)
        text = f"The shell bursts short, and leaves {counted(count, 'blast marker')}."
        table.tell(text, "F-NOV-5", ship.seat)
        return
    ships = [victim for victim in state.afloat() if _under(victim, point, TEMPLATE)]
    flights = [flight for flight in state.flights.values() if _under(flight, point, TEMPLATE)]
    for flight in flights:
        del state.flights[flight.id]
    if not ships and not flights and on_table(state.setup, point):
        blasts.place(state, point)
    text = "".join([f" {does(flight, 'are', 'is')} swept away." for flight in flights])
    where = "" if ships or flights else " in empty space"
    burst = Cue("blast", shapes=(Circle(point, TEMPLATE).outline(),), look="nova")
    table.tell(f"The shell bursts{where}.{text}", "F-NOV-3", ship.seat, burst)
    for victim in ships:
        if foils(table, victim, "the shell", spot(ship)):
            continue
        hits = 1
        if _under(victim, point, HOLE):
            (hits,) = table.roll("nova", 1, 6, text="hits", rule="F-NOV-3", favours=ship.seat)
        table.tell(f"It scores {counted(hits, 'hit')} on {named(victim)}.", "F-NOV-3", ship.seat)
        take_hits(table, victim, hits, Blow(spot(ship), veiled=False))
    aftermath(table)
