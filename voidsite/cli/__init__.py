"""The `voidsite` command.

Each subcommand is a module with `configure(parser)` and `run(options) -> exit status`. Only the one
that is asked for is imported, so those that need no Django start without it.
"""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib import import_module

SUBCOMMANDS = {
    "serve": "Serve the site.",
    "roster": "Check a roster file, or the force packs.",
    "odds": "Work out the exact odds of one attack.",
    "simulate": "Let bots play each other, and count the results.",
    "verify": "Check an exported game's commitment and every die.",
    "backup": "Save the whole site in one file, even while it runs.",
    "restore": "Bring a site back from a backup, into SQLite or PostgreSQL.",
    "manage": "Run one of Django's commands.",
}


def main(arguments: Sequence[str] | None = None) -> int:
    arguments = sys.argv[1:] if arguments is None else arguments
    os.environ["DJANGO_SETTINGS_MODULE"] = "voidsite.settings"
    parser = argparse.ArgumentParser(prog="voidsite", description="Miniatures games, refereed.")
    subparsers = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in SUBCOMMANDS.items():
        subparser = subparsers.add_parser(name, help=summary, description=summary)
        if arguments and arguments[0] == name:
            module = import_module(f"{__name__}.{name}")
            module.configure(subparser)
            subparser.set_defaults(run=module.run)
    options = parser.parse_args(arguments)
    try:
        status: int = options.run(options)
    except KeyboardInterrupt:
        return 130
    return status
