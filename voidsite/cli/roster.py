import argparse
import json
import sys
from io import TextIOWrapper
from pathlib import Path

from msgspec import to_builtins

from games.rosters import lists
from rules.armies.files import MAX_BYTES
from rules.armies.reading import read_roster
from rules.armies.writing import summarise
from rules.kernel.prompts import Refusal
from voidsite import storage


def configure(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(dest="action", required=True, metavar="ACTION")
    summary = "Check a roster file. Exit 0 if it is legal, 1 if illegal, 2 if unreadable."
    check = actions.add_parser("check", help=summary, description=summary)
    check.add_argument("file", type=Path, metavar="FILE")
    check.add_argument("--json", action="store_true", help="print the verdict as JSON")
    summary = "Name the force lists, and any faulty pack. Exit 1 if there is one."
    actions.add_parser("packs", help=summary, description=summary)


def run(options: argparse.Namespace) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")  # a force's name may hold anything
    faults = lists.load_packs(storage.data_folder())
    for fault in faults:
        print(f"A force pack was left out: {fault}", file=sys.stderr)
    return _check(options) if options.action == "check" else _packs(faulty=bool(faults))


def _check(options: argparse.Namespace) -> int:
    try:
        with options.file.open("rb") as file:
            review = lists.review(read_roster(file.read(MAX_BYTES + 1)))
    except OSError as error:
        return _unreadable(options, f"{error.strerror}.")
    except Refusal as refusal:
        return _unreadable(options, refusal.text)
    verdict = review.verdict
    print(json.dumps(to_builtins(verdict)) if options.json else summarise(review).rstrip())
    return 0 if verdict.legal else 1


def _unreadable(options: argparse.Namespace, text: str) -> int:
    print(f"{options.file}: {text}", file=sys.stderr)
    if options.json:
        problem = {"rule": "", "text": text}
        print(json.dumps({"legal": False, "points": None, "problems": [problem]}))
    return 2


def _packs(*, faulty: bool) -> int:
    for system, catalogue in lists.listings():
        print(f"{catalogue.id}: {catalogue.title}, for {system.name}")
    print(f"Packs are read from {storage.data_folder() / 'packs'}")
    return int(faulty)
