"""Bots playing whole games, with no site round them."""

from collections.abc import Callable
from random import Random
from typing import Any

from msgspec import Struct

from rules.armies.roster import Roster
from rules.bots import BOTS
from rules.kernel import run
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Refusal
from rules.system import System, Terms


class Tally(Struct):
    """`wins` follows the order of the bots and their rosters, whichever seats they took."""

    games: int
    wins: list[int]
    draws: int = 0
    answers: int = 0


def simulate(
    system: System[Any],
    games: int,
    seed: int,
    bots: tuple[str, str],
    rosters: tuple[Roster, Roster] | None = None,
    on_game: Callable[[], object] = lambda: None,
) -> Tally:
    """Each table is played twice running, with seats swapped. Raises `Refusal` for a bad force."""
    if rosters is None:
        starters = list(system.starters(system.points[0]).values())
        rosters = (starters[0], starters[1 % len(starters)])
    for roster in rosters:
        for problem in system.check(roster).problems:
            raise Refusal(problem.rule, f"{roster.name or 'A force'}: {problem.text}")
    rosters = (system.armoury.review(rosters[0]).roster, system.armoury.review(rosters[1]).roster)
    if unequal := system.matched(*rosters):
        raise Refusal(unequal.rule, f"{rosters[0].name or 'A force'}: {unequal.text}")
    named = {roster.scenario for roster in rosters}
    scenario = next((offer.id for offer in system.scenarios if {offer.id} == named), "")
    points = max([roster.points for roster in rosters])
    tally = Tally(games, [0, 0])
    for game in range(games):
        rng = Random(f"{seed}/{game}")
        table = system.tables[game // 2 % len(system.tables)].id
        terms = system.settle(Terms(points, scenario, table, abs(seed) + game // 2))
        sides = (0, 1) if game % 2 == 0 else (1, 0)
        state = system.begin(terms, (rosters[sides[0]], rosters[sides[1]]))
        position = run.start(system.ruleset, state, committed_dice(str(seed), str(game))).position
        while position.waiting:
            seat = position.waiting.seat
            position = run.answer(position, seat, BOTS[bots[sides[seat]]](position, rng)).position
            tally.answers += 1
        if position.result and position.result.winner is not None:
            tally.wins[sides[position.result.winner]] += 1
        else:
            tally.draws += 1
        on_game()
    return tally
