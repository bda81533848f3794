"""The data folder, which holds the database and the secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path

DATABASE = "voidsite.sqlite3"
PACKS = "packs"
SERVING = "voidsite serve"  # how a server's connections show in PostgreSQL
OWN_KEY = "secret-key"
SHARED_KEY = "shared-key"  # a copy of the one in PostgreSQL


def data_folder() -> Path:
    folder = Path(os.environ.get("VOIDSITE_DATA") or user_data_path("voidsite", appauthor=False))
    folder = folder.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """Made once. It appears whole or not at all, so neither a crash nor a race can change it."""
    path = folder / OWN_KEY
    if os.environ.get("DATABASE_URL") and (folder / SHARED_KEY).exists():
        path = folder / SHARED_KEY
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


def keep(path: Path, text: str) -> None:
    """Replace a private file in one step."""
    with tempfile.NamedTemporaryFile("w", dir=path.parent, delete=False) as draft:
        draft.write(text)
        draft.flush()
        os.fsync(draft.fileno())
    Path(draft.name).replace(path)


def packs(folder: Path) -> list[Path]:
    return sorted(path for path in (folder / PACKS).glob("*") if path.is_file())


def database_file(folder: Path) -> Path:
    """It holds the dice secrets of live games, so other users of the machine may not read it."""
    path = folder / DATABASE
    if not path.exists():
        path.touch(mode=0o600)
    return path
