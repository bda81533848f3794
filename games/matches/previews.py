"""Previews and measurements: private, and they write and roll nothing."""

import logging
from collections import OrderedDict
from collections.abc import Hashable
from typing import Any

from games.matches import history
from games.matches.hosting import seen_by, stale, visit
from games.matches.match import Match, resume
from games.matches.running import charging, position_of, rules_running, seat_held, wait_for_share
from games.web.database import read
from games.web.refusals import Denied
from rules.kernel import run
from rules.kernel.prompts import Preview, Probe
from rules.kernel.run import Position

logger = logging.getLogger(__name__)

PAST_POSITIONS_KEPT = 64

_past: OrderedDict[tuple[str, int], Position[Any]] = OrderedDict()


async def preview(game_id: str, player: int | None, seq: int, value: object) -> Preview:
    await wait_for_share(player)
    _, match = await visit(game_id)
    seat, position = seat_held(match, player), position_of(match)
    if seq != match.seq:
        raise stale()
    with rules_running(match, player, value):
        return run.preview(position, seat, value)


async def measure(
    game_id: str, player: int | None, address: str, probe: Probe, seq: int | None = None
) -> Preview:
    """Anyone may measure, at any row that they may see. With no `seq`, at the last of them."""
    asker = player or address
    await wait_for_share(asker)
    match = await seen_by(game_id, player)
    seq = match.seq if seq is None else seq
    if not 0 < seq <= match.seq:
        raise Denied(409, "The game has not got that far.")
    position = match.position if seq == match.seq else None
    position = position or await _position_at(match, seq, asker)
    with rules_running(match, asker, probe, position):
        return run.measure(position, probe)


async def _position_at(match: Match, seq: int, asker: Hashable) -> Position[Any]:
    key = (match.game.id, seq)
    if key not in _past:
        row, state = await read(history.save_at, *key)
        try:
            with charging(asker):
                _past[key] = resume(match.game, state, row.progress, {}).position
        except Exception:
            logger.debug("Row %s of game %s cannot be loaded.", seq, key[0], exc_info=True)
            raise Denied(422, "Today's rules cannot measure that moment of this game.") from None
        if len(_past) > PAST_POSITIONS_KEPT:
            _past.popitem(last=False)
    return _past[key]
