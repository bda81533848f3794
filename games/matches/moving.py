"""The one way in which a seat changes a game."""

import asyncio
from collections.abc import Awaitable, Callable

from games.matches import timeouts
from games.matches.changes import Change
from games.matches.hosting import stale, visit
from games.matches.match import Match
from games.matches.messages import Update
from games.matches.running import require_playing, seat_held, wait_for_share

# Given the latest moment and the caller's seat.
Move = Callable[[Match, int], Awaitable[Change]]


def make(move: Move, game_id: str, player: int | None, seq: int | None = None) -> Awaitable[Update]:
    """Done once its row is committed. With a `seq`, the game must still be at that row."""

    async def commit() -> Update:
        await wait_for_share(player)
        venue, match = await visit(game_id)
        if match.head:
            seat_held(match, player)
        async with venue.lock:
            match = venue.match or await venue.reload()
            if seq is None or seq > match.seq:
                match = await venue.reload()  # another process may have moved it on
            if match.clock:
                match = await timeouts.enforce(venue, match)
            seat = seat_held(match, player)
            require_playing(match)
            if seq is not None and seq != match.seq:
                raise stale()
            change = await move(match, seat)
            await venue.commit(change)
            await venue.follow_orders()
        return change.match.update(change.beats, seat)

    # A caller who hangs up between the commit and the broadcast must not stop the broadcast.
    task = asyncio.ensure_future(commit())
    task.add_done_callback(lambda it: it.cancelled() or it.exception())  # nobody may be waiting
    return asyncio.shield(task)
