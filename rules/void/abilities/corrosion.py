"""Corrosion (V-ABL-1)."""

from msgspec.structs import replace

from rules.geometry.shapes import Circle
from rules.kernel.beats import Cue
from rules.void.bodies import spot
from rules.void.casualties import suffer
from rules.void.damage import Blow, Guard, Hit, roll_damage
from rules.void.state import Play
from rules.void.words import named

_HIT = Hit(dam=3, corrosion=True)


def corrode(table: Play) -> None:
    state = table.state
    for unit in state.units:
        marked = [model for model in unit.models if model.corroding]
        if not marked:
            continue
        wounds = roll_damage(
            table, [Blow(m, Guard(state.profile(m).toughness), _HIT) for m in marked]
        )
        # A wound marks its model again, so the mark goes only where the hit fails.
        unit.models = tuple([replace(model, corroding=False) for model in unit.models])
        cue = Cue(
            "blast",
            shapes=tuple([Circle(spot(m), m.radius).outline() for m in marked]),
            look="acid",
        )
        suffer(table, wounds, "V-ABL-1", 1 - unit.seat, f"Acid eats at {named(unit)}.", cue)
