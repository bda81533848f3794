"""Copying every table between SQLite and PostgreSQL."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice
from pathlib import Path

from django.apps import apps
from django.core.management.color import no_style
from django.db import connections, transaction
from django.db.models import Model

from games.web.database import insert_rows

SPARE = "spare"
BATCH_ROWS = 500


@contextmanager
def attached(file: Path) -> Iterator[str]:
    """An SQLite file as a second database. It gives the alias."""
    spare = {"ENGINE": "django.db.backends.sqlite3", "NAME": file}
    connections.settings[SPARE] = connections.configure_settings({"default": spare})["default"]
    try:
        yield SPARE
    finally:
        connections[SPARE].close()
        del connections[SPARE], connections.settings[SPARE]


def copy(source: str, target: str) -> None:
    """Replace all that `target` holds, in one commit, with `source` as it was at one moment."""
    models = apps.get_models(include_auto_created=True)
    models = [model for model in models if model._meta.managed and not model._meta.proxy]
    database = connections[target]
    with transaction.atomic(source), transaction.atomic(target), database.cursor() as cursor:
        if connections[source].vendor == "postgresql":
            connections[source].cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ")
        for statement in database.ops.sql_flush(no_style(), [it._meta.db_table for it in models]):
            cursor.execute(statement)
        for model in models:
            _copy_table(model, source, target)
        for statement in database.ops.sequence_reset_sql(no_style(), models):
            cursor.execute(statement)


def _copy_table(model: type[Model], source: str, target: str) -> None:
    """By SQL, since saving a model would stamp its automatic dates afresh."""
    database, fields = connections[target], model._meta.concrete_fields
    stored = model._base_manager.using(source).order_by()
    rows = (
        [field.get_db_prep_save(value, database) for field, value in zip(fields, row, strict=True)]
        for row in stored.values_list(*[field.attname for field in fields]).iterator(BATCH_ROWS)
    )
    while batch := list(islice(rows, BATCH_ROWS)):
        insert_rows(database, model, batch)
