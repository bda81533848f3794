"""Slow readers and idle sockets, on both servers."""

import asyncio
import random
from contextlib import ExitStack

import httpx
import redis

from tests.faults.hurried_site import STRIDES
from tests.faults.tab import Tab, until
from tests.faults.table import Table
from tests.support.services import eventually

MONTH = 30 * 86_400


def test_a_slow_client_ends_on_the_servers_state_after_answers_of_150_beats(cluster):
    async def march():
        table = await Table.opened(cluster, "march", random.Random(1))
        slow = [Tab(table.callers[2], table.game, [it.port], table.chance) for it in cluster.sites]
        table.spectators = [*table.spectators, *slow]
        try:
            for answers in (1, 3):
                await table.settle()
                transports = [tab.socket.transport for tab in slow]
                for transport in transports:
                    transport.pause_reading()
                for seq in range(table.seq, table.seq + answers):
                    mover = table.players[(seq - 1) % 2]
                    await until(lambda tab=mover, seq=seq: tab.view["seq"] == seq, "its turn")
                    await mover.answer(["march"])
                await asyncio.sleep(0.6)  # past a heartbeat
                for transport in transports:
                    transport.resume_reading()
            await table.settle()
            table.audit()
            return slow
        finally:
            await table.close()

    for tab in asyncio.run(march()):
        assert len(tab.heard[2]) == STRIDES
        assert tab.view["scene"]["status"]["score"] == [2 * STRIDES, 2 * STRIDES]


def test_the_next_update_reaches_a_socket_that_was_idle_for_a_month(cluster):
    """That outlasts the servers' timeouts, the pool's lifetimes and the reports of presence."""
    host, friend, game = cluster.sites[0].game()

    def times():
        return [it.ok("GET", "/api/tokens/")["results"][0]["created"][:10] for it in guests()]

    def guests():
        return [site.guest() for site in cluster.sites]

    with ExitStack() as stack:
        callers = [*cluster.everywhere(friend), *[site.caller() for site in cluster.sites]]
        sockets = [stack.enter_context(it.socket(game, ping_interval=None)) for it in callers]
        for socket in sockets:
            socket.next("sync")
        before = times()
        cluster.skip(MONTH)
        # The leap also ends the idle HTTP connections, perhaps just as one is used.
        eventually(lambda: all(map(str.__gt__, times(), before)), passing=httpx.TransportError)
        with redis.Redis.from_url(cluster.redis.url) as client:  # as its `timeout` setting would
            client.client_kill_filter(_type="normal", skipme=True)
        for _ in range(5):  # daphne looks for timeouts every two seconds
            for socket in sockets:
                socket.next("heartbeat")
        for caller in cluster.everywhere(host):
            seq = caller.pick(game, "walk")["seq"]
            assert [socket.next("update")["seq"] for socket in sockets] == [seq] * 4
