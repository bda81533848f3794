"""A real `voidsite serve` on loopback, with its own data folder.

with Site(folder) as site:
    host, friend, game = site.game()
    site.restart()  # by kill -9, on the same port and data
"""

import os
import re
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import httpx

from tests.support.clients import Caller

ROOT = Path(__file__).resolve().parents[2]
START_SECONDS = 60


class Site:
    def __init__(self, data, *options, command=(sys.executable, "-m", "voidsite"), cwd=ROOT, **env):
        self.data = Path(data)
        self.port = 0
        self.env = {"VOIDSITE_DATA": str(data), "VOIDSITE_RATE_LIMITS": "off", **env}
        self.system = "void"
        self.process = None
        self._program = command
        self._command = [*command, "serve", *options]
        self._cwd = cwd
        self.http = httpx.Client(trust_env=False, timeout=30, verify=False)

    @classmethod
    def with_toy(cls, data, *options, **env):
        site = cls(data, *options, command=(sys.executable, "-m", "tests.support.toy_site"), **env)
        site.system = "race"
        return site

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.kill()
        self.http.close()

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    @property
    def output(self):
        """All that the server has printed since it last started."""
        return (self.data / "output.txt").read_text()

    def start(self):
        self.data.mkdir(parents=True, exist_ok=True)
        with (self.data / "output.txt").open("w") as output:
            self.process = subprocess.Popen(
                [*self._command, "--port", str(self.port)],
                cwd=self._cwd,
                env=os.environ | self.env,
                stdout=output,
                stderr=subprocess.STDOUT,
            )
        deadline = time.monotonic() + START_SECONDS
        while not (found := re.search(r"at http://127\.0\.0\.1:(\d+)/", self.output)):
            if self.process.poll() is not None or time.monotonic() > deadline:
                self.kill()
                raise RuntimeError(f"The server did not start:\n{self.output}")
            time.sleep(0.02)
        self.port = int(found[1])

    def kill(self):
        if self.process:
            self.process.kill()
            self.process.wait()

    def stop(self):
        """As an operator would. It returns the exit status."""
        self.process.terminate()
        return self.process.wait(START_SECONDS)

    def command(self, *arguments, **env):
        """Another `voidsite` command, on this site's data."""
        return subprocess.run(
            [*self._program, *map(str, arguments)],
            cwd=self._cwd,
            env=os.environ | self.env | env,
            capture_output=True,
            text=True,
            check=False,
        )

    def restart(self, **env):
        self.kill()
        self.env |= env
        self.start()

    def sql(self, query, *parameters):
        with closing(sqlite3.connect(self.data / "voidsite.sqlite3", timeout=20)) as database:
            rows = database.execute(query, parameters).fetchall()
            database.commit()
        return rows

    def caller(self, token=None):
        return Caller(self, self.http, token)

    def guest(self, name="Guest"):
        return self.caller(self.caller().ok("POST", "/api/guests/", name=name)["token"])

    def lobby(self, host, **terms):
        return host.ok(
            "POST", "/api/games/", **{"system": self.system, "roster": "starter"} | terms
        )

    def game(self, **terms):
        """Two new guests, in seats 0 and 1, and the id of their started game."""
        host, friend = self.guest("Ada"), self.guest("Bo")
        lobby = self.lobby(host, **terms)
        assert friend.join(lobby).status_code == 200
        return host, friend, lobby["id"]
