"""1,000 live games and 5,000 sockets. Each game that ends gives way to a new one."""

import asyncio
import re
from pathlib import Path
from time import monotonic

from tests.benchmarks.serving.load import Tally, leave, seat

GAMES, SPECTATORS, THINKING_SECONDS = 1000, 3, 3


def megabytes(pid):
    return int(re.search(r"VmRSS:\s+(\d+)", Path(f"/proc/{pid}/status").read_text())[1]) / 1024


async def soak(server, minutes):
    tally, door = Tally(), asyncio.Semaphore(4)

    async def host(game):
        while True:
            async with door:
                match = await seat(server, game, tally, SPECTATORS, THINKING_SECONDS)
            match.start()
            await match.over
            leave(match)
            async with door:
                server.systems = server.systems[::-1]
                (game,) = await asyncio.to_thread(server.games, 1)

    tables = asyncio.gather(*map(host, server.games(GAMES)))
    for minute in range(1, minutes + 1):
        began = monotonic()
        await asyncio.wait([tables], timeout=60)
        if tables.done():
            tables.result()
        tally.seconds = monotonic() - began
        print(
            f"minute {minute:2}: {megabytes(server.pid):.0f} MB, {tally.rate:.0f} answers/s, "
            f"median {tally.wait(50):.1f} ms, 99th percentile {tally.wait(99):.0f} ms",
            flush=True,
        )
        tally.waits, tally.sizes = [], []
    tables.cancel()
    await asyncio.gather(tables, return_exceptions=True)
