"""Standing orders. In the toy game a shove asks the other seat to brace, with 3.5 at stake."""

import json

import pytest

from games.matches.messages import StandingOrder
from games.matches.standing import decide
from rules.kernel.prompts import Prompt, Reaction


def order(player, game, policy, **fields):
    return player.ok("POST", f"/api/games/{game}/orders/", policy=policy, **fields)["orders"]


def answers(site, game):
    rows = site.sql("SELECT value FROM matches_row WHERE game_id = ? ORDER BY seq", game)
    return [json.loads(value)[0] for (value,) in rows if value]


@pytest.mark.parametrize(
    ("policy", "threshold", "given"),
    [
        ("ask", 0, []),
        ("always", 0, ["brace"]),
        ("never", 0, ["duck"]),
        ("above", 3.4, ["brace"]),
        ("above", 3.5, ["duck"]),
    ],
)
def test_an_order_answers_a_reaction(toy, policy, threshold, given):
    host, friend, game = toy.game()
    order(friend, game, policy, threshold=threshold)
    host.pick(game, "shove")
    assert answers(toy, game) == ["shove", *given]


def test_an_order_answers_a_reaction_that_is_already_asked_and_no_other_prompt(toy):
    host, friend, game = toy.game()
    host.pick(game, "shove")
    order(friend, game, "always")
    assert answers(toy, game) == ["shove", "brace"]
    assert friend.view(game)["prompt"]["title"] == "Seat 1: act"


def test_the_opponent_cannot_tell_an_order_from_a_reply(toy):
    heard = []
    for ordered in (True, False):
        host, friend, game = toy.game()
        with host.socket(game) as socket:
            socket.next("sync")
            if ordered:
                order(friend, game, "never")
            host.pick(game, "shove")
            if not ordered:
                friend.pick(game, "duck")
            updates = [socket.next("update"), socket.next("update")]
        assert host.view(game)["orders"] == toy.caller().view(game)["orders"] == []
        heard.append([update | {"beats": len(update["beats"])} for update in updates])
    assert heard[0] == heard[1]


def test_never_this_turn_shows_while_on_and_then_expires(own_toy):
    host, friend, game = own_toy.game()
    (given,) = order(friend, game, "never", this_turn=True)
    host.pick(game, "shove")
    own_toy.restart()
    with friend.socket(game) as socket:
        assert socket.next("sync")["orders"] == [given]
        friend.pick(game, "rest")
        socket.next("update")
        assert socket.next("orders")["orders"] == []
    own_toy.restart()
    host.pick(game, "shove")
    view = friend.view(game)
    assert (view["orders"], view["prompt"]["title"]) == ([], "Seat 1: react")


def test_an_order_takes_no_row_and_so_makes_no_answer_stale(toy):
    host, friend, game = toy.game()
    seq = host.view(game)["seq"]
    order(friend, game, "always")
    assert host.post(game, "answers", seq=seq, value=["walk"]).status_code == 200


def test_only_a_seat_gives_orders_and_only_to_its_own_units(site):
    host, _, game = site.game()
    groups = {it["seat"]: key for key, it in host.view(game)["scene"].items() if "spent" in it}
    assert host.post(game, "orders", policy="never", group=groups[1]).status_code == 422
    assert host.post(game, "orders", policy="above", threshold=-1).status_code in {400, 422}
    assert site.guest().post(game, "orders", policy="never").status_code == 403
    assert [it["group"] for it in order(host, game, "never", group=groups[0])] == [groups[0]]
    assert order(host, game, "inherit", group=groups[0]) == []


@pytest.mark.parametrize(
    ("orders", "picked"),
    [
        ({"": "always"}, "fire:b"),
        ({"": "always", "b": "never"}, "fire:a"),
        ({"": "never", "b": "ask"}, None),
        ({"a": "never"}, None),
        ({"a": "always"}, "fire:a"),
        ({"a": "never", "b": "never"}, "pass"),
    ],
)
def test_a_units_order_overrides_the_forces_and_the_greatest_stake_goes_first(orders, picked):
    reactions = (Reaction("fire:a", "a", "fire", 1), Reaction("fire:b", "b", "fire", 2))
    prompt = Prompt("choose", "", "", "", (), 1, 1, ("pass",), reactions, "pass")
    assert decide(prompt, [StandingOrder(policy, key) for key, policy in orders.items()]) == picked
