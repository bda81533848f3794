"""Random legal forces, for simulations and the conformance suite."""

from random import Random

from msgspec.structs import replace

from rules.armies.catalogue import Entry
from rules.armies.roster import Roster, Row
from rules.kernel.prompts import Refusal
from rules.void.forces.checking import review_against
from rules.void.forces.shelf import find_list

_PATIENCE = 40  # failed tries in a row before a force counts as full


def random_roster(rng: Random, points: int, list_id: str = "koralon") -> Roster:
    """A tournament force that spends most of the limit. Any unit and option may turn up."""
    source = find_list(list_id)
    entries = source.catalogue.entries
    basics = [entry for entry in entries if entry.slot == "Basic"] or entries
    empty = Roster(name="Random force", list=source.book.id, points=points)

    def legal(rows: tuple[Row, ...]) -> bool:
        return not review_against(replace(empty, units=rows), source).breaches

    for _ in range(2000):
        rows = tuple(_row(rng, rng.choice(basics)) for _ in range(2))
        rows += tuple(_row(rng, rng.choice(entries)) for _ in range(rng.randrange(2)))
        if legal(rows):
            break
    else:
        raise Refusal("V-LST-1", f"{points} points are too few for a tournament force.")
    failures = 0
    while failures < _PATIENCE:
        more = (*rows, _row(rng, rng.choice(entries)))
        rows, failures = (more, 0) if legal(more) else (rows, failures + 1)
    return replace(empty, units=rows)


def _row(rng: Random, entry: Entry) -> Row:
    options = tuple(
        choice.name
        for choice in entry.choices
        for _ in range(choice.limit)
        if not choice.included and rng.random() < 0.5
    )
    # The smaller of two sizes, which leaves points for more kinds of unit.
    models = min(rng.randint(entry.least, entry.most) for _ in range(2))
    return Row(entry.name, models, options)
