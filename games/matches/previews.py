"""Previews and measurements: private, and they write and roll nothing."""

from collections.abc import Hashable

from games.matches.hosting import stale, visit
from games.matches.running import position_of, rules_running, seat_held, wait_for_share
from rules.kernel import run
from rules.kernel.prompts import Preview, Probe


async def preview(game_id: str, player: int | None, seq: int, value: object) -> Preview:
    await wait_for_share(player)
    _, match = await visit(game_id)
    seat, position = seat_held(match, player), position_of(match)
    if seq != match.seq:
        raise stale()
    with rules_running(match, player, value):
        return run.preview(position, seat, value)


async def measure(game_id: str, asker: Hashable, probe: Probe) -> Preview:
    """Anyone may measure. `asker` is their id, or failing that their address."""
    await wait_for_share(asker)
    _, match = await visit(game_id)
    position = position_of(match)
    with rules_running(match, asker, probe):
        return run.measure(position, probe)
