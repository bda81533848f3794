"""Getting the database ready to serve, while other processes may be doing the same."""

import django
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection
from django.db.migrations.executor import MigrationExecutor

from voidsite import storage

MIGRATING = 0x766F6964  # the number of PostgreSQL's advisory lock


class Unready(Exception):  # noqa: N818 - it reads as a state
    """Why the site cannot start, in words for the operator."""


def prepare() -> None:
    django.setup()
    try:
        if connection.vendor == "postgresql":
            _prepare_shared()
        else:
            migrate()
    except Error as error:
        raise Unready(f"Cannot use the database: {error}") from None
    finally:
        connection.close()


def migrate(alias: str = "default") -> None:
    executor = MigrationExecutor(django.db.connections[alias])
    loader = executor.loader
    if unknown := sorted(loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        app, name = unknown[-1]
        raise Unready(f"These data are from a newer Voidsite ({app} {name}). Upgrade first.")
    if executor.migration_plan(loader.graph.leaf_nodes()):
        call_command("migrate", database=alias, verbosity=0, interactive=False)


def share_key(key: str, *, replace: bool = False) -> str:
    """Every process must sign with one key, so the first to start leaves its own for the rest."""
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE IF NOT EXISTS voidsite_key (id int PRIMARY KEY, key text)")
        cursor.execute(
            "INSERT INTO voidsite_key VALUES (1, %s) ON CONFLICT (id) DO UPDATE SET key = "
            + ("excluded.key" if replace else "voidsite_key.key")
            + " RETURNING key",
            [key],
        )
        shared: str = cursor.fetchone()[0]
    storage.keep(settings.DATA_DIR / storage.SHARED_KEY, shared)
    return shared


def _prepare_shared() -> None:
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
        try:
            settings.SECRET_KEY = share_key(settings.SECRET_KEY)
            migrate()
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATING])
