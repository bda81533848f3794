"""The course of a game, one episode at a time (V-TRN-1 to V-TRN-4)."""

from collections.abc import Sequence
from functools import partial
from math import dist

from msgspec.structs import replace

from rules.kernel.beats import player
from rules.kernel.prompts import Option
from rules.kernel.questions import Choice, Question, Reply
from rules.void import deployment, scenarios
from rules.void.abilities import impetuous, infiltrate
from rules.void.abilities.breeders import spawn
from rules.void.abilities.corrosion import corrode
from rules.void.abilities.joining import leavers
from rules.void.abilities.swarms import run_swarms
from rules.void.activation import activate
from rules.void.bodies import body, is_breeder, is_swarm, opponents
from rules.void.casualties import part
from rules.void.checks import roll_off
from rules.void.morale import checks_on_activating
from rules.void.orders import Activation, argument
from rules.void.state import Play, State, Unit
from rules.void.words import does, named


def play(table: Play) -> None:
    state = table.state
    if state.stage == "edges":
        deployment.pick_edges(table)
    elif state.stage == "deployment":
        deployment.deploy_next(table)
    elif state.stage == "markers":
        _open_turn(table)
    elif any(unit.models and not unit.activated for unit in state.units):
        _activate_next(table)
        state.active = ""
        scenarios.end_if_wiped_out(table)
    else:
        scenarios.end_turn(table)
        state.stage = "markers"


def _open_turn(table: Play) -> None:
    state = table.state
    state.turn += 1
    state.stage, state.portals, state.unattended = "activations", (), ()
    state.units = [unit for unit in state.units if unit.models or not is_swarm(state, unit)]
    for unit in state.units:
        unit.activated = unit.hold = unit.suppressed = False
        unit.shell = ""
        if any(model.acted for model in unit.models):
            unit.models = tuple([replace(model, acted=False) for model in unit.models])
    table.tell(f"Turn {state.turn}", "V-TRN-2", heading=True)
    corrode(table)
    scenarios.end_if_wiped_out(table)
    if state.result is None and not _claims_ambush(table):
        winner = roll_off(table, "initiative")
        table.tell(f"{player(winner)} wins the initiative.", "V-TRN-3", winner)
        first = table.ask(winner, "initiative", _initiative_question).id == "first"
        state.next_seat = winner if first else 1 - winner
        if not first:
            table.tell(f"{player(winner)} lets {player(1 - winner)} go first.", "V-TRN-3", winner)


def _initiative_question() -> Question:
    choices = [Choice(Option("first", "Go first")), Choice(Option("second", "Go second"))]
    return Question("You have the initiative", "to say who goes first", choices, rule="V-TRN-3")


def _claims_ambush(table: Play) -> bool:
    state = table.state
    seat = infiltrate.ambusher(state)
    if seat is None or table.ask(seat, "ambush", _ambush_question).id == "roll":
        return False
    state.next_seat, state.ambush = seat, True
    table.tell(f"{player(seat)} springs an ambush, and goes first.", "V-ABL-9", seat)
    return True


def _ambush_question() -> Question:
    choices = [
        Choice(Option("claim", "Go first")),
        Choice(Option("roll", "Roll for it", rolls=True)),
    ]
    hint = "If you go first, you must begin with an infiltrated unit."
    return Question(
        "Spring the ambush?", "to decide on an ambush", choices, hint=hint, rule="V-ABL-9"
    )


def _ready(state: State, seat: int) -> list[Unit]:
    return [unit for unit in state.side(seat) if not unit.activated]


def _activate_next(table: Play) -> None:
    state = table.state
    seat = state.next_seat if _ready(state, state.next_seat) else 1 - state.next_seat
    reply = table.ask(seat, "activate", partial(_unit_question, state, seat))
    if reply.id == "rest":
        state.unattended += (seat,)
        reply = table.ask(seat, "activate", partial(_unit_question, state, seat))
    state.next_seat, state.ambush = 1 - seat, False
    verb = reply.id.partition(":")[0]
    if verb == "hive":
        _activate_hive(table, seat)
    elif verb == "leave":
        squad, model = next(filter(None, [state.locate(argument(reply))]))
        unit = part(state, squad, model)
        table.tell(f"{does(unit, 'leave')} {named(squad)}.", "V-MOV-6", seat)
        activate(table, unit)
    else:
        activate(table, state.unit(argument(reply)), idle=verb == "idle")


def _activate_hive(table: Play, seat: int) -> None:
    """V-KOR-2 and V-KOR-4: every Breeder spawns, then each acts, then every swarm."""
    state = table.state
    breeders = [unit for unit in _ready(state, seat) if is_breeder(state, unit)]
    for breeder in breeders:
        state.active = breeder.id
        spawn(table, breeder)
    for breeder in breeders:
        if breeder.models:
            activate(table, breeder)
    run_swarms(table, seat)


def _is_of_hive(state: State, unit: Unit) -> bool:
    return is_breeder(state, unit) or is_swarm(state, unit)


def _may_idle(state: State, unit: Unit) -> bool:
    """Whether no rule makes the unit do anything."""
    if _is_of_hive(state, unit) or unit.panicked or opponents(state, unit):
        return False
    return impetuous.quarry(state, Activation(unit)) is None


def _unit_question(state: State, seat: int) -> Question | Reply:
    ready = [unit for unit in _ready(state, seat) if unit.infiltrated or not state.ambush]
    if seat in state.unattended and (idle := next((u for u in ready if _may_idle(state, u)), None)):
        return Reply((f"idle:{idle.id}",))
    ready = _most_pressed_first(state, ready)
    hive = [unit for unit in ready if _is_of_hive(state, unit)]
    options = []
    for unit in ready:
        if unit not in hive:
            rolls = checks_on_activating(state, unit)
            options.append(Option(f"unit:{unit.id}", unit.name, rolls=rolls, entities=(unit.id,)))
    if hive:
        breeding = any(is_breeder(state, unit) for unit in hive)
        label, ids = "Breeders and swarms" if breeding else hive[0].name, [u.id for u in hive]
        options.append(
            Option("hive", label, rule="V-KOR-4", rolls=not breeding, entities=tuple(ids))
        )
    several = len(options) > 1
    for unit in ready:
        for model in leavers(state, unit):
            label = f"{state.unit(model.home).name}, leaving {unit.name}"
            options.append(Option(f"leave:{model.id}", label, rule="V-MOV-6"))
    if several and seat not in state.unattended and not state.ambush:
        options.append(Option("rest", "Hold with the rest", rule="V-TRN-4"))
    choices = [Choice(option) for option in options]
    return Question("Activate a unit", "to pick a unit", choices, (), "Tap or drag one.", "V-TRN-4")


def _most_pressed_first(state: State, units: Sequence[Unit]) -> list[Unit]:
    """The unit nearest the enemy is the one that most often should act before it is too late."""
    enemies = [body(enemy.models).centre for enemy in state.enemies(units[0])]

    def distance(unit: Unit) -> float:
        centre = body(unit.models).centre
        return min([dist(centre, enemy) for enemy in enemies])

    return sorted(units, key=distance)
