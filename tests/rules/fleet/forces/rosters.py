"""Fleet rosters in a line each, for tests."""

from rules.armies.roster import Roster, Row
from rules.fleet.forces import check


def row(kind, models=1, *options, squadron=""):
    return Row(kind, models, options, squadron)


def fleet(list_id, *rows, points=3000, **terms):
    return Roster(list=list_id, points=points, units=rows, **terms)


def hive(*rows, **terms):
    return fleet("hive-fleet", *rows, **terms)


def vanguard(*rows, **terms):
    return fleet("vanguard-fleet", *rows, **terms)


def navy(*rows, **terms):
    return fleet("gothic-sector", *rows, **terms)


def chaos(*rows, **terms):
    return fleet("chaos-incursion", *rows, **terms)


def broken(roster):
    """The ids of the rules that a roster breaks."""
    return [problem.rule for problem in check(roster).problems]


def drones(models=6, **label):
    return row("Escort drone", models, "Bio-plasma", **label)


def kraken(models, **label):
    return row("Kraken", models, "Claws", **label)


def hive_ships(models=1, *more, **label):
    return row("Hive ship", models, "Prow pyro-acid", "Thorax launch bays", *more, **label)


def cruisers(models=1, **label):
    return row("Tyranid cruiser", models, "Prow claws", "Thorax claws", **label)


FLAG = row("Lunar", 1, "Admiral Ld 8")
WARMASTER = row("Devastation", 1, "Warmaster Ld 8")
