import argparse
import sys

import msgspec

from games.rosters import lists
from rules.kernel.prompts import Odds, Refusal
from rules.registry import SYSTEMS
from voidsite import storage

_BAR = 40


def configure(parser: argparse.ArgumentParser) -> None:
    systems = parser.add_subparsers(dest="system", required=True, metavar="SYSTEM")
    for system in SYSTEMS.values():
        if system.calculator is None:
            continue
        command = systems.add_parser(system.id, help=system.name)
        fields = system.calculator.fields()
        amounts = [field.amount for field in fields]
        for field in fields:
            if field.amount:
                one_of = command.add_mutually_exclusive_group()
                for choice, label in field.choices:
                    one_of.add_argument(f"--{choice}", metavar="N", help=label)
            elif field.kind == "flag":
                command.add_argument(
                    f"--{field.id}", action="store_const", const="on", help=field.label
                )
            elif field.id not in amounts:
                command.add_argument(f"--{field.id}", help=field.label)
        command.add_argument("--json", action="store_true", help="print the odds as JSON")


def run(options: argparse.Namespace) -> int:
    lists.load_packs(storage.data_folder())
    calculator = SYSTEMS[options.system].calculator
    assert calculator is not None
    fields = calculator.fields()
    given = {name.replace("_", "-"): value for name, value in vars(options).items() if value}
    entries = {field.id: given[field.id] for field in fields if field.id in given}
    for field in fields:
        for choice, _ in field.choices if field.amount else ():
            if choice in given:
                entries |= {field.id: choice, field.amount: given[choice]}
    try:
        for field in fields:
            if field.id in entries and not calculator.applies(field, entries):
                clash = (
                    f"needs --{field.only}" if field.only else f"cannot go with --{field.unless}"
                )
                raise Refusal("", f"--{field.id} {clash}.")
        odds = calculator.work_out(entries)
    except Refusal as refusal:
        print(f"voidsite odds: {refusal.text}", file=sys.stderr)
        return 2
    print(msgspec.json.encode(odds).decode() if options.json else _report(odds))
    return 0


def _report(odds: Odds) -> str:
    steps = [f"  {step.label}: {step.value}  [{step.rule}]" for step in odds.steps]
    bars = [
        f"  {count:3} {chance:7.2%} {'#' * round(chance * _BAR)}"
        for count, chance in enumerate(odds.distribution)
    ]
    expected = f"{odds.expected:.3f} {odds.noun} expected"
    return "\n".join([f"{odds.title}: {odds.detail}", *steps, expected, *bars])
