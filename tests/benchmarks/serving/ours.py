"""Voidsite, playing whole games between starter forces. Every prompt takes its default."""

from functools import partial

import msgspec

from tests.benchmarks.serving.load import Client
from tests.support.site import Site

SIZES = {"void": 500, "fleet": 750}


class Prompt(msgspec.Struct):
    default: msgspec.Raw


class Frame(msgspec.Struct):
    type: str
    seq: int = 0
    status: str = ""
    prompt: Prompt | None = None
    text: str = ""


read_frame = msgspec.json.Decoder(Frame).decode


class Player(Client):
    def read(self, payload):
        frame = read_frame(payload)
        assert frame.type != "refused", frame.text
        if frame.prompt:
            answer = {"type": "answer", "seq": frame.seq, "value": frame.prompt.default}
            self.match.ready(partial(self.send, msgspec.json.encode(answer)))
        if frame.type == "sync" and not self.seated.done():
            self.seated.set_result(None)
        elif frame.type == "update":
            if frame.seq % 32 == 0:
                self.send(b'{"type":"ack","seq":%d}' % frame.seq)
            self.match.heard(len(payload), frame.status == "finished")


class Ours:
    client = Player

    def __init__(self, folder, server="daphne", systems=tuple(SIZES), **env):
        self.site, self.systems = Site(folder, "--server", server, **env), systems

    def __enter__(self):
        self.site.start()
        self.pid = self.site.process.pid
        return self

    def __exit__(self, *_):
        self.site.__exit__()

    def games(self, count):
        systems = [self.systems[number % len(self.systems)] for number in range(count)]
        return [self.site.game(system=it, points=SIZES[it]) for it in systems]

    def door(self, game, seat):
        address = f"ws://127.0.0.1:{self.site.port}/ws/games/{game[2]}/"
        return address, {} if seat is None else game[seat].headers

    async def settled(self):
        pass
