"""Whatever is due. Each app's `due` module gives `EVERY`, in seconds, and `async def run()`.

Every process runs every job, so a job must claim each piece of work in the database.
"""

import asyncio
import logging
from types import ModuleType

from games.live import relay
from games.matches import peers, presence
from games.web.discovery import modules_named
from games.web.refusals import Denied

logger = logging.getLogger(__name__)


async def work() -> None:
    with relay.listening(presence.TOPIC, presence.hear):
        await asyncio.gather(*[_repeat(job) for job in (peers, *modules_named("due"))])


async def _repeat(job: ModuleType) -> None:
    while True:
        try:
            await job.run()
        except Denied:
            pass  # the database is away, which has been logged
        except Exception:
            logger.exception("%s failed, and will run again.", job.__name__)
        await asyncio.sleep(job.EVERY)
