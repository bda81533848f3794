"""The clock and the spectators' delay that a host or an organiser chooses."""

from collections.abc import Mapping
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from games.matches.messages import Clock
from games.web.refusals import Denied

MINUTE, HOUR, DAY = 60, 3600, 86_400
UNITS = {DAY: "day", HOUR: "hour", MINUTE: "minute", 1: "second"}
LONGEST_DELAY = DAY

Delay = Annotated[int, Meta(ge=0, le=LONGEST_DELAY, description="In seconds.")]


# A clock, the id of a preset, or none.
AnyClock = Clock | str | None

USUAL_REACTION = {"live": 30, "correspondence": DAY}
PRESETS = {
    "brisk": Clock("live", 15 * MINUTE, 5),
    "steady": Clock("live", 30 * MINUTE, 10),
    "long": Clock("live", HOUR, 15),
    "week": Clock("correspondence", 7 * DAY),
    "month": Clock("correspondence", 30 * DAY),
    "season": Clock("correspondence", 90 * DAY),
}
DELAYS = (0, 30, 2 * MINUTE, 5 * MINUTE, 15 * MINUTE)


def settle(clock: AnyClock) -> Clock | None:
    if clock is None or clock in {"", "none"}:
        return None
    if isinstance(clock, str):
        if clock not in PRESETS:
            raise Denied(422, f"The clocks with names are: none, {', '.join(PRESETS)}.")
        clock = PRESETS[clock]
    return replace(clock, reaction=clock.reaction or USUAL_REACTION[clock.kind])


def read_form(form: Mapping[str, object]) -> tuple[Clock | None, int]:
    """What was picked in `matches/pace.html`."""
    delay = str(form.get("delay") or 0)
    if not delay.isdecimal() or len(delay) > 9 or int(delay) > LONGEST_DELAY:
        raise Denied(400, f"A delay is a whole number of seconds, up to {LONGEST_DELAY}.")
    return settle(str(form.get("clock") or "")), int(delay)


def form_fields(clock: Clock | None = None, delay: int = 0) -> dict[str, object]:
    """The context of `matches/pace.html`: each choice's value, its label, and if it is picked."""
    clocks = {name: settle(name) for name in ("none", *PRESETS)}
    return {
        "clocks": [(name, describe(it), it == clock) for name, it in clocks.items()],
        "delays": [
            (it, span(it) if it else "None", it == delay) for it in sorted({*DELAYS, delay})
        ],
    }


def describe(clock: Clock | None) -> str:
    if clock is None:
        return "No clock"
    increment = f" + {span(clock.increment)}" if clock.increment else ""
    return f"{clock.kind.capitalize()}: {span(clock.bank)}{increment}"


def span(seconds: int) -> str:
    """Exactly, in the largest unit that allows it."""
    size = next(size for size in UNITS if not seconds % size)
    return f"{seconds // size} {UNITS[size]}{'' if seconds == size else 's'}"


def roughly(milliseconds: int) -> str:
    """Rounded down, in the largest unit of which there are at least two."""
    seconds = milliseconds // 1000
    size = next((size for size in UNITS if seconds >= 2 * size), 1)
    return span(max(1, seconds - seconds % size))
