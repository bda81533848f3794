"""A game told turn by turn, from its public beats."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import nsmallest
from typing import Any

from games.matches.messages import LogRow
from games.watching.losses import Muster
from games.watching.luck import surprise
from rules.kernel.beats import Beat, Roll
from rules.kernel.scene import Point, Scene, fold

ATTACKS = ("shot", "strike", "blast")
KEY_ROLLS = 2  # in a turn
KEY_CHANCE = 0.125  # anything likelier is not worth telling


@dataclass(frozen=True, slots=True)
class Moment:
    at: str  # as the replay's address takes it
    text: str


@dataclass(frozen=True, slots=True)
class KeyRoll:
    moment: Moment
    roll: Roll
    chance: float

    @property
    def one_in(self) -> int:
        return round(1 / max(self.chance, 1e-9))


@dataclass(slots=True)
class Turn:
    """`scene` is the table as the turn ended. The one before the first heading is the set-up."""

    opening: Moment
    scene: Scene = field(default_factory=dict)
    trails: dict[str, list[Point]] = field(default_factory=dict)  # by piece
    fallen: dict[str, dict[str, Any]] = field(default_factory=dict)  # pieces, as last seen
    losses: Counter[str] = field(default_factory=Counter)  # by group
    blows: list[Moment] = field(default_factory=list)  # each loss, after the attack behind it
    key_rolls: list[KeyRoll] = field(default_factory=list)

    @property
    def score(self) -> tuple[int, int]:
        first, second = self.scene["status"]["score"]
        return first, second


def turns_of(rows: Iterable[LogRow]) -> tuple[list[Turn], Scene]:
    """The turns, and every group as it first appeared."""
    scene: Scene = {}
    muster = Muster()
    turns = [Turn(Moment("1", "Deployment"))]
    for row in rows:
        attack = ""
        for index, beat in enumerate(row.beats):
            moment = Moment(f"{row.seq}.{index}", beat.text)
            if beat.heading:
                turns[-1].scene = dict(scene)
                turns.append(Turn(moment))
            turn = turns[-1]
            if len(turns) > 1:  # in the set-up, pieces are placed and taken back, not moved or lost
                _note_moves(turn, beat, scene)
                if beat.cue and beat.cue.kind in ATTACKS:
                    attack = beat.text
                told = f"{attack} {beat.text}" if attack not in {"", beat.text} else beat.text
                if _note_losses(turn, beat, scene, Moment(moment.at, told), muster):
                    attack = ""
            rolls = [KeyRoll(moment, roll, surprise(roll)) for roll in beat.rolls]
            turn.key_rolls += [each for each in rolls if each.chance <= KEY_CHANCE]
            muster.enrol(beat.patch)
            fold(scene, beat.patch)
    turns[-1].scene = scene
    for turn in turns:
        kept = nsmallest(KEY_ROLLS, turn.key_rolls, key=lambda each: each.chance)
        turn.key_rolls = [each for each in turn.key_rolls if each in kept]
    return [turn for turn in turns if turn.scene], muster.groups


def _note_moves(turn: Turn, beat: Beat, scene: Scene) -> None:
    for key, fields in beat.patch.items():
        was = scene.get(key)
        if not fields or not was or was["kind"] != "piece" or not fields.keys() & {"x", "y"}:
            continue
        now = was | fields
        end = (now["x"], now["y"])
        trail = turn.trails.setdefault(key, [(was["x"], was["y"])])
        if beat.cue is None and end in trail[-64:]:  # the move was taken back
            while trail[-1] != end:
                trail.pop()
        else:
            trail += [*(beat.cue.paths.get(key, ())[1:-1] if beat.cue else ()), end]


def _note_losses(turn: Turn, beat: Beat, scene: Scene, moment: Moment, muster: Muster) -> bool:
    """Whether there were any."""
    if returned := [key for key in beat.patch if key in turn.fallen]:  # it was taken back
        for key in returned:
            del turn.fallen[key]
        turn.losses -= Counter(map(muster.home, returned))
        del turn.blows[-1:]
    lost, fallen = muster.losses(scene, beat.patch)
    turn.losses += lost
    turn.fallen |= {key: scene[key] for key in fallen}
    if lost:
        turn.blows.append(moment)
    return bool(lost)
