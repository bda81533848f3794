import shutil
import sqlite3
import tempfile
import zlib
from contextlib import closing
from pathlib import Path
from zipfile import BadZipFile, ZipFile

from django.conf import settings
from django.db import DatabaseError, connection, transaction

from games.accounts.models import Player
from games.matches.models import Game
from voidsite import preparation, storage
from voidsite.backups.copying import attached, copy
from voidsite.backups.saving import MARK
from voidsite.preparation import Unready


def restore(file: Path, *, replace: bool) -> None:
    """Nothing changes until the backup has been read whole and brought up to date."""
    folder: Path = settings.DATA_DIR
    with tempfile.TemporaryDirectory(dir=folder, prefix=".restoring-") as name:
        scratch = Path(name)
        _unpack(file, scratch)
        if not replace and (held := _held(scratch)):
            raise Unready(f"This site already has {held}. To overwrite it all, add --replace.")
        if _is_served():
            raise Unready("The site is running. Stop every process of it, then restore.")
        key = (scratch / storage.OWN_KEY).read_text()
        with attached(scratch / storage.DATABASE) as spare:
            preparation.migrate(spare)
            if connection.vendor == "postgresql":
                preparation.migrate("default")
                with transaction.atomic():
                    copy(spare, "default")
                    preparation.share_key(key, replace=True)
        if connection.vendor == "sqlite":
            _move_in(scratch / storage.DATABASE)
            storage.keep(folder / storage.OWN_KEY, key)
        for pack in storage.packs(scratch):
            (folder / storage.PACKS).mkdir(exist_ok=True)
            pack.replace(folder / storage.PACKS / pack.name)


def _unpack(file: Path, scratch: Path) -> None:
    try:
        with ZipFile(file) as archive:
            if archive.comment != MARK:
                raise Unready(f"{file} is not a backup that this version of Voidsite can read.")
            archive.extractall(scratch)
    except (BadZipFile, EOFError, zlib.error) as error:
        raise Unready(f"{file} is damaged, or is not a backup: {error}.") from None


def _held(scratch: Path) -> str:
    """What restoring would overwrite."""
    for pack in storage.packs(scratch):
        present = settings.DATA_DIR / storage.PACKS / pack.name
        if present.exists() and present.read_bytes() != pack.read_bytes():
            return f"a different {pack.name}"
    try:
        used = preparation.holds_a_site() and (Player.objects.exists() or Game.objects.exists())
    except DatabaseError:
        if connection.vendor != "sqlite":
            raise
        return "a database, which is damaged"
    return "players or games" if used else ""


def _is_served() -> bool:
    """A running process would go on from the games that it holds in memory."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute(
                "SELECT 1 FROM pg_stat_activity "
                "WHERE datname = current_database() AND application_name = %s",
                [storage.SERVING],
            )
            return bool(cursor.fetchone())
    connection.close()
    try:
        with closing(sqlite3.connect(connection.settings_dict["NAME"], timeout=0)) as probe:
            probe.execute("PRAGMA journal_mode=DELETE")  # only a lone connection may leave WAL
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorcode == sqlite3.SQLITE_BUSY
    return False


def _move_in(database: Path) -> None:
    place = Path(connection.settings_dict["NAME"])
    for suffix in ("-wal", "-shm"):
        Path(f"{place}{suffix}").unlink(missing_ok=True)
    database.chmod(0o600)
    shutil.move(database, place)
