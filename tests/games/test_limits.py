"""The caps that apply unless VOIDSITE_RATE_LIMITS is off."""

import asyncio
import json
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed

from games.matches.running import EFFORT, wait_for_share
from games.web import limits
from games.web.refusals import Denied
from tests.support.clients import play_out
from tests.support.site import Site


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    with Site.with_toy(tmp_path_factory.mktemp("limited"), VOIDSITE_RATE_LIMITS="") as site:
        yield site


def test_a_script_can_play_a_long_game_at_full_speed(limited):
    host, friend, game = limited.game(points=500)
    assert play_out((host, friend), game)["status"] == "finished"


def flood(socket):
    """In bursts, since writing on to a closed socket can reset it and lose what it had received."""
    for _ in range(300):
        with suppress(ConnectionClosed):
            for _ in range(100):
                socket.send("ack", seq=1)
        with suppress(TimeoutError):
            frame = json.loads(socket.connection.recv(0.03))
            if frame["type"] == "refused":
                return frame
    raise AssertionError("30,000 frames were not refused.")


def test_a_flood_of_frames_closes_that_socket_alone(limited):
    host, _, game = limited.game()
    with limited.caller().socket(game) as socket:
        socket.next("sync")
        assert "Too many messages" in flood(socket)["text"]
        with pytest.raises(ConnectionClosed, match="4429"):
            socket.next("update")
    assert host.pick(game, "walk")["seq"] == 2


def test_a_player_may_keep_fifty_games_open(limited):
    host = limited.guest()
    lobbies = [limited.lobby(host) for _ in range(50)]
    refused = host.call("POST", "/api/games/", system="race", roster="starter")
    assert (refused.status_code, "Cancel one" in refused.json()["text"]) == (429, True)
    host.call("DELETE", f"/api/games/{lobbies[0]['id']}/")
    assert limited.lobby(host)["id"]


def test_an_allowance_refills_at_its_rate_and_keeps_callers_apart(monkeypatch):
    now = 100
    monkeypatch.setattr(limits, "monotonic", lambda: now)
    allowance = limits.Allowance("things", burst=3, rate=0.5)
    for _ in range(3):
        allowance.take("a")
    with pytest.raises(Denied, match=r"Too many things\. Try again in 2 s\."):
        allowance.take("a")
    allowance.take("b")
    now += 2
    allowance.take("a")
    allowance.spend("a", 2)
    assert allowance.wait("a") == 4


def test_whoever_has_used_their_share_of_the_processor_waits_or_is_refused():
    EFFORT.spend("keen", EFFORT.burst + 0.05)
    EFFORT.spend("greedy", EFFORT.burst + 60)
    asyncio.run(wait_for_share("keen"))
    assert EFFORT.wait("keen") == 0
    with pytest.raises(Denied, match="Too many"):
        asyncio.run(wait_for_share("greedy"))


def test_a_quota_counts_what_is_held_now():
    quota = limits.Quota("sockets", 1)
    with quota.holding("a"), quota.holding("b"), pytest.raises(Denied), quota.holding("a"):
        pass
    with quota.holding("a"):
        pass
