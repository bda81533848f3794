"""Throwaway PostgreSQL, Redis and Caddy servers on loopback."""

import os
import shutil
import signal
import socket
import subprocess
import tempfile
import time
from itertools import count
from pathlib import Path

import psycopg
import pytest
import redis

START_SECONDS = 60


def program(name):
    """Debian keeps PostgreSQL's server programs off the PATH."""
    places = [os.environ["PATH"], *map(str, Path("/usr/lib/postgresql").glob("*/bin"))]
    if path := shutil.which(name, path=os.pathsep.join(places)):
        return path
    pytest.skip(f"{name} is not installed.")


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as trial:
        return trial.getsockname()[1]


def eventually(condition, seconds=START_SECONDS, passing=()):
    """The condition's first true value. Errors in `passing` count as false."""
    deadline = time.monotonic() + seconds
    while time.monotonic() < deadline:
        try:
            if value := condition():
                return value
        except passing:
            pass
        time.sleep(0.02)
    value = condition()
    assert value, f"Still false after {seconds} s."
    return value


class Service:
    user = None
    stop_signal = signal.SIGKILL
    environment = {}

    def __init__(self):
        self.port = free_port()
        self._folder = tempfile.TemporaryDirectory(prefix="voidsite-service-")
        self.folder = Path(self._folder.name)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop()
        self._folder.cleanup()

    def start(self):
        with (self.folder / "output.txt").open("a") as output:
            self.process = subprocess.Popen(
                self.command(),
                stdout=output,
                stderr=output,
                user=self.user,
                cwd=self.folder,
                env=os.environ | self.environment,
            )
        eventually(self.ready, passing=(OSError, psycopg.Error, redis.RedisError))

    def stop(self):
        self.process.send_signal(self.stop_signal)
        self.process.wait()

    def restart(self):
        self.stop()
        self.start()


class Postgres(Service):
    user = "nobody" if hasattr(os, "geteuid") and os.geteuid() == 0 else None  # it refuses root
    stop_signal = signal.SIGQUIT  # as a crash: no checkpoint, and recovery at the next start

    def __init__(self):
        initdb = program("initdb")
        super().__init__()
        self._numbers = count()
        if self.user:
            shutil.chown(self.folder, self.user)
        options = ["--auth=trust", "--username=voidsite", "--encoding=UTF8", "--no-sync"]
        subprocess.run(
            [initdb, *options, "--no-locale", "data"],
            user=self.user,
            cwd=self.folder,
            check=True,
            capture_output=True,
        )

    def command(self):
        return [
            program("postgres"),
            "-D",
            "data",
            "-h",
            "127.0.0.1",
            "-p",
            str(self.port),
            "-k",
            "",
        ]

    def url(self, name):
        return f"postgres://voidsite@127.0.0.1:{self.port}/{name}"

    def ready(self):
        psycopg.connect(self.url("postgres")).close()
        return True

    def new_database(self):
        name = f"site{next(self._numbers)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)


class Redis(Service):
    def command(self):
        options = ["--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        return [program("redis-server"), *options]

    @property
    def url(self):
        return f"redis://127.0.0.1:{self.port}/0"

    def ready(self):
        with redis.Redis.from_url(self.url) as client:
            return client.ping()
