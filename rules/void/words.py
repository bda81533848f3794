"""Wording that the report and the prompts share."""

from rules.kernel.beats import owned
from rules.void.state import Unit


def named(unit: Unit) -> str:
    return owned(unit.seat, unit.name)


def named_by(actor: Unit, unit: Unit) -> str:
    return named(unit) if unit is not actor else "themselves" if unit.squad else "itself"


def verb(unit: Unit, plural: str) -> str:
    """A squad is plural: "Brood move", but "Phazon moves"."""
    if unit.squad:
        return plural
    if plural in ("are", "have"):
        return "is" if plural == "are" else "has"
    return plural + ("es" if plural.endswith(("s", "sh", "ch", "o")) else "s")


def does(unit: Unit, plural: str) -> str:
    return f"{named(unit)} {verb(unit, plural)}"


def counted(count: int, noun: str, plural: str = "") -> str:
    return f"{count} {noun if count == 1 else plural or noun + 's'}"


def signed(amount: int) -> str:
    return f"{amount:+d}".replace("-", "−")


def wounds_expected(expected: float) -> str:
    return f"{expected:.{2 if 0 < expected < 0.1 else 1}f} wounds"
