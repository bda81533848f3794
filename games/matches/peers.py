"""Keeping in step with other processes. A hint may be lost, and so may the news of a commit."""

from games.matches import history, hosting, presence
from games.web.database import read

EVERY = 2
GAMES_A_QUERY = 200


async def run() -> None:
    presence.report()
    venues = hosting.venues()
    for venue in venues:
        if venue.doubted:
            await venue.refresh()
    followed = [it for it in venues if it.audience.room and it.match and not it.match.result]
    for start in range(0, len(followed), GAMES_A_QUERY):
        batch = followed[start : start + GAMES_A_QUERY]
        written = await read(history.last_rows, [venue.id for venue in batch])
        for venue in batch:
            if venue.id not in written:
                await venue.refresh()
            elif venue.match and venue.match.seq < written[venue.id] and not venue.lock.locked():
                await venue.keep_up()
