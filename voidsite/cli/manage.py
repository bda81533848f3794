import argparse

from django.core.management import execute_from_command_line


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("arguments", nargs=argparse.REMAINDER, help="`help` lists the commands")


def run(options: argparse.Namespace) -> int:
    execute_from_command_line(["voidsite manage", *options.arguments])
    return 0
