"""The bots of Battlefleet Gothic. A question that they have no view on gets its default."""

from collections.abc import Mapping
from functools import partial

from rules.bots.fleet import launching, movement, opening, piloting, reactions, shooting
from rules.bots.fleet.field import expect_no_turns
from rules.bots.fleet.foresight import Foresight
from rules.bots.fleet.judge import at_a_glance
from rules.bots.fleet.replies import expect_best_replies
from rules.bots.fleet.retreat import should_leave, should_leave_or_break_off
from rules.bots.players import Players
from rules.bots.view import Decision, Policy
from rules.fleet.state import State
from rules.fleet.system import RULESET
from rules.kernel.prompts import Value

STEADY: dict[str, Policy[State]] = {
    "map": opening.pick_map,
    "deploy": opening.deploy,
    "move": partial(movement.move, judging=at_a_glance, leaving=should_leave),
    "shoot": partial(shooting.shoot, jointly=False),
    "launch": partial(launching.launch, expecting=expect_no_turns),
    "ordnance": piloting.pilot,
    "brace": reactions.brace,
    "board": reactions.board,
    "ram": reactions.ram,
    "re-roll": reactions.reroll,
}
SHARP: dict[str, Policy[State]] = STEADY | {
    "move": partial(movement.move, judging=Foresight, leaving=should_leave_or_break_off),
    "shoot": partial(shooting.shoot, jointly=True),
    "launch": partial(launching.launch, expecting=expect_best_replies),
}


def _answer(policies: Mapping[str, Policy[State]], view: Decision[State]) -> Value:
    at_war = view.state.turn == 0 or all(view.state.side(seat) for seat in (0, 1))
    return policies[view.key](view) if at_war and view.key in policies else view.default


PLAYERS = Players(
    RULESET,
    {"steady": partial(_answer, STEADY), "sharp": partial(_answer, SHARP)},
    sealed=("formation",),
)
