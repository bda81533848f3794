"""Hold markers, reaction fire and counter charges (V-HLD-1 to V-HLD-3)."""

from collections.abc import Iterator
from functools import partial

from rules.kernel.prompts import Option, Reaction
from rules.kernel.questions import Question, Reply
from rules.void.assault.blows import charging_wounds
from rules.void.bodies import is_breeder, is_split, is_within, opponents, unit_gap
from rules.void.checks import command_check, command_odds
from rules.void.lengths import band_at
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.rulings import RULINGS
from rules.void.shooting.attack import Attack, Shooter
from rules.void.shooting.fire import shoot
from rules.void.sight import view
from rules.void.state import Play, State, Unit
from rules.void.words import does, named, verb


def watchers(state: State, mover: Unit) -> list[Attack]:
    """The reaction fire that a unit could draw where it stands."""
    found = []
    for unit in state.enemies(mover):
        if not unit.hold:
            continue
        shooter = Shooter(state, unit, unit.models, reacting=True)
        in_range = shooter.reach and is_within(unit, mover, shooter.reach)
        if not in_range or opponents(state, unit) or is_split(state, unit):
            continue
        if view(state, unit, mover).closest and (attack := Attack(shooter, mover)).possible:
            found.append(attack)
    return found


def provoke(
    table: Play, mover: Unit, charged: Unit | None = None, *, counterable: bool = True
) -> bool:
    """Let the enemy react to a finished move or a declared charge. True if it is countered."""
    state = table.state
    countered = False
    while mover.models and any(unit.hold for unit in state.enemies(mover)):
        build = partial(_question, state, mover, charged, counterable=counterable)
        reply = table.ask(1 - mover.seat, "reaction", build)
        if reply.id == "pass":
            break
        unit = state.unit(argument(reply))
        unit.hold = False
        firing = reply.id.startswith("fire")
        rule = "V-HLD-2" if firing else "V-HLD-3"
        modifier = _range_modifier(state, unit, mover) if firing else 0
        if not command_check(table, unit, "react", "V-HLD-1", modifier):
            table.tell(f"{does(unit, 'fail')} to react.", rule, unit.seat)
        elif firing:
            table.tell(f"{does(unit, 'react')} to {named(mover)}.", rule, unit.seat)
            shoot(table, Shooter(state, unit, unit.models, reacting=True), mover)
        else:
            countered = True
            table.tell(f"{does(unit, 'counter charge')}.", rule, unit.seat)
    return countered


def _range_modifier(state: State, unit: Unit, mover: Unit) -> int:
    closest = view(state, unit, mover).closest
    gap = closest[0] if closest else unit_gap(unit, mover)
    return band_at(gap) * RULINGS.shooting.reaction_per_band


def _question(
    state: State, mover: Unit, charged: Unit | None, *, counterable: bool
) -> Question | Reply:
    orders, reactions = [], []
    for attack in watchers(state, mover):
        unit = attack.shooter.unit
        check = command_odds(state, unit, _range_modifier(state, unit, mover))
        odds = f"check {check}; {attack.odds}"
        option = Option(
            f"fire:{unit.id}", f"Fire with {unit.name}", odds, "", "V-HLD-2", True, (unit.id,)
        )
        orders.append(Order(option, show=attack.show, merit=1 + attack.expected))
        reactions.append(Reaction(option.id, unit.id, "fire", attack.expected))
    if charged and counterable and _may_counter(state, charged):
        odds = f"check {command_odds(state, charged)}"
        option = Option(
            f"counter:{charged.id}", "Counter charge", odds, "", "V-HLD-3", True, (charged.id,)
        )
        orders.append(Order(option, merit=1))
        reactions.append(
            Reaction(option.id, charged.id, "counter", _fighting_worth(state, charged, mover))
        )
    if not orders:
        return Reply(("pass",))
    default = max(orders, key=lambda order: order.merit).option.id
    what = f"{verb(mover, 'charge')} {charged.name}" if charged else f"{verb(mover, 'have')} moved"
    return Question(
        f"{mover.name} {what}. React?",
        "to decide on a reaction",
        [*orders, Order(Option("pass", "Don't react"))],
        [default],
        "A reaction spends the hold marker, whether or not its check passes.",
        "V-HLD-1",
        reactions=tuple(reactions),
        decline="pass",
    )


def _fighting_worth(state: State, unit: Unit, enemy: Unit) -> float:
    """The wounds to expect if as many pairs meet as the smaller unit has models."""
    pairs = min(len(unit.models), len(enemy.models))
    return pairs * charging_wounds(state, unit.models[-1], enemy.models[-1])


def _may_counter(state: State, unit: Unit) -> bool:
    ready = unit.hold and unit.models and not is_breeder(state, unit)  # V-KOR-8
    return bool(ready) and not opponents(state, unit) and not is_split(state, unit)


def _offer(_: State, act: Activation) -> Iterator[Order]:
    if not act.joining:
        yield Order(Option("hold", "Hold", rule="V-HLD-1"), merit=30)


def _perform(table: Play, act: Activation, _: Reply) -> None:
    act.unit.hold, act.phase = True, Phase.OVER
    table.tell(f"{does(act.unit, 'hold')}.", "V-HLD-1", act.unit.seat)


HOLD = Action("hold", Phase.HOLD, _offer, _perform)
