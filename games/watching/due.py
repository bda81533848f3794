"""Forgetting opened files."""

from games.watching import opening
from games.web.database import write

EVERY = 3600


async def run() -> None:
    await write(opening.forget_old)
