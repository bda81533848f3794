from concurrent.futures import ThreadPoolExecutor

import pytest
from websockets.exceptions import ConnectionClosed


def roster(models=5, units=1, **fields):
    rows = [{"type": "Runner", "models": models}] * units
    return {"name": "Mine", "list": "race", "points": 30, "unit": rows} | fields


def frozen(site, lobby):
    query = "SELECT roster ->> 'name', roster ->> 'points' FROM matches_seat WHERE game_id = ?"
    return site.sql(f"{query} ORDER BY number", lobby["id"])


def test_a_game_is_open_until_the_friend_joins(toy):
    host, friend = toy.guest("Ada"), toy.guest("Bo")
    lobby = toy.lobby(host)
    before = host.view(lobby["id"])
    assert (before["status"], before["seq"], before["players"]) == ("open", 0, ["Ada", None])
    assert host.post(lobby["id"], "answers", seq=0, value=["walk"]).status_code == 409

    after = friend.join(lobby).json()
    assert (after["status"], after["seq"], after["seat"]) == ("playing", 1, 1)
    assert after["players"] == ["Ada", "Bo"]
    assert after["prompt"] is None
    assert host.view(lobby["id"])["prompt"]["default"] == ["dash"]


def test_the_waiting_host_hears_the_start_as_one_update(toy):
    host = toy.guest()
    lobby = toy.lobby(host)
    with host.socket(lobby["id"]) as socket:
        assert socket.next("sync")["status"] == "open"
        toy.guest().join(lobby)
        update = socket.next("update")
    assert (update["seq"], update["status"]) == (1, "playing")
    assert update["beats"] == host.log(lobby["id"])[0]["beats"]
    assert update["prompt"]


def test_joining_again_changes_nothing(toy):
    lobby, friend = toy.lobby(toy.guest()), toy.guest()
    first = friend.join(lobby, nonce="first")
    again = friend.join(lobby, nonce="second", roster="hares")
    assert again.status_code == 200
    assert again.json() == first.json()


def test_the_host_cannot_take_the_second_seat(toy):
    host = toy.guest()
    lobby = toy.lobby(host)
    assert host.join(lobby).status_code == 409
    assert toy.guest().join(lobby).status_code == 200


@pytest.mark.parametrize("invite", ["", "wrong", "é"])
def test_a_seat_needs_the_invite(toy, invite):
    lobby = toy.lobby(toy.guest())
    assert toy.guest().join(lobby, invite=invite).status_code == 403
    assert lobby["invite"] not in toy.caller().call("GET", f"/api/games/{lobby['id']}/").text


def test_of_many_who_join_at_once_one_gets_the_seat(toy):
    lobby, friends = toy.lobby(toy.guest()), [toy.guest(f"Friend {n}") for n in range(6)]
    with ThreadPoolExecutor(6) as pool:
        statuses = list(pool.map(lambda friend: friend.join(lobby).status_code, friends))
    assert sorted(statuses) == [200, 409, 409, 409, 409, 409]
    assert toy.caller().view(lobby["id"])["players"][1] == f"Friend {statuses.index(200)}"
    assert len(toy.caller().log(lobby["id"])) == 1


@pytest.mark.parametrize(
    ("hosts", "names"), [("starter", ["Hares", "Tortoises"]), ("tortoises", ["Tortoises", "Hares"])]
)
def test_the_joiners_starter_differs_from_the_hosts(toy, hosts, names):
    lobby = toy.lobby(toy.guest(), roster=hosts)
    assert toy.guest().join(lobby).json()["scene"]["board"]["forces"] == names


def test_forces_are_held_to_the_games_points_and_frozen(toy):
    lobby, friend = toy.lobby(toy.guest(), roster=roster()), toy.guest()
    refused = friend.join(lobby, roster=roster(31, points=1000))
    assert (refused.status_code, refused.json()["rule"]) == (422, "T-LST-1")
    assert friend.view(lobby["id"])["status"] == "open"
    assert friend.join(lobby, roster=roster(30, points=5)).status_code == 200
    assert frozen(toy, lobby) == [("Mine", 30), ("Mine", 30)]


def test_each_seat_has_its_own_limit(toy):
    lobby = toy.lobby(toy.guest(), points=20, scenario="handicap")
    assert toy.guest().join(lobby, roster=roster(40)).status_code == 200
    assert frozen(toy, lobby) == [("Hares", 20), ("Mine", 40)]


@pytest.mark.parametrize(
    ("terms", "status"),
    [
        ({}, 200),
        ({"options": {"lists": "tournament"}}, 422),
    ],
)
def test_a_friendly_force_may_join_unless_the_host_asks_for_tournament_rules(toy, terms, status):
    lobby = toy.lobby(toy.guest(), **terms)
    assert toy.guest().join(lobby, roster=roster(units=2, mode="friendly")).status_code == status


@pytest.mark.parametrize(
    ("terms", "status", "cause"),
    [
        ({"system": "chess"}, 422, "chess"),
        ({"roster": "snails"}, 422, "hares"),
        ({"roster": roster(31)}, 422, "31"),
        ({"roster": roster(colour="red")}, 422, "colour"),
        ({"roster": 7}, 400, "roster"),
        ({"scenario": "relay"}, 422, "scenario"),
        ({"points": -1}, 400, "points"),
        ({"pionts": 20}, 400, "pionts"),
    ],
)
def test_a_bad_proposal_is_refused_with_its_cause(toy, terms, status, cause):
    host = toy.guest()
    response = host.call("POST", "/api/games/", **{"system": "race", "roster": "starter"} | terms)
    assert response.status_code == status
    assert cause in response.json()["text"]
    assert host.ok("GET", "/api/games/")["results"] == []


def test_only_the_host_cancels_and_only_while_it_is_open(toy):
    host = toy.guest()
    lobby = toy.lobby(host)
    path = f"/api/games/{lobby['id']}/"
    assert toy.guest().call("DELETE", path).status_code == 403
    with toy.caller().socket(lobby["id"]) as socket:
        socket.next("sync")
        assert host.call("DELETE", path).status_code == 204
        with pytest.raises(ConnectionClosed, match="4404"):
            socket.next("update")
    assert host.call("GET", path).status_code == 404
    assert toy.guest().join(lobby).status_code == 404

    host, _, game = toy.game()
    assert host.call("DELETE", f"/api/games/{game}/").status_code == 409


def test_my_games_puts_those_that_await_me_first(toy):
    me, friend = toy.guest("Me"), toy.guest("Friend")
    mine, theirs, won, unjoined = [toy.lobby(me) for _ in range(4)]
    for lobby in (mine, theirs, won):
        friend.join(lobby)
    me.pick(theirs["id"], "rest")
    friend.post(won["id"], "resign")

    games = me.ok("GET", "/api/games/")["results"]
    assert [game["id"] for game in games] == [it["id"] for it in (mine, theirs, unjoined, won)]
    assert [game["awaiting_me"] for game in games] == [True, False, False, False]
    assert games[-1]["result"]["winner"] == 0
    assert games[0]["players"] == ["Me", "Friend"]


def test_a_long_list_of_games_comes_in_pages(toy):
    me = toy.guest()
    made = {toy.lobby(me)["id"] for _ in range(26)}
    first = me.ok("GET", "/api/games/")
    second = me.ok("GET", first["next"])
    assert {game["id"] for game in first["results"] + second["results"]} == made
    assert second["next"] is None
