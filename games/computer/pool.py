"""Where bots think: a few processes, started on first need, so that no game waits for a bot."""

import asyncio
import multiprocessing
import os
from concurrent.futures.process import BrokenProcessPool, ProcessPoolExecutor
from functools import cache
from weakref import WeakValueDictionary

import msgspec
from django.conf import settings

from games.computer import thinker
from games.matches.match import Match
from games.matches.models import Game
from games.matches.running import position_of, rules_running
from games.web.refusals import Denied
from rules import registry

WORKERS = 4 if (os.cpu_count() or 1) >= 8 else 2

_turns: WeakValueDictionary[int | None, asyncio.Lock] = WeakValueDictionary()


async def think(match: Match, bot: str, asker: int | None) -> object:
    """A bot's answer to the game's prompt.

    An asker has one thought in the queue at a time, however many games they have going.
    """
    game = match.game
    # A lesson repeats itself for every learner who follows it.
    seed = f"{game.kind if game.kind == Game.Kind.LESSON else game.id}:{match.seq}"
    async with _turns.setdefault(asker, asyncio.Lock()):
        with rules_running(match, asker, "a briefing"):
            briefing = registry.brief(game.system, position_of(match))
        workers, task = _workers(), (registry.think, game.system, bot, briefing, seed)
        try:
            return msgspec.json.decode(await asyncio.wrap_future(workers.submit(*task)))
        except BrokenProcessPool:
            if workers is _workers():
                _workers.cache_clear()
            raise Denied(503, "The computer lost its train of thought. Try again.") from None


@cache
def _workers() -> ProcessPoolExecutor:
    # Not forked: a fork would hold the server's sockets open, and know every game's dice.
    context = multiprocessing.get_context("spawn")
    return ProcessPoolExecutor(WORKERS, context, thinker.begin, (settings.DATA_DIR,))
