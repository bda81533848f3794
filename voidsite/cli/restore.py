import argparse
from pathlib import Path

from voidsite import preparation


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE")
    parser.add_argument("--replace", action="store_true", help="overwrite a site that has data")


def run(options: argparse.Namespace) -> int:
    def work() -> None:
        from voidsite.backups.restoring import restore

        restore(options.file, replace=options.replace)
        print(f"Restored the site from {options.file}.")

    return 0 if preparation.attempt(work) else 1
