"""History pages with 100,000 stored games: python -m tests.benchmarks.history [FILLED_FOLDER]

Each figure is a whole request over HTTP, to a real server.
"""

import os
import subprocess
import sys
import tempfile
from statistics import median
from time import perf_counter

from tests.benchmarks.serving.load import processor_seconds
from tests.support.clients import Visitor
from tests.support.site import Site

REQUESTS = 21
PATHS = [
    "/players/player0/",
    "/players/player0/?page=100",
    "/players/player0/?opponent=player42",
    "/players/player0/?system=fleet&result=won",
    "/players/player0/?opponent=p",  # matches every game
    "/api/players/player0/history/",
    "/players/player1/",
    "/players/player77/",
    "/games/",
]
SIGN_IN = """
from django.test import Client
from games.accounts.players import named
client = Client()
client.force_login(named("{}"))
print(client.cookies["sessionid"].value)
"""


def python(folder, *arguments):
    env = os.environ | {"VOIDSITE_DATA": folder}
    return subprocess.check_output([sys.executable, "-m", *arguments], env=env, text=True)


def milliseconds(visitor, path):
    start = perf_counter()
    visitor.get(path).raise_for_status()
    return 1000 * (perf_counter() - start)


def measure(folder):
    with Site(folder) as site:
        for viewer in (None, "player1", "player0"):
            visitor = Visitor(site)
            if viewer:
                shell = ("voidsite", "manage", "shell", "-v0", "-c", SIGN_IN.format(viewer))
                visitor.cookies["sessionid"] = python(folder, *shell).strip()
            print(f"As {viewer or 'nobody'}")
            for path in PATHS:
                milliseconds(visitor, path)  # loads the templates
                before = processor_seconds(site.process.pid)
                wait = median([milliseconds(visitor, path) for _ in range(REQUESTS)])
                work = 1000 * (processor_seconds(site.process.pid) - before) / REQUESTS
                print(f"  {path:45} median {wait:5.1f} ms, server's processor {work:5.1f} ms")


if __name__ == "__main__":
    if sys.argv[1:]:
        measure(sys.argv[1])
    else:
        with tempfile.TemporaryDirectory() as empty:
            python(empty, "tests.benchmarks.filling")
            measure(empty)
