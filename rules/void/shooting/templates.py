"""What a template touches, and what it does there (V-TPL-1, V-TPL-2, V-HLD-4)."""

from functools import partial
from math import dist
from typing import NamedTuple

from rules.geometry.shapes import Circle, Point, Teardrop, project
from rules.geometry.squads import Paths
from rules.kernel.beats import Cue
from rules.kernel.odds import Distribution, mean, total
from rules.kernel.prompts import Draft, Odds, Option, Overlay, Preview, Reaction, Refusal
from rules.kernel.questions import Choice, Question, Reply
from rules.void.bodies import body, is_breeder, opponents, profiles, spot
from rules.void.casualties import suffer
from rules.void.checks import command_check, command_odds
from rules.void.damage import Blow, Hit, Toll, explain, felt, guard, harm, roll_damage
from rules.void.ground import features
from rules.void.movement.manoeuvre import Manoeuvre
from rules.void.movement.stepping import move_reach, relocate
from rules.void.profiles import Size
from rules.void.rulings import RULINGS
from rules.void.shooting.priority import PURE_STRAIN, is_pure
from rules.void.state import Model, Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import counted, does

Touched = list[tuple[Unit, Model]]


class Template(NamedTuple):
    name: str
    shape: Circle | Teardrop
    hit: Hit
    seat: int
    spares: str = ""  # its firer
    look: str = ""
    ranged: bool = True  # so that a Power Shell helps


def circle(centre: Point, size: Size) -> Circle:
    return Circle(centre, RULINGS.templates.circle[size] * INCH / 2)


def teardrop(tip: Point, angle: float, size: Size) -> Teardrop:
    length, width = RULINGS.templates.teardrop[size]
    return Teardrop(tip, angle, length * INCH, width * INCH)


def touched(state: State, template: Template) -> Touched:
    shape = template.shape
    found = [
        (unit, model)
        for unit in state.units
        if unit.models and shape.touches(*(near := body(unit.models)).centre, near.bound)
        for model in unit.models
        if model.id != template.spares and shape.touches(model.x, model.y, model.radius)
    ]
    if not found:
        return found
    walls = [f.shape for f in features(state.setup.layout) if f.rules.going == "impassable"]
    x, y = shape.origin
    # Shrunk a little, so that a point on a wall's very face is not behind it.
    return [(u, m) for u, m in found if not any(w.clip(x, y, m.x, m.y, -2) for w in walls)]


def friends_under(state: State, template: Template) -> list[Model]:
    return [model for unit, model in touched(state, template) if unit.seat == template.seat]


def worth(state: State, template: Template, under: Touched) -> float:
    """For proposals: the enemy's cost under it, less twice that of friends."""
    return sum(
        (state.profile(model).cost + 5) * (-2 if unit.seat == template.seat else 1)
        for unit, model in under
    )


def check_spares_pure(state: State, template: Template) -> None:
    if is_pure(state, friends_under(state, template)):
        raise Refusal(PURE_STRAIN.rule, PURE_STRAIN.text)


def blows(state: State, template: Template, under: Touched) -> list[Blow]:
    """No cover (V-LOS-4); a shield faces the template's point or centre."""
    origin = template.shape.origin
    return [
        Blow(
            m,
            guard(state.profile(m), m, origin, shell=template.ranged and bool(u.shell)),
            template.hit,
        )
        for u, m in under
    ]


def enemy_wounds(state: State, template: Template) -> Distribution:
    enemies = [
        (unit, model) for unit, model in touched(state, template) if unit.seat != template.seat
    ]
    return total([harm(blow.guard, blow.hit) for blow in blows(state, template, enemies)])


def template_toll(state: State, template: Template, chance: float = 1) -> Toll:
    """On friend and foe alike, if it has this chance of landing."""
    under = touched(state, template)
    return [
        (unit.id, chance * felt(blow.guard, blow.hit, state.profile(model).wounds - model.hurt))
        for (unit, model), blow in zip(under, blows(state, template, under), strict=True)
    ]


def draw_template(state: State, template: Template) -> Preview:
    under = touched(state, template)
    enemies = [(unit, model) for unit, model in under if unit.seat != template.seat]
    friends = len(under) - len(enemies)
    wounds = enemy_wounds(state, template)
    steps = [step for b in blows(state, template, enemies) for step in explain(b.guard, b.hit)]
    detail = f"touches {counted(len(enemies), 'enemy', 'enemies')}"
    detail += f" and {counted(friends, 'friend')}" if friends else ""
    rings = [
        Overlay(
            "ring", (spot(model),), model.radius, "bad" if unit.seat == template.seat else "good"
        )
        for unit, model in under
    ]
    return Preview(
        label=detail.capitalize(),
        overlays=[Overlay("shape", template.shape.outline(), look=template.look), *rings],
        odds=[
            Odds(template.name, detail, "wounds", mean(wounds), wounds, tuple(dict.fromkeys(steps)))
        ],
    )


def burst(
    table: Play, template: Template, rule: str, hits: dict[str, int], *, evadable: bool = True
) -> None:
    """Resolve a template that has landed, and add to each unit's `hits`."""
    state = table.state
    if evadable:
        offer_evasions(table, template)
    under = touched(state, template)
    for unit, _ in under:
        hits[unit.id] = hits.get(unit.id, 0) + 1
    cue = Cue("blast", shapes=(template.shape.outline(),), look=template.look)
    if not under:
        table.tell(f"{template.name}: no hits.", rule, template.seat, cue)
        return
    wounds = roll_damage(table, blows(state, template, under))
    lead = f"{template.name}: {counted(len(under), 'hit')}."
    suffer(table, wounds, rule, template.seat, lead, cue)


def offer_evasions(table: Play, template: Template) -> None:
    for unit in dict.fromkeys([unit for unit, _ in touched(table.state, template)]):
        if unit.hold:
            _offer_evasion(table, unit, template)


class Evasion(Manoeuvre):
    def __init__(self, state: State, unit: Unit, template: Template) -> None:
        super().__init__(state, unit, move_reach, "V-HLD-4")
        self.movers = unit.models
        self.template = template

    def propose(self) -> Paths:
        centre, origin = body(self.unit.models).centre, self.template.shape.origin
        goals = [project(centre, angle, self.limit()) for angle in range(0, 360, 45)]
        goals.sort(key=lambda goal: -dist(goal, origin))
        best = self.least
        for goal in goals:
            best = min(best, self.steer(self.squad.march(goal)), key=self._caught)
            if not self._caught(best):
                break
        return best

    def show(self, draft: Draft) -> Preview:
        preview = super().show(draft)
        preview.label += f" · {self._caught(draft.paths or {})} still under it"
        preview.overlays.append(_outline(self.template))
        return preview

    def _caught(self, paths: Paths) -> int:
        return sum([self.template.shape.touches(*end) for end in self.squad.ends(paths)])


def _outline(template: Template) -> Overlay:
    return Overlay("shape", template.shape.outline(), tone="bad", look=template.look)


def _offer_evasion(table: Play, unit: Unit, template: Template) -> None:
    reply = table.ask(unit.seat, "evade", partial(_evade_question, table.state, unit, template))
    if reply.id != "evade":
        return
    unit.hold = False
    if command_check(table, unit, "evade", "V-HLD-1"):
        cue = relocate(table.state, unit, reply.draft.paths or {}, reply.draft.facings)
        table.tell(f"{does(unit, 'evade')}.", "V-HLD-4", unit.seat, cue)
    else:
        table.tell(f"{does(unit, 'are')} too slow to evade.", "V-HLD-4", unit.seat)


def _evade_question(state: State, unit: Unit, template: Template) -> Question | Reply:
    ponderous = any(profile.abilities.never_evades for profile in profiles(state, unit))  # V-KOR-9
    if ponderous or is_breeder(state, unit) or opponents(state, unit):
        return Reply(("stay",))
    tool = Evasion(state, unit, template)
    odds = command_odds(state, unit)
    choices = [
        Choice(
            Option("evade", "Evade", odds, rule="V-HLD-4", rolls=True, input=tool.input()), tool
        ),
        Choice(
            Option("stay", "Stay on hold", rolls=True), show=partial(draw_template, state, template)
        ),
    ]
    title = f"{unit.name}: evade {template.name}?"
    hint = "Spend the hold marker to move before hits are counted."
    under = [(other, model) for other, model in touched(state, template) if other is unit]
    threat = sum([mean(harm(blow.guard, blow.hit)) for blow in blows(state, template, under)])
    reactions = (Reaction("evade", unit.id, "evade", threat),)
    waiting = "to decide whether to evade"
    return Question(
        title, waiting, choices, (), hint, "V-HLD-4", reactions=reactions, decline="stay"
    )
