import argparse
import os
import signal
import sys
from collections.abc import Callable, Iterator
from functools import partial
from multiprocessing import Pool
from pathlib import Path
from typing import TypeVar

import msgspec
from tqdm import tqdm

from rules.armies.reading import read_roster
from rules.armies.roster import Roster
from rules.bots.players import OFFERS
from rules.bots.simulate import Outcome, Series, arrange, interval, tally
from rules.kernel.prompts import Refusal
from rules.registry import SYSTEMS, players

T = TypeVar("T")

BOTS = [offer.id for offer in OFFERS]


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
    parser.add_argument(
        "--jobs",
        type=_count,
        default=_cores(),
        metavar="N",
        help="processes; one a core by default",
    )
    parser.add_argument("--json", action="store_true", help="print the tally as JSON")


def run(options: argparse.Namespace) -> int:
    try:
        series = arrange(SYSTEMS[options.system], options.bots, options.rosters, options.seed)
    except Refusal as refusal:
        print(f"voidsite simulate: {refusal.text} {refusal.rule}".rstrip(), file=sys.stderr)
        return 1
    outcomes = _outcomes(partial(_play, options.system, series), options.games, options.jobs)
    counted = tally(tqdm(outcomes, total=options.games, unit="game", file=sys.stderr))
    if options.json:
        print(msgspec.json.encode(counted).decode())
        return 0
    for side, bot, roster, wins in zip(
        "AB", series.bots, series.rosters, counted.wins, strict=True
    ):
        who = ", ".join(filter(None, [bot, roster.name]))
        low, high = interval(wins, counted.games)
        rate = f"{wins / counted.games:.0%} (95% interval {low:.0%} to {high:.0%})"
        print(f"{side} ({who}) won {wins}: {rate}")
    print(f"Drawn: {counted.draws}. Games: {counted.games}. Answers: {counted.answers}.")
    return 0


def _play(system_id: str, series: Series, game: int) -> Outcome:
    return series.play(SYSTEMS[system_id], players(system_id), game)


def _outcomes(play: Callable[[int], Outcome], games: int, jobs: int) -> Iterator[Outcome]:
    jobs = min(jobs, games, _cores())
    if jobs == 1:
        yield from map(play, range(games))
        return
    # Ctrl-C reaches every process; only this one should act on it, by ending the pool.
    with Pool(jobs, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        yield from pool.imap_unordered(play, range(games))


def _cores() -> int:
    return os.cpu_count() or 1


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
