"""Plans to move: many places guessed at, and the best of them tried with the rules' own tools."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from math import atan2, cos, hypot, sin, tau

from rules.bots.void.attacks import AT_RANGE, CHARGES, attack_plans
from rules.bots.void.instinct import follow_up, ranked
from rules.bots.void.plans import Deed, Plan, hold, place, spend
from rules.bots.void.posts import posts
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE, Token
from rules.geometry.shapes import Point, middle
from rules.kernel.prompts import Draft, Refusal
from rules.kernel.questions import Tool
from rules.void.abilities.joining import Join
from rules.void.activation import orders_for
from rules.void.assault.contact import Charge
from rules.void.bodies import body, is_split
from rules.void.ground import features
from rules.void.movement.manoeuvre import Manoeuvre
from rules.void.orders import Activation, Phase
from rules.void.powers.portal import Arrival
from rules.void.state import State, Unit
from rules.void.terrain import INCH

Spot = tuple[float, float]

_NO_ATTACK = (("hold",), ("done",))
_BEARINGS = 8
_KEEP_AWAY = 1.1
_NEEDLESS_CHECK = -8  # points, so that a unit is held back or jumps only to some purpose
_FIDGETING = 1  # points, so that it does not move for nothing
_STEADYING = 20  # points, for an individual who lends a squad its nerve
_REGROUPING = 30  # points, since a split squad cannot attack


def move_plans(
    state: State, act: Activation, tools: dict[str, Tool | None], sketch: Sketch, power: float
) -> Iterator[Plan]:
    """`tools` are those of the open options, by id. `power` is what one used afterwards gains."""
    token = sketch.token(act.unit.id)
    for key, tool in tools.items():
        if isinstance(tool, Join):
            if _steadies(state, act.unit, tool.host):
                yield from _firm(act, key, tool, sketch, _STEADYING, None)
        elif isinstance(tool, Manoeuvre) and not isinstance(tool, Charge):
            rushing, leap = key == "rush", token.troop.leap * tool.leaps
            firm = partial(_firm, act, key, tool, sketch, power)
            if not tool.steerable or tool.leaps or is_split(state, act.unit):
                yield from firm(None)
            for spot in destinations(sketch, token, rushing, leap) if tool.steerable else ():
                deeds, bonus = _guess(spot, rushing), 0 if rushing else power
                yield Plan((key,), token.index, deeds, bonus, partial(firm, spot))
        elif isinstance(tool, Arrival):
            yield Plan((key,), token.index, (*_arrive(centre_of(tool.solve(Draft(key)))), hold))
    # These two come before the move that they allow, so the place is picked again afterwards.
    ways = [("jump", False, token.troop.leap), ("restrain", False, 0), ("restrain", True, 0)]
    for key, rushing, leap in ways:
        for spot in destinations(sketch, token, rushing, leap) if key in tools else ():
            plan = Plan((key,), token.index, _guess(spot, rushing), _NEEDLESS_CHECK)
            yield replace(plan, firm_up=partial(list, [plan]))


def destinations(sketch: Sketch, token: Token, rushing: bool, leap: float) -> list[Spot]:
    """Places worth weighing: all round, on objectives, in cover, and at the edges of reach."""
    troop, layout = token.troop, sketch.setup.layout
    most = leap or (troop.rush if rushing else troop.move)
    near = [(gap, sketch.tokens[index]) for gap, index in ranked(sketch, token)]
    ahead = atan2(near[0][1].y - token.y, near[0][1].x - token.x)
    turns = [ahead + tau * n / _BEARINGS for n in range(_BEARINGS)]
    wishes = [(token.x + most * cos(turn), token.y + most * sin(turn), most) for turn in turns]
    for post in posts(sketch.setup):
        apart = hypot(post.x - token.x, post.y - token.y)
        wishes.append((post.x, post.y, apart - post.radius - token.radius * bool(post.radius)))
    for gap, enemy in near[:3]:
        stops = (_KEEP_AWAY, token.against[enemy.index].reach, enemy.troop.charge + 1)
        wishes += [(enemy.x, enemy.y, gap - stop) for stop in stops]
    for feature in features(layout):
        x, y = in_inches(feature.shape.centre)
        if feature.rules.cover and hypot(x - token.x, y - token.y) < most + 2:
            behind = 0 if feature.rules.going == "rough" else token.radius + 2
            wishes.append((x - behind * cos(ahead), y - behind * sin(ahead), most))
    least = troop.move + 0.5 if rushing else 0.5
    found: dict[tuple[int, int], Spot] = {}
    for wish_x, wish_y, length in wishes:
        x = min(max(wish_x, token.radius), layout.width / INCH - token.radius)
        y = min(max(wish_y, token.radius), layout.height / INCH - token.radius)
        if length < least:
            continue
        if leap:
            share = min(1, min(length, leap) / (hypot(x - token.x, y - token.y) or 1))
            x, y = token.x + (x - token.x) * share, token.y + (y - token.y) * share
        else:
            x, y = token.stride(x, y, length, rushing=rushing)
        if all(hypot(e.x - x, e.y - y) > e.radius + token.troop.base + 1 for _, e in near[:4]):
            found.setdefault((round(x / 1.5), round(y / 1.5)), (x, y))
    return list(found.values())


def legal(tool: Tool, wish: Draft) -> Draft | None:
    draft = tool.solve(wish)
    try:
        tool.check(draft)
    except Refusal:
        return None
    return draft


def centre_of(placing: Draft) -> Spot:
    return in_inches(middle(list((placing.spots or {}).values())))


def in_inches(point: Point) -> Spot:
    return point[0] / INCH, point[1] / INCH


def on_table(spot: Spot) -> Point:
    return round(spot[0] * INCH), round(spot[1] * INCH)


def _arrive(spot: Spot) -> tuple[Deed, ...]:
    return spend, partial(place, *spot), Sketch.provoke


def _guess(spot: Spot, rushing: bool) -> tuple[Deed, ...]:
    return _arrive(spot) if rushing else (*_arrive(spot), follow_up)


def _firm(
    act: Activation, key: str, tool: Manoeuvre, sketch: Sketch, idle: float, spot: Spot | None
) -> list[Plan]:
    """The real move toward a spot, or the proposed one, with each thing that could follow it.

    `idle` is the bonus if it makes no attack.
    """
    draft = legal(tool, Draft(key, to=spot and on_table(spot)))
    if draft is None or (spot and not any((draft.paths or {}).values())):
        return []
    state, unit, _ = tool.after(draft)
    actor, there = sketch.token(unit.id).index, _arrive(in_inches(body(unit.models).centre))
    bonus = _REGROUPING * (is_split(tool.state, act.unit) - is_split(state, unit)) - _FIDGETING
    if key == "rush":
        return [Plan(draft, actor, there, bonus)]
    moved = replace(act, unit=unit, phase=Phase.HOLD, moved=True, jumped=tool.leaps)
    # Finding the ways to charge is slow, so it is left out where the sketch sees none worth making.
    guess = Plan(draft, actor, (*there, follow_up)).done(sketch)
    actions = AT_RANGE + CHARGES * (guess.tokens[actor].foe != FREE)
    sequels = attack_plans(state, moved, orders_for(state, moved, actions), sketch)
    return [
        Plan(draft, actor, there + then.deeds, bonus + idle * (then.answer in _NO_ATTACK))
        for then in sequels
    ]


def _steadies(state: State, individual: Unit, squad: Unit) -> bool:
    own, theirs = state.profile(individual.models[0]), state.profile(squad.models[-1])
    return not theirs.abilities.fearless and (
        own.abilities.fearless or own.command > theirs.command
    )
