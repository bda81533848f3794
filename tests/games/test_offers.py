"""Draws and pauses by agreement, aborting, claiming and rulings."""

import time

import pytest

from games.accounts.models import Player
from games.matches import endings, forces, history, lobby
from games.matches.models import Game
from rules.registry import SYSTEMS
from rules.system import Terms
from tests.support.timing import age, kinds_of_rows

DAY = 86_400


def agree(first, second, game, kind):
    assert first.post(game, "offers", kind=kind).json()["offers"]
    assert second.post(game, "offers", kind=kind).json()["offers"] == []


def test_a_draw_needs_both_and_an_offer_makes_no_answer_stale(toy):
    host, friend, game = toy.game()
    with friend.socket(game) as socket, toy.caller().socket(game) as watcher:
        socket.next("sync"), watcher.next("sync")
        for _ in range(2):
            host.post(game, "offers", kind="draw")
        assert socket.next("offers")["offers"] == [{"kind": "draw", "seat": 0}]
        assert toy.caller().view(game)["offers"] == []
        assert host.post(game, "answers", seq=1, value=["walk"]).status_code == 200
        socket.send("offer", kind="draw")
        assert watcher.next("update")["seq"] == 2
        assert watcher.next("update")["result"]["winner"] is None
    assert not host.view(game)["aborted"]


@pytest.mark.parametrize("how", ["withdrawn", "declined", "lapsed"])
def test_an_offer_that_is_gone_cannot_be_accepted(toy, how):
    host, friend, game = toy.game()
    host.post(game, "offers", kind="draw")
    if how == "lapsed":
        host.pick(game, "rest")
        friend.pick(game, "rest")
    else:
        (host if how == "withdrawn" else friend).post(game, "offers", kind="draw", agree=False)
    assert friend.view(game)["offers"] == []
    assert friend.post(game, "offers", kind="draw").json()["offers"] == [
        {"kind": "draw", "seat": 1}
    ]
    assert host.view(game)["status"] == "playing"


def test_pausing_three_times_gains_nothing(toy):
    host, friend, game = toy.game(clock={"kind": "live", "bank": 600, "increment": 60})
    bank = host.view(game)["clocks"]["banks"][0]
    for _ in range(3):
        time.sleep(0.05)
        agree(host, friend, game, "pause")
        paused = host.view(game)
        assert paused["clocks"]["banks"][0] <= bank - 50
        bank = paused["clocks"]["banks"][0]
        age(toy, game, 1000)
        assert host.post(game, "answers", seq=paused["seq"], value=["walk"]).status_code == 422
        assert host.view(game)["clocks"] == paused["clocks"]
        agree(friend, host, game, "resume")
        resumed = host.view(game)
        assert bank - 20_000 < resumed["clocks"]["banks"][0] <= bank
        assert (resumed["clocks"]["banks"][1], resumed["prompt"]) == (600_000, paused["prompt"])
    host.pick(game, "walk")
    assert host.undo(game).status_code == 200
    assert host.undo(game).status_code == 422


def test_a_pause_keeps_what_is_left_of_a_reaction_and_holds_standing_orders(toy):
    host, friend, game = toy.game(clock="steady")
    host.pick(game, "shove")
    agree(host, friend, game, "pause")
    assert 0 < friend.view(game)["clocks"]["reaction"] < 30_000
    friend.post(game, "orders", policy="never")
    assert kinds_of_rows(toy, game)[-1] == "pause"
    agree(host, friend, game, "resume")
    assert kinds_of_rows(toy, game)[-2:] == ["resume", "answer"]


def test_offers_that_mean_nothing_are_refused(toy):
    host, _, untimed = toy.game()
    assert host.post(untimed, "offers", kind="pause").status_code == 422
    assert toy.guest().post(untimed, "offers", kind="draw").status_code == 403
    host, _, timed = toy.game(clock="steady")
    assert host.post(timed, "offers", kind="resume").status_code == 422


def test_a_game_can_be_aborted_until_both_have_moved(toy):
    host, friend, game = toy.game()
    assert host.pick(game, "rest")["abort"]
    assert not toy.caller().view(game)["abort"]
    assert host.post(game, "abort").json()["result"]["winner"] is None
    assert friend.view(game)["aborted"]
    assert toy.sql("SELECT aborted FROM matches_game WHERE id = ?", game) == [(True,)]

    host, friend, game = toy.game()
    host.pick(game, "rest")
    assert "abort" not in friend.pick(game, "walk")
    assert friend.post(game, "abort").status_code == 422


def test_a_game_without_a_clock_can_be_claimed_after_a_week(toy):
    host, friend, game = toy.game()
    assert friend.view(game)["claim_in"] is None
    age(toy, game, 7 * DAY - 600)
    assert friend.post(game, "claim").status_code == 422
    assert 0 < friend.view(game)["claim_in"] <= 700_000
    age(toy, game, 700)
    assert host.post(game, "claim").status_code == 422
    assert friend.post(game, "claim").json()["result"]["winner"] == 1


def test_a_paused_game_can_be_claimed_only_by_one_who_asked_to_resume(toy):
    host, friend, game = toy.game(clock="steady")
    agree(host, friend, game, "pause")
    age(toy, game, 8 * DAY)
    host.post(game, "offers", kind="resume")
    assert host.post(game, "claim").status_code == 422
    age(toy, game, 8 * DAY)
    assert friend.post(game, "claim").status_code == 422
    assert host.post(game, "claim").json()["result"]["winner"] == 0


@pytest.mark.django_db
def test_a_ruling_ends_a_game_once_and_with_no_rules(monkeypatch):
    players = [Player.objects.create(username=name, name=name) for name in ("ada", "bo")]
    system = SYSTEMS["void"]
    terms = system.settle(Terms(points=0, scenario="", table="", seed=1, options={}))
    first, second, *_ = forces.starters(system, terms, 0).values()
    game = lobby.start_between(players, (first, second), system="void", terms=terms, delay=60)
    monkeypatch.delitem(SYSTEMS, "void")
    assert endings.by_ruling(game.id, 1, "The organiser awards the game to {1}.")
    assert not endings.by_ruling(game.id, 0, "Again.")
    assert history.find(game.id).winner == 1
    assert list(Game.objects.finished_for(players[0].pk)) == list(Game.objects.live()) == [game]
    assert not Game.objects.finished_for(None)
    assert not Game.objects.finished_for(players[1].pk + 1)
