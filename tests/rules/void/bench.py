"""Plays a tiny position through the kernel, with scripted dice.

Seat 0 has the units a1, a2 and so on, which face east; seat 1 has b1, b2, which face west. The
models of a1 are a1.1, a1.2. Play waits between episodes, so nothing happens that a test did not
ask for.
"""

from math import dist

from msgspec import structs

from rules.kernel import run
from rules.kernel.prompts import POINT, Draft, Probe
from rules.void.beginning import new_state
from rules.void.profiles import Muster
from rules.void.state import Model
from rules.void.system import VOID
from rules.void.terrain import Layout
from tests.rules.harness import OK, Harness, pausing
from tests.rules.void.stock import INCH, Stand, exact, unit

__all__ = ["OK", "Game", "aim", "arrange", "duel", "paths", "point", "spots"]


def arrange(ours, theirs, terrain=(), scenario="annihilation", **fields):
    """The state of turn 1, with seat 0 to activate and its edge to the south."""
    forces = [("", [Muster(s.kinds[0].name, tuple(s.kinds)) for s in f]) for f in (ours, theirs)]
    state = new_state(scenario, 500, Layout("Bench", *exact(72, 48), tuple(terrain)), forces)
    for made, stand in zip(state.units, [*ours, *theirs], strict=True):
        marks = {"facing": 180 * made.seat} | stand.marks
        personal = {key: marks.pop(key) for key in Model.__struct_fields__ if key in marks}
        for index, spot in enumerate(stand.spots):
            own = {key: v[index] if isinstance(v, list) else v for key, v in personal.items()}
            x, y = exact(*spot)
            made.models += (structs.replace(made.reserve[index], x=x, y=y, **own),)
        made.reserve = () if stand.spots else made.reserve
        for key, value in marks.items():
            setattr(made, key, value)
    assert VOID.ruleset.faults(state) == []
    return structs.replace(state, **{"stage": "activations", "turn": 1, "south_seat": 0} | fields)


class Game(Harness):
    def __init__(self, ours, theirs, *, pauses=True, **terms):
        super().__init__(
            pausing(VOID.ruleset) if pauses else VOID.ruleset, arrange(ours, theirs, **terms)
        )

    def activate(self, option="a1", **dice):
        assert self.asked == "pause"
        self._begin(dice)
        self._answer("on")
        if self.asked == "activate":
            self._answer(option if option in self.options else f"unit:{option}")
        elif option != "hive":
            assert self.state.active == option or self.unit(option).activated
        return self._end()

    def new_turn(self, **dice):
        """Once every unit has acted: on to the next turn, with seat 0 going first."""
        return self.next().next(initiative=[9, 1], **dice).do("first")

    def ruler(self, start, end):
        ends = [end if isinstance(end, str) else exact(*end) for end in (start, end)]
        return run.measure(self.position, Probe(*ends)).label

    def shift(self, option, east, south=0):
        """A draft that moves every piece of an option alike."""
        spots = {key: self.where(key) for key in self.options[option].input.pieces}
        return paths(option, {key: [(x + east, y + south)] for key, (x, y) in spots.items()})

    def unit(self, key):
        return self.state.unit(key)

    def alive(self, key):
        return [model.id for model in self.unit(key).models]

    def model(self, key):
        return self.state.locate(key)[1]

    def where(self, key):
        return self.model(key).x / INCH, self.model(key).y / INCH

    def gap(self, one, other):
        radii = self.model(one).radius + self.model(other).radius
        return dist(self.where(one), self.where(other)) - radii / INCH


def duel(ours, theirs, gap, *, friends=(), foes=(), **terms):
    """a1, and b1 `gap` to the east of it. Each is a unit, or the profile of a lone model."""
    ours, theirs = [side if isinstance(side, Stand) else unit(side) for side in (ours, theirs)]
    return Game([ours, *friends], [theirs.east_of(ours, gap), *foes], **terms)


def paths(option, routes, **details):
    routes = {key: tuple(exact(*spot) for spot in route) for key, route in routes.items()}
    return Draft(option, paths=routes, **details)


def spots(option, places):
    return Draft(option, spots={key: exact(*spot) for key, spot in places.items()})


def point(option, x, y):
    return spots(option, {POINT: (x, y)})


def aim(angle, option="fire"):
    return Draft(option, angle=angle)
