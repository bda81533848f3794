"""Critical hits (F-CRT, F-TCH)."""

from typing import get_args

from rules.fleet.condition import is_escort
from rules.fleet.damage.hull import lose_hits
from rules.fleet.damage.tables import Critical, tables_of
from rules.fleet.dice import total
from rules.fleet.leadership import lose_flag
from rules.fleet.lengths import halve
from rules.fleet.profiles import Location
from rules.fleet.state import Play, Sequel, Ship, State
from rules.fleet.words import named


def _applies(state: State, ship: Ship, row: Critical) -> bool:
    """F-CRT-4."""
    if row.effect in get_args(Location):
        return any(weapon.location == row.effect for weapon in state.profile(ship).weapons)
    return not (row.permanent and row.effect in ship.criticals)


def suffer_critical(table: Play, ship: Ship, score: int = 0, fires: bool = False) -> None:
    """Without a `score`, one is rolled. With `fires`, it also starts a fire (F-PYR-1)."""
    state = table.state
    if is_escort(state, ship):
        lose_hits(table, ship, 1, f"{named(ship)} suffers a critical hit", "F-CRT-2")
        return
    tables = tables_of(state, ship)
    rule = tables.critical_rule
    score = score or total(table, "critical", 2, "critical hit", rule)
    kinds = [weapon.kind for weapon in state.profile(ship).weapons]
    while tables.criticals[score - 2].needs not in ("", *kinds):
        score = total(table, "critical", 2, "critical hit, again", rule)
    row = next(row for row in tables.criticals[score - 2 :] if _applies(state, ship, row))
    if isinstance(row.extra, int):
        extra: int = row.extra
    else:
        (die,) = table.roll(
            "extra damage",
            1,
            6,
            text=f"extra damage, {row.extra}",
            rule=rule,
            favours=1 - ship.seat,
        )
        extra = halve(die, row.extra == "D3")
    ship.criticals += (row.effect,) * bool(row.effect)
    ship.shaken += row.shakes
    if row.bursts:
        state.sequels += (Sequel("burst", ship.id),)
    results = [row.note] * bool(row.note) + [f"it takes {extra} more damage"] * bool(extra)
    results += [f"it loses {row.shakes} leadership"] * bool(row.shakes)
    text = f"Critical hit on {named(ship)}: {row.name.lower()}."
    lose_hits(table, ship, extra, f"{text} {' and '.join(results).capitalize()}", rule)
    if row.effect == "bridge":
        lose_flag(table, ship)
    if fires and ship.active:
        ship.criticals += ("fire",)
        name = tables.carried("fire").name.lower()
        table.tell(f"The acid also leaves {named(ship)} with a {name}.", "F-PYR-1", ship.seat)
