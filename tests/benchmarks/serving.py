"""Answers a second over many games, by real sockets, with every answer committed.

python -m tests.benchmarks.serving [--system race] [--games 100] [--spectators 0]

Every prompt takes its default. `race` is the tests' toy game: the cost of serving alone.
"""

import argparse
import asyncio
import os
import statistics
import tempfile
import time
from pathlib import Path

import msgspec
from websockets.asyncio.client import connect

from tests.support.site import Site


class Prompt(msgspec.Struct):
    default: msgspec.Raw


class Frame(msgspec.Struct):
    type: str
    seq: int
    status: str = ""
    prompt: Prompt | None = None
    text: str = ""


read_frame = msgspec.json.Decoder(Frame).decode


class Tally:
    def __init__(self, each_round):
        self.each_round = each_round  # updates to await between answers
        self.sent = {}  # by game and seq: when its answer left
        self.heard = {}  # and when the last socket had its update
        self.sizes = []


async def follow(socket, game, tally):
    async for text in socket:
        frame = read_frame(text)
        assert frame.type != "refused", frame.text
        if frame.type == "update":
            tally.heard[game, frame.seq] = time.perf_counter()
            tally.sizes.append(len(text))
            if frame.seq % 32 == 0:
                await socket.send(f'{{"type":"ack","seq":{frame.seq}}}')
        if frame.status == "finished":
            return
        if frame.prompt:
            while len(tally.sizes) < tally.each_round * (frame.seq - 1):  # noqa: ASYNC110
                await asyncio.sleep(0.001)  # so that one fan-out never overlaps the next
            tally.sent[game, frame.seq + 1] = time.perf_counter()
            answer = {"type": "answer", "seq": frame.seq, "value": frame.prompt.default}
            await socket.send(msgspec.json.encode(answer).decode())


def processor_seconds(site):
    fields = Path(f"/proc/{site.process.pid}/stat").read_text().rpartition(")")[2].split()
    return (int(fields[11]) + int(fields[12])) / os.sysconf("SC_CLK_TCK")


async def measure(site, games, spectators):
    sockets = []
    for *players, game in games:
        address = f"ws://127.0.0.1:{site.port}/ws/games/{game}/"
        for headers in [player.headers for player in players] + [{}] * spectators:
            socket = await connect(address, additional_headers=headers, proxy=None)
            sockets.append((socket, game))
    tally = Tally(len(sockets) if spectators else 0)
    began, used = time.perf_counter(), processor_seconds(site)
    await asyncio.gather(*[follow(socket, game, tally) for socket, game in sockets])
    seconds, used = time.perf_counter() - began, processor_seconds(site) - used
    waits = [1000 * (tally.heard[key] - sent) for key, sent in tally.sent.items()]
    cuts = statistics.quantiles(waits, n=100)
    print(f"{len(waits)} answers in {seconds:.1f} s: {len(waits) / seconds:.0f} a second")
    print(f"server processor time: {1000 * used / len(waits):.2f} ms an answer")
    print(f"answer to last socket: median {cuts[49]:.1f} ms, 99th percentile {cuts[98]:.1f} ms")
    print(f"mean update: {statistics.mean(tally.sizes):.0f} bytes")
    await asyncio.gather(*[socket.close() for socket, _ in sockets])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--system", default="void")
    parser.add_argument("--games", type=int, default=100)
    parser.add_argument("--spectators", type=int, default=0, help="in a single game")
    options = parser.parse_args()
    start = Site.with_toy if options.system == "race" else Site
    with tempfile.TemporaryDirectory() as folder, start(folder) as site:
        count = 1 if options.spectators else options.games
        games = [site.game(system=options.system, points=500) for _ in range(count)]
        asyncio.run(measure(site, games, options.spectators))


if __name__ == "__main__":
    main()
