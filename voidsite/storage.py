"""The data folder, which holds the database and the secret key."""

import os
import secrets
import tempfile
from contextlib import suppress
from pathlib import Path

from platformdirs import user_data_path


def data_folder() -> Path:
    folder = Path(os.environ.get("VOIDSITE_DATA") or user_data_path("voidsite", appauthor=False))
    folder = folder.expanduser().resolve()
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    return folder


def secret_key(folder: Path) -> str:
    """Made once. It appears whole or not at all, so neither a crash nor a race can change it."""
    path = folder / "secret-key"
    if not path.exists():
        with tempfile.NamedTemporaryFile("w", dir=folder) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            os.fsync(draft.fileno())
            os.link(draft.name, path)
    return path.read_text().strip()


def database_file(folder: Path) -> Path:
    """It holds the dice secrets of live games, so other users of the machine may not read it."""
    path = folder / "voidsite.sqlite3"
    if not path.exists():
        path.touch(mode=0o600)
    return path
