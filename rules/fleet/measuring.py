"""The ruler and the sight tool, which anyone may use at any time (F-GEN-8)."""

from math import dist

from rules.fleet.gunnery.sketches import weapon_arcs
from rules.fleet.gunnery.table import ASPECTS
from rules.fleet.lengths import cm_over
from rules.fleet.space import arcs_at, arcs_to, is_blocked, spot
from rules.fleet.state import Body, Ship, State
from rules.geometry.shapes import Point
from rules.kernel.prompts import Overlay, Preview, Probe, Refusal


def measure(state: State, probe: Probe) -> Preview:
    start = _locate(state, probe.start)
    if probe.end is not None:
        line = _line(state, start, _locate(state, probe.end))
        return Preview(label=line.label, overlays=[line])
    if not isinstance(start, Ship):
        raise Refusal("F-ARC-1", "Pick a ship to see its arcs.")
    lines = [_line(state, start, enemy) for enemy in state.side(1 - start.seat)]
    clear = sum([line.tone != "bad" for line in lines])
    label = f"Has a line of fire to {clear} of {len(lines)} enemy ships"
    return Preview(label=label, overlays=[*weapon_arcs(state, start), *lines])


def _locate(state: State, end: str | Point) -> Body | Point:
    if not isinstance(end, str):
        return end
    if found := state.flights.get(end) or next((s for s in state.afloat() if s.id == end), None):
        return found
    raise Refusal("", "That piece is not on the table.")


def _line(state: State, start: Body | Point, end: Body | Point) -> Overlay:
    """From stem to stem (F-GEN-2)."""
    origin, goal = [each if isinstance(each, tuple) else spot(each) for each in (start, end)]
    parts = [cm_over(dist(origin, goal))]
    if not isinstance(start, Ship):
        return Overlay("line", (origin, goal), label=parts[0])
    parts.append(" or ".join(arcs_at(origin, start.facing, goal)[:2]) + " arc")
    if isinstance(end, Ship) and end.seat != start.seat:
        parts.append(" or ".join(dict.fromkeys([ASPECTS[arc] for arc in arcs_to(end, start)])))
    ends = [each for each in (start, end) if isinstance(each, Ship)]
    if is_blocked(state, origin, goal, *ends):
        return Overlay("line", (origin, goal), tone="bad", label=" · ".join([*parts, "blocked"]))
    return Overlay("line", (origin, goal), label=" · ".join(parts))
