"""Settings for tests that run Django in pytest's own process, away from any real data."""

import os
import tempfile

_folder = tempfile.TemporaryDirectory(prefix="voidsite-tests-")
os.environ["VOIDSITE_DATA"] = _folder.name
for _name in ("DATABASE_URL", "REDIS_URL", "EMAIL_URL"):
    os.environ.pop(_name, None)
for _name in ("VOIDSITE_HOST", "VOIDSITE_PUBLIC_URL", "VOIDSITE_RATE_LIMITS"):
    os.environ.pop(_name, None)

from voidsite.settings import *  # noqa: E402, F403

# A file, since the site reads and writes from several threads.
DATABASES["default"]["TEST"] = {"NAME": f"{_folder.name}/test.sqlite3"}  # noqa: F405
