"""The `voidsite` command with the toy game added, a quick heartbeat and a short grace.

RACE_EDITION picks its rules: first, second, broken, or absent.
"""

import os
import sys

from games.live import rooms
from games.matches import presence
from rules.registry import SYSTEMS
from tests.support import race
from voidsite.cli import main

if __name__ == "__main__":
    if (edition := os.environ.get("RACE_EDITION", "first")) != "absent":
        SYSTEMS["race"] = race.system(edition)
    rooms.HEARTBEAT_SECONDS = 0.5
    presence.GRACE_SECONDS = 1.5
    sys.exit(main())
