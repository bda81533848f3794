"""The order to charge (V-ASL-1), on foot or by a jump (V-ABL-11)."""

from collections.abc import Iterator
from functools import partial

from msgspec.structs import replace

from rules.kernel.prompts import Draft, Option, Problem, Refusal
from rules.kernel.questions import Choice, Question, Reply
from rules.void.abilities.jump import can_jump, jump_reach
from rules.void.assault.blows import charging_wounds
from rules.void.assault.contact import Charge
from rules.void.assault.round import fight
from rules.void.bodies import is_breeder, is_split, is_within, profiles, unit_gap
from rules.void.casualties import drop_shell, end_powers
from rules.void.checks import command_check, command_odds
from rules.void.lengths import CONTACT, inches
from rules.void.movement.stepping import Reach, hurried, relocate, travelled
from rules.void.orders import Action, Activation, Order, Phase, argument
from rules.void.reactions import provoke
from rules.void.rulings import RULINGS
from rules.void.shooting.orders import SPLIT, barred_order
from rules.void.sight import sees_within
from rules.void.state import Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import does, named, wounds_expected

_NEAR_MISS = 3 * INCH  # a charge this far out of reach is shown, to say why it is not open

_UNSEEN = Problem("V-ASL-1", "A charge needs line of sight.")
_NO_WAY = Problem("V-ASL-1", "No legal path reaches it within the charge.")
_SHELLED = Problem("V-PWR-7", "It is inside a Power Shell.")
_SHOT_ANOTHER = Problem("V-ASL-1", "A unit that shot may charge only the unit that it shot.")


def charge_reach(*, moved: bool, leaps: bool = False) -> Reach:
    return jump_reach if leaps else hurried(1 if moved else RULINGS.assault.standing_charge)


def charge_tool(state: State, act: Activation, target: Unit, *, leaps: bool = False) -> Charge:
    tool = Charge(state, act.unit, charge_reach(moved=act.moved, leaps=leaps), "V-ASL-1", [target])
    tool.leaps = leaps
    return tool


def charges(
    state: State, act: Activation, *, leaps: bool = False
) -> Iterator[tuple[Unit, Charge | Problem]]:
    """Each enemy in or just out of reach, with the way to charge it or the reason why not."""
    unit = act.unit
    if is_breeder(state, unit):  # V-KOR-8
        return
    reach = max(map(charge_reach(moved=act.moved, leaps=leaps), profiles(state, unit)))
    for enemy in state.enemies(unit):
        if not is_within(unit, enemy, reach + _NEAR_MISS):
            continue
        gap = unit_gap(unit, enemy)
        if gap > reach + CONTACT:
            yield (
                enemy,
                Problem("V-ASL-1", f"{inches(gap)} away; the charge reaches {inches(reach)}."),
            )
        elif is_split(state, unit):
            yield enemy, SPLIT
        elif act.shot_at and enemy not in act.shot_at:
            yield enemy, _SHOT_ANOTHER
        elif enemy.shell:
            yield enemy, _SHELLED
        elif not sees_within(state, unit, enemy, float("inf")):
            yield enemy, _UNSEEN
        else:
            tool = charge_tool(state, act, enemy, leaps=leaps)
            yield enemy, tool if tool.is_open else _NO_WAY


def charge_home(
    table: Play, act: Activation, target: Unit, draft: Draft, *, leaps: bool = False
) -> list[str]:
    """Declare, draw reactions and move. Returns the models that count as charging."""
    state, unit = table.state, act.unit
    act.phase = Phase.OVER
    steady = not leaps or command_check(table, unit, "jump", "V-ABL-11")
    how = "" if not leaps else " with a jump" if steady else " with a clumsy jump"
    rule = "V-ABL-11" if leaps else "V-ASL-1"
    table.tell(f"{does(unit, 'charge')} {named(target)}{how}.", rule, unit.seat)
    drop_shell(table, unit)
    declared = [other.models for other in state.units]
    countered = provoke(table, unit, target, counterable=not (leaps and steady))
    if [other.models for other in state.units] != declared or unit.panicked:
        build = partial(_after_losses, state, act, target, draft, leaps=leaps)
        reply = table.ask(unit.seat, "charge on", build)
        if reply.id == "fail":
            table.tell("The charge fails.", "V-ASL-1", unit.seat)
            return []
        draft = reply.draft
    cue = relocate(state, unit, draft.paths or {}, draft.facings)
    text = f"{does(unit, 'cover')} {inches(travelled(cue))} into contact."
    table.tell(text, "V-ASL-1", unit.seat, replace(cue, kind="jump") if leaps else cue)
    end_powers(table)
    chargers = [model.id for model in unit.models if steady and not model.acted]
    return chargers + [model.id for model in target.models if countered and not target.panicked]


def _after_losses(
    state: State, act: Activation, target: Unit, declared: Draft, *, leaps: bool
) -> Question | Reply:
    unit = act.unit
    if unit.panicked or not target.models or all(model.acted for model in unit.models):
        return Reply(("fail",))
    tool = charge_tool(state, act, target, leaps=leaps)
    tool.depleted = True
    if not tool.proposal:
        return Reply(("fail",))
    alive = [model.id for model in tool.movers]
    paths = {key: path for key, path in (declared.paths or {}).items() if key in alive}
    facings = {key: angle for key, angle in (declared.facings or {}).items() if key in alive}
    draft = Draft("charge", paths=paths, facings=facings or None)
    try:
        tool.check(draft)
    except Refusal:
        pass
    else:
        if tool.in_contact(paths) >= tool.in_contact(tool.proposal):
            return Reply(("charge",), draft)
    choice = Choice(Option("charge", "Charge on", rolls=True, input=tool.input()), tool)
    hint = "These are the contacts that the survivors can make."
    return Question("Press the charge", "to press a charge", [choice], hint=hint, rule="V-ASL-1")


def _order(state: State, act: Activation, target: Unit, tool: Charge) -> Order:
    """Its odds are for one trooper on another; the preview has those of the whole round."""
    own = state.profile(tool.movers[-1])
    expected = charging_wounds(state, tool.movers[-1], target.models[-1])
    verb, label = ("pounce", "Jump on") if tool.leaps else ("charge", "Charge")
    odds = wounds_expected(expected) + (" a model" if len(tool.movers) > 1 else "")
    if tool.leaps:
        odds += f"; check {command_odds(state, act.unit)}"
    option = Option(
        f"{verb}:{target.id}",
        f"{label} {target.name}",
        odds,
        rule="V-ASL-1",
        rolls=True,
        entities=(target.id,),
        input=tool.input(),
    )
    nearness = 1 - unit_gap(act.unit, target) / tool.limit()
    merit = (70 if own.assault >= own.shooting else 10) + expected * (1 + nearness) - tool.leaps
    return Order(option, tool, merit=merit)


def _offer(state: State, act: Activation) -> Iterator[Order]:
    for target, way in charges(state, act):
        if isinstance(way, Problem):
            yield barred_order("charge", act.unit, target, way)
        else:
            yield _order(state, act, target, way)


def _offer_jumps(state: State, act: Activation) -> Iterator[Order]:
    if can_jump(state, act):
        for target, way in charges(state, act, leaps=True):
            if isinstance(way, Charge):
                yield _order(state, act, target, way)


def _perform(table: Play, act: Activation, reply: Reply, *, leaps: bool = False) -> None:
    target = table.state.unit(argument(reply))
    chargers = charge_home(table, act, target, reply.draft, leaps=leaps)
    if act.unit.models:
        fight(table, act.unit, chargers)


CHARGE = Action("charge", Phase.ASSAULT, _offer, _perform)
JUMP_CHARGE = Action("pounce", Phase.ASSAULT, _offer_jumps, partial(_perform, leaps=True))
