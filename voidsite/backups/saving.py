import os
import tempfile
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, is_zipfile

from django.conf import settings
from django.db import connection

from voidsite import preparation, storage
from voidsite.backups.copying import attached, copy
from voidsite.preparation import Unready

MARK = b"voidsite-backup 1"


def save(file: Path) -> None:
    """The file appears whole or not at all, and only its owner can read it."""
    if file.exists() and file.stat().st_size and not _is_backup(file):
        raise Unready(f"{file} exists and is not a backup, so it was left alone.")
    if not preparation.holds_a_site():
        raise Unready("There is no site here to back up. Check VOIDSITE_DATA and DATABASE_URL.")
    with tempfile.TemporaryDirectory(dir=file.parent, prefix=".voidsite-") as scratch:
        database, draft = Path(scratch, storage.DATABASE), Path(scratch, "draft")
        key = _snapshot(database)
        draft.touch(mode=0o600)
        with draft.open("wb") as output:
            with ZipFile(output, "w", ZIP_DEFLATED, compresslevel=1, strict_timestamps=False) as it:
                it.comment = MARK
                it.write(database, storage.DATABASE)
                it.writestr(storage.OWN_KEY, key)
                for pack in storage.packs(settings.DATA_DIR):
                    it.write(pack, f"{storage.PACKS}/{pack.name}")
            output.flush()
            os.fsync(output.fileno())
        draft.replace(file)


def _snapshot(database: Path) -> str:
    """Write the database as it is at one moment, and return the key that goes with it."""
    if connection.vendor == "sqlite":
        connection.cursor().execute("VACUUM INTO %s", [str(database)])
        return settings.SECRET_KEY
    if preparation.pending("default"):
        raise Unready("The database is from an older Voidsite. Back it up with that version.")
    with attached(database) as spare:
        preparation.migrate(spare)
        copy("default", spare)
    return preparation.share_key(settings.SECRET_KEY)


def _is_backup(file: Path) -> bool:
    if not is_zipfile(file):
        return False
    with ZipFile(file) as archive:
        return archive.comment == MARK
