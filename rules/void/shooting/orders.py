"""The order to shoot, and its rarer forms."""

from collections.abc import Iterator
from functools import partial

from rules.kernel.prompts import Option, Overlay, Preview, Problem
from rules.kernel.questions import Choice, Question, Reply
from rules.void.bodies import body, is_split, is_within, nearest_enemy, unit_gap
from rules.void.checks import command_odds
from rules.void.lengths import inches
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.shooting.attack import Attack, Shooter
from rules.void.shooting.fire import shoot
from rules.void.shooting.priority import Target, entangled, is_pure, needs_nerve, targets
from rules.void.shooting.weapons import MOVED
from rules.void.state import Play, State, Unit

SPLIT = Problem("V-MOV-5", "A split squad must regroup before it can shoot or charge.")
_NO_ANGLE = Problem("V-KOR-1", "No template reaches it and spares every Pure Strain.")
_NO_SHOT = Problem("V-SHT-1", "No weapon can be brought to bear on it.")


def shooter_of(state: State, act: Activation) -> Shooter:
    hindrances = (MOVED, *act.penalties) if act.moved else act.penalties
    return Shooter(state, act.unit, act.able(), hindrances)


def targets_of(shooter: Shooter, act: Activation) -> list[Target]:
    free = bool(act.aware)
    return targets(shooter.state, act.unit, shooter.reach, free=free, blind=shooter.blind)


def attack_order(verb: str, label: str, attack: Attack) -> Order:
    shooter, target = attack.shooter, attack.target
    odds = attack.odds
    if attack.risky:
        odds += f", after a check on {command_odds(shooter.state, shooter.unit)}"
    rolls = not attack.aims
    option = Option(f"{verb}:{target.id}", label, odds, "", "V-SHT-2", rolls, (target.id,))
    # Softening a target costs nothing, since the same one may still be charged.
    merit = 5 if attack.into_combat or target.seat == shooter.unit.seat else 85 + attack.expected
    return Order(option, show=attack.show, merit=merit, toll=attack.toll)


def barred_order(verb: str, unit: Unit, target: Unit, problem: Problem) -> Order:
    """An order that is shown only to say why it cannot be given."""
    label = f"{verb.title()} {target.name}"
    option = Option(
        f"{verb}:{target.id}", label, "", problem.text, problem.rule, False, (target.id,)
    )
    return Order(option, show=partial(_draw_gap, unit, target))


def _draw_gap(unit: Unit, target: Unit) -> Preview:
    near, far = body(unit.models), body(target.models)
    end = far.nearest(near.nearest(far.centre))
    label = inches(unit_gap(unit, target))
    return Preview(overlays=[Overlay("line", (near.nearest(end), end), tone="bad", label=label)])


def _offer(state: State, act: Activation) -> Iterator[Order]:
    shooter, unit = shooter_of(state, act), act.unit
    if not shooter.reach:
        return
    found = targets_of(shooter, act)
    if not found and act.phase == Phase.MOVE:
        enemy = nearest_enemy(state, unit)
        text = f"{inches(unit_gap(unit, enemy))} away; the range is {inches(shooter.reach)}."
        yield barred_order("shoot", unit, enemy, Problem("V-SHT-1", text))
    split = SPLIT if found and is_split(state, unit) else None
    for target, barred in found:
        if problem := split or barred:
            yield barred_order("shoot", unit, target, problem)
        elif (attack := Attack(shooter, target)).possible:
            yield attack_order("shoot", f"Shoot {target.name}", attack)
        else:
            hemmed = shooter.templates and is_pure(state, unit.models)
            yield barred_order("shoot", unit, target, _NO_ANGLE if hemmed else _NO_SHOT)


def _perform(table: Play, act: Activation, reply: Reply) -> None:
    _shoot_at(table, act, table.state.unit(argument(reply)))


def _shoot_at(table: Play, act: Activation, target: Unit) -> None:
    if shoot(table, shooter_of(table.state, act), target):
        act.shot_at.append(target)
    act.phase = Phase.ASSAULT


def _slaves(shooter: Shooter) -> list[Unit]:
    """V-KOR-1: the friendly Hybrids within reach."""
    state, unit = shooter.state, shooter.unit
    return [
        friend
        for friend in state.friends(unit)
        if is_within(unit, friend, shooter.reach)
        and not needs_nerve(state, friend.models)
        and not is_pure(state, entangled(state, unit, friend))
    ]


def _offer_slaves(state: State, act: Activation) -> Iterator[Order]:
    shooter = shooter_of(state, act)
    if shooter.reach and not is_split(state, act.unit) and _slaves(shooter):
        yield Order(Option("slaves", "Shoot own Hybrids…", rule="V-KOR-1", rare=True), aside=True)


def _slave_question(shooter: Shooter) -> Question:
    attacks = [Attack(shooter, friend) for friend in _slaves(shooter)]
    choices = [Choice(Option("back", "Never mind"))]
    for attack, friend in [(attack, attack.target) for attack in attacks]:
        if attack.possible:
            choices.append(attack_order("shoot", f"Shoot {friend.name}", attack))
        else:
            choices.append(barred_order("shoot", shooter.unit, friend, _NO_SHOT))
    return Question("Shoot your own Hybrids?", "to pick a target", choices, rule="V-KOR-1")


def _perform_slaves(table: Play, act: Activation, _: Reply) -> None:
    build = partial(_slave_question, shooter_of(table.state, act))
    reply = table.ask(act.unit.seat, "hybrids", build)
    if reply.id != "back":
        _shoot_at(table, act, table.state.unit(argument(reply)))


SHOOT = Action("shoot", Phase.SHOOT, _offer, _perform)
SHOOT_SLAVES = Action("slaves", Phase.SHOOT, _offer_slaves, _perform_slaves)
