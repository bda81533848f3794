"""The one writer of the log. It commits whatever is waiting, together, with no timer."""

import asyncio
from dataclasses import dataclass

import msgspec
from django.db import Error, connection, transaction

from games.matches.models import Game, Row
from games.web.database import write
from rules.kernel.beats import Result


@dataclass(frozen=True, slots=True)
class Entry:
    game: Game
    row: Row
    result: Result | None  # if the row ends its game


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
                errors = await write(_commit_each, [entry for entry, _ in batch])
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
        Row.objects.bulk_create([entry.row for entry in entries])
        for entry in entries:
            if entry.result:
                Game.objects.filter(id=entry.row.game_id).update(
                    status=Game.Status.FINISHED,
                    result=msgspec.to_builtins(entry.result),
                    finished=entry.row.at,
                    public_at=entry.row.at + entry.game.lag,
                    winner=entry.result.winner,
                    aborted=entry.row.kind == Row.Kind.ABORT,
                    deadline=None,
                )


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
