import argparse
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import msgspec
from tqdm import tqdm

from rules.armies.reading import read_roster
from rules.armies.roster import Roster
from rules.bots import BOTS
from rules.bots.simulate import simulate
from rules.kernel.prompts import Refusal
from rules.registry import SYSTEMS

T = TypeVar("T")


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--system", required=True, choices=SYSTEMS)
    parser.add_argument("--games", required=True, type=_count, metavar="N")
    parser.add_argument("--seed", type=int, default=0, metavar="S")
    parser.add_argument(
        "--bots",
        type=_pair(_bot),
        default=("random", "random"),
        metavar="A,B",
        help=f"two of: {', '.join(BOTS)}",
    )
    parser.add_argument(
        "--rosters", type=_pair(_roster), metavar="FILE,FILE", help="starter forces by default"
    )
    parser.add_argument("--json", action="store_true", help="print the tally as JSON")


def run(options: argparse.Namespace) -> int:
    system = SYSTEMS[options.system]
    try:
        with tqdm(total=options.games, unit="game", file=sys.stderr) as bar:
            tally = simulate(
                system, options.games, options.seed, options.bots, options.rosters, bar.update
            )
    except Refusal as refusal:
        print(f"voidsite simulate: {refusal.text} {refusal.rule}".rstrip(), file=sys.stderr)
        return 1
    if options.json:
        print(msgspec.json.encode(tally).decode())
        return 0
    for side, bot, wins in zip("AB", options.bots, tally.wins, strict=True):
        print(f"{side} ({bot}) won {wins} ({wins / tally.games:.0%})")
    print(f"Drawn: {tally.draws}. Games: {tally.games}. Answers: {tally.answers}.")
    return 0


def _count(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number above 0")
    return int(text)


def _pair(read: Callable[[str], T]) -> Callable[[str], tuple[T, T]]:
    def read_both(text: str) -> tuple[T, T]:
        match text.split(","):
            case [first, second]:
                return read(first.strip()), read(second.strip())
        raise argparse.ArgumentTypeError("give two, with a comma between them")

    return read_both


def _bot(name: str) -> str:
    if name not in BOTS:
        raise argparse.ArgumentTypeError(f"there is no bot {name!r}; try {', '.join(BOTS)}")
    return name


def _roster(path: str) -> Roster:
    try:
        return read_roster(Path(path).read_bytes())
    except OSError as error:
        raise argparse.ArgumentTypeError(f"{path}: {error.strerror}") from None
    except Refusal as refusal:
        raise argparse.ArgumentTypeError(f"{path}: {refusal.text}") from None
