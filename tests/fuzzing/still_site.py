"""The toy site with no due work, so that only a caller changes it, and with cheap passwords."""

import runpy
import sys
from datetime import timedelta
from importlib import import_module
from types import SimpleNamespace

from django.contrib.auth.hashers import PBKDF2PasswordHasher


async def idle():
    """With no worker to mark the time, a quiet spell would pass for downtime and move deadlines."""
    import_module("games.matches.uptime").LONGEST_SILENCE = timedelta(days=1)


if __name__ == "__main__":
    sys.modules["games.worker"] = SimpleNamespace(work=idle)
    PBKDF2PasswordHasher.iterations = 1
    runpy.run_module("tests.support.toy_site", run_name="__main__")
