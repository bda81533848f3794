"""The one writer of the log. It commits whatever is waiting, together, with no timer."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from operator import attrgetter

import msgspec
from django.db import Error, connection, transaction

from games.live import relay
from games.matches import clocks
from games.matches.models import Game, Row
from games.web import metrics
from games.web.database import insert_rows, write
from rules.kernel.beats import Result

# The ORM would take longer to prepare a row than the database takes to store it.
_NAMES = [field.attname for field in Row._meta.concrete_fields]
_columns, _AT = attrgetter(*_NAMES), _NAMES.index("at")


@dataclass(frozen=True, slots=True)
class Entry:
    game: Game
    row: Row
    result: Result | None  # if the row ends its game
    also: Callable[[], None] | None = None  # to write in the same commit


class Writer:
    def __init__(self) -> None:
        self._waiting: list[tuple[Entry, asyncio.Future[None]]] = []
        self._task: asyncio.Task[None] | None = None

    def append(self, entry: Entry) -> asyncio.Future[None]:
        """Done once the row is on disk. It fails with `IntegrityError` if its `seq` is taken."""
        committed = asyncio.get_running_loop().create_future()
        self._waiting.append((entry, committed))
        if self._task is None:
            self._task = asyncio.create_task(self._drain())
        return committed

    async def _drain(self) -> None:
        try:
            while batch := self._waiting:
                self._waiting = []
                with metrics.COMMITS.time():
                    errors = await write(_commit_each, [entry for entry, _ in batch])
                metrics.ROWS.inc(errors.count(None))
                for (_, committed), error in zip(batch, errors, strict=True):
                    if committed.cancelled():
                        continue
                    if error:
                        committed.set_exception(error)
                    else:
                        committed.set_result(None)
        finally:
            self._task = None


def insert(entries: list[Entry]) -> None:
    """All or nothing."""
    with transaction.atomic():
        insert_rows(connection, Row, [_values(entry.row) for entry in entries])
        for entry in entries:
            if entry.also:
                entry.also()
            if entry.result or entry.row.timing:
                _summarise(entry)


def _values(row: Row) -> list[object]:
    values = list(_columns(row))
    values[_AT] = connection.ops.adapt_datetimefield_value(row.at)
    return values


def _summarise(entry: Entry) -> None:
    """Keep on the game what lists and the worker look for."""
    game, row, result = entry.game, entry.row, entry.result
    fields: dict[str, object] = {"deadline": clocks.deadline(row), "paused": clocks.is_paused(row)}
    if result:
        fields |= {
            "status": Game.Status.FINISHED,
            "result": msgspec.to_builtins(result),
            "finished": row.at,
            "public_at": row.at + game.lag,
            "winner": result.winner,
            "aborted": row.kind == Row.Kind.ABORT,
        }
        if game.listed and not game.delay:
            announce_lobby()
    Game.objects.filter(id=game.id).update(**fields)


def announce_lobby() -> None:
    """Once the transaction commits: the open lobby or the live list has changed."""
    transaction.on_commit(lambda: relay.announce("lobby"), robust=True)


def _commit_each(entries: list[Entry]) -> list[Exception | None]:
    """Together if possible, else one by one, so that one game's failure is never another's."""
    try:
        insert(entries)
    except Exception as error:  # noqa: BLE001 - it is raised in whoever awaits the row
        if isinstance(error, Error):
            connection.close()
        if len(entries) == 1:
            return [error]
        return [_commit_each([entry])[0] for entry in entries]
    return [None] * len(entries)


WRITER = Writer()
