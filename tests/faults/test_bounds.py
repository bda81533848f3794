"""The stated limits, as a caller meets them, and a full disk."""

import json
import resource
import time
from contextlib import ExitStack, contextmanager
from itertools import count

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import open_socket
from tests.support.site import Site


@pytest.fixture(scope="module")
def limited(tmp_path_factory):
    """As if behind a proxy, so that a test can come from an address of its own."""
    env = {"VOIDSITE_RATE_LIMITS": "", "VOIDSITE_PUBLIC_URL": "http://games.test"}
    with Site.with_toy(tmp_path_factory.mktemp("bounded"), **env) as site:
        yield site


def check_allowance(attempt, burst, a_second, text):
    """`attempt` gives a refusal's text, or nothing. What refills meanwhile is allowed for."""
    began = time.monotonic()
    for taken in count():
        if refusal := attempt():
            break
        assert taken < burst + a_second * (time.monotonic() - began)
    assert taken >= burst
    assert refusal.startswith(f"Too many {text}. Try again in ")


def refusal_of(response):
    assert response.is_success or response.status_code == 429, response.text
    return not response.is_success and response.json()["text"]


def test_an_address_may_make_300_guests_at_once(limited):
    caller = limited.caller()
    caller.headers = {"X-Forwarded-For": "192.0.2.1"}

    def attempt():
        return refusal_of(caller.call("POST", "/api/guests/", name="Guest"))

    check_allowance(attempt, 300, 30 / 60, "new guests from your address")
    assert limited.guest().token


def test_a_player_may_make_100_games_at_once(limited):
    host = limited.guest()

    def attempt():
        response = host.call("POST", "/api/games/", system="race", roster="starter")
        if response.is_success:
            host.call("DELETE", f"/api/games/{response.json()['id']}/")
        return refusal_of(response)

    check_allowance(attempt, 100, 6 / 60, "new games")


def test_a_player_may_give_100_standing_orders_at_once(limited):
    host, friend, game = limited.game()

    def attempt(caller=host):
        return refusal_of(caller.post(game, "orders", policy="never"))

    check_allowance(attempt, 100, 1, "standing orders")
    assert not attempt(friend)


def test_a_player_may_undo_200_times_at_once_and_then_play_on(limited):
    host, _, game = limited.game()
    with host.socket(game) as socket:
        seqs = count(socket.next("sync")["seq"])

        def attempt():
            socket.send("answer", seq=next(seqs), value=["walk"])
            socket.next("update")
            socket.send("undo", seq=next(seqs))
            while (frame := json.loads(socket.connection.recv(15)))["type"] == "heartbeat":
                pass
            return frame.get("text")

        check_allowance(attempt, 200, 12 / 60, "undos")
    assert host.pick(game, "rest")["waiting"]["seat"] == 1


def test_an_address_may_hold_500_sockets(limited):
    host, _, game = limited.game()

    def socket_from(address):
        return open_socket(limited, game, {"X-Forwarded-For": address}, max_queue=None)

    with ExitStack() as held:
        for _ in range(500):
            held.enter_context(socket_from("192.0.2.2")).next("sync")
        with socket_from("192.0.2.2") as extra:
            assert "the limit is 500" in extra.next("refused")["text"]
            with pytest.raises(ConnectionClosed, match="4429"):
                extra.next("sync")
        with host.socket(game) as other:
            assert other.next("sync")["seat"] == 0


def test_a_frame_may_be_64_kb_and_a_name_50_characters(limited):
    host, _, game = limited.game()
    with host.socket(game) as socket:
        socket.next("sync")
        socket.connection.send('{"type": "sync"}'.ljust(64 * 1024))
        socket.next("sync")
        socket.connection.send('{"type": "sync"}'.ljust(64 * 1024 + 1))
        assert "64 KB" in socket.next("refused")["text"]
    assert limited.guest("x" * 50).token
    assert "50" in limited.caller().call("POST", "/api/guests/", name="x" * 51).json()["text"]


@contextmanager
def full_disk(site):
    """No file of the server's may be written to."""
    usual = resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE)
    resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, (0, usual[1]))
    try:
        yield
    finally:
        resource.prlimit(site.process.pid, resource.RLIMIT_FSIZE, usual)


def test_a_full_disk_refuses_every_write_and_harms_nothing(limited):
    host, friend, game = limited.game()
    host.pick(game, "walk")
    before = host.view(game), host.log(game)
    with host.socket(game) as mover, friend.socket(game) as opponent:
        mover.next("sync"), opponent.next("sync")
        with full_disk(limited):
            mover.send("answer", seq=2, value=["dash"])
            assert "Try again" in mover.next("refused")["text"]
            mover.send("say", text="Hello")
            assert "Try again" in mover.next("refused")["text"]
            writes = [
                host.post(game, "answers", seq=2, value=["dash"]),
                host.post(game, "resign"),
                host.post(game, "offers", kind="draw"),
                host.post(game, "orders", policy="never"),
                host.call("POST", "/api/games/", system="race", roster="starter"),
                host.call("POST", "/api/guests/", name="Cy"),
            ]
            assert [it.status_code for it in writes] == [503] * len(writes)
            assert (host.view(game), host.log(game)) == before
        mover.send("answer", seq=2, value=["walk"])
        assert [it.next("update")["seq"] for it in (mover, opponent)] == [3, 3]
    assert limited.sql("PRAGMA integrity_check") == [("ok",)]
    assert (
        limited.sql("SELECT value FROM matches_row WHERE game_id = ? AND seq > 1", game)
        == [('["walk"]',)] * 2
    )
