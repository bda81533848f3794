"""Getting the database ready, while other processes may be doing the same."""

import sys
from collections.abc import Callable

import django
from django.conf import settings
from django.core.management import call_command
from django.db import Error, connection, connections
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from voidsite import extras, storage

MIGRATING = 0x766F6964  # the number of PostgreSQL's advisory lock


class Unready(Exception):  # noqa: N818 - it reads as a state
    """Why a command cannot go on, in words for the operator."""


def attempt(work: Callable[[], object], server: str = "daphne") -> bool:
    """Set Django up and do a command's work. False, with the cause printed, if it cannot."""
    try:
        if advice := extras.missing(server):
            raise Unready(advice)
        django.setup()
        if connection.vendor == "postgresql":
            # The pool would try for ten seconds, and then keep the cause to itself.
            with connection.wrap_database_errors:
                connection.Database.connect(**connection.get_connection_params()).close()  # type: ignore[attr-defined]
        work()
    except (Unready, OSError) as error:
        print(error, file=sys.stderr)
    except Error as error:
        print(f"Cannot use the database: {error}", file=sys.stderr)
    else:
        connection.close()
        return True
    return False


def prepare() -> None:
    if connection.vendor != "postgresql":
        migrate("default")
        return
    with connection.cursor() as cursor:
        cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATING])
        try:
            settings.SECRET_KEY = share_key(settings.SECRET_KEY)
            migrate("default")
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATING])


def holds_a_site() -> bool:
    return MigrationRecorder(connection).has_table()


def pending(alias: str) -> bool:
    """Whether a database needs migrating."""
    executor = MigrationExecutor(connections[alias])
    loader = executor.loader
    if unknown := sorted(loader.applied_migrations.keys() - loader.disk_migrations.keys()):
        app, name = unknown[-1]
        raise Unready(f"These data are from a newer Voidsite ({app} {name}). Upgrade first.")
    return bool(executor.migration_plan(loader.graph.leaf_nodes()))


def migrate(alias: str) -> None:
    if pending(alias):
        call_command("migrate", database=alias, verbosity=0, interactive=False)


def share_key(key: str, *, replace: bool = False) -> str:
    """Every process must sign with one key, so the first to start leaves its own for the rest."""
    with connection.cursor() as cursor:
        cursor.execute("CREATE TABLE IF NOT EXISTS voidsite_key (id int PRIMARY KEY, key text)")
        if replace:
            cursor.execute("DELETE FROM voidsite_key")
        cursor.execute("INSERT INTO voidsite_key VALUES (1, %s) ON CONFLICT DO NOTHING", [key])
        cursor.execute("SELECT key FROM voidsite_key")
        shared: str = cursor.fetchone()[0]
    storage.keep(settings.DATA_DIR / storage.SHARED_KEY, shared)
    return shared
