"""What a unit could do, and suffer, from where a move would leave it."""

from rules.kernel.prompts import Overlay, Preview
from rules.void.bodies import is_breeder, is_split, is_within, profiles, spot
from rules.void.lengths import CONTACT, inches
from rules.void.movement.stepping import hurried
from rules.void.reactions import watchers
from rules.void.shooting.attack import Attack, Shooter
from rules.void.shooting.priority import targets
from rules.void.shooting.weapons import MOVED
from rules.void.sight import view
from rules.void.state import State, Unit


def after_rush(state: State, unit: Unit, preview: Preview) -> None:
    for attack in watchers(state, unit):
        watcher = attack.shooter.unit
        if pair := view(state, watcher, unit).closest:
            label = f"{watcher.name} may react"
            preview.overlays.append(
                Overlay("line", (spot(pair[1]), spot(pair[2])), 0, "bad", label)
            )


def after_move(state: State, unit: Unit, preview: Preview) -> None:
    after_rush(state, unit, preview)
    if is_split(state, unit):
        return
    shooter = Shooter(state, unit, [model for model in unit.models if not model.acted], (MOVED,))
    found = targets(state, unit, shooter.reach, blind=shooter.blind) if shooter.reach else []
    attacks = (Attack(shooter, target) for target, barred in found if not barred)
    if attack := next((attack for attack in attacks if attack.possible), None):
        shown = attack.show("From here, at")
        preview.odds += shown.odds
        preview.overlays += shown.overlays
    reach = 0 if is_breeder(state, unit) else min(map(hurried(1), profiles(state, unit))) + CONTACT
    for enemy in state.enemies(unit):
        near = not enemy.shell and is_within(unit, enemy, reach)
        if near and (pair := view(state, unit, enemy).closest) and pair[0] <= reach:
            label = f"{inches(pair[0])}: in charge range"
            preview.overlays.append(
                Overlay("line", (spot(pair[1]), spot(pair[2])), 0, "good", label)
            )
