"""Skull Swarms, which move, merge and fight by themselves (V-KOR-4 to V-KOR-6)."""

from functools import partial

from msgspec.structs import replace

from rules.kernel.prompts import Draft, Option
from rules.kernel.questions import Choice, Question, Reply
from rules.void.assault.charge import charge_home, charges
from rules.void.assault.contact import Charge, Close
from rules.void.assault.engaged import close_in
from rules.void.assault.round import fight
from rules.void.bodies import is_swarm, is_within, opponents, unit_gap
from rules.void.lengths import COHESION
from rules.void.movement.manoeuvre import Advance
from rules.void.movement.orders import walk
from rules.void.movement.stepping import Reach, move_reach, relocate
from rules.void.orders import Activation
from rules.void.sight import enemies_in_sight
from rules.void.state import Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import named

_RULE = "V-KOR-5"


def swarms(state: State, seat: int) -> list[Unit]:
    return [unit for unit in state.side(seat) if is_swarm(state, unit)]


def run_swarms(table: Play, seat: int) -> None:
    """All of them move before any fights, so that those in one combat fight as one squad."""
    state = table.state
    for squad in swarms(state, seat):
        if squad.activated:
            _mark_moved(squad)
    _merge(table, seat)
    chargers: list[str] = []
    while state.side(1 - seat) and (moving := _next_to_move(state, seat)):
        state.active = moving.id
        chargers += _move(table, moving)
        _mark_moved(moving)
        _merge(table, seat)
    for squad in swarms(state, seat):
        if squad.models and not squad.activated and opponents(state, squad):
            state.active = squad.id
            fight(table, squad, chargers)
        squad.activated = True


def _next_to_move(state: State, seat: int) -> Unit | None:
    return next((s for s in swarms(state, seat) if not all(m.acted for m in s.models)), None)


def _mark_moved(squad: Unit) -> None:
    squad.models = tuple([replace(model, acted=True) for model in squad.models])


def _merge(table: Play, seat: int) -> None:
    state = table.state
    kept: list[Unit] = []
    for squad in swarms(state, seat):
        for other in [other for other in kept if _belong_together(state, squad, other)]:
            joined = (*other.models, *squad.models)
            other.models = tuple([replace(model, home=other.id) for model in joined])
            other.activated = other.activated and squad.activated
            other.shell = other.shell if other.shell == squad.shell else ""
            state.units.remove(squad)
            kept.remove(other)
            squad = other  # noqa: PLW2901 - it may go on to join a third
        kept.append(squad)


def _belong_together(state: State, one: Unit, other: Unit) -> bool:
    if is_within(one, other, COHESION.link):
        return True
    enemies = opponents(state, one)
    return bool(enemies) and any(enemy in enemies for enemy in opponents(state, other))


def _move(table: Play, squad: Unit) -> list[str]:
    """Returns the models that count as charging."""
    state, act = table.state, Activation(squad)
    if opponents(state, squad):
        close_in(
            table,
            squad,
            table.ask(squad.seat, "swarm close", partial(_closing, state, squad)).draft,
        )
        return []
    charge = table.ask(squad.seat, "swarm charge", partial(_charging, state, act))
    if not charge.detail:
        _advance(table, act)
        if not squad.models or not state.side(1 - squad.seat):
            return []
        charge = table.ask(squad.seat, "swarm charge", partial(_charging, state, act))
    return charge_home(table, act, state.unit(charge.id), charge.draft) if charge.detail else []


def _closing(state: State, squad: Unit) -> Reply:
    return Reply(("close",), Close(state, squad).solve(Draft("close")))


def _prey(state: State, squad: Unit) -> Unit | None:
    return next((enemy for _, enemy, _ in enemies_in_sight(state, squad)), None)


def _charging(state: State, act: Activation) -> Reply:
    """Before moving, only the nearest enemy in sight; afterwards, the nearest that it can reach."""
    if all(model.acted for model in act.unit.models):
        return Reply(("none",))
    prey = _prey(state, act.unit)
    ways = [(target, way) for target, way in charges(state, act) if isinstance(way, Charge)]
    for target, way in sorted(ways, key=lambda pair: unit_gap(act.unit, pair[0])):
        if act.moved or target is prey:
            return Reply((target.id,), way.solve(Draft(target.id)))
    return Reply(("none",))


def _advance(table: Play, act: Activation) -> None:
    state, squad = table.state, act.unit
    prey = _prey(state, squad)
    guide = prey or _guide(table, squad)
    act.moved = True
    if guide:
        build = partial(_hunting if prey else _wandering, state, squad, guide)
        draft = table.ask(squad.seat, "swarm move", build).draft
        if any((draft.paths or {}).values()):
            walk(table, act, draft, "scuttle", _RULE)


def _stride(length: int) -> Reach:
    return lambda _: length


def _hunting(state: State, squad: Unit, prey: Unit, reach: Reach = move_reach) -> Reply:
    return Reply(("move",), Advance(state, squad, reach, _RULE, prey).solve(Draft("move")))


def _wandering(state: State, squad: Unit, friend: Unit) -> Reply:
    """Toward a friend an inch at a time, and at the first enemy that comes into sight."""
    whole = move_reach(state.profile(squad.models[0]))
    for length in range(INCH, whole, INCH):
        first = _hunting(state, squad, friend, _stride(length)).draft.paths or {}
        ahead = state.clone()
        moved = ahead.unit(squad.id)
        relocate(ahead, moved, first)
        if prey := _prey(ahead, moved):
            second = _hunting(ahead, moved, prey, _stride(whole - length)).draft.paths or {}
            paths = {key: path + second[key] for key, path in first.items()}
            return Reply(("move",), Draft("move", paths=paths))
    return _hunting(state, squad, friend)


def _guide(table: Play, squad: Unit) -> Unit | None:
    reply = table.ask(squad.seat, "swarm guide", partial(_guide_question, table.state, squad))
    if reply.id == "none":
        return None
    friend = table.state.unit(reply.id)
    table.tell(f"{named(squad)} see no enemy, and head for {named(friend)}.", _RULE, squad.seat)
    return friend


def _guide_question(state: State, squad: Unit) -> Question | Reply:
    friends = [friend for friend in state.friends(squad) if not is_swarm(state, friend)]
    if not friends:
        return Reply(("none",))
    enemies = state.enemies(squad)
    foremost = min(friends, key=lambda friend: min([unit_gap(friend, enemy) for enemy in enemies]))
    choices = [Choice(Option(f.id, f"Toward {f.name}", entities=(f.id,))) for f in friends]
    hint = "They see no enemy. They will turn on the first that they do see."
    return Question(
        "Where do the swarms head?", "to send swarms", choices, [foremost.id], hint, _RULE
    )
