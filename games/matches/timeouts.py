"""What happens when time runs out. It takes a row, so it and a late answer never both stand."""

from contextlib import suppress

from games.matches import changes, clocks, uptime
from games.matches.changes import Change
from games.matches.hosting import Venue, visit
from games.matches.match import Match
from games.matches.models import Row
from games.web.refusals import Denied
from rules.kernel.beats import player
from rules.kernel.prompts import Refusal


async def enforce(venue: Venue, match: Match) -> Match:
    """The match once any time that has run out has had its effect. Hold the lock."""
    await uptime.make_sure()
    if match.head and clocks.has_run_out(match.head):
        await venue.commit(_expiry(match, match.head))
        return await venue.follow_orders()
    return match


async def check(game_id: str) -> None:
    with suppress(Denied):  # another process got there first, or the next check tries again
        venue, _ = await visit(game_id)
        async with venue.lock:
            await enforce(venue, await venue.reload())


def _expiry(match: Match, head: Row) -> Change:
    seat, prompt = head.waiting, match.position.prompt if match.position else None
    assert seat is not None
    if prompt and clocks.stored(head.timing).reaction is None:
        return changes.ended(match, Row.Kind.FORFEIT, 1 - seat, f"{player(seat)} is out of time.")
    if prompt:
        with suppress(Refusal):
            return changes.answered(match, seat, prompt.default, changes.BY_TIMEOUT)
    # Nobody loses on time to a fault in the rules.
    change = changes.held(match, Row.Kind.PAUSE, "The rules cannot go on, so the clocks stop.")
    assert change.match.head
    clocks.refund(head, change.match.head)
    return change
