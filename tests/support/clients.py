"""A script's and a plain browser's view of a running site."""

import json
import re
import time
from contextlib import contextmanager
from html import unescape

import httpx
from websockets.sync.client import connect

WAIT_SECONDS = 30


class Caller:
    """Calls the API with a bearer token, or as nobody."""

    def __init__(self, site, http, token):
        self.site = site
        self.http = http
        self.token = token
        self.headers = {"Authorization": f"Bearer {token}"} if token else {}

    def call(self, method, path, /, content=None, **body):
        url = path if "://" in path else self.site.url + path
        body = body or None
        return self.http.request(method, url, content=content, json=body, headers=self.headers)

    def ok(self, method, path, /, **body):
        response = self.call(method, path, **body)
        assert response.is_success, response.text
        return response.json()

    def post(self, game, action, /, **body):
        return self.call("POST", f"/api/games/{game}/{action}/", **body)

    def join(self, lobby, **body):
        return self.post(
            lobby["id"], "join", **{"invite": lobby["invite"], "roster": "starter"} | body
        )

    def view(self, game):
        return self.ok("GET", f"/api/games/{game}/")

    def log(self, game):
        rows, page = [], {"next": f"/api/games/{game}/log/"}
        while page["next"]:
            page = self.ok("GET", page["next"])
            rows += page["results"]
        return rows

    def pick(self, game, *options):
        """Answer with each option in turn, and return the last update."""
        update = self.view(game)
        for option in options:
            path = f"/api/games/{game}/answers/"
            update = self.ok("POST", path, seq=update["seq"], value=[option])
        return update

    def undo(self, game):
        return self.post(game, "undo", seq=self.view(game)["seq"])

    def socket(self, game, query="", **options):
        return open_socket(self.site, game, self.headers, query, **options)


class Socket:
    def __init__(self, connection):
        self.connection = connection
        self.heard = []

    def send(self, kind, /, **fields):
        self.connection.send(json.dumps({"type": kind, **fields}))

    def next(self, kind):
        """The next frame but for heartbeats, which must be of this kind."""
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            self.heard.append(self.connection.recv(deadline - time.monotonic()))
            frame = json.loads(self.heard[-1])
            if frame["type"] == kind:
                return frame
            assert frame["type"] == "heartbeat", frame


@contextmanager
def open_socket(site, game, headers, query="", **options):
    address = f"ws://127.0.0.1:{site.port}/ws/games/{game}/{query}"
    with connect(address, additional_headers=headers, proxy=None, **options) as connection:
        yield Socket(connection)


class Visitor(httpx.Client):
    """Keeps cookies and fills in forms, as a browser without scripts would."""

    def __init__(self, site, **options):
        super().__init__(
            base_url=site.url, trust_env=False, verify=False, follow_redirects=True, **options
        )

    def form(self, path):
        """The hidden fields of a page's forms."""
        found = re.findall(
            r'<input type="hidden" name="(\w+)" value="([^"]*)"', self.get(path).text
        )
        return {name: unescape(value) for name, value in found}

    def submit(self, path, **fields):
        return self.post(path, data=self.form(path) | fields)


def boot_of(page):
    return json.loads(re.search(r'<script id="boot"[^>]*>(.*?)</script>', page.text)[1])


def invite_on(page):
    return re.search(r'id="invite" value="([^"]+)"', page.text)[1]


def play_out(players, game):
    """Take every default over sockets until the game ends, and return the last update."""
    with players[0].socket(game) as first, players[1].socket(game) as second:
        sockets = (first, second)
        frames = [socket.next("sync") for socket in sockets]
        while frames[0]["status"] == "playing":
            seat = frames[0]["waiting"]["seat"]
            frame = frames[seat]
            sockets[seat].send("answer", seq=frame["seq"], value=frame["prompt"]["default"])
            frames = [socket.next("update") for socket in sockets]
        return frames[0]
