"""A browser's tab at a table. It treats frames as frontend/src/net/ does, but draws nothing."""

import asyncio
import json
from contextlib import suppress
from time import monotonic

from websockets.asyncio.client import connect
from websockets.exceptions import WebSocketException

from rules.kernel.scene import fold

ACK_EVERY = 8
UNANSWERED_SECONDS = 6
SHOWN = ("seq", "status", "scene", "prompt", "waiting", "undo", "result")


def open_socket(caller, port, game):
    address = f"ws://127.0.0.1:{port}/ws/games/{game}/"
    options = {"proxy": None, "max_size": None, "ping_interval": None, "open_timeout": 60}
    return connect(address, additional_headers=caller.headers, **options)


class Tab:
    def __init__(self, caller, game, ports, chance):
        """Each time that it connects, it picks one of `ports`."""
        self.caller, self.game, self.ports, self.chance = caller, game, ports, chance
        self.view = {"seq": -1, "status": None, "prompt": None}
        self.heard = {}  # the beats of each update that it applied, by seq
        self.decided = set()  # (seq, value as JSON) of each answer that it sent
        self.acknowledged = set()  # the seq of each answer that an update followed
        self.pending = None
        self.close_codes = []
        self.socket = None
        self.live = False
        self._acked = self._sent_at = 0
        self._task = asyncio.create_task(self._stay_connected())

    async def close(self):
        self._task.cancel()
        self.drop()
        with suppress(asyncio.CancelledError):
            await self._task

    def check(self):
        """Raise whatever has stopped it."""
        if self._task.done():
            self._task.result()

    def drop(self):
        self.live = False
        if self.socket:
            self.socket.transport.abort()

    def shows(self, view):
        return self.live and all(self.view[name] == view[name] for name in SHOWN)

    async def answer(self, value):
        self.pending = {"type": "answer", "seq": self.view["seq"], "value": value}
        self.decided.add((self.view["seq"], json.dumps(value)))
        if self.live:
            with suppress(WebSocketException):
                await self._transmit()

    async def _transmit(self):
        self._sent_at = monotonic()
        await self._send(**self.pending)

    async def _send(self, **frame):
        await self.socket.send(json.dumps(frame))

    async def _stay_connected(self):
        failures = 0
        while True:
            with suppress(WebSocketException, OSError):
                port = self.chance.choice(self.ports)
                self.socket = await open_socket(self.caller, port, self.game)
                try:
                    async for text in self.socket:
                        await self._receive(json.loads(text))
                        self.live, failures = True, 0
                finally:
                    self.close_codes.append(self.socket.close_code)
            self.drop()
            await asyncio.sleep(min(1, 0.25 * 2**failures) * self.chance.uniform(0.5, 1))
            failures += 1

    async def _receive(self, frame):
        kind, seq = frame["type"], self.view["seq"]
        if kind == "sync":
            await self._synced(frame)
        elif kind == "update" and frame["seq"] == seq + 1:
            await self._updated(frame)
        elif frame.get("seq", 0) > seq:
            await self._send(type="sync")
        if kind == "refused":
            self.pending = None
        if self.view["seq"] - self._acked >= ACK_EVERY:
            self._acked = self.view["seq"]
            await self._send(type="ack", seq=self._acked)
        if self.pending and self.live and monotonic() - self._sent_at > UNANSWERED_SECONDS:
            self.drop()

    async def _synced(self, frame):
        if frame["seq"] != self.view["seq"]:
            self.view = {name: frame[name] for name in SHOWN}
        if self.pending and self.pending["seq"] != frame["seq"]:
            self.pending = None
        if self.pending and not self.live:
            await self._transmit()

    async def _updated(self, frame):
        status, scene = self.view["status"], self.view["scene"]
        for beat in frame["beats"]:
            fold(scene, beat.get("patch", {}))
        self.view = {name: frame.get(name, scene) for name in SHOWN}
        assert self.heard.setdefault(frame["seq"], frame["beats"]) == frame["beats"]
        if self.pending:
            self.acknowledged.add(self.pending["seq"])
            self.pending = None
        if frame["status"] != status:
            await self._send(type="sync")


async def until(condition, what, seconds=90):
    deadline = monotonic() + seconds
    while not condition():
        assert monotonic() < deadline, f"Waited {seconds} s for {what}."
        await asyncio.sleep(0.03)
