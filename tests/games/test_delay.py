"""The spectators' delay, through each route, and what no opponent or spectator is ever sent."""

import json
import time
from contextlib import ExitStack

import pytest

from tests.support.clients import Visitor, boot_of
from tests.support.race import secret_of
from tests.support.timing import age


def still(view):
    return {key: value for key, value in view.items() if key != "clocks"}


def test_no_route_tells_a_spectator_of_a_move_or_of_the_end(own_toy):
    site = own_toy
    host, friend, game = site.game(delay=3600, clock="steady", listed=True)
    stranger = site.guest()

    def routes():
        with Visitor(site) as visitor:
            boot = boot_of(visitor.get(f"/games/{game}/"))["sync"]
        tries = [
            stranger.call("GET", f"/api/games/{game}/export/"),
            stranger.call("GET", f"/api/games/{game}/chat/"),
            stranger.call("POST", f"/api/games/{game}/measure/?seq=2", start=[0, 0]),
            stranger.call("DELETE", f"/api/games/{game}/"),
            stranger.post(game, "measure", start=[0, 0]),
            stranger.post(game, "answers", seq=1, value=["walk"]),
            stranger.post(game, "preview", seq=1, value=["walk"]),
            stranger.post(game, "undo", seq=2),
            stranger.post(game, "offers", kind="draw"),
            stranger.post(game, "orders", policy="never"),
            *[stranger.post(game, it) for it in ("resign", "abort", "claim", "rematch", "decline")],
        ]
        with stranger.socket(game) as socket:
            sync = socket.next("sync")
            socket.send("resign")
            refused, beat = socket.next("refused"), socket.next("heartbeat")
        return (
            *map(still, (boot, sync, stranger.view(game))),
            still(host.ok("GET", f"/api/games/{game}/?watch=1")),
            (beat["seq"], beat["online"], beat["clocks"]["banks"], refused),
            stranger.log(game),
            host.ok("GET", f"/api/games/{game}/log/?watch=1"),
            [(it.status_code, it.text) for it in tries],
        )

    at_first = routes()
    assert (at_first[0]["seq"], at_first[0]["waiting"]) == (1, {"seat": 0, "text": "to act"})
    with stranger.socket(game) as watcher, host.socket(game, "?watch=1") as embed:
        assert watcher.next("sync")["seat"] is embed.next("sync")["seat"] is None
        with host.socket(game):
            host.pick(game, "walk", "walk")
            assert routes() == at_first
        host.post(game, "chat", text="Good game")
        friend.post(game, "resign")
        host.post(game, "rematch")
        friend.post(game, "rematch")
        for socket in (watcher, embed):
            socket.send("sync")
            assert still(socket.next("sync")) == at_first[0]
    assert routes() == at_first
    assert host.call("GET", f"/api/games/{game}/export/").status_code == 200
    site.restart()
    assert routes() == at_first

    age(site, game, 3601)
    site.restart()
    view = stranger.view(game)
    assert (view["seq"], view["result"]["winner"]) == (4, 0)
    assert view["dice"]["secret"]
    assert view["rematch"]["game"]
    assert stranger.call("GET", f"/api/games/{game}/export/").status_code == 200


def test_each_row_reaches_spectators_in_order_once_its_time_has_come(toy):
    host, friend, game = toy.game(delay=1)
    with toy.caller().socket(game) as watcher:
        watcher.next("sync")
        sent = []
        for option in ("walk", "hide", "rest"):
            sent.append(time.monotonic())
            host.pick(game, option)
            time.sleep(0.2)
        sent.append(time.monotonic())
        friend.post(game, "resign")
        updates = []
        for moment in sent:
            updates.append(watcher.next("update"))
            assert time.monotonic() - moment >= 1
        watcher.send("sync")
        assert watcher.next("sync")["scene"] == toy.caller().view(game)["scene"]
    assert [it["seq"] for it in updates] == [2, 3, 4, 5]
    assert [it["status"] for it in updates] == ["playing"] * 3 + ["finished"]
    assert [it["beats"] for it in updates] == [it["beats"] for it in toy.caller().log(game)[1:]]
    assert secret_of(0) not in "".join(watcher.heard)


def test_a_spectator_who_waited_in_the_lobby_sees_the_start(toy):
    lobby = toy.lobby(toy.guest(), delay=600)
    friend = toy.guest()
    with toy.caller().socket(lobby["id"]) as watcher, friend.socket(lobby["id"]) as joiner:
        assert watcher.next("sync")["status"] == joiner.next("sync")["status"] == "open"
        friend.join(lobby)
        assert watcher.next("update")["seq"] == joiner.next("update")["seq"] == 1
        friend.post(lobby["id"], "resign")
        assert joiner.next("update")["seq"] == 2


def test_anyone_can_measure_at_a_past_row_or_after_the_end(toy):
    host, friend, game = toy.game()
    host.pick(game, "walk", "walk", "walk")
    friend.post(game, "resign")
    for query, paces in (("?seq=1", 0), ("?seq=3", 2), ("", 3)):
        measured = toy.caller().ok("POST", f"/api/games/{game}/measure/{query}", start=[0, 0])
        assert measured["label"] == f"{paces} paces"


@pytest.mark.parametrize("system", ["race", "void", "fleet"])
def test_no_byte_sent_to_an_opponent_or_a_spectator_holds_a_secret(toy, system):
    host, friend, stranger = toy.guest("Ada"), toy.guest("Bo"), toy.guest("Cy")
    lobby = toy.lobby(host, system=system, clock="long")
    game, polled = lobby["id"], []
    [(secret,)] = toy.sql("SELECT secret FROM matches_game WHERE id = ?", game)
    with ExitStack() as stack:
        callers = (host, friend, stranger)
        sockets = [stack.enter_context(it.socket(game)) for it in callers]
        for socket in sockets:
            socket.next("sync")
            socket.send("chat")
            socket.next("chat")
        friend.join(lobby)
        frames = [socket.next("update") for socket in sockets]
        host.post(game, "orders", policy="above", threshold=77.125)
        sockets[0].next("orders")
        host.post(game, "chat", text="between-players")
        sockets[0].next("said"), sockets[1].next("said")
        stranger.post(game, "chat", text="between-spectators")
        sockets[2].next("said")
        while frames[0]["status"] == "playing":
            seat, seq = frames[0]["waiting"]["seat"], frames[0]["seq"]
            if seat or not frames[0]["prompt"].get("reactions"):  # or the order answers
                value = frames[seat]["prompt"]["default"]
                value = ["hide"] if system == "race" and seq == 1 else value
                if seq % 40 == 2:
                    for caller in callers[1:]:
                        paths = ("", "log/", "export/", "chat/")
                        calls = [caller.call("GET", f"/api/games/{game}/{it}") for it in paths]
                        polled.append("".join(it.text for it in calls))
                sockets[seat].send("answer", seq=seq, value=value)
            frames = [socket.next("update") for socket in sockets]
            for socket in sockets:
                socket.send("ack", seq=seq)
    heard = ["".join(socket.heard) for socket in sockets]
    opponent, spectator = heard[1] + "".join(polled[::2]), heard[2] + "".join(polled[1::2])
    assert "77.125" in heard[0]
    assert system != "race" or secret_of(0) in heard[0]
    for text in (opponent, spectator):
        for hidden in (secret, lobby["invite"], "77.125", secret_of(0), '"audience":0'):
            assert hidden not in text
    assert "between-spectators" not in opponent
    assert "between-players" not in spectator
    assert '"audience":1' not in spectator
    assert '"prompt":{' not in spectator
    for frame in map(json.loads, sockets[1].heard):
        assert not frame.get("prompt") or frame["waiting"]["seat"] == 1


def test_a_seat_that_moves_takes_the_live_view_with_it(toy):
    host, friend, game = toy.game(delay=3600)
    heir = toy.guest("Heir")
    host.pick(game, "walk")
    me = heir.ok("GET", f"/api/games/{game}/chat/")["me"]
    with host.socket(game) as old, heir.socket(game) as new:
        assert (old.next("sync")["seq"], new.next("sync")["seq"]) == (2, 1)
        toy.sql("UPDATE matches_seat SET player_id = ? WHERE game_id = ? AND number = 0", me, game)
        friend.post(game, "chat", text="Anything makes the server look again.")
        gained, lost = new.next("sync"), old.next("sync")
        assert (gained["seat"], gained["seq"], gained["players"][0]) == (0, 2, "Heir")
        assert (lost["seat"], lost["seq"], lost["prompt"]) == (None, 1, None)
        heir.pick(game, "walk")
        assert new.next("update")["seq"] == 3
        old.send("resign")
        assert old.next("refused")["seq"] == 1
