"""A game told turn by turn, from its public beats."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from heapq import nsmallest
from typing import Any

from games.matches.messages import LogRow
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


def turns_of(rows: Iterable[LogRow]) -> list[Turn]:
    scene: Scene = {}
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
                if _note_losses(turn, beat, scene, Moment(moment.at, told)):
                    attack = ""
            rolls = [KeyRoll(moment, roll, surprise(roll)) for roll in beat.rolls]
            turn.key_rolls += [each for each in rolls if each.chance <= KEY_CHANCE]
            fold(scene, beat.patch)
    turns[-1].scene = scene
    for turn in turns:
        turn.losses = +turn.losses
        turn.fallen = {key: it for key, it in turn.fallen.items() if it["group"] in turn.losses}
        turn.blows = turn.blows if turn.losses else []
        kept = nsmallest(KEY_ROLLS, turn.key_rolls, key=lambda each: each.chance)
        turn.key_rolls = [each for each in turn.key_rolls if each in kept]
    return [turn for turn in turns if turn.scene]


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


def _note_losses(turn: Turn, beat: Beat, scene: Scene, moment: Moment) -> bool:
    """Whether there were any. A group's count tells a loss from a piece that is only away."""
    lost = Counter[str]()
    for key, fields in beat.patch.items():
        was = scene.get(key)
        if fields and was and was["kind"] == "group" and not was["token"] and "count" in fields:
            lost[key] = was["count"] - fields["count"]
    turn.losses.update(lost)
    if +lost and beat.text:
        turn.blows.append(moment)
    elif -lost and turn.blows:  # taken back
        turn.blows.pop()
    for key, fields in beat.patch.items():
        was = scene.get(key)
        if fields is None and was and was["kind"] == "piece" and lost[was["group"]] > 0:
            turn.fallen[key] = was
        elif fields and not was:
            turn.fallen.pop(key, None)
    return bool(+lost)
