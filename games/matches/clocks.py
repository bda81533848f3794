"""The arithmetic of the clocks. Each row of a timed game holds them as they stood after it."""

from datetime import datetime

import msgspec
from django.utils import timezone
from msgspec import Struct
from msgspec.structs import replace

from games.matches import uptime
from games.matches.messages import Clock, Clocks
from games.matches.models import Row
from games.matches.recording import as_json
from games.web.refusals import Denied
from rules.kernel.prompts import Prompt


class Timing(Struct, frozen=True, array_like=True):
    """In milliseconds."""

    banks: tuple[int, int]
    reaction: int | None = None  # what is left of a reaction's own limit
    gain: int = 0  # the increment that an undo would take back
    paused: bool = False

    def left(self, seat: int) -> int:
        return self.banks[seat] if self.reaction is None else self.reaction

    def plus(self, seat: int, amount: int) -> "Timing":
        bank = max(0, self.banks[seat] + amount)
        return replace(self, banks=(self.banks[0], bank) if seat else (bank, self.banks[1]))


stored = msgspec.json.Decoder(Timing).decode


def is_paused(head: Row | None) -> bool:
    return bool(head and head.timing and stored(head.timing).paused)


def running(head: Row) -> int | None:
    """The seat whose time is passing."""
    return head.waiting if head.timing and not is_paused(head) else None


def at(head: Row, moment: datetime) -> Timing:
    timing, seat = stored(head.timing), running(head)
    if seat is None:
        return timing
    spent = uptime.between(head.at, moment)
    if timing.reaction is None:
        return timing.plus(seat, -spent)
    return replace(timing, reaction=max(0, timing.reaction - spent))


def shown(head: Row | None, moment: datetime | None = None) -> Clocks | None:
    if not head or not head.timing:
        return None
    timing = at(head, moment or timezone.now())
    return Clocks(timing.banks, running(head), timing.reaction, timing.paused)


def has_run_out(head: Row) -> bool:
    seat = running(head)
    return seat is not None and not at(head, timezone.now()).left(seat)


def deadline(new: Row) -> datetime | None:
    seat = running(new)
    return None if seat is None else new.at + stored(new.timing).left(seat) * uptime.MILLISECOND


def start(row: Row, clock: Clock, prompt: Prompt | None) -> None:
    row.timing = as_json(Timing((clock.bank * 1000,) * 2, _limit(clock, prompt)))


def press(head: Row, row: Row, clock: Clock, prompt: Prompt | None, *, earns: bool) -> None:
    """Charge the decision that `row` settles, and turn to the `prompt` that follows it.

    A reaction neither costs nor earns, so the banks never tell how it was answered.
    """
    assert head.waiting is not None
    timing = at(head, row.at)
    gain = clock.increment * 1000 if earns and timing.reaction is None else 0
    timing = timing.plus(head.waiting, gain)
    row.timing = as_json(replace(timing, reaction=_limit(clock, prompt), gain=gain))


def take_back(head: Row, row: Row, restored: Row) -> None:
    """The opponent is not charged for a move that is gone.

    A reaction that is asked again runs on the bank, or undoing would renew its limit for ever.
    """
    assert row.seat is not None
    timing = at(head, row.at) if head.waiting == row.seat else stored(head.timing)
    timing = timing.plus(row.seat, -timing.gain)
    if not timing.banks[row.seat]:
        raise Denied(422, "That cannot be undone: without its increment you would have no time.")
    row.timing = as_json(Timing(timing.banks, gain=stored(restored.timing).gain))


def carry(head: Row, row: Row) -> None:
    """For a row that settles no decision: a pause, a resumption or an ending."""
    if head.timing:
        timing = replace(at(head, row.at), gain=0, paused=row.kind == Row.Kind.PAUSE)
        row.timing = as_json(replace(timing, reaction=None) if row.waiting is None else timing)


def refund(head: Row, pause: Row) -> None:
    """Stop the clocks as they stood before a decision that nobody could have made."""
    pause.timing = as_json(Timing(stored(head.timing).banks, paused=True))


def _limit(clock: Clock, prompt: Prompt | None) -> int | None:
    return clock.reaction * 1000 if prompt and prompt.reactions else None
