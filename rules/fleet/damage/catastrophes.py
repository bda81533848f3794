"""Wrecks, explosions and the chain reactions that they start (F-CAT, F-TCT, F-TCH-3)."""

from rules.fleet import blasts
from rules.fleet.damage.hull import withdraw
from rules.fleet.damage.tables import BIO_PLASMA, Catastrophe, tables_of
from rules.fleet.dice import total
from rules.fleet.gunnery.firing import land
from rules.fleet.gunnery.volley import burst_at
from rules.fleet.lengths import CM, cm, halve
from rules.fleet.profiles import Weapon
from rules.fleet.space import apart, spot
from rules.fleet.state import Body, Play, Ship
from rules.fleet.words import named
from rules.geometry.shapes import Circle
from rules.kernel.beats import Cue


def aftermath(table: Play, entangled: tuple[Ship, ...] = ()) -> None:
    """Resolve all that an attack has set off. Ships in a ram catch each other (F-RAM-6)."""
    state = table.state
    while state.sequels:
        sequel, state.sequels = state.sequels[0], state.sequels[1:]
        ship = state.ship(sequel.ship)
        tables = tables_of(state, ship)
        if sequel.kind == "burst":
            text = f"{named(ship)} sprays bio-plasma"
            _burst(table, ship, BIO_PLASMA, 1, 2, text, tables.critical_rule)
        elif ship.wrecked:
            rule = tables.catastrophe_rule
            score = total(table, "catastrophe", 2, "catastrophic damage", rule)
            row = next(row for row in tables.catastrophes if score <= row.up_to)
            befall(table, ship, row, entangled if ship in entangled else ())


def befall(table: Play, ship: Ship, row: Catastrophe, entangled: tuple[Ship, ...] = ()) -> None:
    state = table.state
    rule, hits = tables_of(state, ship).catastrophe_rule, state.profile(ship).hits
    withdraw(state, ship, row.fate)
    if row.weapon is None:
        blasts.place(state, spot(ship))
        table.tell(f"{named(ship)}: {row.name.lower()}.", rule, ship.seat)
        return
    strength, text = halve(hits, row.strength == "half"), f"{row.name}! {named(ship)} blows apart"
    _burst(table, ship, row.weapon, strength, 3, text, rule, entangled)
    blasts.scatter_round(state, spot(ship), halve(hits, row.blasts == "half"))
    table.tell("", "F-CAT-3")


def _burst(
    table: Play,
    ship: Ship,
    weapon: Weapon,
    strength: int,
    dice: int,
    text: str,
    rule: str,
    entangled: tuple[Ship, ...] = (),
) -> None:
    """F-CAT-2. Every attack is worked out before the first lands."""
    state = table.state
    radius = total(table, "burst", dice, "radius", rule) * CM
    cue = Cue("blast", shapes=(Circle(spot(ship), radius).outline(),), look="explosion")
    table.tell(f"{text}, over {cm(radius)}.", rule, ship.seat, cue)
    bodies: list[Body] = [*state.afloat(), *state.flights.values()]
    caught = [b for b in bodies if b is not ship and (apart(ship, b) <= radius or b in entangled)]
    event = state.new_id("burst")
    for throw in [burst_at(state, ship, weapon, strength, body) for body in caught]:
        land(table, ship.seat, event, [throw], f"The blast from {named(ship)} strikes", "The blast")
