"""Plays a position of either game through the kernel, with scripted dice.

Dice are keywords named for their purpose. `hit=[6, 5]` is exactly those dice, `hit=6` is one or
more sixes, and `rest=1` serves every other purpose. An unscripted or unused die fails the test.
"""

import re
from dataclasses import replace

from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Option, Refusal
from rules.kernel.questions import Choice, Question

OK = "legal"

_ANY_DICE = committed_dice("bench", "")
_PAUSE = Question("Paused", "", [Choice(Option(name, name)) for name in ("on", "wait")])


def pausing(ruleset):
    """The same rules, which wait before each episode until they are told to go on."""

    def play_when_told(table):
        table.ask(0, "pause", lambda: _PAUSE)
        ruleset.play(table)

    return replace(ruleset, play=play_when_told)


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


class Harness:
    def __init__(self, ruleset, state):
        self.script = Script()
        self.ruleset = ruleset
        self.step = run.start(ruleset, state, self.script)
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

    def thrown(self, purpose):
        """How many dice were just rolled for a purpose."""
        return len(self.needs(purpose))

    def marks(self, key):
        """The marks that players see on a group or a piece."""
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
