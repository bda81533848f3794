"""Morale checks, panic and suppression (V-MOR, V-SHT-7)."""

from collections.abc import Sequence

from rules.void.bodies import body, profiles
from rules.void.checks import command_check
from rules.void.rulings import RULINGS
from rules.void.sight import model_sees
from rules.void.state import Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import does, named

INSPIRING_REACH = 6 * INCH

Strengths = list[tuple[Unit, int]]


def strengths(state: State) -> Strengths:
    """Each unit's models, counted before an attack."""
    return [(unit, len(unit.models)) for unit in state.units]


def is_immune(state: State, unit: Unit) -> bool:
    """V-ABL-6."""
    return any(profile.abilities.immune_to_panic for profile in profiles(state, unit))


def keeps_nerve(table: Play, unit: Unit, purpose: str, rule: str) -> bool:
    if command_check(table, unit, purpose, rule):
        return True
    inspired = _is_inspired(table.state, unit)
    return inspired and command_check(table, unit, "inspired re-roll", "V-ABL-10")


def check_morale(table: Play, unit: Unit, cause: str, rule: str) -> bool:
    """V-MOR-1. `cause` follows "panic" or "stand firm"."""
    if not unit.models or unit.panicked or is_immune(table.state, unit):
        return not unit.panicked
    if keeps_nerve(table, unit, "morale", rule):
        table.tell(f"{does(unit, 'stand')} firm {cause}.", rule, unit.seat)
        return True
    unit.panicked, unit.hold = True, False
    table.tell(f"{does(unit, 'panic')} {cause}.", rule, unit.seat)
    return False


def check_losses(table: Play, before: Strengths, beaten: Sequence[Unit] = ()) -> None:
    """One check for each unit that lost half its models or, by V-ASL-8, the round."""
    for unit, count in before:
        if count and count - len(unit.models) >= count * RULINGS.morale.losses:
            check_morale(table, unit, "after heavy losses", "V-MOR-1")
        elif unit in beaten:
            check_morale(table, unit, "after losing the round", "V-ASL-8")


def check_suppression(table: Play, before: Strengths, hits: dict[str, int]) -> None:
    for unit, count in before:
        if not unit.models or hits.get(unit.id, 0) < count:
            continue
        if unit.panicked or (unit.suppressed and not unit.hold) or is_immune(table.state, unit):
            continue
        if keeps_nerve(table, unit, "nerve", "V-SHT-7"):
            table.tell(f"{does(unit, 'weather')} the fire.", "V-SHT-7", unit.seat)
        else:
            unit.suppressed, unit.hold = True, False
            table.tell(f"{does(unit, 'are')} suppressed.", "V-SHT-7", unit.seat)


def is_steady(table: Play, unit: Unit) -> bool:
    """The checks that open an activation. A unit that fails one flees instead of acting."""
    state = table.state
    if unit.panicked:
        if not is_immune(state, unit) and not keeps_nerve(table, unit, "rally", "V-MOR-3"):
            table.tell(f"{does(unit, 'fail')} to rally.", "V-MOR-3", unit.seat)
            return False
        unit.panicked = False
        table.tell(f"{named(unit)} {'rally' if unit.squad else 'rallies'}.", "V-MOR-3", unit.seat)
    horror = terrifier(state, unit)
    if horror and not check_morale(table, unit, f"before {named(horror)}", "V-ABL-17"):
        return False
    if is_last_man(unit):
        return check_morale(table, unit, "with one model left", "V-MOR-2")
    return True


def is_last_man(unit: Unit) -> bool:
    return unit.squad and len(unit.models) == 1


def checks_on_activating(state: State, unit: Unit) -> bool:
    shaken = unit.panicked or is_last_man(unit) or terrifier(state, unit) is not None
    return shaken and not is_immune(state, unit)


def terrifier(state: State, unit: Unit) -> Unit | None:
    """V-ABL-17, unless V-ABL-3."""
    if any(p.abilities.fearless or p.abilities.terrifying for p in profiles(state, unit)):
        return None
    own = body(unit.models)
    dreaded = [kind for kind, p in enumerate(state.setup.profiles) if p.abilities.terrifying]
    for enemy in state.enemies(unit) if dreaded else ():
        for model in enemy.models:
            if model.kind in dreaded and min(own.gaps_from(model)) <= model.size * INCH:
                return enemy
    return None


def _is_inspired(state: State, unit: Unit) -> bool:
    return any(
        model_sees(state, friend, model, unit, INSPIRING_REACH)
        for friend in state.side(unit.seat)
        for model in friend.models
        if state.profile(model).abilities.inspiring
    )
