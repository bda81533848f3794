"""Ways of reading six-sided dice."""

from rules.fleet.state import Play


def total(
    table: Play, purpose: str, dice: int, text: str, rule: str, favours: int | None = None
) -> int:
    return sum(table.roll(purpose, dice, 6, text=text, rule=rule, summed=dice > 1, favours=favours))


def successes(dice: tuple[int, ...], need: int) -> int:
    return sum([die >= need for die in dice])
