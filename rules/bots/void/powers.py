"""Plans for the Phazon powers that do no damage. Each is valued by what it does for one unit."""

from collections.abc import Iterator, Sequence
from functools import partial

from rules.bots.void.appraisal import Appraisal, menace, worst
from rules.bots.void.instinct import act as act_by_instinct
from rules.bots.void.moves import Spot, centre_of, legal, on_table
from rules.bots.void.plans import Plan, hold, place, spend
from rules.bots.void.playout import assigned
from rules.bots.void.posts import posts
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE, Token
from rules.kernel.prompts import Draft, Value
from rules.kernel.questions import Tool
from rules.void.bodies import profiles
from rules.void.checks import chance, command_need
from rules.void.orders import Activation
from rules.void.powers.portal import LARGEST, Exit
from rules.void.powers.shell import SHELL_REACH
from rules.void.powers.teleport import Teleport, size_modifier
from rules.void.powers.tremor import tremor_chance
from rules.void.state import State, Unit
from rules.void.terrain import INCH

_EARLY = {"portal", "shell", "teleport", "tremor"}
_SHELTER = 0.3  # of the attacks that a Power Shell stands against
_STUN = 0.8  # of the attack that a Tremor prevents


def power_plans(
    state: State, act: Activation, tools: dict[str, Tool | None], sketch: Sketch
) -> Iterator[Plan]:
    caster = sketch.token(act.unit.id)
    for key, tool in tools.items():
        verb, _, unit_id = key.partition(":")
        offers: Sequence[tuple[Value, float]] = ()
        if verb == "shell":
            enemies = [e for e in sketch.sides[1 - caster.seat] if e.ready and e.foe == FREE]
            # An enemy with a better target elsewhere is that much less of a danger.
            attacks = [
                (menace(sketch, e, sketch.token(unit_id)), worst(sketch, e)) for e in enemies
            ]
            danger = sum([here * here / best for here, best in attacks if here])
            offers = [((key,), _SHELTER * danger)]
        elif verb == "tremor" and (enemy := sketch.token(unit_id)).ready:
            odds = tremor_chance(state, act.unit, state.unit(unit_id))
            offers = [((key,), odds * (_STUN * worst(sketch, enemy) + 0.1 * enemy.troop.cost))]
        elif isinstance(tool, Teleport):
            odds = chance(command_need(state, act.unit, size_modifier(tool.unit)))
            sent = sketch.token(unit_id)
            offers = [
                (draft, odds * _head_start(sketch, sent, centre_of(draft), caster))
                for draft in _legal(key, tool, sketch)
            ]
        elif isinstance(tool, Exit):
            odds = chance(command_need(state, act.unit))
            offers = [
                (draft, odds * _traffic(sketch, caster, centre_of(draft)))
                for draft in _legal(key, tool, sketch)
            ]
        for answer, bonus in offers:
            if bonus > 0:
                yield Plan(answer, caster.index, (spend,), bonus)


def after_a_move(powers: Sequence[Plan], sketch: Sketch) -> float:
    """The best that these could still gain if the caster moved first, away from its friends."""

    def portable(plan: Plan) -> bool:
        answer, caster = plan.answer, sketch.tokens[plan.actor]
        verb, _, unit_id = (answer.option if isinstance(answer, Draft) else answer[0]).partition(
            ":"
        )
        if verb == "shell":
            return caster.gap(sketch.token(unit_id)) + caster.troop.move < SHELL_REACH / INCH
        return verb == "tremor" or unit_id == caster.id

    return max([plan.bonus for plan in powers if portable(plan)], default=0)


def acts_early(state: State, unit: Unit) -> bool:
    """Whether it has a power that is little use once the other units have acted."""
    return any(_EARLY & set(profile.abilities.powers) for profile in profiles(state, unit))


def _legal(key: str, tool: Tool, sketch: Sketch) -> Iterator[Draft]:
    """As proposed, and to each objective."""
    spots = [on_table((post.x, post.y + 1.5 * post.radius)) for post in posts(sketch.setup)]
    return filter(None, [legal(tool, Draft(key, to=spot)) for spot in (None, *spots)])


def _traffic(sketch: Sketch, caster: Token, exit_at: Spot) -> float:
    """What a Portal gains for the friends that could take it."""
    return sum(
        max(0, _head_start(sketch, friend, exit_at, caster))
        for friend in sketch.sides[caster.seat]
        if friend is not caster and friend.ready and friend.foe == FREE and not friend.troop.swarm
        if friend.troop.mark.size <= LARGEST
        if friend.gap(caster) + 2 * friend.spread < friend.troop.move
    )


def _head_start(sketch: Sketch, token: Token, spot: Spot, caster: Token) -> float:
    """How much better off a unit is on hold at a spot than by its own devices."""
    appraisal = Appraisal(sketch, token)
    own_way = partial(act_by_instinct, post=assigned(sketch, token.seat).get(token.index))
    sent = Plan((), token.index, (spend, partial(place, *spot), hold))
    left = Plan((), token.index, (spend,) if token is caster else (own_way,))
    return sent.score(appraisal) - left.score(appraisal)
