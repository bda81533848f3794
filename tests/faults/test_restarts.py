"""kill -9, and rules that change between one start and the next."""

import json
import random
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from websockets.exceptions import WebSocketException

from tests.support.clients import play_out


def rolls_in(rows):
    return [roll for row in rows for beat in row["beats"] for roll in beat.get("rolls", [])]


def play_until_cut_off(players, game, acknowledged):
    with (
        suppress(WebSocketException, OSError),
        players[0].socket(game) as first,
        players[1].socket(game) as second,
    ):
        frame, _ = first.next("sync"), second.next("sync")
        while frame["status"] == "playing":
            (first, second)[frame["waiting"]["seat"]].send(
                "answer", seq=frame["seq"], value=["dash"]
            )
            for socket in (first, second):
                frame = socket.next("update")
                acknowledged[frame["seq"]] = frame["beats"]


def test_killing_the_server_under_play_loses_no_acknowledged_answer(own_toy):
    chance = random.Random(1)
    games = [(own_toy.game(points=100_000), {}) for _ in range(6)]
    for _ in range(4):
        before = [len(acknowledged) for _, acknowledged in games]
        with ThreadPoolExecutor(len(games)) as pool:
            plays = [pool.submit(play_until_cut_off, it[:2], it[2], heard) for it, heard in games]
            deadline = time.monotonic() + 20
            while time.monotonic() < deadline and any(
                len(heard) < count + 5 for (_, heard), count in zip(games, before, strict=True)
            ):
                time.sleep(0.01)
            time.sleep(chance.uniform(0, 0.2))
            own_toy.kill()
        for play in plays:
            play.result()
        own_toy.start()
        for ((host, _, game), acknowledged), count in zip(games, before, strict=True):
            rows = host.log(game)
            assert len(acknowledged) > count
            assert [row["seq"] for row in rows] == list(range(1, len(rows) + 1))
            assert acknowledged.items() <= {row["seq"]: row["beats"] for row in rows}.items()
            distance = sum(roll["values"][0] for roll in rolls_in(rows))
            assert sum(host.view(game)["scene"]["status"]["score"]) == distance


def test_an_open_reaction_and_an_undo_outlive_the_server(own_toy):
    attacker, defender, game = own_toy.game()
    assert attacker.pick(game, "hide", "shove")["waiting"] == {"seat": 1, "text": "to react"}
    walker, _, stroll = own_toy.game()
    walker.pick(stroll, "walk")
    before = attacker.view(game), defender.view(game), attacker.log(game)

    own_toy.restart()

    assert (attacker.view(game), defender.view(game), attacker.log(game)) == before
    defender.pick(game, "brace")
    assert [roll["label"] for roll in rolls_in(attacker.log(game))] == ["2/shove/1", "2/stumble/1"]
    assert walker.undo(stroll).status_code == 200


def test_a_finished_game_is_the_same_whatever_becomes_of_the_rules(own_toy):
    host, friend, game = own_toy.game()
    host.pick(game, "walk", "hide", "shove")
    play_out((host, friend), game)

    def everything():
        export = host.ok("GET", f"/api/games/{game}/export/")
        return host.view(game), friend.view(game), host.log(game), export

    before = everything()
    for edition in ("second", "absent"):
        own_toy.restart(RACE_EDITION=edition)
        assert everything() == before
        assert host.call("GET", f"/games/{game}/").status_code == 200


def test_a_rules_fix_corrects_only_the_open_episode_and_only_once(own_toy):
    host, friend, game = own_toy.game()
    host.pick(game, "walk", "shove")
    earlier = host.log(game)

    own_toy.restart(RACE_EDITION="second")  # which has no shove, and a longer walk

    view, rows = host.view(game), host.log(game)
    assert rows[:-1] == earlier
    assert "corrected" in json.dumps(rows[-1])
    assert (view["waiting"]["seat"], view["scene"]["status"]["score"]) == (0, [1, 0])
    assert friend.view(game)["prompt"] is None
    assert "corrected" in host.undo(game).json()["text"]

    own_toy.restart()

    assert host.view(game) == view
    assert host.pick(game, "walk")["seq"] == view["seq"] + 1


def test_a_game_whose_rules_no_longer_run_can_be_seen_resigned_and_exported(own_toy):
    host, friend, game = own_toy.game()
    host.pick(game, "walk")
    before = host.view(game)

    own_toy.restart(RACE_EDITION="broken")

    assert host.view(game)["scene"] == before["scene"]
    refused = host.post(game, "answers", seq=2, value=["walk"])
    assert (refused.status_code, "resigned" in refused.json()["text"]) == (500, True)
    assert friend.post(game, "resign").json()["result"]["winner"] == 0
    assert len(host.ok("GET", f"/api/games/{game}/export/")["rows"]) == 3
