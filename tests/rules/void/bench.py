"""Plays a tiny position through the kernel, with scripted dice.

Seat 0 has the units a1, a2 and so on, which face east; seat 1 has b1, b2, which face west. The
models of a1 are a1.1, a1.2. Play waits between episodes, so nothing happens that a test did not
ask for.

Dice are keywords named for their purpose. `hit=[6, 5]` is exactly those dice, `hit=6` is one or
more sixes, and `rest=1` serves every other purpose. An unscripted or unused die fails the test.
"""

import re
from dataclasses import replace
from math import dist

from msgspec import structs

from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import POINT, Draft, Option, Probe, Refusal
from rules.kernel.questions import Choice, Question
from rules.void.beginning import new_state
from rules.void.profiles import Muster
from rules.void.state import Model
from rules.void.system import VOID
from rules.void.terrain import Layout
from tests.rules.void.stock import INCH, Stand, exact, unit

OK = "legal"

_ANY_DICE = committed_dice("bench", "")
_PAUSE = Question("Paused", "", [Choice(Option(name, name)) for name in ("on", "wait")])


def _play_when_told(table):
    table.ask(0, "pause", lambda: _PAUSE)
    VOID.ruleset.play(table)


def _purpose(label):
    return re.sub(r"\W", "_", label.split("/")[1])


class Script:
    """Remembers each throw by its label, since an episode is run again at every answer."""

    def __init__(self):
        self.thrown = {}
        self.load({})

    def load(self, dice):
        self.dice = {key: list(d) if isinstance(d, list) else d for key, d in dice.items()}
        self.used = {"rest"}

    def __call__(self, label, sides, count):
        if label not in self.thrown:
            self.thrown[label] = tuple(self._next(_purpose(label)) for _ in range(count))
        return self.thrown[label]

    def _next(self, purpose):
        self.used.add(purpose)
        script = self.dice.get(purpose, self.dice.get("rest"))
        assert script, f"an unscripted {purpose} die was rolled"
        return script.pop(0) if isinstance(script, list) else script

    def unused(self):
        lists = {key: left for key, left in self.dice.items() if isinstance(left, list)}
        return [key for key in self.dice if lists.get(key, key not in self.used)]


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


class Game:
    def __init__(self, ours, theirs, *, pauses=True, **terms):
        self.script = Script()
        self.ruleset = replace(VOID.ruleset, play=_play_when_told) if pauses else VOID.ruleset
        self.step = run.start(self.ruleset, arrange(ours, theirs, **terms), self.script)
        self.beats = []  # of the last thing done

    def do(self, value=None, **dice):
        """Answer with an option's id, several ids or a draft; by default, with the default."""
        self._begin(dice)
        self._answer(self.prompt.default if value is None else value)
        return self._end()

    def next(self, **dice):
        """Begin the next episode."""
        assert self.asked == "pause"
        return self.do("on", **dice)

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

    def verdict(self, value):
        """`OK`, or the rule that refuses an answer. The preview must agree. Nothing is played."""
        value, thrown = _as_answer(value), self.script.thrown
        scratch = replace(self.position, dice=lambda *d: thrown.get(d[0]) or _ANY_DICE(*d))
        foreseen = [problem.rule for problem in self.preview(value).problems]
        rules = []
        try:
            run.answer(scratch, self.seat, value)
        except Refusal as refusal:
            rules.append(refusal.rule)
        assert foreseen == rules
        return rules[0] if rules else OK

    def preview(self, value):
        return run.preview(self.position, self.seat, _as_answer(value))

    def ruler(self, start, end):
        ends = [end if isinstance(end, str) else exact(*end) for end in (start, end)]
        return run.measure(self.position, Probe(*ends)).label

    def shift(self, option, east, south=0):
        """A draft that moves every piece of an option alike."""
        spots = {key: self.where(key) for key in self.options[option].input.pieces}
        return paths(option, {key: [(x + east, y + south)] for key, (x, y) in spots.items()})

    @property
    def position(self):
        return self.step.position

    @property
    def state(self):
        return self.position.state

    @property
    def prompt(self):
        return self.position.prompt

    @property
    def seat(self):
        return self.position.waiting.seat

    @property
    def asked(self):
        """What is being asked: "pause" between episodes, and nothing once the game is over."""
        return self.position.key

    @property
    def options(self):
        return {option.id: option for option in self.prompt.options}

    @property
    def open(self):
        return {option.id for option in self.prompt.options if not option.disabled}

    def offered(self, verb):
        """The targets of the open options with this verb."""
        return {key.partition(":")[2] for key in self.open if key.startswith(f"{verb}:")}

    @property
    def rolls(self):
        return [roll for beat in self.beats for roll in beat.rolls]

    def needs(self, purpose):
        """The target number of each die just rolled for a purpose."""
        return [r.need for r in self.rolls if _purpose(r.label) == purpose for _ in r.values]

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

    def marks(self, key):
        """The marks that players see on a unit or a model."""
        return {tag.label for tag in self.position.scene(None)[key].marks}

    def _begin(self, dice):
        self.script.load(dice)
        self.beats = []

    def _answer(self, value):
        self.step = run.answer(self.position, self.seat, _as_answer(value))
        self.beats += self.step.beats
        assert self.ruleset.faults(self.state) == []
        shown = {None: self.position.scene(None)}
        resumed = run.resume(self.ruleset, self.position.save, self.script, shown)
        assert (resumed.beats, resumed.position.prompt) == ([], self.prompt)

    def _end(self):
        assert not self.script.unused(), f"dice were left for {self.script.unused()}"
        return self


def _as_answer(value):
    return [value] if isinstance(value, str) else value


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
