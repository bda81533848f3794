"""One volley at an unhurt ship, set on an empty table and put through the game's own queries."""

from math import ceil

from rules.armies.names import Index
from rules.fleet import blasts, forces
from rules.fleet.gunnery.forecast import damage, defences
from rules.fleet.gunnery.volley import Shot, Throw, volley
from rules.fleet.lengths import CM, SMALL_BASE, cm_over
from rules.fleet.profiles import Ship as Profile
from rules.fleet.profiles import Weapon
from rules.fleet.state import Setup, Ship, State
from rules.fleet.words import counted
from rules.kernel.calculator import Calculator, Entries, Field, number, whole
from rules.kernel.odds import NOTHING, mean
from rules.kernel.prompts import Odds, Refusal
from rules.kernel.scene import Line

_FURTHEST, _STRONGEST, _MOST_MARKERS = 200, 200, 50

# A ship that carries each kind of weapon, with its options.
_SAMPLES = {
    "battery": ("Sword",),
    "lance": ("Gothic",),
    "bio-plasma": ("Kraken", "Bio-plasma"),
    "particle-whip": ("Scythe",),
    "warp-cannon": ("Blackstone Fortress",),
}
_WEAPONS = Index("a kind of weapon", [(kind, kind) for kind in _SAMPLES])
# The target's heading, with the firer straight along the x axis from it.
_ASPECTS = Index("an aspect", [("closing", 0), ("away", 180), ("moving away", 180), ("abeam", 90)])


def _fields() -> tuple[Field, ...]:
    ships = tuple((name, name) for name in forces.classes())
    weapons = (
        ("battery", "Batteries"),
        ("lance", "Lances"),
        ("bio-plasma", "Bio-plasma"),
        ("particle-whip", "Particle whip"),
        ("warp-cannon", "Warp cannon"),
    )
    aspects = (("closing", "Closing"), ("away", "Moving away"), ("abeam", "Abeam"))
    return (
        Field("weapon", "Weapon", "pick", weapons, example="battery", amount="strength"),
        Field("strength", "Firepower or strength", "number", example="12"),
        Field("target", "Target", "pick", ships, example="Tyranid cruiser"),
        Field("aspect", "Its aspect", "pick", aspects, example="closing"),
        Field("range", "Range in cm", "number", example="25"),
        Field("blast-markers", "Blast markers on it", "number", example="0"),
        Field("braced", "Braced", "flag"),
    )


def _work_out(entries: Entries) -> Odds:
    for needed, plea in (
        ("target", "Name the target."),
        ("strength", "Give a battery's firepower, or the strength of any other weapon."),
        ("range", "Give a range."),
    ):
        if needed not in entries:
            raise Refusal("", plea)
    kind = _WEAPONS.find(entries.get("weapon", ""), "weapon")
    strength = whole(entries["strength"], "firepower or strength", _STRONGEST)
    gap = ceil(number(entries["range"], "range", _FURTHEST) * CM - 1e-6)
    carrier = forces.ship(*_SAMPLES[kind])
    weapon = next(
        w for w in carrier.weapons if w.kind == ("battery" if kind == "battery" else "lance")
    )
    state = _duel(carrier, forces.ship(entries["target"], place="target"), gap, entries)
    firer, target = state.ships
    title = f"{weapon.name} {strength} against {target.name}"
    # Batteries and lances are made in many ranges, but the others in one alone.
    if kind not in ("battery", "lance") and gap > weapon.range * CM:
        step = Line(f"{weapon.name} reaches", f"{weapon.range} cm", weapon.rule or "F-BIO-1")
        return Odds(title, "out of range", "damage", 0.0, NOTHING, (step,))
    throws = volley(state, [Shot(firer, weapon, strength, [target])])
    dealt = damage(state, target, throws[0]) if throws else NOTHING
    steps = _steps(state, target, weapon, throws)
    return Odds(title, f"at {cm_over(gap)}", "damage", mean(dealt), dealt, steps)


def _duel(attacker: Profile, victim: Profile, gap: int, entries: Entries) -> State:
    facing = _ASPECTS.find(entries.get("aspect", "closing"), "aspect")
    # A ship has no aspect to a firer on its very stem.
    firer = Ship("a", 0, attacker.name, "a", "", 0, SMALL_BASE, "active", x=max(gap, CM))
    target = Ship("b", 1, victim.name, "b", "", 1, SMALL_BASE, "active", facing=facing)
    if "braced" in entries and victim.traits.no_orders:
        raise Refusal("F-WRP-2", f"The {victim.name} takes no orders, so it cannot brace.")
    target.order = "brace" if "braced" in entries else ""
    side = _FURTHEST * CM
    setup = Setup("fleet-engagement", 1, side, side, profiles=(attacker, victim))
    state = State(setup, [firer, target])
    for _ in range(whole(entries.get("blast-markers", "0"), "count of markers", _MOST_MARKERS)):
        blasts.place(state, (0, 0))
    return state


def _steps(state: State, target: Ship, weapon: Weapon, throws: list[Throw]) -> tuple[Line, ...]:
    steps = [Line("Too weak to roll", "0 dice", "F-GUN-3")]
    for throw in throws:
        dice = f"{counted(throw.dice, 'die', 'dice')} on {throw.need}+"
        steps = [*throw.steps, Line("To hit", dice, throw.rule)]
    return (*steps, *defences(state, target, [weapon]))


CALCULATOR = Calculator(_fields, _work_out, "One volley at an unhurt ship, before critical hits")
