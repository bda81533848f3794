"""Arcs, lines of fire and odds, for previews."""

from rules.fleet.condition import working
from rules.fleet.gunnery.forecast import forecast
from rules.fleet.gunnery.targets import Gunnery, Plan
from rules.fleet.gunnery.volley import volley
from rules.fleet.lengths import CM
from rules.fleet.profiles import Arc
from rules.fleet.space import ARC_BEARINGS, bow, spot
from rules.fleet.state import Ship, State
from rules.kernel.prompts import Overlay, Preview


def weapon_arcs(state: State, ship: Ship) -> list[Overlay]:
    """One sector for each range at which something fires into an arc."""
    sectors: dict[tuple[Arc, int], None] = {}
    for weapon in working(state, ship, "battery", "lance"):
        sectors |= dict.fromkeys([(arc, weapon.range) for arc in weapon.arcs])
    overlays = []
    for arc, reach in sectors:
        middle = ship.facing + ARC_BEARINGS[arc]
        rim = bow(spot(ship), middle - 45, middle + 45, reach * CM)
        overlays.append(Overlay("shape", (spot(ship), *rim), look="arc"))
    return overlays


def add_fire(
    preview: Preview, gunnery: Gunnery, plan: Plan, title: str, aspect: int = 0
) -> Preview:
    """`title` is followed by each target's name."""
    for index, (key, shots) in enumerate(plan.items()):
        if throws := volley(gunnery.state, shots, 0 if index else aspect):
            name = gunnery.targets[key].name
            preview.odds.append(forecast(gunnery.state, f"{title} {name}", throws))
            lines = [(source, spot(t.marks[0][0])) for t in throws for source in t.sources]
            preview.overlays += [
                Overlay("line", line, tone="good", look="fire") for line in dict.fromkeys(lines)
            ]
    return preview
