from msgspec import Struct

from rules.lessons.notes import Cued, Note
from rules.system import Offer


class Coaching(Struct, frozen=True):
    """`cues` are the notes that fit after row `seq`. `others` are the other lessons' systems."""

    seq: int
    cues: list[Cued]
    notes: list[Note]
    parting: str
    bot: str
    others: list[Offer]
