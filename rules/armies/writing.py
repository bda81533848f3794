"""A roster as a file, and as text to paste into a message."""

import json

from msgspec import to_builtins

from rules.armies.names import counted
from rules.armies.review import Review
from rules.armies.roster import Roster


def write_roster(roster: Roster) -> str:
    """TOML that `read_roster` reads back as the same roster."""
    fields = to_builtins(roster)
    rows = fields.pop("unit")
    return "\n".join((_table(fields), *(f"[[unit]]\n{_table(row)}" for row in rows)))


def summarise(review: Review) -> str:
    roster = review.roster
    terms = (review.title, f"{review.cost:,} of {review.limit:,} points", roster.mode)
    lines = [roster.name, ", ".join(filter(None, (*terms, roster.scenario))), ""]
    for row, costed in zip(roster.units, review.rows, strict=True):
        parts = [counted(row.models, "model")] if row.models > 1 else []
        for option in dict.fromkeys(row.options):
            count = row.options.count(option)
            parts.append(f"{count} × {option}" if count > 1 else option)
        if row.squadron:
            parts.append(f"squadron {row.squadron}")
        detail = f" ({', '.join(parts)})" if parts else ""
        leads = f" [force {review.leader}]" if costed.leads else ""
        lines.append(f"{costed.name}{detail}: {costed.cost:,}{leads}")
    lines += ["", "Not legal:" if review.breaches else "Legal."]
    lines += [f"{breach.rule} {breach.text}" for breach in review.breaches]
    lines += [f"Waived: {breach.rule} {breach.text}" for breach in review.waived]
    return "\n".join(lines).strip() + "\n"


def _table(fields: dict[str, object]) -> str:
    # JSON's strings, numbers and lists are also TOML's.
    return "".join(
        f"{name} = {json.dumps(value, ensure_ascii=False)}\n"
        for name, value in fields.items()
        if value
    )
