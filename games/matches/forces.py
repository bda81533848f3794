"""Which force a player brings, and whether the game allows it."""

from typing import Any

from games.web.refusals import Denied
from rules.armies.reading import convert_roster
from rules.armies.roster import Roster
from rules.system import System, Terms

STARTER = "starter"

# A roster, in JSON or typed; the id of a starter force; or "starter" for the default one.
Brought = str | dict[str, Any] | Roster


def read(brought: Brought) -> Roster | str:
    return convert_roster(brought) if isinstance(brought, dict) else brought


def starters(
    system: System[Any], terms: Terms, seat: int, opposing: Roster | None = None
) -> dict[str, Roster]:
    """The starter forces for a seat, its default first. The joiner's is unlike the host's."""
    offered = list(system.starters(system.limit(terms, seat), terms.scenario, opposing).items())
    if opposing:
        offered = sorted(offered[1:] + offered[:1], key=lambda it: it[1].units == opposing.units)
    return dict(offered)


def choose(offered: dict[str, Roster], brought: Roster | str) -> Roster:
    if isinstance(brought, Roster):
        return brought
    if not offered:
        raise Denied(422, "No starter force suits these points.")
    if brought == STARTER:
        return next(iter(offered.values()))
    if brought not in offered:
        raise Denied(422, f"The starter forces for these points are: {', '.join(offered)}.")
    return offered[brought]


def field(
    system: System[Any], terms: Terms, brought: Roster | str, opposing: Roster | None = None
) -> Roster:
    """The admitted force of the host, or with `opposing` of the second seat."""
    seat = 1 if opposing else 0
    roster = choose(starters(system, terms, seat, opposing), brought)
    return admit(system, terms, seat, roster, opposing)


def admit(
    system: System[Any], terms: Terms, seat: int, roster: Roster, opposing: Roster | None = None
) -> Roster:
    """The copy to freeze, checked under the game's terms rather than its own."""
    roster = system.held_to(terms, seat, roster)
    verdict = system.check(roster)
    if not verdict.legal:
        first = verdict.problems[0]
        raise Denied(422, first.text, first.rule, verdict.problems)
    if opposing and (problem := system.matched(roster, opposing)):
        raise Denied(422, problem.text, problem.rule, (problem,))
    return roster
