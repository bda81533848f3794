"""Spawning and regenerating (V-KOR-2, V-KOR-3)."""

from functools import partial

from msgspec.structs import replace

from rules.geometry.formations import overlapped
from rules.geometry.shapes import Point, bearing, project
from rules.kernel.prompts import Option
from rules.kernel.questions import Choice, Question, Reply
from rules.void.bodies import body, nearest_enemy, spot
from rules.void.checks import command_check, command_odds
from rules.void.ground import open_course
from rules.void.lengths import CONTACT, base_radius
from rules.void.state import Model, Play, State, Unit
from rules.void.words import counted, does

_RULE = "V-KOR-2"


def spawn(table: Play, breeder: Unit) -> None:
    state = table.state
    born = 0
    if table.ask(breeder.seat, "regenerate", partial(_heal_question, state, breeder)).id == "heal":
        (model,) = breeder.models
        breeder.models = (replace(model, hurt=model.hurt - 1),)
        table.tell(f"{does(breeder, 'regenerate')} a wound.", "V-KOR-3", breeder.seat)
    elif place := _room(state, breeder):
        _add_swarm(state, breeder, place)
        table.tell(f"{does(breeder, 'spawn')} a swarm.", _RULE, breeder.seat)
    modifier, wish = -1, "one"
    while place := _room(state, breeder):
        if wish == "one":
            wish = table.ask(
                breeder.seat, "spawn", partial(_more_question, state, breeder, modifier)
            ).id
        if wish == "stop":
            break
        if not command_check(table, breeder, "spawn", _RULE, modifier):
            outcome = f"{counted(born, 'more swarm')}" if born else "no more"
            table.tell(f"{does(breeder, 'spawn')} {outcome}.", _RULE, breeder.seat)
            return
        _add_swarm(state, breeder, place)
        born, modifier = born + 1, modifier - 1
        if wish == "one":
            table.tell(f"{does(breeder, 'spawn')} another swarm.", _RULE, breeder.seat)
            born = 0
    if born:
        table.tell(f"{does(breeder, 'spawn')} {counted(born, 'more swarm')}.", _RULE, breeder.seat)


def _brood_kind(state: State, breeder: Unit) -> int:
    return state.setup.profiles.index(state.profile(breeder.models[0]).spawns)


def _room(state: State, breeder: Unit) -> Point | None:
    """A spot that touches the Breeder and no enemy, on the side of the nearest one if it can."""
    (model,) = breeder.models
    radius = base_radius(state.setup.profiles[_brood_kind(state, breeder)].size)
    course = open_course(state.setup.layout, radius)
    bases = [
        (x, y, other + (0 if unit.seat == breeder.seat else CONTACT + 1))
        for unit in state.units
        if unit.models
        for x, y, other in body(unit.models).discs
    ]
    toward = bearing(spot(model), body(nearest_enemy(state, breeder).models).centre)
    for turn in sorted(range(-175, 181, 5), key=abs):
        x, y = project(spot(model), toward + turn, model.radius + radius + CONTACT / 2)
        if (
            course.on_table(x, y)
            and not overlapped(x, y, radius, bases)
            and not course.obstacle_at(x, y)
        ):
            return x, y
    return None


def _add_swarm(state: State, breeder: Unit, place: Point) -> None:
    state.spawned += 1
    kind, key = _brood_kind(state, breeder), f"s{state.spawned}"
    profile = state.setup.profiles[kind]
    facing = bearing(spot(breeder.models[0]), place)
    model = Model(
        f"{key}m", key, kind, profile.size, base_radius(profile.size), False, *place, facing
    )
    state.units.append(Unit(key, breeder.seat, f"{profile.name}s", (kind,), True, (model,)))


def _heal_question(state: State, breeder: Unit) -> Question | Reply:
    (model,) = breeder.models
    if not model.hurt:
        return Reply(("spawn",))
    no_room = "" if _room(state, breeder) else "There is no room for a swarm."
    choices = [
        Choice(Option("heal", "Heal a wound", rule="V-KOR-3")),
        Choice(Option("spawn", "Spawn the free swarm", disabled=no_room, rule=_RULE)),
    ]
    hint = "Healing gives up the free swarm. It may still try for more."
    return Question(f"{breeder.name} is wounded", "to spawn", choices, hint=hint, rule="V-KOR-3")


def _more_question(state: State, breeder: Unit, modifier: int) -> Question:
    odds = f"check {command_odds(state, breeder, modifier)}"
    choices = [
        Choice(Option("all", "Spawn until it fails", odds, rolls=True)),
        Choice(Option("one", "Try for one more", odds, rolls=True)),
        Choice(Option("stop", "Stop")),
    ]
    hint = "Each check is 1 harder than the last. Failing costs nothing."
    return Question(f"Spawn with {breeder.name}", "to spawn", choices, hint=hint, rule=_RULE)
