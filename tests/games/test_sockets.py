import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from tests.support.clients import Visitor, boot_of, invite_on, open_socket


@pytest.fixture(scope="module")
def seated(toy):
    """A page's cookies, and the game in which they hold seat 0."""
    with Visitor(toy) as host:
        lobby = host.submit("/?system=race", name="Ada")
        game, invite = invite_on(lobby).split("/")[-4::2]
        toy.guest().join({"id": game, "invite": invite})
        yield host, {"Cookie": f"sessionid={host.cookies['sessionid']}"}, game


def test_the_sites_own_pages_open_a_socket_by_cookie(toy, seated):
    _, cookie, game = seated
    with open_socket(toy, game, cookie, origin=toy.url) as socket:
        assert socket.next("sync")["seat"] == 0


@pytest.mark.parametrize(
    "origin",
    [
        "http://elsewhere.example",
        "http://127.0.0.1",
        "http://127.0.0.1:1",
        "https://127.0.0.1:{port}",
        "http://127.0.0.1:{port}.elsewhere.example",
    ],
)
def test_other_origins_cannot_open_a_socket(toy, seated, origin):
    _, cookie, game = seated
    claimed = origin.format(port=toy.port)
    with pytest.raises(InvalidStatus), open_socket(toy, game, cookie, origin=claimed):
        pass


def test_a_sandboxed_page_cannot_open_a_socket(toy, seated):
    _, cookie, game = seated
    with pytest.raises(InvalidStatus, match="403"), open_socket(toy, game, cookie, origin="null"):
        pass


def test_a_cookie_alone_cannot_call_the_api(seated):
    host, _, game = seated
    boot, path = boot_of(host.get(f"/games/{game}/")), f"/api/games/{game}/answers/"
    answer = {"seq": boot["sync"]["seq"], "value": ["walk"]}
    token = {"X-CSRFToken": boot["csrf"]}
    assert host.post(path, json=answer).status_code == 403
    elsewhere = token | {"Origin": "http://127.0.0.1:1"}
    assert host.post(path, json=answer, headers=elsewhere).status_code == 403
    assert host.post(path, json=answer, headers=token).status_code == 200


def test_a_move_between_the_page_and_the_socket_is_noticed_and_filled(toy):
    host, _, game = toy.game()
    loaded = boot_of(toy.caller().call("GET", f"/games/{game}/"))["sync"]["seq"]
    missed = host.pick(game, "walk")
    with toy.caller().socket(game) as socket:
        assert socket.next("sync")["seq"] == loaded + 1
    rows = toy.caller().ok("GET", f"/api/games/{game}/log/?since={loaded}")["results"]
    assert rows == [{"seq": missed["seq"], "beats": missed["beats"]}]


def test_the_heartbeat_gives_the_latest_row_and_who_is_there(toy):
    host, _, game = toy.game()
    host.pick(game, "walk")
    with toy.caller().socket(game), host.socket(game) as socket:
        socket.next("sync")
        beat = socket.next("heartbeat")
    assert beat == {"type": "heartbeat", "seq": 2, "watching": 1, "online": [True, False]}


def test_a_reader_that_never_acknowledges_is_dropped_and_others_stay(toy):
    host, _, game = toy.game(points=100)
    watch = toy.caller().socket
    with host.socket(game) as own, watch(game) as keen, watch(game, max_queue=None) as stalled:
        own.next("sync"), keen.next("sync"), stalled.next("sync")
        for seq in range(1, 81):
            own.send("answer", seq=seq, value=["walk"])
            own.next("update"), keen.next("update")
            if seq % 32 == 0:
                keen.send("ack", seq=seq + 1)
        with pytest.raises(ConnectionClosed, match="4008"):  # noqa: PT012 - it reads to the close
            for _ in range(81):
                stalled.next("update")
        assert keen.next("heartbeat")["seq"] == 81
        own.send("answer", seq=81, value=["walk"])
        assert keen.next("update")["seq"] == 82


def test_sockets_that_come_and_go_during_play_miss_nothing_and_harm_nobody(toy):
    host, _, game = toy.game(points=100)
    with host.socket(game) as own:
        own.next("sync")
        for seq in range(1, 41, 2):
            own.send("answer", seq=seq, value=["walk"])
            with toy.caller().socket(game) as fan:
                seen = fan.next("sync")["seq"]
                own.send("answer", seq=seq + 1, value=["walk"])
                assert fan.next("update")["seq"] == seen + 1
            assert [own.next("update")["seq"] for _ in range(2)] == [seq + 1, seq + 2]


def test_a_socket_to_no_game_is_told_so(toy):
    with toy.caller().socket("nowhere") as socket:
        assert "no such game" in socket.next("refused")["text"]
    with pytest.raises(InvalidStatus, match="403"), toy.caller().socket("no/such/path"):
        pass
