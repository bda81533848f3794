"""What is done at one process is seen at the other, and what falls due is done once."""

import json
import time
from contextlib import ExitStack
from functools import partial

import pytest
from websockets.sync.client import connect

from tests.faults.cluster import SERVERS, together
from tests.support.accounts import account
from tests.support.clients import WAIT_SECONDS
from tests.support.services import eventually


@pytest.fixture(params=[1, -1], ids=[f"from {it}" for it in SERVERS])
def sites(request, cluster):
    return cluster.sites[:: request.param]


def awaited(socket, kind, condition=lambda _: True):
    """The next frame of a kind that meets the condition, whatever comes before it."""
    deadline = time.monotonic() + 4 * WAIT_SECONDS
    while time.monotonic() < deadline:
        frame = json.loads(socket.connection.recv(WAIT_SECONDS))
        if frame["type"] == kind and condition(frame):
            return frame
    raise AssertionError(f"No such {kind} came.")


def test_two_processes_that_start_together_both_come_up_and_migrate_once(cluster):
    assert [it.caller().call("GET", "/healthz").status_code for it in cluster.sites] == [200, 200]
    applied = cluster.sql("SELECT app, name FROM django_migrations")
    assert len(applied) == len(set(applied)) > 0


def test_everything_at_a_table_crosses(sites):
    here, there = sites
    host, friend = here.guest("Ada"), here.guest("Bo")
    lobby = here.lobby(host)
    game = lobby["id"]
    with there.caller(host.token).socket(game) as socket:
        assert socket.next("sync")["status"] == "open"
        friend.join(lobby)
        assert socket.next("update")["status"] == "playing"

        socket.send("chat")
        awaited(socket, "chat")
        friend.post(game, "chat", text="Good luck")
        assert socket.next("said")["line"]["text"] == "Good luck"

        friend.post(game, "offers", kind="draw")
        assert socket.next("offers")["offers"] == [{"kind": "draw", "seat": 1}]

        host.post(game, "orders", policy="never")
        assert [it["policy"] for it in socket.next("orders")["orders"]] == ["never"]
        host.pick(game, "rest")
        there.caller(friend.token).pick(game, "shove")
        by_order = awaited(socket, "update", lambda it: it["seq"] == 4)
        assert by_order["prompt"]["title"] == "Seat 0: act"

        friend.post(game, "resign")
        assert awaited(socket, "update")["seq"] == 5
        friend.post(game, "rematch")
        assert awaited(socket, "rematch")["rematch"]["game"] is None
        rematch = there.caller(host.token).post(game, "rematch").json()["game"]
    assert friend.view(rematch)["seat"] == 0
    eventually(lambda: friend.view(game)["rematch"]["game"] == rematch)


def test_presence_crosses(cluster):
    host, friend, game = cluster.sites[0].game()
    players = [
        site.caller(it.token) for site, it in zip(cluster.sites, (host, friend), strict=True)
    ]

    def hears(socket, watching, online):
        awaited(
            socket, "heartbeat", lambda it: (it["watching"], it["online"]) == (watching, online)
        )

    with players[0].socket(game) as first:
        with ExitStack() as others:
            second = others.enter_context(players[1].socket(game))
            for site in cluster.sites:
                others.enter_context(site.caller().socket(game))
            hears(first, 2, [True, True])
            hears(second, 2, [True, True])
        hears(first, 0, [True, False])


def test_the_open_lobby_crosses(sites):
    here, there = sites
    host = here.guest()

    def lists_until(condition):
        while not condition(text := socket.recv(WAIT_SECONDS)):
            socket.send("")
        socket.send("")
        return json.loads(text)["lists"]

    with connect(f"ws://127.0.0.1:{there.port}/ws/watch/", proxy=None) as socket:
        lists_until(bool)
        game = here.lobby(host, seeking=True)["id"]
        [name] = [
            name for name, it in lists_until(lambda it: game in it).items() if game in str(it)
        ]
        host.call("DELETE", f"/api/games/{game}/")
        lists_until(lambda it: name in json.loads(it)["lists"] and game not in it)


def test_the_spectators_delay_holds_at_both_processes(cluster):
    host, _, game = cluster.sites[0].game(delay=1)
    with ExitStack() as stack:
        sockets = [stack.enter_context(site.caller().socket(game)) for site in cluster.sites]
        for socket in sockets:
            socket.next("sync")

        def arrival(socket):
            awaited(socket, "update", lambda it: it["seq"] == 2)
            return time.monotonic()

        began = time.monotonic()
        host.pick(game, "walk")
        assert min(together(*[partial(arrival, it) for it in sockets])) - began >= 1


def test_a_timeout_an_alert_and_a_league_deadline_each_happen_once(cluster, mail):
    site = cluster.sites[0]
    host, absent, rival = site.guest("Ada"), account(site), account(site)
    cluster.sql(
        'INSERT INTO account_emailaddress (email, verified, "primary", user_id) '
        "SELECT 'absent@example.org', true, true, id FROM accounts_player WHERE username = ?",
        absent.username,
    )
    lobby = site.lobby(absent)
    host.join(lobby)

    timed = [site.game(clock={"kind": "live", "bank": 1})[2] for _ in range(3)]

    league = rival.ok("POST", "/api/leagues/", name="Late", system="void", automatic=True)["id"]
    for player in (rival, account(site), account(site), account(site)):
        player.ok("POST", f"/api/leagues/{league}/entries/", roster="starter")
    rival.ok("POST", f"/api/leagues/{league}/rounds/", number=1)
    cluster.sql("UPDATE leagues_fixture SET deadline = '2020-01-01' WHERE league_id = ?", league)

    assert mail.next()["Subject"] == "Your turn against Ada"
    rounds = "SELECT number FROM leagues_round WHERE league_id = ? ORDER BY number"
    eventually(lambda: len(cluster.sql(rounds, league)) > 1)
    for game in timed:
        eventually(lambda game=game: host.view(game)["result"])
    cluster.skip(6)  # so that both processes look again for everything
    time.sleep(1)

    assert mail.inbox.empty()
    assert cluster.sql(rounds, league) == [(1,), (2,)]
    minutes = "SELECT kind FROM leagues_minute WHERE league_id = ?"
    assert cluster.sql(minutes, league) == [("deadline",)] * 2
    for game in timed:
        kinds = cluster.sql("SELECT kind FROM matches_row WHERE game_id = ? ORDER BY seq", game)
        assert kinds == [("start",), ("forfeit",)]


def test_simultaneous_requests_have_one_outcome(cluster):
    def at_once(callers, path, **body):
        everywhere = [it for caller in callers * 2 for it in cluster.everywhere(caller)]
        return together(*[partial(it.call, "POST", path, **body) for it in everywhere])

    def ids(responses, field="id"):
        assert all(it.is_success for it in responses), [it.text for it in responses]
        return {it.json()[field] for it in responses} - {None}

    organiser, *players = [account(cluster.sites[0]) for _ in range(3)]
    league = organiser.ok("POST", "/api/leagues/", name="Rush", system="void")["id"]
    api = f"/api/leagues/{league}/"
    assert len(ids(at_once(players, f"{api}entries/", roster="starter"))) == 2
    assert ids(at_once([organiser], f"{api}rounds/", number=1), "number") == {1}
    [(fixture,)] = cluster.sql("SELECT id FROM leagues_fixture WHERE league_id = ?", league)
    [game] = ids(at_once(players, f"/api/fixtures/{fixture}/play/"), "game")
    assert [it["id"] for it in players[0].ok("GET", "/api/games/")["results"]] == [game]

    lobby = cluster.sites[0].lobby(organiser, seeking=True)["id"]
    joins = at_once(players, f"/api/games/{lobby}/join/", roster="starter")
    assert sorted(it.status_code for it in joins) == [200] * 4 + [409] * 4
    [joiner] = [it for it in players if it.view(lobby)["seat"] == 1]
    organiser.post(lobby, "resign")
    assert len(ids(at_once([organiser, joiner], f"/api/games/{lobby}/rematch/"), "game")) == 1
