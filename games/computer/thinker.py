"""Setting up a worker process. It has the rules, and neither Django nor the database."""

import multiprocessing
import os
import signal
import threading
from pathlib import Path

from games.rosters.lists import load_packs

NICENESS = 10


def begin(data_folder: Path) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process
    threading.Thread(target=_end_with_server, daemon=True).start()
    load_packs(data_folder)
    if hasattr(os, "nice"):  # Windows has none
        os.nice(NICENESS)


def _end_with_server() -> None:
    server = multiprocessing.parent_process()
    assert server
    server.join()
    os._exit(0)
