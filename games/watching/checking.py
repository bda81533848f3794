"""Whether a finished game's dice are the ones that the server committed to. No Django here."""

import re
from collections.abc import Iterator

from msgspec import Struct

from games.watching.reading import FileRow, GameFile
from games.watching.wording import counted
from rules.kernel.beats import Roll
from rules.kernel.dice import commitment, committed_dice

_LABEL = re.compile(r"((\d{1,9})(?:\.(\d{1,9}))?/[^#]+)/([1-9]\d{0,8})", re.ASCII)


class DiceCheck(Struct, frozen=True):
    """If the dice are not `sound`, `text` gives the first fault's place and cause."""

    sound: bool
    text: str


def check_dice(game: GameFile) -> DiceCheck:
    if fault := next(_faults(game), None):
        return DiceCheck(False, fault)
    rolls = [roll for row in game.rows for roll in _rolls(row)]
    dice = counted(sum([len(roll.values) for roll in rolls]), "die", "dice")
    text = (
        f"The secret matches the commitment, and gives every die: {dice} in "
        f"{counted(len(rolls), 'roll')}, with no label repeated or skipped."
    )
    if corrections := sum([row.kind == "correction" for row in game.rows]):
        text += f" The log has {counted(corrections, 'correction')}, which can renew the dice."
    return DiceCheck(True, text)


def _faults(game: GameFile) -> Iterator[str]:
    secret, nonce = game.dice.secret, game.dice.nonce
    if secret is None or nonce is None:
        yield "The dice's secret or nonce is missing."
        return
    if commitment(secret) != game.dice.commitment:
        yield f"The secret does not match the commitment: its SHA-256 is {commitment(secret)}."
    throw, labels = committed_dice(secret, nonce), _Labels()
    for row in game.rows:
        if row.kind == "correction":
            labels.correct()
        for roll in _rolls(row):
            place = f"Row {row.seq}, roll {roll.label[:80]!r}"
            if fault := labels.admit(roll.label):
                yield f"{place}: {fault}."
            due = throw(roll.label, roll.sides, len(roll.values))
            for number, (shown, true) in enumerate(zip(roll.values, due, strict=True), 1):
                if shown != true:
                    yield f"{place}: die {number} shows {shown}, but the secret gives {true}."


def _rolls(row: FileRow) -> list[Roll]:
    return [roll for beat in row.beats for roll in beat.rolls]


class _Labels:
    """Each episode numbers its rolls for one purpose from 1, so none can be dropped unseen.

    An undo never passes dice, so it changes nothing here. Corrected rules run the open episode
    again in silence, so in that one episode a count may leap.
    """

    def __init__(self) -> None:
        self.counts: dict[str, int] = {}
        self.episode = 0
        self.corrections = 0
        self.just_corrected = False
        self.may_leap_in: int | None = None

    def correct(self) -> None:
        self.corrections += 1
        self.just_corrected = True

    def admit(self, label: str) -> str:
        """What is wrong with the next roll's label, if anything."""
        if not (parts := _LABEL.fullmatch(label)):
            return "the label is not of the form EPISODE/PURPOSE/OCCURRENCE"
        stem, episode, era, occurrence = parts[1], int(parts[2]), int(parts[3] or 0), int(parts[4])
        if self.just_corrected:
            self.just_corrected, self.may_leap_in = False, episode
        due = self.counts.get(stem, 0) + 1
        if occurrence < due:
            return "the label is used twice, or out of order"
        if episode < self.episode:
            return f"it comes after the dice of episode {self.episode}"
        if era > self.corrections:
            return "the label claims a correction that the log does not have"
        if occurrence > due and episode != self.may_leap_in:
            return f"the roll before it, number {due}, is missing"
        self.counts[stem], self.episode = occurrence, episode
        return ""
