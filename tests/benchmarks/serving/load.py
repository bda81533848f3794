"""Many sockets playing and watching, through one light client for either server."""

import asyncio
import os
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from statistics import mean, quantiles
from time import perf_counter

from picows import WSListener, WSMsgType, ws_connect

PATIENCE_SECONDS = 600

_chance = Random(1)  # equal pauses would make every game answer in the same instant


class Match:
    """One game's sockets. With `pause`, an answer waits until all of them have the last update."""

    def __init__(self, tally, sockets, pause):
        self.tally, self.sockets, self.pause = tally, sockets, pause
        self.sent_at, self.unheard, self.reply = 0.0, 0, None
        self.over = asyncio.get_running_loop().create_future()

    def ready(self, reply):
        self.reply = reply
        self._go_on()

    def heard(self, size, over):
        self.tally.sizes.append(size)
        self.unheard -= 1
        if not self.unheard:
            self.tally.waits.append(1000 * (perf_counter() - self.sent_at))
            if over:
                self.over.set_result(None)
            self._go_on()

    def start(self):
        self.unheard = 0
        self._go_on()

    def _go_on(self):
        if self.reply and not self.unheard:
            reply, self.reply, self.unheard = self.reply, None, self.sockets
            if self.pause:
                asyncio.get_running_loop().call_later(
                    self.pause * _chance.uniform(0.5, 1.5), self._send, reply
                )
            else:
                self._send(reply)

    def _send(self, reply):
        self.sent_at = perf_counter()
        reply()


class Client(WSListener):
    """A subclass reads its server's frames, and sets `seated` once it has the position."""

    def __init__(self, match, game, seat):
        self.match, self.game, self.seat = match, game, seat
        self.seated = asyncio.get_running_loop().create_future()

    def on_ws_connected(self, transport):
        self.transport = transport

    def on_ws_disconnected(self, transport):
        if not self.match.over.done():
            self.match.over.set_exception(ConnectionError(f"Dropped from {self.game}."))

    def on_ws_frame(self, transport, frame):
        if frame.msg_type == WSMsgType.TEXT:
            self.read(frame.get_payload_as_bytes())

    def send(self, payload):
        self.transport.send(WSMsgType.TEXT, payload)


@dataclass
class Tally:
    waits: list = field(default_factory=list)  # in ms, from an answer to its last socket
    sizes: list = field(default_factory=list)
    seconds: float = 0
    processor_seconds: float = 0  # the server's

    @property
    def rate(self):
        return len(self.waits) / self.seconds

    @property
    def size(self):
        return mean(self.sizes)

    def wait(self, percentile):
        return quantiles(self.waits, n=100, method="inclusive")[percentile - 1]


async def seat(server, game, tally, spectators=0, pause=0):
    match = Match(tally, 2 + spectators, pause)
    match.unheard, match.clients = -1, []  # held until `start`
    for number in [0, 1] + [None] * spectators:
        address, headers = server.door(game, number)
        client = server.client(match, game, number)
        await ws_connect(lambda it=client: it, address, extra_headers=headers)
        await client.seated
        match.clients.append(client)
    return match


def leave(match):
    for client in match.clients:
        client.transport.disconnect()


def processor_seconds(pid):
    fields = Path(f"/proc/{pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def play(server, games, spectators=0, pause=0):
    tally = Tally()
    matches = [await seat(server, game, tally, spectators, pause) for game in games]
    await server.settled()
    began, used = perf_counter(), processor_seconds(server.pid)
    for match in matches:
        match.start()
    await asyncio.wait_for(asyncio.gather(*[it.over for it in matches]), PATIENCE_SECONDS)
    tally.seconds = perf_counter() - began
    tally.processor_seconds = processor_seconds(server.pid) - used
    for match in matches:
        leave(match)
    return tally
