"""Weapons that strike all round a ship: the star pulse and the sepulchre (F-NEC-3, F-NEC-8)."""

from functools import partial

from rules.fleet.condition import grappled, is_crippled, is_silenced, working
from rules.fleet.damage.catastrophes import aftermath
from rules.fleet.gunnery.firing import land
from rules.fleet.gunnery.forecast import forecast
from rules.fleet.gunnery.specials import Special
from rules.fleet.gunnery.volley import Throw, presents
from rules.fleet.leadership import chance_to_pass, leadership, passes
from rules.fleet.lengths import CM, cm_over
from rules.fleet.ordnance.dogfights import cull
from rules.fleet.profiles import Weapon
from rules.fleet.space import apart, spot
from rules.fleet.state import Flight, Play, Ship, State, note
from rules.fleet.words import named
from rules.geometry.shapes import Circle
from rules.kernel.beats import Cue
from rules.kernel.prompts import Option, Overlay, Preview
from rules.kernel.questions import Choice


def emanations(state: State, ship: Ship) -> list[Special]:
    """Those that it has yet to use, and that have something to strike."""
    weapons = [w for w in working(state, ship, "pulse", "sepulchre") if w.kind not in ship.done]
    if not weapons or ship.order or is_crippled(state, ship) or is_silenced(state, ship):
        return []
    if grappled(state, ship):  # F-CLW-3: no nova cannon or the like
        return []
    offer = {"pulse": _pulses, "sepulchre": _hauntings}
    return [special for weapon in weapons for special in offer[weapon.kind](state, ship, weapon)]


def _flights(state: State, ship: Ship, weapon: Weapon) -> list[Flight]:
    near = [f for f in state.flights.values() if apart(ship, f) <= weapon.range * CM]
    return [f for f in near if weapon.kind == "pulse" or f.craft[0].kind != "torpedo"]


def _throws(state: State, ship: Ship, weapon: Weapon) -> list[Throw]:
    """Living metal is proof against it."""
    return [
        Throw(weapon, 1, 1, ((other, need),), False, (spot(ship),), cm_over(apart(ship, other)), ())
        for other in state.afloat()
        if apart(ship, other) <= weapon.range * CM and not state.traits(other).hull_save
        for need in [presents(state, ship, other).armour]
    ]


def _show(state: State, ship: Ship, weapon: Weapon, throws: list[Throw]) -> Preview:
    marks = [(throw.marks[0][0], throw) for throw in throws]
    odds = [
        forecast(state, f"Star pulse at {b.name}", [t]) for b, t in marks if isinstance(b, Ship)
    ]
    return Preview(overlays=[Overlay("ring", (spot(ship),), weapon.range * CM, "good")], odds=odds)


def _wave(table: Play, ship: Ship, weapon: Weapon, deed: str) -> None:
    cue = Cue("blast", shapes=(Circle(spot(ship), weapon.range * CM).outline(),), look=weapon.look)
    table.tell(f"{named(ship)} {deed}.", weapon.rule, ship.seat, cue)
    cull(table, _flights(table.state, ship, weapon), f"the {weapon.name.lower()}", weapon.rule)


def _pulses(state: State, ship: Ship, weapon: Weapon) -> list[Special]:
    throws = _throws(state, ship, weapon)

    def perform(table: Play) -> None:
        note([ship], "pulse")
        _wave(table, ship, weapon, "looses a star pulse")
        for throw in throws:
            land(table, ship.seat, ship.unit, [throw], "The star pulse strikes", "A star pulse")
        aftermath(table)

    struck = [body for throw in throws for body, _ in throw.marks]
    if not _flights(state, ship, weapon) and not any(
        isinstance(b, Ship) and b.active for b in struck
    ):
        return []
    option = Option(f"pulse:{ship.id}", f"Star pulse of {ship.name}", rule=weapon.rule, rolls=True)
    return [Special(Choice(option, show=partial(_show, state, ship, weapon, throws)), perform)]


def _haunt(ship: Ship, weapon: Weapon, victim: Ship | None, table: Play) -> None:
    state = table.state
    note([ship], "sepulchre")
    _wave(table, ship, weapon, "opens its sepulchre")
    if victim is None:
        return
    if passes(table, [victim], leadership(state, victim), "the sepulchre", weapon.rule):
        table.tell(f"The crew of {named(victim)} holds its nerve.", weapon.rule, victim.seat)
        return
    victim.shaken, victim.cowed_until = victim.shaken + 1, state.turn + 1
    text = f"{named(victim)} is terrified: −1 Ld, and no orders through its next turn."
    table.tell(text, weapon.rule, victim.seat)


def _hauntings(state: State, ship: Ship, weapon: Weapon) -> list[Special]:
    enemies = [e for e in state.side(1 - ship.seat) if apart(ship, e) <= weapon.range * CM]
    options: list[tuple[Option, Ship | None]] = []
    for enemy in sorted(enemies, key=lambda enemy: -state.profile(enemy).cost):
        odds = f"{1 - chance_to_pass(leadership(state, enemy)):.0%} to terrify"
        key, label = f"sepulchre:{enemy.id}", f"Sepulchre at {enemy.name}"
        options.append(
            (Option(key, label, odds, rule=weapon.rule, rolls=True, rare=bool(options)), enemy)
        )
    if not enemies and _flights(state, ship, weapon):
        options.append((Option("sepulchre", "Sepulchre", rule=weapon.rule, rolls=True), None))
    show = partial(_show, state, ship, weapon, [])
    return [Special(Choice(o, show=show), partial(_haunt, ship, weapon, e)) for o, e in options]
