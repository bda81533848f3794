"""Bio-ships and their ordnance for the bench, and ways to wound them."""

from rules.fleet.state import FREE
from tests.rules.fleet.bench import craft, profile, ship, shooting
from tests.rules.fleet.drills import two_dice

HIVE = profile("Hive ship", "Prow pyro-acid", "Thorax pyro-acid", "Side pyro-acid")
CARRIER = profile("Hive ship", "Prow boarding torpedoes", "Thorax launch bays")
CRUISER = profile("Tyranid cruiser", "Prow pyro-acid", "Thorax boarding torpedoes")
FEEDER = profile("Tyranid cruiser", "Prow pyro-acid", "Thorax feeder tentacles")
CLAWED = profile("Tyranid cruiser", "Prow pyro-acid", "Thorax massive claws")
KRAKEN = profile("Kraken", "Pyro-acid")
SCOUT = profile("Vanguard drone", "Pyro-acid")
DRONE = profile("Escort drone", "Pyro-acid")
SPITTER = profile("Escort drone", "Bio-plasma")

FIGHTER, BOAT, WORM = [
    craft(kind, "Hive ship", "Prow boarding torpedoes", "Thorax launch bays")
    for kind in ("fighter", "assault-boat", "boarding-torpedo")
]


def guided(kind, *where, **marks):
    """A bio-ship whose synapse check is already passed."""
    return ship(kind, *where, control=FREE, **marks)


def spat_at(target, *others, friends=(), **terms):
    """b1 is at (50, 60), and a1 is about to fire two dice of bio-plasma from 14 cm west of it."""
    return shooting([ship(SPITTER, 36, 60), *friends], [target, *others], **terms)


def wound(game, total, **dice):
    """One point of damage to b1, which is this critical hit."""
    one_hit = {"shooting": [4, 1], "critical_chance": [6], "critical": two_dice(total)}
    return game.do("fire:B1", **one_hit | dice)


def carried(*totals):
    """What these critical hits leave on a hive ship, to start another position with."""
    return sum([wound(spat_at(ship(HIVE)), total).ship("b1").criticals for total in totals], ())
