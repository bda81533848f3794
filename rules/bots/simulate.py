"""Bots playing whole games, with no site round them."""

from collections.abc import Iterable
from math import sqrt
from random import Random
from typing import Any, TypeVar

from msgspec import Struct

from rules.armies.roster import Roster
from rules.bots.players import Players
from rules.bots.rehearsal import Build, rehearse
from rules.bots.view import View
from rules.kernel.beats import Result
from rules.kernel.dice import committed_dice
from rules.kernel.prompts import Refusal
from rules.kernel.questions import Reply
from rules.kernel.save import Progress, Save
from rules.system import System, Terms

S = TypeVar("S")

_Z = 1.96  # 95%


class Outcome(Struct, frozen=True):
    """`winner` and `score` follow the order of the bots, whichever seats they took."""

    winner: int | None
    score: tuple[int, int]
    answers: int


class Tally(Struct):
    games: int
    wins: list[int]
    draws: int
    answers: int


class Series(Struct, frozen=True):
    """Two bots, each with its force. Any game of it can be played by itself, in any process."""

    bots: tuple[str, str]
    rosters: tuple[Roster, Roster]
    seed: int
    scenario: str = ""

    def play(self, system: System[S], players: Players[S], game: int) -> Outcome:
        """Each table is played twice running, with seats swapped."""
        points = max([roster.points for roster in self.rosters])
        table = system.tables[game // 2 % len(system.tables)].id
        terms = system.settle(Terms(points, self.scenario, table, abs(self.seed) + game // 2))
        first, second = sides = (0, 1) if game % 2 == 0 else (1, 0)
        state = system.begin(terms, (self.rosters[first], self.rosters[second]))
        bots = (self.bots[first], self.bots[second])
        result, answers = play_out(players, bots, state, f"{self.seed}/{game}")
        winner = None if result.winner is None else sides[result.winner]
        return Outcome(winner, (result.score[first], result.score[second]), answers)


def arrange(
    system: System[Any], bots: tuple[str, str], rosters: tuple[Roster, Roster] | None, seed: int
) -> Series:
    """By default, between the first two starters. Raises `Refusal` for a bad force."""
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
    return Series(bots, rosters, seed, scenario)


def play_out(players: Players[S], bots: tuple[str, str], state: S, seed: str) -> tuple[Result, int]:
    """One game between bots, by seat: its result, and how many answers it took.

    Nothing is drawn or run twice. The bots read the game's own state, which holds neither dice nor
    sealed replies, so they answer as they would on the site.
    """
    ruleset, dice, answers = players.ruleset, committed_dice(seed, "simulated"), 0

    def respond(now: S, seat: int, key: str, build: Build) -> Reply:
        nonlocal answers
        built = build()
        if isinstance(built, Reply):
            return built
        if reply := built.foregone():
            return reply
        view = View(now, seat, key, built, Random(f"{seed}/{answers}"), ruleset)
        answers += 1
        return players.reply(bots[seat], view)

    episode = 0
    while (result := ruleset.result(state)) is None:
        episode += 1
        state = rehearse(ruleset, Save(state, Progress(episode)), dice, respond)
    return result, answers


def tally(outcomes: Iterable[Outcome]) -> Tally:
    counted = Tally(0, [0, 0], 0, 0)
    for outcome in outcomes:
        counted.games += 1
        counted.answers += outcome.answers
        if outcome.winner is None:
            counted.draws += 1
        else:
            counted.wins[outcome.winner] += 1
    return counted


def interval(wins: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    middle = wins + _Z**2 / 2
    spread = _Z * sqrt(wins * (games - wins) / games + _Z**2 / 4)
    return max(0, middle - spread) / (games + _Z**2), (middle + spread) / (games + _Z**2)
