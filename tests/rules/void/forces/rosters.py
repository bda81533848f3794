"""Rosters in a line each, for tests."""

from rules.armies.roster import Roster, Row
from rules.void.forces import check


def row(kind, models=1, *options, leads=False):
    return Row(kind, models, options, leads=leads)


def force(*rows, **terms):
    return Roster(units=rows, **{"list": "koralon", "points": 2000} | terms)


def friendly(*rows, **terms):
    return force(*rows, mode="friendly", **terms)


def broken(roster):
    """The ids of the rules that a roster breaks."""
    return [problem.rule for problem in check(roster).problems]


BROOD = row("Brood", 3)
REAPERS = row("Reapers", 4)
