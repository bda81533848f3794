"""Carries the relay's hints between processes. Nothing waits for it, and it stores nothing."""

import asyncio
import logging
import secrets
from collections import deque

from redis import RedisError
from redis.asyncio import Redis
from redis.asyncio.client import PubSub

from games.live import relay
from games.web import metrics

logger = logging.getLogger(__name__)

PREFIX = "voidsite:"
RETRY_SECONDS = 0.5
QUIET_SECONDS = 10  # after which a connection must prove that it is alive
MOST_WAITING = 10_000


class RedisLink:
    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._signature = secrets.token_hex(6)
        self._hints: deque[tuple[str, str]] = deque(maxlen=MOST_WAITING)
        self._changed: set[str] = set()
        self._pending = asyncio.Event()

    def publish(self, topic: str, text: str) -> None:
        self._hints.append((topic, text))
        if not self._pending.is_set():
            self._loop.call_soon_threadsafe(self._pending.set)

    def follow(self, topic: str) -> None:
        self._changed.add(topic)
        self._pending.set()

    async def serve(self, redis: Redis, subscriber: PubSub) -> None:
        await subscriber.subscribe(PREFIX)  # so that there is always something to listen to
        logger.info("Connected to Redis.")
        metrics.RELAY.set(1)
        self._changed = set(relay.listeners)
        self._pending.set()
        async with asyncio.TaskGroup() as both:
            both.create_task(self._send(redis, subscriber))
            both.create_task(self._receive(subscriber))

    async def _send(self, redis: Redis, subscriber: PubSub) -> None:
        while await self._pending.wait():
            self._pending.clear()
            changed, self._changed = self._changed, set()
            wanted = {topic for topic in changed if topic in relay.listeners}
            if wanted:
                await subscriber.subscribe(*[PREFIX + topic for topic in wanted])
            if unwanted := changed - wanted:
                await subscriber.unsubscribe(*[PREFIX + topic for topic in unwanted])
            pipeline = redis.pipeline(transaction=False)
            batch = [self._hints.popleft() for _ in range(len(self._hints))]
            for topic, text in batch:
                pipeline.publish(PREFIX + topic, f"{self._signature} {text}")
            try:
                await pipeline.execute()
            except BaseException:
                self._hints.extend(batch)  # hearing a hint twice does no harm
                raise

    async def _receive(self, subscriber: PubSub) -> None:
        pinged = False
        while True:
            message = await subscriber.get_message(timeout=QUIET_SECONDS)
            if message is None:
                if pinged:
                    raise TimeoutError("Redis does not answer.")
                await subscriber.ping()
            elif message["type"] == "subscribe":  # whatever came before this moment was missed
                relay.deliver(message["channel"].removeprefix(PREFIX), None)
            elif message["type"] == "message":
                signature, _, text = message["data"].partition(" ")
                if signature != self._signature:
                    relay.deliver(message["channel"].removeprefix(PREFIX), text)
            pinged = message is None


async def carry(url: str) -> None:
    relay.link = link = RedisLink()
    last_fault = ""
    while True:
        try:
            async with Redis.from_url(url, decode_responses=True) as redis, redis.pubsub() as heard:
                await link.serve(redis, heard)
        except* (RedisError, OSError) as faults:
            metrics.RELAY.set(0)
            if (fault := str(faults.exceptions[0])) != last_fault:
                logger.warning("No Redis, so other processes' moves will arrive late: %s", fault)
            last_fault = fault
        await asyncio.sleep(RETRY_SECONDS)
