"""What needs a real server: the socket, large bodies, and a release without the rules."""

import json
import re
import sys
from collections import defaultdict

import pytest
from websockets.sync.client import connect

from games.watching.reading import MOST_BYTES
from rules.registry import SYSTEMS
from tests.games.watching.played import exported
from tests.support.clients import WAIT_SECONDS, boot_of
from tests.support.services import eventually
from tests.support.site import Site


class Follower:
    """Keeps the lists as the page does."""

    def __init__(self, connection):
        self.connection = connection
        self.lists = {}
        self.heard = ""

    def hear(self):
        text = self.connection.recv(WAIT_SECONDS)
        self.heard += text
        for name, cards in json.loads(text)["lists"].items():
            self.lists[name] = {key: html or self.lists[name][key] for key, html in cards}

    def until(self, holds):
        while not holds(self.lists):
            self.connection.send('{"type":"ack"}')
            self.hear()


def test_the_socket_follows_a_game_from_open_seat_to_result(site):
    with connect(f"ws://127.0.0.1:{site.port}/ws/watch/", proxy=None) as connection:
        follower = Follower(connection)
        follower.hear()
        *_, unlisted = site.game()
        host, friend = site.guest("Ada"), site.guest("Bo")
        game = site.lobby(host, seeking=True, listed=True)["id"]
        with pytest.raises(TimeoutError):
            connection.recv(1)  # nothing comes until the last frame is acknowledged
        follower.until(lambda lists: game in lists["seats"])
        assert friend.post(game, "join", roster="starter").status_code == 200
        follower.until(lambda lists: game in lists["live"] and game not in lists["seats"])
        with site.caller().socket(game) as spectator:
            spectator.next("sync")
            follower.until(lambda lists: "1 watching" in lists["live"][game])
        host.post(game, "resign")
        follower.until(lambda lists: game in lists["finished"] and game not in lists["live"])
        assert unlisted not in follower.heard


def test_the_socket_does_not_repeat_the_cards_that_came_with_the_page(site):
    *_, old = site.game(listed=True)
    page = eventually(lambda: old in (text := site.caller().call("GET", "/watch/").text) and text)
    held = re.search(r'data-held="([^"]*)"', page)[1]
    *_, new = site.game(listed=True)
    with connect(f"ws://127.0.0.1:{site.port}/ws/watch/?held={held}", proxy=None) as connection:
        follower = Follower(connection)
        follower.lists = defaultdict(lambda: defaultdict(lambda: "from the page"))
        follower.hear()
        follower.until(lambda lists: new in lists["live"])
    assert follower.lists["live"][old] == "from the page"
    assert "Ada" in follower.lists["live"][new]


def test_a_file_may_be_as_large_as_the_limit_and_no_larger(site):
    data = json.dumps(exported("void")).encode()
    largest, over = [
        site.caller().call("POST", "/api/opened/", content=data.ljust(size))
        for size in (MOST_BYTES, MOST_BYTES + 1)
    ]
    assert (largest.status_code, over.status_code) == (201, 413)
    assert "limit of 8 MB" in over.json()["text"]


def test_games_replay_with_the_rulesets_unimportable(own_site):
    host, _, game = own_site.game(listed=True)
    host.post(game, "resign")
    scene = own_site.caller().view(game)["scene"]
    own_site.kill()
    with Site(
        own_site.data, command=(sys.executable, "-m", "tests.games.watching.bare_site")
    ) as bare:
        anyone = bare.caller()
        assert [it["id"] for it in anyone.ok("GET", "/api/systems/")["results"]] == ["race"]
        assert boot_of(anyone.call("GET", f"/games/{game}/"))["sync"]["scene"] == scene
        assert len(anyone.log(game)) == 2
        assert game in anyone.call("GET", "/watch/").text
        assert "Checked." in anyone.call("GET", f"/games/{game}/report/").text
        for system in SYSTEMS:
            file = exported(system)
            links = anyone.call("POST", "/api/opened/", content=json.dumps(file)).json()
            assert len(boot_of(anyone.call("GET", links["url"]))["rows"]) == len(file["rows"])
            assert "Lost or withdrawn" in anyone.call("GET", links["report_url"]).text
