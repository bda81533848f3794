"""Sends the alerts that are due."""

import asyncio
from time import monotonic

from django.conf import settings

from games.notices import sending
from games.web.database import read, write

EVERY = 1
PRUNE_SECONDS = 3600

_chores = {"prune": 0.0}


async def run() -> None:
    if monotonic() >= _chores["prune"]:
        _chores["prune"] = monotonic() + PRUNE_SECONDS
        await write(sending.prune)
    # Claims stay off the writer's thread, which games' answers queue for.
    while settings.SENDS_MAIL and (claimed := await read(sending.claim)):
        notice, mail = claimed
        if mail is None or await asyncio.to_thread(sending.deliver, notice, mail):
            await write(sending.settle, notice)
