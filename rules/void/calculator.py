"""One unhurt model against one, set on an empty table and put through the game's own queries."""

from math import ceil

from msgspec.structs import replace

from rules.armies.names import Index
from rules.geometry.shapes import project
from rules.kernel.calculator import Calculator, Entries, Field, number
from rules.kernel.odds import NOTHING, mean, mix, total
from rules.kernel.prompts import Draft, Odds, Refusal
from rules.kernel.scene import Line
from rules.void import forces
from rules.void.assault.melee import Melee, strike_odds
from rules.void.beginning import new_state
from rules.void.checks import SIDES, chance, scatter_distance
from rules.void.lengths import inches
from rules.void.profiles import Muster, Profile
from rules.void.rulings import RULINGS, Cover
from rules.void.shooting.aiming import Lob, Spray
from rules.void.shooting.attack import Attack, Shooter
from rules.void.shooting.templates import draw_template, enemy_wounds
from rules.void.shooting.volley import Mark, Volley, volley_odds
from rules.void.shooting.weapons import MOVED
from rules.void.state import State
from rules.void.terrain import INCH, Layout

_FURTHEST = 100
_COVERS: Index[Cover] = Index("a kind of cover", [(c, c) for c in RULINGS.sight.cover_saves])


def _fields() -> tuple[Field, ...]:
    models = tuple((p.name, p.name + " (unofficial)" * p.unofficial) for p in forces.profiles())
    covers = (("", "None"), *[(cover, cover.title()) for cover in RULINGS.sight.cover_saves])
    return (
        Field("attacker", "Attacker", "pick", models, example="Stinger"),
        Field("target", "Target", "pick", models, example="Brood"),
        Field("range", "Range in inches", "number", example="10", unless="melee"),
        Field("cover", "Cover", "pick", covers, unless="melee"),
        Field("melee", "Close combat", "flag"),
        Field("moved", "After moving", "flag", unless="melee"),
        Field("charging", "Charging", "flag", only="melee"),
        Field("rear", "From behind", "flag"),
    )


def _work_out(entries: Entries) -> Odds:
    models = Index("a Void model", [(profile.name, profile) for profile in forces.profiles()])
    for needed in ("attacker", "target"):
        if needed not in entries:
            raise Refusal("", f"Name the {needed}.")
    attacker, target = [models.find(entries[role], role) for role in ("attacker", "target")]
    title = " against ".join([p.name + " (unofficial)" * p.unofficial for p in (attacker, target)])
    if "melee" in entries:
        state = _duel(attacker, target, 0, rear="rear" in entries)
        unit = state.units[0]
        melee = Melee(state, unit, [unit.models[0].id] if "charging" in entries else ())
        return strike_odds(melee.forecast(0), title)
    if "range" not in entries:
        raise Refusal("", "Give a range, or ask for close combat.")
    gap = ceil(number(entries["range"], "range", _FURTHEST) * INCH - 1e-6)
    cover = _COVERS.find(entries["cover"], "cover") if "cover" in entries else None
    state = _duel(attacker, target, gap, rear="rear" in entries)
    unit, enemy = state.units
    shooter = Shooter(state, unit, unit.models, (MOVED,) if "moved" in entries else ())
    return _shooting(Attack(shooter, enemy), cover, title, gap)


def _duel(attacker: Profile, target: Profile, gap: int, *, rear: bool) -> State:
    side = 2 * _FURTHEST * INCH
    sides = [("", [Muster(profile.name, (profile,))]) for profile in (attacker, target)]
    state = new_state("annihilation", 0, Layout("", side, side, ()), sides)
    near, far = state.units
    start = 20 * INCH
    end = start + near.reserve[0].radius + gap + far.reserve[0].radius
    near.models = (replace(near.reserve[0], x=start, y=start),)
    far.models = (replace(far.reserve[0], x=end, y=start, facing=0 if rear else 180),)
    return state


def _shooting(attack: Attack, cover: Cover | None, title: str, gap: int) -> Odds:
    parts = [odds for tool in attack.aims for odds in _laid(tool)]
    if fired := attack.volley:
        marks = tuple([Mark(model, guard._replace(cover=cover)) for model, guard in fired.marks])
        covered = Volley(fired.salvos, marks, fired.lines, fired.gap, fired.reaches)
        parts.insert(0, volley_odds(covered, title))
    if not parts:
        step = Line("No weapon reaches", inches(gap), "V-SHT-1")
        return Odds(title, "out of range", "wounds", 0.0, NOTHING, (step,))
    wounds = total([part.distribution for part in parts])
    steps = tuple(dict.fromkeys([step for part in parts for step in part.steps]))
    detail = " · ".join(dict.fromkeys([part.detail for part in parts]))
    return Odds(title, detail, "wounds", mean(wounds), wounds, steps)


def _laid(tool: Spray | Lob) -> list[Odds]:
    state = tool.state
    if isinstance(tool, Lob):
        return [_with_scatter(tool)]
    tools = [tool]
    if tool.weapon.teardrop and tool.weapon.teardrop.or_two_small:  # V-KOR-12
        small = Spray(state, tool.unit, tool.model, tool.weapon, "small", tool.target)
        tools = [small, small] if small.proposal is not None else tools
    odds = [draw_template(state, each.laid(each.solve(Draft("")))).odds[0] for each in tools]
    step = Line(f"Hit: {tool.weapon.name}", "twice" if len(tools) > 1 else "always", "V-TPL-2")
    return [replace(o, detail=f"{tools[0].size} template", steps=(step, *o.steps)) for o in odds]


def _with_scatter(tool: Lob) -> Odds:
    """Over every scatter that the dice can give."""
    aimed = tool.proposal or (0, 0)
    on_target = tool.draw(aimed).odds[0]
    lands = chance(tool.need(aimed)[0])
    strays = [
        project(aimed, angle, scatter_distance(roll))
        for angle in range(360)
        for roll in range(1, SIDES + 1)
    ]
    weight = (1 - lands) / len(strays)
    misses = [(weight, enemy_wounds(tool.state, tool.at(aimed, point))) for point in strays]
    wounds = mix([(lands, on_target.distribution), *misses])
    detail = f"{tool.weapon.blast} blast, scatter included"
    return replace(on_target, detail=detail, expected=mean(wounds), distribution=wounds)


CALCULATOR = Calculator(_fields, _work_out, "One unhurt model against one")
