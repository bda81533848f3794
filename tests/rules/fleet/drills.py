"""Positions that tests of several core rules start from."""

from msgspec import structs

from rules.fleet.profiles import Weapon
from rules.kernel.prompts import Draft
from tests.rules.fleet.bench import NORTH, Game, Stand, moving, profile, ship, shooting

ALL_ROUND = ("front", "left", "right", "rear")
DEFENCE = structs.replace(profile("Murder"), type="defence")
FLAGSHIP = profile("Lunar", "Admiral Ld 8")
# It keeps a fleet in the game, and is out of every range.
BYSTANDER = ship("Iconoclast", 178, 118, NORTH)


def armed(kind, strength, reach=60):
    """A Murder with just one weapon, which fires all round."""
    weapon = Weapon(
        name=kind, kind=kind, location="dorsal", strength=strength, range=reach, arcs=ALL_ROUND
    )
    return structs.replace(profile("Murder"), weapons=(weapon,))


def _stand(given):
    return given if isinstance(given, Stand) else ship(given)


def broadside(firer, target, gap=20, facing=NORTH, friends=(), foes=(), **terms):
    """a1 is at (50, 60), and may fire at b1 to its starboard, which by default is closing."""
    target = _stand(target)
    target = Stand(target.profile, (50, 60 + gap), target.marks | {"facing": facing})
    return shooting([_stand(firer), *friends], [target, *foes], **terms)


def volley(game, target="B1"):
    """The roll that each die of a volley needs. They all miss."""
    return game.do(f"fire:{target}", rest=1).needs("shooting")


def under_lances(target, hits, foes=(), **terms):
    """b1, at (50, 80), is about to be fired at by this many lances."""
    return broadside(armed("lance", hits), target, foes=[*foes, BYSTANDER], **terms)


def struck(target, hits, terms=None, **dice):
    """b1 has just been hit this often."""
    return under_lances(target, hits, **terms or {}).do("fire:B1", shooting=6, **dice)


def two_dice(total):
    return [total // 2, total - total // 2]


def critical(target, score, terms=None, **dice):
    """b1 has just taken 1 damage past its shields, and with it a critical hit."""
    hits = under_lances(target, 1).shields("b1") + 1
    return struck(target, hits, terms, critical_chance=[6], critical=two_dice(score), **dice)


def on_order(order, kind="Lunar", **dice):
    """a1 has just passed its check."""
    return moving([_stand(kind)]).do(f"order:{order}", leadership=[1, 1], **dice)


def launched(stand, system):
    """How many torpedoes or craft a ship launches from all its "tubes" or "bays"."""
    game = Game([stand], [ship("Murder", 110, 60)], "launching").go()
    offered = sorted(game.offered(system)) if game.asked == "launch" else []
    if offered:
        game.do(f"{system}:{offered[0]}")
    return sum(flight.strength or len(flight.craft) for flight in game.flights.values())


def shared(option, **counts):
    return Draft(option, counts=counts)
