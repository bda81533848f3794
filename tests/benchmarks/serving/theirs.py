"""boardgame.io, playing the game of peer/server.cjs for as many moves as ours take."""

import asyncio
import json
import shutil
import subprocess
from functools import partial
from pathlib import Path

import httpx
import msgspec

from tests.benchmarks.serving.load import Client
from tests.support.services import Service, program

MOVES = 100
ROOM = b"42/skirmish,"


class State(msgspec.Struct):
    seq: int = msgspec.field(name="_stateID")


class Update(msgspec.Struct, array_like=True):
    event: str
    game: str
    state: State


read_update = msgspec.json.Decoder(Update).decode


def install(folder):
    shutil.copytree(Path(__file__).with_name("peer"), folder, dirs_exist_ok=True)
    subprocess.run(
        [program("npm"), "install", "--ignore-scripts"], cwd=folder, check=True, capture_output=True
    )


class Player(Client):
    """It speaks socket.io, whose frames begin with digits that give their type."""

    def read(self, payload):
        if payload.startswith(ROOM + b'["update"'):
            seq = read_update(payload[len(ROOM) :]).state.seq
            self.consider(seq)
            self.match.heard(len(payload), seq == MOVES)
        elif payload.startswith(ROOM + b'["sync"'):
            self.consider(0)
            self.seated.set_result(None)
        elif payload.startswith(b"0"):
            self.send(b"40/skirmish,")
        elif payload.startswith(b"40"):
            self.emit("sync", self.game, None if self.seat is None else str(self.seat), None, 2)
        elif payload == b"2":
            self.send(b"3")

    def consider(self, seq):
        if seq % 2 == self.seat and seq < MOVES:
            move = {"type": "march", "args": [seq % 10, 25, 40], "playerID": str(self.seat)}
            action = {"type": "MAKE_MOVE", "payload": move}
            self.match.ready(partial(self.emit, "update", action, seq, self.game, str(self.seat)))

    def emit(self, *event):
        self.send(ROOM + json.dumps(event).encode())


class Theirs(Service):
    client = Player
    environment = {"NODE_ENV": "production"}

    def __init__(self, installed, store):
        super().__init__()
        self.script, self.store = Path(installed, "server.cjs"), store
        self.api = f"http://127.0.0.1:{self.port}/games"

    @property
    def pid(self):
        return self.process.pid

    def command(self):
        return [program("node"), self.script, str(self.port), self.store]

    def ready(self):
        try:
            return httpx.get(self.api, trust_env=False).is_success
        except httpx.TransportError:
            return False

    def games(self, count):
        with httpx.Client(trust_env=False) as http:
            made = [
                http.post(f"{self.api}/skirmish/create", json={"numPlayers": 2})
                for _ in range(count)
            ]
        return [it.json()["matchID"] for it in made]

    def door(self, game, seat):
        return f"ws://127.0.0.1:{self.port}/socket.io/?EIO=4&transport=websocket", {}

    async def settled(self):
        await asyncio.sleep(0.5)  # it adds a socket to its room only after sending the position
