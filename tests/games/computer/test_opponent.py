import pytest

from tests.games.computer.sparring import challenge, my_turn, take_default
from tests.support.clients import Visitor, boot_of


@pytest.mark.parametrize("system", ["void", "fleet"])
def test_a_bot_plays_a_whole_game_and_takes_a_rematch_at_once(site, system):
    player, game = challenge(site, system=system)
    with player.socket(game) as socket:
        frame = socket.next("sync")
        assert (frame["kind"], frame["players"]) == ("computer", ["Ada", "Steady (computer)"])
        while not frame["result"]:
            if frame["prompt"]:
                socket.send("answer", seq=frame["seq"], value=frame["prompt"]["default"])
            frame = socket.next("update")
    assert f"game {game}" not in site.output
    assert site.sql("select rated from matches_game where id = ?", game) == [(0,)]
    assert player.ok("GET", f"/api/games/{game}/export/")

    again = player.post(game, "rematch").json()["game"]
    assert player.post(game, "rematch").json()["game"] == again
    view = my_turn(player, again)
    assert (view["kind"], view["players"]) == ("computer", ["Steady (computer)", "Ada"])
    assert [it["kind"] for it in player.ok("GET", "/api/games/")["results"]] == ["computer"] * 2


def test_a_suggestion_is_a_legal_answer_and_changes_nothing(site):
    player, game = challenge(site)
    view = my_turn(player, game)
    suggested = player.post(game, "suggestion", seq=view["seq"]).json()
    assert not suggested.get("problems")
    assert player.view(game) == view
    assert player.post(game, "suggestion", seq=view["seq"] + 1).status_code == 409
    assert site.guest().post(game, "suggestion", seq=view["seq"]).status_code == 403
    assert player.post(game, "answers", seq=view["seq"], value=suggested["value"]).is_success


def test_nothing_is_suggested_against_a_person(site):
    *players, game = site.game()
    for player in players:
        assert player.post(game, "suggestion", seq=1).status_code == 422


def test_an_undo_also_takes_back_replies_that_rolled_no_dice(site):
    player, game = challenge(site)
    while not (view := my_turn(player, game))["waiting"]["text"].startswith("to deploy"):
        take_default(player, game)
    assert take_default(player, game)["waiting"]["seat"] == 1
    assert my_turn(player, game)["undo"]
    assert player.undo(game).status_code == 200
    now = player.view(game)
    assert (now["scene"], now["prompt"]) == (view["scene"], view["prompt"])


def test_a_bot_that_fails_takes_the_default_and_its_dice_stand(toy):
    player, game = challenge(toy, "random")  # workers know nothing of the toy game
    assert player.pick(game, "rest")["undo"]
    view = my_turn(player, game)
    assert view["scene"]["status"]["score"][1] > 0
    assert not view["undo"]
    assert "Dice" in player.undo(game).json()["text"]
    assert f"The random bot failed in game {game}" in toy.output


def test_a_bot_is_present_and_agrees_to_nothing(toy):
    player, game = challenge(toy, "random")
    with player.socket(game) as socket:
        socket.next("sync")
        assert socket.next("heartbeat")["online"] == [True, True]
    assert "plays on" in player.post(game, "offers", kind="draw").json()["text"]
    assert "no clock" in player.post(game, "offers", kind="pause").json()["text"]
    assert player.post(game, "abort").json()["status"] == "finished"


@pytest.mark.parametrize(
    ("terms", "reason"),
    [
        ({"opponent": "deep\0blue"}, "random, steady, sharp"),
        ({"opponent": "steady", "clock": {"kind": "live", "bank": 600}}, "no clock"),
        ({"opponent": "steady", "seeking": True}, "open seat"),
        ({"challenge": "Steady (computer)"}, "Nobody here"),
    ],
)
def test_what_cannot_be_asked_of_a_bot(site, terms, reason):
    refused = site.guest().call("POST", "/api/games/", system="void", roster="starter", **terms)
    assert refused.status_code == 422
    assert reason in refused.json()["text"]


def test_the_front_page_needs_no_name_and_drops_the_options_for_a_friend(site):
    with Visitor(site) as visitor:
        page = visitor.submit("/?system=fleet", alone="true", opponent="sharp", seeking="true")
        sync = boot_of(page)["sync"]
        assert (sync["system"], sync["players"]) == ("fleet", ["Visitor", "Sharp (computer)"])
        assert "Unrated" in visitor.get("/games/").text
        assert 'name="name" value=""' in visitor.get("/").text
