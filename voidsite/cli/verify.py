import argparse
import sys
from pathlib import Path

from games.watching.checking import check_dice
from games.watching.reading import MOST_BYTES, read_export
from rules.kernel.prompts import Refusal


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", type=Path, metavar="FILE", help="a game's export, as JSON")


def run(options: argparse.Namespace) -> int:
    try:
        with options.file.open("rb") as file:
            game = read_export(file.read(MOST_BYTES + 1))
    except OSError as error:
        return _fail(options.file, f"{error.strerror}.")
    except Refusal as refusal:
        return _fail(options.file, refusal.text)
    check = check_dice(game)
    if not check.sound:
        return _fail(options.file, check.text)
    print(check.text)
    print(f"Compare the commitment with the one shown before play: {game.dice.commitment}")
    return 0


def _fail(file: Path, cause: str) -> int:
    print(f"{file}: not verified. {cause}", file=sys.stderr)
    return 1
