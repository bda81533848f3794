"""Previews and measurements: private, and they write and roll nothing."""

import asyncio
from collections.abc import Callable, Hashable
from time import thread_time

from games.matches.hosting import stale, visit
from games.matches.match import Match
from games.matches.play import position_of, rules_running, seat_held
from games.web.limits import Allowance
from games.web.refusals import Denied
from rules.kernel import run
from rules.kernel.prompts import Preview, Probe

# In seconds of the processor. Whoever has used theirs up waits, so that other games go on.
EFFORT = Allowance("previews", burst=2, rate=0.4)
LONGEST_WAIT = 2


async def preview(game_id: str, player: int | None, seq: int, value: object) -> Preview:
    def work(match: Match) -> Preview:
        seat, position = seat_held(match, player), position_of(match)
        if seq != match.seq:
            raise stale()
        with rules_running(match, value):
            return run.preview(position, seat, value)

    return await _paced(work, game_id, player)


async def measure(game_id: str, asker: Hashable, probe: Probe) -> Preview:
    """Anyone may measure. `asker` is their id, or failing that their address."""

    def work(match: Match) -> Preview:
        position = position_of(match)
        with rules_running(match, probe):
            return run.measure(position, probe)

    return await _paced(work, game_id, asker)


async def _paced(work: Callable[[Match], Preview], game_id: str, asker: Hashable) -> Preview:
    waited = 0.0
    while wait := EFFORT.wait(asker):
        if (waited := waited + wait) > LONGEST_WAIT:
            raise too_many()
        await asyncio.sleep(wait)
    _, match = await visit(game_id)
    began = thread_time()
    try:
        return work(match)
    finally:
        EFFORT.spend(asker, thread_time() - began)


def too_many() -> Denied:
    return Denied(429, "Too many previews at once.")
