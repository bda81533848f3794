"""Plays a tiny fleet battle, measured in centimetres. Dice are scripted as the harness says.

Seat 0 has the ships a1, a2 and so on, which face east; seat 1 has b1, b2, which face west. South
is to starboard of a ship that faces east. A list of ships is a squadron. A unit is named after
its first ship, in capitals: A1. Flights are f1, f2, and blast markers m1, m2.

Play runs on to the next question, but waits between stages. Nobody braces unless `braces=True`.
"""

from functools import cache
from math import cos, radians, sin
from typing import NamedTuple

from msgspec import structs

from rules.fleet import forces, profiles
from rules.fleet.beginning import new_state
from rules.fleet.phenomena.sky import Sky
from rules.fleet.state import Blast, Blasts, Flight
from rules.fleet.system import RULESET
from rules.kernel import run
from rules.kernel.prompts import POINT, Draft, Probe
from tests.rules.harness import Harness, pausing

CM = 1000
EAST, SOUTH, WEST, NORTH = 0, 90, 180, 270

# What a player does who wants nothing to happen.
_IDLE = ("ahead", "hold", "done", "stay", "no")


class Stand(NamedTuple):
    profile: profiles.Ship
    at: tuple[float, float]
    marks: dict


def exact(x, y):
    return round(x * CM), round(y * CM)


def polar(origin, bearing, length):
    return origin[0] + length * cos(radians(bearing)), origin[1] + length * sin(radians(bearing))


profile = cache(forces.ship)


def ship(kind, x=50, y=60, facing=None, **marks):
    """`kind` is a class's name or a profile. `marks` are fields of its state, such as `damage`."""
    kind = profile(kind) if isinstance(kind, str) else kind
    return Stand(kind, (x, y), marks if facing is None else marks | {"facing": facing})


def hulk(kind, *where, fate="hulk", **marks):
    stand = ship(kind, *where, fate=fate, **marks)
    return stand._replace(marks=stand.marks | {"damage": stand.profile.hits})


def craft(kind, carrier="Despoiler", *options):
    """Ordnance of a kind, as a class of ship launches it."""
    weapons = profile(carrier, *options).weapons
    return next(each for weapon in weapons for each in weapon.launches if each.kind == kind)


def wave(seat, x, y, *markers, **fields):
    """Each marker is a kind, such as "bomber", or a `craft`."""
    markers = tuple(craft(each) if isinstance(each, str) else each for each in markers)
    return Flight("", seat, markers, 0, *exact(x, y), **fields)


def salvo(seat, x, y, facing, strength=6, kind="torpedo", **fields):
    marker = craft(kind, "Desolator") if isinstance(kind, str) else kind
    return Flight("", seat, (marker,), strength, *exact(x, y), facing, **fields)


def sky(*features, sunward=WEST, **fields):
    return Sky(sunward=sunward, features=features, **fields)


def _fleet(units, letter):
    made, count = [], 0
    for stands in units:
        names = tuple(f"{letter}{count + n}" for n in range(1, len(stands) + 1))
        kinds = tuple(stand.profile for stand in stands)
        made.append(profiles.Unit(name=names[0].upper(), ships=kinds, names=names))
        count += len(stands)
    return letter, profiles.Fleet(list="", cost=0, attack_rating=2, units=tuple(made))


def arrange(
    ours, theirs, stage, flights=(), blasts=(), scenario=None, rounds=10, sky=None, **fields
):
    """A stage of turn 1, which is seat 0's. Ld is 8 wherever it would have been rolled."""
    sides = [[u if isinstance(u, list) else [u] for u in side] for side in (ours, theirs)]
    fleets = [_fleet(sides[0], "a"), _fleet(sides[1], "b")]
    state = new_state(scenario or "fleet-engagement", rounds, fleets, sky or Sky())
    stands = [stand for side in sides for unit in side for stand in unit]
    for made, stand in zip(state.ships, stands, strict=True):
        made.id, made.unit = made.name, made.unit_name
        if stage != "opening":
            made.fate, made.facing, (made.x, made.y) = "active", 180 * made.seat, exact(*stand.at)
            made.leadership = made.leadership or 8 * (not stand.profile.traits.instinctive)
        for key, value in stand.marks.items():
            setattr(made, key, value)
    state.flights = {f"f{n}": structs.replace(f, id=f"f{n}") for n, f in enumerate(flights, 1)}
    state.blasts = Blasts(tuple(Blast(f"m{n}", *exact(*at)) for n, at in enumerate(blasts, 1)))
    kinds = dict.fromkeys([*state.setup.craft, *[each for f in flights for each in f.craft]])
    state.setup = structs.replace(state.setup, craft=tuple(kinds))
    turn = int(stage not in ("opening", "deployment", "start"))
    state = structs.replace(state, **{"stage": stage, "turn": turn, "serial": 100} | fields)
    assert RULESET.faults(state) == []
    return state


class Game(Harness):
    """It waits at the start of a stage, until `go`. Other keywords are fields of the state."""

    def __init__(self, ours, theirs, stage="movement", *, braces=False, **terms):
        super().__init__(pausing(RULESET), arrange(ours, theirs, stage, **terms))
        self.braces = braces

    def do(self, value=None, **dice):
        """Answer, and play on to the next question or to the end of the stage."""
        stage = self.state.stage
        self._begin(dice)
        self._answer(self.prompt.default if value is None else value)
        while self._is_passing() and self.state.stage == stage:
            self._answer("on" if self.asked == "pause" else "no")
        return self._end()

    def go(self, **dice):
        """Begin the stage that is waiting."""
        return self.next(**dice)

    def until(self, stage, **dice):
        """Idle on to the next start of a stage: ships creep ahead, and nobody fires."""
        self._begin(dice)
        left = False
        while not (left and self.state.stage == stage):
            left = left or self.state.stage != stage
            self._answer(next((key for key in _IDLE if key in self.open), self.prompt.default))
        return self._end()

    def course(self, *legs, option="move"):
        """An exact draft: a run, then by turns a turn (degrees to starboard) and a run."""
        (key,) = self.options[option].input.pieces
        at, heading, path = self.where(key), self.ship(key).facing, []
        for index, amount in enumerate(legs):
            if index % 2:
                heading = (heading + amount) % 360
            elif amount:
                at = polar(at, heading, amount)
                path.append(exact(*at))
        return Draft(option, paths={key: tuple(path)}, facings={key: heading})

    def sail(self, *legs, option="move", **dice):
        return self.do(self.course(*legs, option=option), **dice)

    def judge(self, *legs):
        """The verdict on a course."""
        return self.verdict(self.course(*legs))

    def ruler(self, start, end):
        ends = [end if isinstance(end, str) else exact(*end) for end in (start, end)]
        return run.measure(self.position, Probe(*ends)).label

    def ship(self, key):
        return self.state.ship(key)

    def where(self, key):
        body = self.state.flights.get(key) or self.ship(key)
        return body.x / CM, body.y / CM

    def damage(self, *keys):
        """Of one ship, or a list for several."""
        found = [self.ship(key).damage for key in keys]
        return found if len(keys) > 1 else found[0]

    def shields(self, key):
        """The shields or spore clouds that players see standing."""
        return self.position.scene(None)[key].ring_up

    @property
    def flights(self):
        return self.state.flights

    @property
    def blasts(self):
        return [(marker.x / CM, marker.y / CM) for marker in self.state.blasts.markers]

    def _is_passing(self):
        return self.asked == "pause" or (self.asked == "brace" and not self.braces)


def moving(ours, theirs=None, **terms):
    """At the first prompt of the Movement phase. By default the enemy is one cruiser, far off."""
    return Game(ours, theirs or [ship("Murder", 170, 10)], "movement", **terms).go()


def shooting(ours, theirs, **terms):
    """At the first prompt of the Shooting phase, if anything bears."""
    return Game(ours, theirs, "shooting", **terms).go()


def point(option, x, y):
    return Draft(option, spots={POINT: exact(x, y)})
