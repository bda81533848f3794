"""Database work for code on the event loop.

These threads keep their connections, and outlive the request that first needed them; neither is
true of `database_sync_to_async`.
"""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Any, ParamSpec, TypeVar

from django.db import Error, InterfaceError, OperationalError, connection
from django.db.models import Model

from games.web.refusals import unavailable

P = ParamSpec("P")
T = TypeVar("T")

OUTAGES = (InterfaceError, OperationalError)

_readers = ThreadPoolExecutor(2, "reader")
_writer = ThreadPoolExecutor(1, "writer")


def read(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> asyncio.Future[T]:
    return _run(_readers, lambda: work(*args, **kwargs))


def write(work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> asyncio.Future[T]:
    return _run(_writer, lambda: work(*args, **kwargs))


def insert_rows(database: Any, model: type[Model], rows: Sequence[Sequence[object]]) -> None:
    """Each row has a value for every column, as the database's driver takes it."""
    quote, fields = database.ops.quote_name, model._meta.concrete_fields
    columns = ", ".join([quote(field.column) for field in fields])
    places = ", ".join(["%s"] * len(fields))
    with database.cursor() as cursor:
        statement = f"INSERT INTO {quote(model._meta.db_table)} ({columns}) VALUES ({places})"
        cursor.executemany(statement, rows)


def _run(threads: ThreadPoolExecutor, work: Callable[[], T]) -> asyncio.Future[T]:
    def guarded() -> T:
        try:
            return work()
        except Error as error:
            connection.close()  # it may be broken; the next query opens another
            if isinstance(error, OUTAGES):
                raise unavailable(error) from error
            raise

    return asyncio.get_running_loop().run_in_executor(threads, guarded)
