"""Injects faults into two processes under load, on loopback.

    python -m tests.faults.storm 100 [--seed N]

After each fault every client must reach the server's state. At the end, all that the clients sent
and heard is checked against the log. The seed fixes the order of the faults, but not their timing.
"""

import argparse
import asyncio
import json
import random
import re
import tempfile
import time
from collections import Counter
from pathlib import Path

from games.live.rooms import MOST_UNACKNOWLEDGED
from tests.faults.cluster import Cluster
from tests.faults.tab import open_socket, until
from tests.faults.table import Table

SYSTEMS = ("race", "race", "race", "void", "fleet")
RUSH, STROLL = 0.01, 0.5  # a player's mean time to think, in seconds
CROWD = 1000
UNHANDLED = re.compile("Exception in(side| ASGI) application|never retrieved")


class Storm:
    def __init__(self, cluster, seed):
        self.cluster = cluster
        self.chance = random.Random(seed)
        self.tables = []
        self.counts = Counter()

    async def blow(self, count):
        """Each kind of fault once, and then a mix, until there have been `count`."""
        faults = self.chance.sample(list(FAULTS), len(FAULTS))
        while len(faults) < count:
            faults += self.chance.sample(list(FAULTS), sum(FAULTS.values()), counts=FAULTS.values())
        try:
            for system in SYSTEMS:
                self.tables.append(await Table.opened(self.cluster, system, self.chance))
            for number, fault in enumerate(faults[:count], 1):
                print(time.strftime("%T"), number, fault.__name__, flush=True)
                await self.play()
                await fault(self)
                await self.settle()
                self.counts[fault.__name__] += 1
            await self.play()
            await self.settle()
            for table in self.tables:
                self.counts += await asyncio.to_thread(table.audit)
        finally:
            await asyncio.gather(*[table.close() for table in self.tables])
        return self.counts

    def set_pace(self, pace):
        for table in self.tables:
            table.pace = pace

    async def play(self):
        """Until every game has moved on, and still in full flow. A finished one is replaced."""
        for place, table in enumerate(self.tables):
            if table.is_over:
                self.counts += await asyncio.to_thread(table.audit)
                await table.close()
                self.tables[place] = await Table.opened(self.cluster, table.system, self.chance)
        goals = {table: max(1, table.seq) + 2 for table in self.tables}
        self.set_pace(RUSH)
        await until(lambda: all(it.is_over or it.seq >= goals[it] for it in goals), "play to go on")

    async def settle(self):
        await asyncio.gather(*[table.settle() for table in self.tables])
        self.check_output()

    def check_output(self):
        for site in self.cluster.sites:
            found = UNHANDLED.search(site.output)
            assert not found, site.output[found.start() :][:5000]

    def toy_table(self):
        return self.chance.choice([it for it in self.tables if it.system == "race"])

    async def interrupt(self, stop, start):
        """Half the time play stops in the outage, so that no later update can hide a lost one."""
        await asyncio.to_thread(stop)
        await asyncio.sleep(self.chance.uniform(0, 0.3))
        self.set_pace(self.chance.choice([None, STROLL]))
        await asyncio.to_thread(start)


async def kill_process(storm):
    site = storm.chance.choice(storm.cluster.sites)
    storm.check_output()  # a restart clears it
    await storm.interrupt(site.kill, site.start)


async def restart_redis(storm):
    await storm.interrupt(storm.cluster.redis.stop, storm.cluster.redis.start)


async def restart_postgres(storm):
    await storm.interrupt(storm.cluster.postgres.stop, storm.cluster.postgres.start)


async def stall_reader(storm):
    """The others play on, and the server lets go of it rather than buffer without end."""
    table = storm.toy_table()
    tab = storm.chance.choice(table.spectators)
    await until(lambda: tab.live, "a spectator")
    socket, goal = tab.socket, table.seq + MOST_UNACKNOWLEDGED + 16
    _, port = socket.remote_address
    socket.transport.pause_reading()
    storm.set_pace(STROLL)
    table.pace = RUSH
    await until(lambda: table.seq >= goal, "play to pass a stalled reader")
    table.pace = STROLL
    async with open_socket(tab.caller, port, table.game) as neighbour:
        beats = 0
        while beats < 3:  # a reader is judged against the beat before
            frame = json.loads(await neighbour.recv())
            beats += frame["type"] == "heartbeat" and frame["seq"] >= goal
    socket.transport.resume_reading()
    await until(lambda: tab.socket is not socket, "the stalled reader to be dropped")


async def answer_both(storm):
    table = storm.toy_table()
    storm.set_pace(STROLL)
    for _ in range(2):
        await table.settle()
        [tab] = [it for it in table.players if it.view["prompt"]]
        seq, value = tab.view["seq"], table.pick(tab.view["prompt"])
        tab.decided.add((seq, json.dumps(value)))
        sockets = [await open_socket(tab.caller, port, table.game) for port in tab.ports]
        await asyncio.gather(*[socket.recv() for socket in sockets])
        frame = {"type": "answer", "seq": seq, "value": value}
        refusals = await asyncio.gather(*[_refusals_of(frame, socket) for socket in sockets])
        assert sorted(refusals) == [[], [{"stale": True, "seq": seq + 1}]], refusals
        tab.acknowledged.add(seq)


async def _refusals_of(frame, socket):
    refusals = []
    async with socket, asyncio.timeout(60):
        await socket.send(json.dumps(frame))
        await socket.send('{"type": "chat"}')  # its reply comes after any to the answer
        while (reply := json.loads(await socket.recv()))["type"] != "chat":
            if reply["type"] == "refused":
                refusals.append({"stale": reply["stale"], "seq": reply["seq"]})
    return refusals


async def reconnect_crowd(storm):
    """A quarter of the crowd are signed in, which costs the server a query each."""
    guest = await asyncio.to_thread(storm.cluster.sites[0].guest)
    storm.set_pace(STROLL)
    crowd = {}
    for number in range(CROWD):
        table = storm.toy_table()
        table.spectators.append(tab := table.tab(table.callers[2] if number % 4 else guest))
        crowd[tab] = table
    await until(lambda: all(tab.live for tab in crowd), "the crowd to arrive")
    for table in storm.tables:
        for tab in table.tabs:
            tab.drop()
    await until(lambda: all(tab.live and tab.close_codes for tab in crowd), "the crowd to return")
    await storm.settle()
    storm.counts["sockets reconnected in crowds"] += len(crowd)
    for tab, table in crowd.items():
        table.spectators.remove(tab)
    await asyncio.gather(*[tab.close() for tab in crowd])


# How many of each in every 25. Those that cost the most processor time are the rarest.
FAULTS = {
    kill_process: 3,
    restart_redis: 7,
    restart_postgres: 5,
    stall_reader: 2,
    answer_both: 7,
    reconnect_crowd: 1,
}


def main():
    parser = argparse.ArgumentParser(description=__doc__.partition("\n")[0])
    parser.add_argument("faults", type=int)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder, Cluster.started(Path(folder)) as cluster:
        counts = asyncio.run(Storm(cluster, options.seed).blow(options.faults))
    for name, count in sorted(counts.items()):
        print(f"{count:>8,} {name}")
    print("No acknowledged answer was lost or doubled, and every client kept up.")


if __name__ == "__main__":
    main()
