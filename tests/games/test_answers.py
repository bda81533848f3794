"""Bad answers get a clear refusal and change nothing."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed

from tests.support.clients import play_out

NESTED = "[" * 20_000 + "]" * 20_000


@pytest.fixture
def untouched(toy):
    """A new game, which the test must leave as it found it."""
    host, friend, game = toy.game()
    before = host.view(game), host.log(game)
    yield host, friend, game
    assert (host.view(game), host.log(game)) == before
    assert host.pick(game, "walk")["seq"] == 2


def test_an_answer_is_one_row_and_one_update_for_everyone(toy):
    host, friend, game = toy.game()
    with host.socket(game) as own, friend.socket(game) as other, toy.caller().socket(game) as fan:
        sockets = (own, other, fan)
        assert [socket.next("sync")["seat"] for socket in sockets] == [0, 1, None]
        own.send("answer", seq=1, value=["dash"])
        updates = [socket.next("update") for socket in sockets]
    assert [update["seq"] for update in updates] == [2, 2, 2]
    assert [bool(update["prompt"]) for update in updates] == [False, True, False]
    assert [update["waiting"]["seat"] for update in updates] == [1, 1, 1]
    assert all(update["beats"] == host.log(game)[1]["beats"] for update in updates)


def test_an_illegal_answer_cites_its_rule(untouched):
    host, _, game = untouched
    response = host.post(game, "answers", seq=1, value=["fly"])
    assert response.status_code == 422
    assert response.json() == {"rule": "T-MOV-2", "text": "Runners have no wings."}
    with host.socket(game) as socket:
        socket.next("sync")
        socket.send("answer", seq=1, value=["fly"])
        refused = socket.next("refused")
    assert (refused["rule"], refused["seq"], refused["stale"]) == ("T-MOV-2", 1, False)


def test_a_malformed_value_is_refused(untouched):
    host, _, game = untouched
    for value in (
        None,
        3,
        "walk",
        [],
        ["walk", "dash"],
        [1],
        {"option": "walk", "x": 1},
        ["x" * 99],
    ):
        response = host.post(game, "answers", seq=1, value=value)
        assert response.status_code == 422, value
        assert response.json()["text"]


def test_a_malformed_body_is_refused(untouched):
    host, _, game = untouched
    bodies = ["", "{", "[]", '{"seq": "1", "value": []}', '{"seq": 1}', b'{"\xff": 1}']
    for body in [*bodies, f'{{"seq": 1, "value": {NESTED}}}', '{"seq": 1, "value": ["\\ud800"]}']:
        response = host.post(game, "answers", content=body)
        assert response.status_code == 400, body[:40]
        assert "not well formed" in response.json()["text"]


def test_a_malformed_frame_is_refused_and_the_socket_goes_on(untouched):
    host, _, game = untouched
    frames = ["", "{", "[]", "null", '{"type": "dance"}', '{"type": "answer"}', b"\x00\xff"]
    with host.socket(game) as socket:
        socket.next("sync")
        for frame in [*frames, f'{{"type": "answer", "seq": 1, "value": {NESTED}}}']:
            socket.connection.send(frame)
            assert socket.next("refused")["text"]
        socket.send("sync")
        assert socket.next("sync")["seq"] == 1


def test_an_oversized_body_is_refused(untouched):
    host, _, game = untouched
    body = json.dumps({"seq": 1, "value": ["walk"]}).encode() + b" " * 5_000_000
    for content in (body, iter([body])):  # with a stated length, and chunked
        response = host.post(game, "answers", content=content)
        assert response.status_code == 413
        assert "256 KB" in response.json()["text"]


def test_an_oversized_frame_is_refused_and_a_huge_one_closes_the_socket(untouched):
    host, _, game = untouched
    with host.socket(game) as socket:
        socket.next("sync")
        socket.send("answer", seq=1, value=["walk"], padding="x" * 70_000)
        assert "64 KB" in socket.next("refused")["text"]
        with pytest.raises(ConnectionClosed):  # noqa: PT012 - either call may meet the close
            socket.send("answer", seq=1, value=["walk"], padding="x" * 1_100_000)
            socket.next("update")


def test_an_answer_to_another_moment_is_stale(untouched):
    host, _, game = untouched
    for seq in (0, 2, -1, 10**30):
        assert host.post(game, "answers", seq=seq, value=["walk"]).status_code == 409


def test_a_repeated_answer_counts_once(toy):
    host, _, game = toy.game()
    with ThreadPoolExecutor(6) as pool:
        sent = [pool.submit(host.post, game, "answers", seq=1, value=["walk"]) for _ in range(6)]
    assert sorted(each.result().status_code for each in sent) == [200, 409, 409, 409, 409, 409]
    with host.socket(game) as socket:
        assert socket.next("sync")["scene"]["status"]["score"] == [1, 0]
        socket.send("answer", seq=1, value=["walk"])
        refused = socket.next("refused")
    assert (refused["stale"], refused["seq"]) == (True, 2)


def test_an_answer_out_of_turn_is_refused(untouched):
    _, friend, game = untouched
    response = friend.post(game, "answers", seq=1, value=["walk"])
    assert response.status_code == 403
    assert "opponent" in response.json()["text"]


@pytest.mark.parametrize("action", ["answers", "undo", "resign", "preview", "rematch"])
def test_only_a_seats_holder_acts_for_it(toy, untouched, action):
    _, _, game = untouched
    answer = {"seq": 1, "value": ["walk"]}
    body = {"answers": answer, "preview": answer, "undo": {"seq": 1}}.get(action, {})
    callers = [toy.caller(), toy.caller("made-up"), toy.guest("Ada")]
    assert [each.post(game, action, **body).status_code for each in callers] == [401, 401, 403]


def test_a_spectators_socket_cannot_act(toy, untouched):
    _, _, game = untouched
    for caller in (toy.caller(), toy.caller("made-up"), toy.guest()):
        with caller.socket(game) as socket:
            assert socket.next("sync")["seat"] is None
            for kind in ("answer", "undo", "resign"):
                socket.send(kind, seq=1, value=["walk"])
                assert "watching" in socket.next("refused")["text"]


def test_a_rule_that_crashes_writes_nothing_and_is_logged(toy, untouched):
    host, _, game = untouched
    response = host.post(game, "answers", seq=1, value=["crash"])
    assert response.status_code == 500
    assert "nothing changed" in response.json()["text"]
    report = toy.output.partition(f"failed in game {game}")[2]
    assert '"goal":20' in report
    assert "['crash']" in report


def test_a_finished_game_takes_no_more(toy):
    host, friend, game = toy.game()
    last = play_out((host, friend), game)
    assert max(last["result"]["score"]) >= 20
    assert (last["prompt"], last["waiting"], last["undo"]) == (None, None, False)
    for player in (host, friend):
        assert player.post(game, "answers", seq=last["seq"], value=["walk"]).status_code == 409
        assert player.undo(game).status_code == 409
        assert player.post(game, "resign").status_code == 409
    assert host.view(game)["result"] == last["result"]


def test_either_player_may_resign_at_any_moment(toy):
    host, friend, game = toy.game()
    host.pick(game, "walk")
    with friend.socket(game) as socket:
        socket.next("sync")
        socket.send("resign")
        update = socket.next("update")
    assert update["result"] == {"winner": 0, "text": "{1} resigns.", "score": [1, 0], "rule": ""}
    assert (host.view(game)["status"], host.view(game)["prompt"]) == ("finished", None)


def test_previews_and_measurements_are_private_and_change_nothing(toy, untouched):
    host, friend, game = untouched
    with host.socket(game) as own, toy.caller().socket(game) as fan:
        own.next("sync"), fan.next("sync")
        own.send("preview", id=7, seq=1, value=["dash"])
        assert own.next("previewed") == {
            "type": "previewed",
            "id": 7,
            "preview": {"value": ["dash"], "label": "You would dash."},
        }
        own.send("preview", id=8, seq=0, value=["dash"])
        assert own.next("previewed")["preview"]["problems"]
        fan.send("measure", id=1, probe={"start": [0, 0], "end": "runner:1"})
        assert fan.next("previewed")["preview"] == {"label": "0 paces"}
        own.send("sync")
        own.next("sync")
    assert friend.post(game, "preview", seq=1, value=["dash"]).json().keys() == {"problems"}
    assert toy.caller().post(game, "measure", start=[0, 0]).json() == {"label": "0 paces"}
