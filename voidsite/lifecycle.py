"""What a serving process does besides answering, whichever server runs it."""

import asyncio
import gc
import logging
from contextlib import suppress
from time import monotonic

from django.conf import settings
from django.urls import get_resolver

from games import worker
from games.web import metrics

logger = logging.getLogger(__name__)

GRACE_SECONDS = 10  # for requests under way when the server is told to stop
SLOW_SECONDS = 1
MOST_FILES = 10_240

_tasks: list[asyncio.Task[None]] = []


class _FaultCounter(logging.Handler):
    def emit(self, record: logging.LogRecord) -> None:
        metrics.FAULTS.inc()


def start(loop: asyncio.AbstractEventLoop) -> None:
    logging.root.addHandler(_FaultCounter(logging.ERROR))
    jobs = [worker.work(), _watch_the_loop()]
    if settings.REDIS_URL:
        from games.live import redis_link  # noqa: PLC0415 - redis is an extra

        jobs.append(redis_link.carry(settings.REDIS_URL))
    _tasks.extend(map(loop.create_task, jobs))
    _allow_many_sockets()
    calm_the_collector()


async def stop() -> None:
    for task in _tasks:
        task.cancel()
    await asyncio.gather(*_tasks, return_exceptions=True)
    _tasks.clear()
    logger.info("Stopped.")


async def _watch_the_loop() -> None:
    while True:
        due = monotonic() + 1
        await asyncio.sleep(1)
        metrics.LAG.observe(lag := max(0, monotonic() - due))
        if lag > SLOW_SECONDS:
            logger.warning("Every game here waited %.1f s for the processor.", lag)


def _allow_many_sockets() -> None:
    """A shell's usual limit on open files is 1,024, or 256 on macOS."""
    with suppress(ImportError, ValueError):
        import resource  # noqa: PLC0415 - Windows has no such limit

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = MOST_FILES if hard == resource.RLIM_INFINITY else hard
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def calm_the_collector() -> None:
    """Take all that start-up loaded out of the garbage collector's way, to shorten its pauses."""
    get_resolver().check()  # imports every view
    gc.collect()
    gc.freeze()
    gc.set_threshold(20_000, 20, 50)
