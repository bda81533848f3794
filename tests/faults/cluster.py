"""Two processes of one site, with a PostgreSQL and a Redis of their own to share."""

import signal
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import psycopg

from tests.support.services import Postgres, Redis
from tests.support.site import Site

SERVERS = ("daphne", "uvicorn")


class Process(Site):
    def __init__(self, data, server, **env):
        command = (sys.executable, "-m", "tests.faults.hurried_site")
        super().__init__(data, "--server", server, command=command, **env)
        self.system = "race"

    def sql(self, query, *parameters):
        with psycopg.connect(self.env["DATABASE_URL"]) as database:
            cursor = database.execute(query.replace("?", "%s"), parameters or None)
            return cursor.fetchall() if cursor.description else []


@dataclass
class Cluster:
    sites: list[Process]  # in the order of SERVERS
    postgres: Postgres
    redis: Redis
    ahead: int = 0  # of the real time, in seconds

    @classmethod
    @contextmanager
    def started(cls, folder, **env):
        """Both processes start at the same moment, on an empty database."""
        with Postgres() as postgres, Redis() as redis, ExitStack() as running:
            env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
            sites = [Process(folder / it, it, **env) for it in SERVERS]
            together(*[site.start for site in map(running.push, sites)])
            yield cls(sites, postgres, redis)

    def skip(self, seconds):
        """Put both processes' clocks forward, for good."""
        self.ahead += seconds
        for site in self.sites:
            (site.data / "ahead").write_text(str(self.ahead))
            site.process.send_signal(signal.SIGUSR1)

    def everywhere(self, caller):
        """The same player, at each process."""
        return [site.caller(caller.token) for site in self.sites]

    def sql(self, query, *parameters):
        return self.sites[0].sql(query, *parameters)


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))
