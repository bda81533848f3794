"""The players' chat and the spectators', with muting and reporting."""

import pytest

from tests.support.clients import Visitor, boot_of
from tests.support.site import Site


def texts(caller, game):
    return [line["text"] for line in caller.ok("GET", f"/api/games/{game}/chat/")["lines"]]


def follow(socket):
    socket.next("sync")
    socket.send("chat")
    return socket.next("chat")


def test_the_chats_are_apart_and_players_read_the_spectators_afterwards(toy):
    host, friend, game = toy.game()
    fan = toy.guest("Cy")
    with friend.socket(game) as player, fan.socket(game) as watcher:
        follow(player), follow(watcher)
        watcher.send("say", text="She should  <b>dash</b>\n")
        assert watcher.next("said")["line"]["text"] == "She should <b>dash</b>"
        line = host.post(game, "chat", text="Good luck").json()
        assert (line["name"], line["seat"]) == ("Ada", 0)
        assert player.next("said")["line"] == line
        assert texts(host, game) == ["Good luck"]
        assert host.view(game)["seq"] == 1

        host.post(game, "resign")
        player.next("update"), watcher.next("update")
        assert texts(host, game) == ["She should <b>dash</b>", "Good luck"]
        fan.post(game, "chat", text="Oh")
        assert player.next("said")["line"]["text"] == watcher.next("said")["line"]["text"] == "Oh"
    assert texts(toy.caller(), game) == ["She should <b>dash</b>", "Oh"]


def test_a_socket_that_did_not_ask_is_sent_no_chat(toy):
    host, friend, game = toy.game()
    with friend.socket(game) as socket:
        socket.next("sync")
        host.post(game, "chat", text="Hello")
        host.pick(game, "walk")
        assert socket.next("update")["seq"] == 2


def test_a_muted_player_is_not_heard_until_unmuted(toy):
    host, friend, game = toy.game()
    author = host.post(game, "chat", text="One").json()["author"]
    with friend.socket(game) as socket:
        assert len(follow(socket)["lines"]) == 1
        socket.send("mute", author=author)
        chat = socket.next("chat")
        assert (chat["lines"], chat["muted"]) == ([], [{"author": author, "name": "Ada"}])
        host.post(game, "chat", text="Two")
        socket.send("say", text="Three")
        assert socket.next("said")["line"]["text"] == "Three"
        socket.send("mute", author=author, muted=False)
        assert [it["text"] for it in socket.next("chat")["lines"]] == ["One", "Two", "Three"]
    assert host.post(game, "mute", author=author).status_code == 422
    assert host.post(game, "mute", author=2**53).status_code == 404


def test_a_report_is_filed_once_and_a_removed_line_leaves_open_tables(toy):
    host, friend, game = toy.game()
    line = host.post(game, "chat", text="Rude").json()["id"]
    assert toy.guest().post(game, "report", line=line).status_code == 404
    for _ in range(2):
        assert friend.post(game, "report", line=line, reason="Unkind").status_code == 204
    reports = "SELECT text, reason FROM matches_chatreport WHERE game_id = ?"
    assert toy.sql(reports, game) == [("Rude", "Unkind")]
    with friend.socket(game) as socket:
        follow(socket)
        toy.sql("DELETE FROM matches_chatmessage WHERE id = ?", line)
        toy.sql("UPDATE matches_chatreport SET message_id = NULL WHERE game_id = ?", game)
        host.post(game, "chat", text="Sorry")
        assert [it["text"] for it in socket.next("chat")["lines"]] == ["Sorry"]


@pytest.mark.parametrize("text", ['""', '" "', r'"a\u0000"', r'"\ud800"', r'"\u202ea"', "7"])
def test_a_line_that_is_not_text_is_refused(toy, text):
    host, _, game = toy.game()
    refused = host.call("POST", f"/api/games/{game}/chat/", content=f'{{"text": {text}}}')
    assert refused.status_code in {400, 422}
    assert texts(host, game) == []


def test_a_spectator_gives_a_name_before_speaking(toy):
    *_, game = toy.game()
    with toy.caller().socket(game) as socket:
        assert follow(socket)["me"] is None
        socket.send("say", text="Hello")
        assert "name" in socket.next("refused")["text"]
    with Visitor(toy) as visitor:
        headers = {"X-CSRFToken": boot_of(visitor.get(f"/games/{game}/"))["csrf"]}
        path = f"/games/{game}/name/"
        assert visitor.post(path, data={"name": " "}, headers=headers).json()["text"]
        assert visitor.post(path, data={"name": "Cy"}, headers=headers).status_code == 204
        said = visitor.post(f"/api/games/{game}/chat/", json={"text": "Hello"}, headers=headers)
    assert (said.json()["name"], said.json()["seat"]) == ("Cy", None)


def test_chat_is_limited_in_length_and_rate_for_each_speaker(tmp_path):
    with Site.with_toy(tmp_path, VOIDSITE_RATE_LIMITS="") as site:
        host, friend, game = site.game()
        assert host.post(game, "chat", text="a" * 501).status_code == 422
        statuses = [host.post(game, "chat", text="a" * 500).status_code for _ in range(20)]
        assert statuses[:10] == [201] * 10
        assert 429 in statuses
        assert friend.post(game, "chat", text="Enough").status_code == 201
