"""Entering a warp rift, and coming out of it (F-CEL-8)."""

from functools import cached_property, partial
from math import dist

from rules.fleet.condition import grappled
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.damage.hull import depart
from rules.fleet.deciding import decide, wished_point
from rules.fleet.dice import total
from rules.fleet.leadership import passes
from rules.fleet.lengths import CM, cm, cm_over
from rules.fleet.ordnance.encounters import patrols, stops_for_ship
from rules.fleet.ordnance.strikes import attack
from rules.fleet.phenomena.perils import navigation_target
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import bow, nearest, on_table, onto_table, spot, touching
from rules.fleet.state import Play, Ship, State
from rules.fleet.traits.jaws import bite_one
from rules.fleet.traits.spores import raises_spores, spore_impact
from rules.fleet.words import named
from rules.geometry.shapes import Point, bearing, between, project
from rules.kernel.prompts import Draft, Ghost, Option, Overlay, Placing, Preview, Refusal
from rules.kernel.questions import Choice, Question

_STAND_OFF = 20 * CM


class Jump:
    """The tool that places a ship within `reach` of a rift."""

    def __init__(self, state: State, ship: Ship, rift: Feature, reach: int) -> None:
        self.state = state
        self.ship = ship
        self.rift = rift
        self.reach = reach
        enemies = state.side(1 - ship.seat)
        self.quarry = spot(nearest(enemies, rift) if enemies else rift)

    def _problem(self, point: Point) -> str | None:
        if not on_table(self.state.setup, point):
            return "That point is off the table."
        if (gap := self.rift.gap(*point)) > self.reach:
            return f"That is {cm_over(gap)} from the rift; the most is {cm(self.reach)}."
        if any(each.touches(*point, self.ship.radius) for each in self.state.setup.sky.hazards):
            return "It must come out clear of rifts and asteroids."
        return None

    def _within_reach(self, point: Point) -> Point:
        edge = self.rift.nearest_point(point)
        share = min(1, (self.reach - 2) / (dist(edge, point) or 1))
        return onto_table(self.state.setup, between(edge, point, share))

    @cached_property
    def proposal(self) -> Point:
        """A short way from the nearest enemy, if the jump reaches that far."""
        wishes = [
            project(centre, angle, length)
            for centre, length in ((self.quarry, _STAND_OFF), (spot(self.rift), 2 * _STAND_OFF))
            for angle in range(0, 360, 15)
        ]
        legal = [point for point in map(self._within_reach, wishes) if not self._problem(point)]
        return min(legal, key=lambda point: abs(dist(point, self.quarry) - _STAND_OFF) // CM)

    def heading(self, draft: Draft, point: Point) -> int:
        return (draft.facings or {}).get(self.ship.id, bearing(point, self.quarry))

    def solve(self, draft: Draft) -> Draft:
        key, wish = self.ship.id, wished_point(self.state, draft, "F-CEL-8")
        point = self._within_reach(wish) if wish else (draft.spots or {}).get(key, self.proposal)
        face = draft.face or (draft.line and draft.line[1])
        heading = bearing(point, face) if face else self.heading(draft, point)
        return Draft(draft.option, spots={key: point}, facings={key: heading})

    def check(self, draft: Draft) -> None:
        if draft.spots is None or list(draft.spots) != [self.ship.id]:
            raise Refusal("F-CEL-8", f"Give one spot, for “{self.ship.id}”.")
        if problem := self._problem(draft.spots[self.ship.id]):
            raise Refusal("F-CEL-8", problem)

    def show(self, draft: Draft) -> Preview:
        ship, rift, rim = self.ship, self.rift, list[Point]()
        for quarter, (across, down) in enumerate(((1, 1), (-1, 1), (-1, -1), (1, -1))):
            corner = (rift.x + across * rift.half_width, rift.y + down * rift.half_height)
            rim += bow(corner, 90 * quarter, 90 * quarter + 90, self.reach)
        field = tuple([onto_table(self.state.setup, point) for point in rim])
        preview = Preview(overlays=[Overlay("shape", field, tone="good", look="fan")])
        if point := (draft.spots or {}).get(ship.id):
            card, heading = f"card:{ship.kind}", self.heading(draft, point)
            preview.ghosts.append(Ghost(ship.id, card, *point, ship.radius, heading))
        return preview


def enter_rift(table: Play, ship: Ship, rift: Feature) -> None:
    state, seat = table.state, ship.seat
    for patrol in patrols(state, ship):
        del state.flights[patrol.id]
    if not passes(table, [ship], navigation_target(state, ship), "the warp rift", "F-CEL-8", 3):
        (die,) = table.roll("rift", 1, 6, 2, "lost for ever on 1", "F-CEL-8", favours=seat)
        text = f"{named(ship)} is swallowed by the rift, and is "
        if die == 1:
            ship.damage = state.profile(ship).hits
            depart(table, [ship], "destroyed", f"{text}never seen again.", "F-CEL-8")
        else:
            depart(table, [ship], "disengaged", f"{text}out of the battle.", "F-CEL-8")
        return
    for each in (*grappled(state, ship), ship):
        each.holding = "" if each is ship or each.holding == ship.id else each.holding
    jump = Jump(state, ship, rift, total(table, "jump", 2, "× 10 cm", "F-CEL-8", seat) * 10 * CM)
    table.tell(f"{named(ship)} rides the rift, for up to {cm(jump.reach)}.", "F-CEL-8", seat)
    option = Option("jump", "Come out here", input=Placing((ship.id,)))
    title, hint = f"Bring {ship.name} out of the rift", "Place it, on any heading."
    question = partial(
        Question, title, "to leave a rift", [Choice(option, jump)], (), hint, "F-CEL-8"
    )
    draft = decide(table, seat, "jump", question).draft
    ship.x, ship.y = (draft.spots or {})[ship.id]
    ship.facing = jump.heading(draft, spot(ship))
    table.tell(f"{named(ship)} comes out of the warp.", "F-CEL-8", seat)
    _arrive(table, ship)


def _arrive(table: Play, ship: Ship) -> None:
    """It has moved into contact with whatever its base now touches (F-SPO-6, F-TEN-1, F-MOV-8)."""
    state = table.state
    for other in state.side(1 - ship.seat):
        if ship.active and touching(ship, other) and raises_spores(state, ship, other):
            spore_impact(table, ship, other)
            aftermath(table)
    bite_one(table, ship)
    aftermath(table)
    for key in list(state.flights):
        flight = state.flights.get(key)
        if flight and touching(ship, flight) and stops_for_ship(state, flight, ship):
            attack(table, key, ship, blasted=False, massing=False)
