"""Resolving a unit's shooting, from aiming its templates to the morale checks."""

from collections.abc import Sequence
from functools import partial

from rules.geometry.shapes import project
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option
from rules.kernel.questions import Choice, Question, Reply
from rules.void.bodies import contacts, opponents, spot
from rules.void.casualties import suffer
from rules.void.checks import SIDES, command_check, scatter
from rules.void.damage import Blow, Hit, guard, roll_damage
from rules.void.lengths import BAND_NAMES, band_at, inches
from rules.void.morale import check_losses, check_suppression, strengths
from rules.void.profiles import Size, Weapon
from rules.void.rulings import RULINGS
from rules.void.shooting.aiming import Lob, Spray
from rules.void.shooting.attack import Shooter
from rules.void.shooting.priority import entangled, needs_nerve
from rules.void.shooting.templates import Template, burst, friends_under
from rules.void.shooting.volley import Allotment, Mark, Volley, full_allotment, marks_in, volley
from rules.void.shooting.weapons import OBLITERATE
from rules.void.sight import view
from rules.void.state import Model, Play, State, Unit
from rules.void.words import counted, does, named

Plan = Sequence[tuple[Unit, Allotment]]  # the first target also takes the templates


def shoot(table: Play, shooter: Shooter, target: Unit) -> bool:
    return carry_out(table, shooter, [(target, full_allotment(table.state, shooter.firers))])


def carry_out(table: Play, shooter: Shooter, plan: Plan) -> bool:
    """False if the unit balked at endangering its friends, and did not shoot."""
    state, unit = table.state, shooter.unit
    laid = _lay_templates(table, shooter, plan[0][0])
    endangered = [model for target, _ in plan for model in entangled(state, unit, target)]
    endangered += [
        m for tool, t in laid if isinstance(tool, Spray) for m in friends_under(state, t)
    ]
    if needs_nerve(state, endangered) and not command_check(table, unit, "risk friends", "V-SHT-6"):
        table.tell(f"{named(unit)} will not shoot so near to friends.", "V-SHT-6", unit.seat)
        return False
    before = strengths(state)
    hits: dict[str, int] = {}
    # Every target is measured before any is hit, since the unit fires all at once.
    volleys = [(t, volley(state, unit, t, allotment, shooter.penalties)) for t, allotment in plan]
    for target, fired in volleys:
        if fired and target.models:
            _resolve_volley(table, unit, target, fired, hits)
    for tool, template in laid:
        landed = _scattered(table, tool, template) if isinstance(tool, Lob) else template
        rule = "V-PWR-2" if tool.weapon is OBLITERATE else "V-TPL-2"
        burst(table, landed, rule, hits, evadable=not shooter.reacting)
    check_losses(table, before)
    check_suppression(table, before, hits)
    return True


def _lay_templates(
    table: Play, shooter: Shooter, target: Unit
) -> list[tuple[Spray | Lob, Template]]:
    laid = []
    for model, weapon in shooter.templates_at(target):
        paired = bool(weapon.teardrop and weapon.teardrop.or_two_small)
        modes = ["fire", "small"] if paired else ["fire"]
        while modes:
            build = partial(_aim_question, shooter, model, weapon, target, modes)
            reply = table.ask(shooter.unit.seat, "aim", build)
            if reply.id != "skip":
                tool = shooter.tool(model, weapon, target, _size(reply.id))
                laid.append((tool, tool.laid(reply.draft)))
            modes = ["second"] if reply.id == "small" else []  # V-KOR-12
    return laid


def _size(mode: str) -> Size | None:
    return None if mode == "fire" else "small"


def _aim_question(
    shooter: Shooter, model: Model, weapon: Weapon, target: Unit, modes: Sequence[str]
) -> Question | Reply:
    labels = {"fire": "Fire", "small": "First of two small", "second": "Fire both"}
    if len(modes) > 1:
        labels["fire"] = "One large"
    choices = [
        Choice(Option(mode, labels[mode], rolls=mode != "small", input=tool.input()), tool)
        for mode in modes
        if (tool := shooter.tool(model, weapon, target, _size(mode))).proposal is not None
    ]
    if not choices:
        return Reply(("skip",))
    if len(shooter.firers) > 1 or len(shooter.templates) > 1:
        choices.append(Choice(Option("skip", "Leave it unfired", rolls=True)))
    hint = f"It must touch {target.name}. Drag or tap to aim."
    rule = "V-TPL-3" if weapon.teardrop else "V-TPL-4"
    return Question(f"Aim {weapon.name}", "to aim a template", choices, hint=hint, rule=rule)


def _scattered(table: Play, tool: Lob, template: Template) -> Template:
    aimed = template.shape.origin
    need, _ = tool.need(aimed)
    (die,) = table.roll(
        "hit", 1, SIDES, need, f"on target on {need}+", "V-TPL-4", favours=tool.unit.seat
    )
    fires = f"{does(tool.unit, 'fire')} the {template.name}"
    if die >= need:
        cue = Cue("shot", lines=((spot(tool.model), aimed),), look="fire")
        table.tell(f"{fires}, on target.", "V-TPL-4", tool.unit.seat, cue)
        return template
    angle, distance = scatter(table, "V-TPL-4")
    landed = project(aimed, angle, distance)
    cue = Cue("scatter", lines=((aimed, landed),))
    table.tell(f"{fires}, which scatters {inches(distance)}.", "V-TPL-4", tool.unit.seat, cue)
    return tool.at(aimed, landed)


def _resolve_volley(
    table: Play, unit: Unit, target: Unit, fired: Volley, tally: dict[str, int]
) -> None:
    state = table.state
    hits: list[Hit] = []
    for salvo, dice in fired.salvos:
        rolled = table.roll(
            "hit", dice, SIDES, salvo.need, f"hit on {salvo.need}+", "V-SHT-3", favours=unit.seat
        )
        hits += [salvo.hit for die in rolled if die >= salvo.need]
    groups: list[tuple[int, Sequence[Mark], list[Hit]]] = [(target.seat, fired.marks, hits)]
    if hits and opponents(state, target):
        need = RULINGS.shooting.stray
        sides = table.roll(
            "side",
            len(hits),
            SIDES,
            need,
            f"find the target on {need}+",
            "V-SHT-6",
            favours=unit.seat,
        )
        true = [hit for hit, die in zip(hits, sides, strict=True) if die >= need]
        stray = [hit for hit, die in zip(hits, sides, strict=True) if die < need]
        bystanders = _bystanders(state, unit, target, fired)
        groups = [(target.seat, fired.marks, true), (1 - target.seat, bystanders, stray)]
    band = BAND_NAMES[band_at(fired.gap)]
    outcome = counted(len(hits), "hit") if hits else "no hits"
    text = f"{does(unit, 'shoot')} {named(target)} at {band} range: {outcome}."
    table.tell(text, "V-SHT-3", unit.seat, Cue("shot", lines=fired.lines))
    blows = [blow for seat, marks, share in groups for blow in _hand_out(table, seat, marks, share)]
    owners = (
        {model.id: owner.id for owner in state.units for model in owner.models} if blows else {}
    )
    for blow in blows:
        if owner := owners.get(blow.model.id):
            tally[owner] = tally.get(owner, 0) + 1
    if blows:
        suffer(table, roll_damage(table, blows), "V-DAM-1", unit.seat, "")


def _bystanders(state: State, unit: Unit, target: Unit, fired: Volley) -> Sequence[Mark]:
    """The other side of the target's combat: those in range and sight, or else those in contact."""
    others = opponents(state, target)
    exposed = [
        mark
        for other in others
        for mark in marks_in(state.setup, view(state, unit, other), fired.reaches, shell=False)
    ]
    origin = fired.lines[0][0]
    touching = dict.fromkeys([model for other in others for model, _ in contacts(other, target)])
    return exposed or [Mark(m, guard(state.profile(m), m, origin)) for m in touching]


def _hand_out(table: Play, seat: int, marks: Sequence[Mark], hits: Sequence[Hit]) -> list[Blow]:
    """V-SHT-5: one each, so the owner picks only who takes the odd ones."""
    order = list(marks)
    if odd := len(hits) % len(marks):
        build = partial(_casualty_question, table.state, marks, len(hits), odd)
        picked = table.ask(seat, "casualties", build).ids
        order.sort(key=lambda mark: mark.model.id not in picked)
    return [Blow(*order[index % len(order)], hit) for index, hit in enumerate(hits)]


def _casualty_question(
    state: State, marks: Sequence[Mark], hits: int, odd: int
) -> Question | Reply:
    proposed = tuple([mark.model.id for mark in marks[:odd]])
    if len({(model.kind, model.hurt) for model, _ in marks}) == 1:
        return Reply(proposed)
    choices = [
        Choice(Option(m.model.id, _label(state, m), rolls=True, entities=(m.model.id,)))
        for m in marks
    ]
    each = hits // len(marks)
    title = f"Who takes the {counted(odd, 'extra hit' if each else 'hit')}?"
    hint = f"Each model takes {each} already. " if each else ""
    hint += "Tap a model to swap it in."
    return Question(title, "to share out hits", choices, proposed, hint, "V-SHT-5", picks=odd)


def _label(state: State, mark: Mark) -> str:
    notes = ["wounded"] if mark.model.hurt else []
    notes += [f"{mark.guard.cover} cover"] if mark.guard.cover else []
    return ", ".join([state.profile(mark.model).name, *notes])
