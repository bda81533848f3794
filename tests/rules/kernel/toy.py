"""The least game that the kernel can run. Each test supplies its own episode."""

from copy import copy

import msgspec
from msgspec import Struct

from rules.kernel import run
from rules.kernel.beats import Result
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Option, Preview
from rules.kernel.questions import Choice, Question
from rules.kernel.ruleset import Ruleset
from rules.kernel.scene import Marker, fold
from rules.kernel.table import AUDIENCES

DICE = committed_dice("secret", "nonce")


class State(Struct):
    place: int = 0
    hidden: int = 0  # where seat 1 has put a token that only it sees
    over: bool = False


def draw(state, seat):
    if seat is None:
        return [{"pawn": Marker(state.place, 0, 1, "pawn", "Pawn")}]
    return (
        [{"cache": Marker(state.hidden, 0, 1, "cache", "Cache")}] if seat and state.hidden else []
    )


def toy(play, migrations=()):
    def result(state):
        return Result(0, "Over.", (0, 0)) if state.over else None

    return Ruleset(State, migrations, copy, play, result, draw, lambda *_: Preview(), lambda _: [])


def ask(table, seat, key, options="ab"):
    choices = [Choice(Option(option, option)) for option in options]
    return table.ask(seat, key, lambda: Question(key, f"to {key}", choices)).id


def as_json(value):
    return msgspec.json.decode(msgspec.json.encode(value))


class Log:
    """Plays a game, and keeps what a site would: each audience's scene, folded from beats."""

    def __init__(self, play):
        self.scenes = {audience: {} for audience in AUDIENCES}
        self.rolls = []
        self.add(run.start(toy(play), State(), DICE))

    def add(self, step):
        self.step, self.position = step, step.position
        for beat in step.beats:
            fold(self.scenes[beat.audience], as_json(beat.patch))
            self.rolls += beat.rolls
        return self

    def answer(self, *options):
        for option in options:
            self.add(run.answer(self.position, self.position.waiting.seat, [option]))
        return self

    def resume(self, play):
        return self.add(run.resume(toy(play), self.position.save, DICE, self.scenes))

    @property
    def texts(self):
        return [beat.text for beat in self.step.beats if beat.text]
