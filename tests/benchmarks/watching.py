"""Times the spectators' pages over HTTP: `python -m tests.benchmarks.watching [FINISHED]`."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from statistics import median
from time import perf_counter

import django
from django.core.management import call_command
from django.db import transaction
from django.utils import timezone
from websockets.sync.client import connect

from tests.support.site import Site

LONG_ROWS, FOLLOWERS, REPEATS = 3000, 200, 15


def fill(finished):
    """A full page of each list, a long history, and the games to report on, by name."""
    from games.matches.models import Game, Row  # noqa: PLC0415 - after Django is set up
    from tests.games.watching.played import stored  # noqa: PLC0415

    games = {
        "void": stored("void", 7, 1000),
        "fleet": stored("fleet", 7),
        "long": stored("void", 7, 1000),
    }
    # The long game tells the same rows over and over, with a heading in every fifth telling.
    rows = list(games["long"].rows.order_by("seq"))
    again = []
    for seq in range(len(rows) + 1, LONG_ROWS + 1):
        telling, place = divmod(seq - 1, len(rows))
        beats = rows[place].beats
        beats = beats.replace('"heading":true', '"heading":false') if telling % 5 else beats
        again.append(Row(game=games["long"], seq=seq, kind="answer", beats=beats))
    Row.objects.bulk_create(again)
    for number in range(36):
        stored("void", 7, 1000, rows=60 + number if number < 24 else None)
    unlisted = {"status": "finished", "public_at": timezone.now()}
    Game.objects.bulk_create([Game(system="void", terms={}, **unlisted) for _ in range(finished)])
    return {name: game.id for name, game in games.items()}


def timed(name, work):
    times = []
    for _ in range(REPEATS):
        began = perf_counter()
        size = work()
        times.append((perf_counter() - began) * 1000)
    print(f"{name:28} first {times[0]:4.0f} ms, then {median(times[1:]):4.0f} ms, {size >> 10} KB")


def measure(site, games):
    anyone = site.caller()

    def get(path):
        return len(anyone.call("GET", path).raise_for_status().content)

    get("/open/")
    for path in ("/watch/", "/api/watch/", "/api/watch/finished/", "/api/lobby/"):
        timed(path, lambda path=path: get(path))
    for name, game in games.items():
        for path in ("/games/ID/report/", "/games/ID/embed/", "/api/games/ID/luck/"):
            timed(f"{name} {path}", lambda path=path, game=game: get(path.replace("ID", game)))
        data, links = anyone.call("GET", f"/api/games/{game}/export/").content, {}

        def send(data=data, links=links):
            links |= anyone.call("POST", "/api/opened/", content=data).raise_for_status().json()
            return len(data)

        timed(f"{name} opening", send)
        for key, link in links.items():
            timed(f"{name} opened {key}", lambda link=link: get(link))
    file = site.data / "game.json"
    file.write_bytes(anyone.call("GET", f"/api/games/{games['void']}/export/").content)
    command = [sys.executable, "-m", "voidsite", "verify", file]
    timed("void verify", lambda: len(subprocess.check_output(command)))


def follow(site):
    with ExitStack() as stack:
        address = f"ws://127.0.0.1:{site.port}/ws/watch/"
        sockets = [
            stack.enter_context(connect(address, proxy=None, max_size=None))
            for _ in range(FOLLOWERS)
        ]
        for socket in sockets:
            socket.recv(30)
            socket.send("{}")
        host, began = site.guest(), perf_counter()
        site.lobby(host, seeking=True)
        assert all(json.loads(socket.recv(30))["lists"]["seats"] for socket in sockets)
        print(
            f"A new seat reaches {FOLLOWERS} followers in {(perf_counter() - began) * 1000:.0f} ms"
        )


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ |= {"DJANGO_SETTINGS_MODULE": "voidsite.settings", "VOIDSITE_DATA": folder}
        django.setup()
        call_command("migrate", verbosity=0)
        with transaction.atomic():
            stored_games = fill(int(sys.argv[1]) if sys.argv[1:] else 100_000)
        with Site(folder) as running:
            measure(running, stored_games)
            follow(running)
