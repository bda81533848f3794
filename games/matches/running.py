"""Running rules on the event loop: containing their crashes, and sharing out the processor."""

import asyncio
import logging
from collections.abc import Hashable, Iterator
from contextlib import contextmanager
from time import perf_counter
from typing import Any

from games.matches.match import Match
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.kernel.prompts import Refusal
from rules.kernel.run import Position
from rules.kernel.save import dump_progress, dump_state

logger = logging.getLogger(__name__)

FAULT = "The rules hit a fault, and nothing changed. Try another choice; you can also resign."

# In seconds of the processor. Whoever has used theirs up waits, so that other games go on.
EFFORT = Allowance("requests", burst=3, rate=0.4)
LONGEST_WAIT = 2


def seat_held(match: Match, player: int | None) -> int:
    if (seat := match.seat_of(player)) is None:
        raise Denied(403, "You are watching: only a player can do that.")
    return seat


def require_playing(match: Match) -> None:
    if match.status != "playing":
        raise Denied(409, "The game is over." if match.result else "The game has not started.")


def position_of(match: Match) -> Position[Any]:
    require_playing(match)
    if match.position is None:
        raise Denied(500, "The rules cannot continue this game. It can still be resigned.")
    return match.position


async def wait_for_share(asker: Hashable) -> None:
    waited = 0.0
    while wait := EFFORT.wait(asker):
        if (waited := waited + wait) > LONGEST_WAIT:
            raise too_many()
        await asyncio.sleep(wait)


@contextmanager
def charging(asker: Hashable) -> Iterator[None]:
    began = perf_counter()
    try:
        yield
    finally:
        EFFORT.spend(asker, perf_counter() - began)


@contextmanager
def rules_running(
    match: Match, asker: Hashable, sent: object, position: Position[Any] | None = None
) -> Iterator[None]:
    """Charge the time to `asker`. Turn a crash into a refusal, and log how to repeat it."""
    try:
        with charging(asker):
            yield
    except Refusal:
        raise
    except Exception:
        position = position or position_of(match)
        logger.exception(
            "The rules failed in game %s after row %s.\nstate: %s\nprogress: %s\nsent: %.2000r",
            match.game.id,
            match.seq,
            dump_state(position.ruleset, position.save).decode(),
            dump_progress(position.save).decode(),
            sent,
        )
        raise Denied(500, FAULT) from None


def too_many() -> Denied:
    return Denied(429, "Too many requests at once. Try again.")
