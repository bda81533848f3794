"""The Shooting phase, one unit at a time (F-TGT-6)."""

from functools import partial

from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.deciding import REST, argument, switch_to, verb
from rules.fleet.gunnery import nova
from rules.fleet.gunnery.firing import land
from rules.fleet.gunnery.forecast import expected_hits
from rules.fleet.gunnery.sketches import add_fire, weapon_arcs
from rules.fleet.gunnery.specials import has_field_to_shell, shots_at_fields
from rules.fleet.gunnery.splitting import Split
from rules.fleet.gunnery.targets import Gunnery, Plan
from rules.fleet.gunnery.volley import presents, volley
from rules.fleet.leadership import best_leadership, passes, passing_odds
from rules.fleet.space import apart, touching
from rules.fleet.state import Play, Ship, State, Unit, note
from rules.fleet.traits.emanations import emanations
from rules.fleet.words import unit_name, unit_named
from rules.kernel.prompts import POINT, Draft, Option, Placing, Preview
from rules.kernel.questions import Choice, Question
from rules.kernel.sharing import Counts, Sharer

MOST_ORDNANCE = 6  # further flights than this can still be picked by splitting fire


class Battery:
    """What one unit has left to fire."""

    def __init__(self, state: State, unit: Unit) -> None:
        self.unit = unit
        self.gunnery = Gunnery(state, unit)
        cannon = [nova.Nova(state, ship) for ship in unit if nova.is_ready(state, ship)]
        self.cannon = [tool for tool in cannon if tool.proposal]
        self.specials = [special for ship in unit for special in emanations(state, ship)]

    def is_worthwhile(self) -> bool:
        return any(c.worthwhile for c in self.cannon) or bool(self.specials or self.gunnery.plan())

    def __bool__(self) -> bool:
        armed = self.cannon or self.specials or self.gunnery.guns
        return bool(armed) or has_field_to_shell(self.gunnery)


def shoot_next(table: Play) -> bool:
    state, seat = table.state, table.state.seat
    units = sorted(state.units(seat), key=lambda unit: unit[0].unit != state.active)
    battery = next(filter(None, (Battery(state, unit) for unit in units)), None)
    if battery is None:
        return False
    unit, gunnery = battery.unit, battery.gunnery
    state.active = unit[0].unit
    if seat in state.unattended:
        _fire_as_proposed(table, battery)
        return True
    if "flinched" in unit[0].done and gunnery.guns:
        _fire(table, gunnery, gunnery.plan())
        return True
    others = units[units.index(unit) + 1 :]
    reply = table.ask(seat, "shoot", partial(_question, state, battery, others))
    if reply.id == REST:
        state.unattended += (seat,)
    elif verb(reply) == "pick":
        state.active = argument(reply)
    elif verb(reply) == "nova":
        nova.fire_nova(table, state.ship(argument(reply)), (reply.draft.spots or {})[POINT])
    elif reply.id == "split":
        _fire(table, gunnery, Split(gunnery).plan(reply.draft.counts or {}))
    elif verb(reply) == "fire":
        key, _, aspect = argument(reply).partition(":")
        _fire(table, gunnery, gunnery.plan(key), int(aspect or 0))
    elif reply.id in ("hold", "cease"):
        for deed in ("fired", "nova", "pulse", "sepulchre"):
            note(unit, deed)
    else:
        specials = [*battery.specials, *shots_at_fields(gunnery)]
        next(each for each in specials if each.choice.option.id == reply.id).perform(table)
    return reply.id != "cease"


def _fire_as_proposed(table: Play, battery: Battery) -> None:
    for cannon in battery.cannon:
        if cannon.worthwhile:
            nova.fire_nova(table, cannon.ship, cannon.worthwhile)
            return
    note(battery.unit, "nova")
    if battery.specials and not battery.gunnery.guns:  # last, since their markers hinder guns
        battery.specials[0].perform(table)
    else:
        _fire(table, battery.gunnery, battery.gunnery.plan())


def _priority_target(gunnery: Gunnery, plan: Plan) -> int:
    """F-TGT-1, F-TSH-9."""
    state, firer = gunnery.state, gunnery.unit[0]
    bodies = [body for key in plan for body in gunnery.targets[key].bodies]
    hives = [b for b in bodies if isinstance(b, Ship) and b.active and state.traits(b).synapse]
    screened = any(
        touching(drone, hive) and apart(firer, drone) < apart(firer, hive)
        for hive in hives
        for unit in state.units(hive.seat)
        if all(state.traits(ship).screens for ship in unit)
        for drone in unit
    )
    return best_leadership(state, gunnery.unit) - screened


def _fire(table: Play, gunnery: Gunnery, plan: Plan, aspect: int = 0) -> None:
    state, unit, seat = table.state, gunnery.unit, gunnery.seat
    if gunnery.needs_test(plan):
        if passes(table, unit, _priority_target(gunnery, plan), "choice of target", "F-TGT-1"):
            table.tell(f"{unit_named(unit)} picks its own targets.", "F-TGT-1", seat)
        else:
            table.tell(f"{unit_named(unit)} must fire at the nearest enemy.", "F-TGT-1", seat)
            plan, aspect = gunnery.plan(), 0
    note(unit, "fired")
    note([shot.ship for shots in plan.values() for shot in shots], "shot")
    volleys = [volley(state, shots, 0 if n else aspect) for n, shots in enumerate(plan.values())]
    for throws in volleys:
        opening, threat = f"{unit_named(unit)} fires at", f"{unit_name(unit)} fires"
        land(table, seat, unit[0].unit, throws, opening, threat)
    aftermath(table)


def _show(gunnery: Gunnery, plan: Plan, aspect: int = 0) -> Preview:
    preview = Preview(overlays=weapon_arcs(gunnery.state, gunnery.unit[0]))
    if gunnery.needs_test(plan):
        preview.label = f"Not the nearest: {passing_odds(_priority_target(gunnery, plan))}"
    return add_fire(preview, gunnery, plan, "At", aspect)


def _show_all(batteries: list[Battery]) -> Preview:
    preview = Preview()
    for battery in batteries:
        add_fire(preview, battery.gunnery, battery.gunnery.plan(), f"{unit_name(battery.unit)} at")
        for choice, _ in battery.specials:
            preview.odds += choice.show().odds if choice.show else []
        for cannon in battery.cannon:
            if cannon.worthwhile:
                shown = cannon.show(Draft("", spots={POINT: cannon.worthwhile}))
                preview.odds += shown.odds
                preview.overlays += [each for each in shown.overlays if each.look != "arc"]
    return preview


def _target_choices(gunnery: Gunnery) -> list[Choice]:
    state, choices, flights = gunnery.state, [], 0
    for key, target in gunnery.targets.items():
        bearing = [gun for gun in gunnery.guns if key in gun.reach]
        flights += bool(bearing) and target.kind == "ordnance"
        if not bearing or (target.kind == "ordnance" and flights > MOST_ORDNANCE):
            continue
        plan = gunnery.plan(key)
        if key not in plan:  # halving left nothing to the guns that bear
            continue
        odds = f"{expected_hits(volley(state, plan[key])):.1f} hits"
        odds += ", after a test" * gunnery.needs_test(plan)
        option = Option(f"fire:{key}", f"Fire at {target.name}", odds, rolls=True, entities=(key,))
        choices.append(Choice(option, show=partial(_show, gunnery, plan)))
        gun = next((gun for gun in bearing if gun.weapon.kind == "battery"), None)
        seen = (
            [presents(state, gun.ship, b, gun.weapon.always_closing) for b in gun.reach[key]]
            if gun
            else []
        )
        for column, aspect in {
            p.column: p.aspect for p in seen if p.column != seen[0].column
        }.items():
            label = f"Fire at {target.name}: {aspect.lower()}"
            option = Option(f"fire:{key}:{column}", label, rule="F-SQN-7", rolls=True, rare=True)
            choices.append(Choice(option, show=partial(_show, gunnery, plan, column)))
    return choices


def _split_choice(gunnery: Gunnery) -> Choice:
    split = Split(gunnery)

    def draw(counts: Counts) -> Preview:
        return _show(gunnery, split.plan(counts))

    tool = Sharer(split.shares(), split.proposal(), "F-TGT-5", draw)
    return Choice(
        Option("split", "Split fire", rule="F-TGT-5", rolls=True, input=tool.input()), tool
    )


def _question(state: State, battery: Battery, others: list[Unit]) -> Question:
    unit, gunnery = battery.unit, battery.gunnery
    waiting = [other for other in [Battery(state, each) for each in others] if other]
    everyone = [battery, *waiting]
    worthwhile = any(each.is_worthwhile() for each in everyone)
    choices = []
    if worthwhile:
        option = Option(REST, "Fire all that bears", rule="F-TGT-1", rolls=True)
        choices.append(Choice(option, show=partial(_show_all, everyone)))
    choices += _target_choices(gunnery)
    for tool in battery.cannon:
        label = "Nova cannon" + f" of {tool.ship.name}" * (len(unit) > 1)
        where = Placing((POINT,), rigid=True)
        option = Option(f"nova:{tool.ship.id}", label, rule="F-NOV-1", rolls=True, input=where)
        choices.append(Choice(option, tool))
    choices += [special.choice for special in (*battery.specials, *shots_at_fields(gunnery))]
    if any(len(gun.reach) > 1 for gun in gunnery.guns):
        choices.append(_split_choice(gunnery))
    if not any({"fired", "nova", "pulse", "sepulchre"} & {*ship.done} for ship in unit):
        choices += [switch_to(other.unit[0].unit, unit_name(other.unit)) for other in waiting]
    choices.append(Choice(Option("hold", "Hold fire")))
    choices += [Choice(Option("cease", "Hold all fire", rare=True))] * bool(waiting)
    hint = "Every ship fires at the nearest enemy that it bears on. Or tap a target for this one."
    default = [REST if worthwhile else "cease" if waiting else "hold"]
    return Question(f"Fire {unit_name(unit)}", "to shoot", choices, default, hint, "F-TGT-6")
