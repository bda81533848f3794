"""Sailing a course, and all that happens on the way (F-MOV-7, F-MOV-8, F-BM-5 to F-BM-7)."""

from collections.abc import Callable
from functools import partial

from rules.fleet import blasts
from rules.fleet.bracing import offer_brace
from rules.fleet.condition import grappled, shield_rating, speed
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.damage.hits import UNVEILED, take_hits
from rules.fleet.damage.hull import depart
from rules.fleet.lengths import CM, LARGE_BASE, TOUCH, cm
from rules.fleet.movement.course import Course, Leg
from rules.fleet.movement.helm import BLAST_DRAG, Helm, in_tow, is_pinned
from rules.fleet.movement.ramming import ram
from rules.fleet.ordnance.dogfights import brave_asteroids, brave_blasts
from rules.fleet.ordnance.encounters import can_strike, patrols, stops_for_ship
from rules.fleet.ordnance.patrols import carry
from rules.fleet.ordnance.strikes import attack
from rules.fleet.phenomena.charts import name_of
from rules.fleet.phenomena.hazards import cross_field, is_piloted, skim_cloud
from rules.fleet.phenomena.perils import is_within
from rules.fleet.phenomena.rifts import enter_rift
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import (
    HEADINGS,
    astride,
    onto_table,
    reaches,
    spot,
    to_edge,
    touching,
    turn_between,
)
from rules.fleet.state import Fate, Play, Ship
from rules.fleet.traits.jaws import bite_one, can_bite
from rules.fleet.traits.spores import raises_spores, spore_impact
from rules.fleet.wake import Wake
from rules.fleet.words import listed, named
from rules.geometry.shapes import Point, project

Event = tuple[float, Callable[[], None]]  # how far ahead it lies


class Voyage:
    """One move of a ship or a hulk."""

    def __init__(self, table: Play, ship: Ship, course: Course, helm: Helm, wake: Wake) -> None:
        self.table = table
        self.state = state = table.state
        self.ship = ship
        self.course = course
        helm = helm.on(course.track) if helm.shortfalls else helm
        self.most = helm.most
        self.slowed = helm.slowed
        self.phenomena = self._phenomena() if state.setup.sky.features else []
        self.jumped = False
        self.speed = speed(state, ship)
        self.steers = "steering" not in ship.criticals
        self.biting = False
        self.wake = wake
        self.fate = ship.fate
        self.limit: float = course.length
        self.sailed = 0.0
        self.told = 0.0
        self.trail = [spot(ship)]
        self.blasted = not ship.active
        self.met: list[str] = []  # the flights met in this move
        self.passed: list[str] = []  # the ships met on this leg
        # F-SPO-8: spores strike once for each ship that it comes into contact with.
        self.dusted = [other.id for other in state.side(1 - ship.seat) if touching(ship, other)]

    def _phenomena(self) -> list[Feature]:
        """Those that it may yet meet. Clouds are blast markers to a ship that cannot skim them."""
        ship, sky, length = self.ship, self.state.setup.sky, self.course.length
        if ship.active:
            features = [f for f in sky.hazards if not is_within(f, ship.x, ship.y, ship.radius)]
            features += sky.clouds if self.state.traits(ship).skims and length else []
        else:
            features = list(sky.solids)
        return [each for each in features if each.touches(ship.x, ship.y, ship.radius + length)]

    @property
    def _under_way(self) -> bool:
        return self.ship.fate == self.fate and not self.jumped

    def sail(self) -> None:
        ship, before = self.ship, 0
        for leg in self.course.legs:
            if not self._under_way or self.limit < before:
                break
            if "frame" in ship.criticals and abs(turn_between(ship.facing, leg.heading)) > 45:
                self._strain()
            self.passed = []
            if self.steers and "steering" in ship.criticals:  # jammed on the way
                end = project(spot(ship), ship.facing, leg.length)
                self._sail_leg(Leg(ship.facing, leg.length, end), before)
            else:
                ship.facing = leg.heading
                self._sail_leg(leg, before)
            before += leg.length
        ship.travelled = round(self.sailed) + ship.travelled * ("sails again" in ship.done)
        carry(self.state, ship, self.sailed)
        if not self._under_way:
            return
        if self.told or self.limit < self.course.length or ship.facing != self.course.heading:
            self._log(
                f"runs on {cm(self.sailed - self.told)}" if self.sailed > self.told + CM else ""
            )
        else:
            self._log(listed(self.course.told()) if ship.active else f"drifts {cm(self.sailed)}")

    def _log(self, deed: str) -> None:
        text = f"{named(self.ship)} {deed}." if deed else ""
        rule = "F-MOV-1" if self.ship.active else "F-HLK-1"
        self.wake.add({self.ship.id: tuple(self.trail)}, text, rule)
        self.trail, self.told = [spot(self.ship)], self.sailed

    def _pause(self) -> None:
        """Tell the move so far, before whatever interrupts it."""
        if self.sailed > self.told:
            carry(self.state, self.ship)
            deeds = self.course.cut(round(self.sailed)).told()
            first = listed(deeds) if self.ship.active else f"drifts {cm(self.sailed)}"
            self._log("" if self.told or self.sailed < CM else first)
        self.wake.tell()

    def _sail_leg(self, leg: Leg, before: int) -> None:
        origin = spot(self.ship)
        while self._under_way:
            left = max(0, min(before + leg.length, self.limit) - self.sailed)
            distance, happen = min(self._events(left), key=lambda e: e[0], default=(left, None))
            self.sailed += min(left, distance)
            gone = self.sailed - before
            whole = gone > leg.length - 0.5
            self._move_to(leg.end if whole else project(origin, leg.heading, gone))
            if happen is None:
                return
            happen()
            self._reckon_damage()

    def _reckon_damage(self) -> None:
        """F-MOV-5: speed that is lost on the way comes off this move."""
        if self.ship.active and (lost := self.speed - speed(self.state, self.ship)):
            self.speed -= lost
            self._slow_by(lost // 2 if self.ship.order == "retros" else lost)

    def _slow_by(self, length: int) -> None:
        self.most, self.slowed = self.most - length, self.slowed - length
        self._stop_at(self.slowed if self.blasted else self.most)

    def _stop_at(self, length: float) -> None:
        if self.limit > length + TOUCH:
            self.limit = max(self.sailed, length)

    def _move_to(self, point: Point) -> None:
        state, ship = self.state, self.ship
        x, y = onto_table(state.setup, point)
        for towed in in_tow(state, ship):  # F-CLW-4
            towed.x, towed.y = onto_table(state.setup, (towed.x + x - ship.x, towed.y + y - ship.y))
            carry(state, towed)
        self.trail += [(x, y)] * ((x, y) != spot(ship))
        ship.x, ship.y = x, y

    def _events(self, left: float) -> list[Event]:
        state, ship = self.state, self.ship
        start, heading = spot(ship), HEADINGS[ship.facing]
        events: list[Event] = []
        enemies = state.side(1 - ship.seat) if ship.active else ()
        for other in astride(start, heading, enemies, ship.radius + LARGE_BASE):
            if other.id not in self.passed:
                distance = reaches(start, heading, other, ship.radius + other.radius)
                if distance <= left + TOUCH:
                    events.append((distance, partial(self._meet_ship, other)))
        if self.biting:  # after every spore impact on this spot
            events.append((0, self._bite))
        if not self.blasted and self.limit:
            distance = blasts.first_met(state, ship, start, heading)
            if distance <= left + TOUCH:
                events.append((distance, self._meet_blast))
        for feature in self.phenomena:
            distance = feature.entry(start, heading, ship.radius)
            if distance <= left + TOUCH:
                events.append((distance, partial(self._meet_phenomenon, feature)))
        for flight in state.flights.values():
            distance = reaches(start, heading, flight, ship.radius + flight.radius)
            fresh = distance <= left + TOUCH and flight.id not in self.met
            if fresh and stops_for_ship(state, flight, ship):
                events.append((distance, partial(self._meet_flight, flight.id)))
        if (distance := to_edge(state.setup, start, heading)) < left - 1:
            events.append((distance, self._leave))
        return events

    def _meet_ship(self, other: Ship) -> None:
        table, state, ship = self.table, self.state, self.ship
        self.passed.append(other.id)
        if other.id not in self.dusted and raises_spores(state, ship, other):
            self.dusted.append(other.id)
            self._pause()
            spore_impact(table, ship, other)
            aftermath(table)
        if ship.ramming == other.id and ship.active and other.active:
            self._pause()
            ram(table, ship, other)
        self.biting |= can_bite(state, ship, other)

    def _bite(self) -> None:
        state, ship, self.biting = self.state, self.ship, False
        self._pause()
        bite_one(self.table, ship)
        aftermath(self.table)
        if grappled(state, ship):  # F-CLW-3
            self._stop_at(0 if is_pinned(state, ship) else speed(state, ship) / 2)

    def _strain(self) -> None:
        """F-ELD-9."""
        table, ship = self.table, self.ship
        self._pause()
        (die,) = table.roll("strain", 1, 6, 2, "damage on 1", "F-ELD-9", favours=ship.seat)
        fate = "cracks in" if die == 1 else "stands"
        table.tell(f"The frame of {named(ship)} {fate} the turn.", "F-ELD-9", ship.seat)
        take_hits(table, ship, int(die == 1), UNVEILED)
        aftermath(table)
        self._reckon_damage()

    def _meet_phenomenon(self, feature: Feature) -> None:
        table, state, ship = self.table, self.state, self.ship
        self.phenomena.remove(feature)
        piloted = is_piloted(state, ship, feature) and not patrols(state, ship)
        if ship.active and (piloted or (feature.kind == "cloud" and self.blasted)):
            return
        self._pause()
        if not ship.active:
            text = f"{named(ship)} is lost to the {name_of(feature).lower()}."
            depart(table, [ship], "destroyed", text, "F-HLK-5")
        elif feature.kind == "rift":
            self.jumped = True
            enter_rift(table, ship, feature)
        elif feature.kind == "asteroids":
            for patrol in patrols(state, ship):
                brave_asteroids(table, patrol)
            if not cross_field(table, ship, feature):
                self._slow_by(BLAST_DRAG)
            aftermath(table)
        elif not skim_cloud(table, ship, feature):
            self._meet_blast()

    def _meet_blast(self) -> None:
        table, state, ship = self.table, self.state, self.ship
        self.blasted = True
        self._stop_at(self.slowed)
        for patrol in patrols(state, ship):
            self._pause()
            brave_blasts(table, state.flights[patrol.id])
        if shield_rating(state, ship):
            return
        self._pause()
        offer_brace(table, ship, f"blasts:{ship.id}", "Blast markers, with no shields", 1 / 6)
        (die,) = table.roll("blast", 1, 6, 6, "damage on 6", "F-BM-7", favours=1 - ship.seat)
        fate = "is struck by debris in" if die == 6 else "comes unshielded through"
        table.tell(f"{named(ship)} {fate} the blast markers.", "F-BM-7", ship.seat)
        take_hits(table, ship, int(die == 6), UNVEILED)
        aftermath(table)

    def _meet_flight(self, flight_id: str) -> None:
        self.met.append(flight_id)
        if can_strike(self.state.flights[flight_id]) or patrols(self.state, self.ship):
            self._pause()
            attack(self.table, flight_id, self.ship, blasted=False, massing=False)

    def _leave(self) -> None:
        ship = self.ship
        self._pause()
        text, rule = ("leaves the battle", "F-MOV-7") if ship.active else ("is lost", "F-HLK-5")
        fate: Fate = "disengaged" if ship.active else "destroyed"
        depart(self.table, [ship], fate, f"{named(ship)} {text} over the table's edge.", rule)
