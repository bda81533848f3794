"""Two processes of one site, with a PostgreSQL and a Redis of their own to share."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass

import psycopg

from tests.support.services import Postgres, Redis
from tests.support.site import Site

SERVERS = ("daphne", "uvicorn")


class PostgresSite(Site):
    def sql(self, query, *parameters):
        with psycopg.connect(self.env["DATABASE_URL"]) as database:
            cursor = database.execute(query.replace("?", "%s"), parameters or None)
            return cursor.fetchall() if cursor.description else []


@dataclass
class Cluster:
    sites: list[PostgresSite]  # in the order of SERVERS
    postgres: Postgres
    redis: Redis

    @classmethod
    @contextmanager
    def started(cls, folder, **env):
        """Both processes start at the same moment, on an empty database."""
        with Postgres() as postgres, Redis() as redis, ExitStack() as running:
            env |= {"DATABASE_URL": postgres.new_database(), "REDIS_URL": redis.url}
            sites = [PostgresSite.with_toy(folder / it, "--server", it, **env) for it in SERVERS]
            together(*[site.start for site in map(running.push, sites)])
            yield cls(sites, postgres, redis)

    def everywhere(self, caller):
        """The same player, at each process."""
        return [site.caller(caller.token) for site in self.sites]

    def sql(self, query, *parameters):
        return self.sites[0].sql(query, *parameters)


def together(*calls):
    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(lambda call: call(), calls))
