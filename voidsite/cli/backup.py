import argparse
from pathlib import Path

from voidsite import preparation


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="an earlier backup is replaced")


def run(options: argparse.Namespace) -> int:
    def work() -> None:
        from voidsite.backups.saving import save

        save(options.file)
        print(f"Saved the site in {options.file}. It holds secrets, so keep it private.")

    return 0 if preparation.attempt(work) else 1
