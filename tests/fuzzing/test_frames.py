"""Malformed frames, and well-formed ones that are wrong, at both sockets."""

import json
from typing import get_args

import msgspec
import pytest
from websockets.sync.client import connect

from games.matches.messages import ClientFrame, ServerFrame
from tests.fuzzing.oddities import DEPTH, garble, spoil
from tests.support.clients import WAIT_SECONDS

ONLY_READ = {"ack", "sync", "chat", "preview", "measure"}
MARK = "end-of-case"


def good_frames(world, seq):
    fields = {
        "answer": {"seq": seq, "value": ["walk"]},
        "ack": {"seq": seq},
        "preview": {"id": 1, "seq": seq, "value": {"option": "walk", "to": [5, 5]}},
        "measure": {"id": 1, "probe": {"start": "runner:0", "end": [5, 5]}, "seq": seq},
        "undo": {"seq": seq},
        "offer": {"kind": "pause", "agree": True},
        "say": {"text": "Hello"},
        "mute": {"author": world.line["author"], "muted": False},
        "report": {"line": world.line["id"], "reason": "Rude"},
    }
    kinds = [it.__struct_config__.tag for it in get_args(ClientFrame)]
    return [{"type": kind} | fields.get(kind, {}) for kind in kinds]


def receive(socket):
    text = socket.connection.recv(WAIT_SECONDS)
    msgspec.json.decode(text, type=ServerFrame)
    return json.loads(text)


def throw(socket, witness, frame):
    """The replies to a frame. A refusal of the frame that follows it marks their end."""
    data = frame if isinstance(frame, str | bytes) else json.dumps(frame)
    kind = str(frame.get("type")) if isinstance(frame, dict) else "garbled"
    socket.connection.send(
        data if isinstance(data, bytes) else data.encode(errors="replace").decode()
    )
    socket.send(MARK)
    replies = {}
    while MARK not in (reply := receive(socket)).get("text", ""):
        replies[reply["type"]] = reply
    while kind in {"preview", "measure"} and not replies.keys() & {"previewed", "refused"}:
        reply = receive(socket)
        replies[reply["type"]] = reply
    witness.judge((kind, data), may_change="refused" not in replies and kind not in ONLY_READ)
    if "update" in replies:
        socket.send("ack", seq=replies["update"]["seq"])
    return replies


@pytest.mark.parametrize("who", ["nobody", "stranger", "holder"])
def test_no_frame_harms_a_game_or_its_socket(world, witness, chance, who):
    caller = getattr(world, who, world.site.caller())
    refusals = 0
    with witness:
        for _ in range(2 * DEPTH):
            world.renew_games()
            witness.accept_changes()
            for game in world.ids()["game_id"]:
                with caller.socket(game, max_size=None) as socket:
                    frames = good_frames(world, socket.next("sync")["seq"])
                    cases = [spoil(it, chance) for it in frames if len(it) > 1 for _ in range(2)]
                    cases += [garble(chance.choice(frames), chance) for _ in range(4)]
                    # The good ones come last, since some end the game.
                    for frame in [chance.randbytes(20), *cases, *frames]:
                        refusals += "refused" in throw(socket, witness, frame)
            if who != "holder":
                assert world.holder.view(world.playing)["seq"] == 1
    assert refusals


def drafts(socket, witness, view, chance):
    """Values for one of a prompt's options: the server's own proposal, and each gesture."""
    options = view["prompt"]["options"]
    option = chance.choice([it for it in options if it.get("input")] or options)
    pieces = [key for key, it in view["scene"].items() if it["kind"] == "piece"] or ["nobody"]
    piece = chance.choice((option.get("input") or {}).get("pieces") or pieces)
    here, there = [[chance.randrange(120_000), chance.randrange(120_000)] for _ in range(2)]
    gestures = {
        "to": here,
        "face": here,
        "line": [here, chance.choice([here, there])],
        "nudge": [piece, here],
        "angle": 90,
        "paths": {piece: [here, there]},
        "spots": {piece: here},
        "facings": {piece: 90},
        "counts": {piece: {piece: 1}},
    }
    plain = {"option": option["id"]}
    ask = {"type": "preview", "id": 1, "seq": view["seq"], "value": plain}
    proposal = throw(socket, witness, ask)["previewed"]["preview"].get("value") or plain
    exact = proposal if isinstance(proposal, dict) else plain
    loose = [chance.choice([plain, exact]) | dict([it]) for it in gestures.items()]
    return [proposal, proposal, [option["id"]], *chance.sample(loose, 3)], piece


@pytest.mark.parametrize("system", ["void", "fleet"])
def test_no_draft_crashes_the_rules(world, witness, chance, system):
    players = (world.holder, world.rival)
    with witness:
        for _ in range(DEPTH):
            game = world.game(system)
            witness.accept_changes()
            for _ in range(25 if DEPTH == 1 else 120):
                if not (waiting := world.holder.view(game)["waiting"]):
                    break
                with players[waiting["seat"]].socket(game, max_size=None) as socket:
                    view = socket.next("sync")
                    values, piece = drafts(socket, witness, view, chance)
                    probe = spoil({"start": piece, "end": [5, 5]}, chance)
                    throw(socket, witness, {"type": "measure", "id": 1, "probe": probe})
                    asked = {"id": 1, "seq": view["seq"]}
                    spoilt = [spoil(value, chance) for value in values]
                    for value in spoilt:
                        throw(socket, witness, {"type": "preview", "value": value} | asked)
                    for value in [*spoilt[:2], values[0], view["prompt"]["default"]]:
                        answer = {"type": "answer", "seq": view["seq"], "value": value}
                        if "update" in throw(socket, witness, answer):
                            break
                    else:
                        witness.note("The default was refused", view["prompt"])


def test_the_watch_socket_takes_anything_as_an_acknowledgement(world, witness, chance):
    address = f"ws://127.0.0.1:{world.site.port}/ws/watch/?%00=%ff"
    with witness, connect(address, proxy=None, max_size=None) as socket:
        assert json.loads(socket.recv(WAIT_SECONDS))["type"] == "lists"
        for frame in good_frames(world, 1) * DEPTH:
            socket.send(json.dumps(spoil(frame, chance)))
            socket.send(garble(frame, chance))
            socket.send(chance.randbytes(20))
        assert socket.ping().wait(WAIT_SECONDS)
        witness.judge(("watch",), may_change=False)
        game = world.site.lobby(world.stranger, seeking=True)["id"]
        while game not in socket.recv(WAIT_SECONDS):
            socket.send("")
