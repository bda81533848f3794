"""The ruler and the sight tool. They use the same geometry as the rules."""

from math import dist

from rules.geometry.shapes import Point, between
from rules.kernel.prompts import Overlay, Preview, Probe, Refusal, Tone
from rules.void.bodies import gap, gap_to, spot
from rules.void.lengths import BAND_NAMES, BANDS, CONTACT, band_at, inches
from rules.void.shooting.weapons import arms
from rules.void.sight import sees_point, view
from rules.void.state import Model, State, Unit

Located = tuple[Unit, Model]


def measure(state: State, probe: Probe) -> Preview:
    start = _locate(state, probe.start) if isinstance(probe.start, str) else None
    end = _locate(state, probe.end) if isinstance(probe.end, str) else None
    points = [point for point in (probe.start, probe.end) if isinstance(point, tuple)]
    if probe.end is None:
        if start is None:
            raise Refusal("V-LOS-1", "Pick a model to see what it sees.")
        return _all_in_sight(state, start)
    if start and end:
        line = _between_models(state, start, end)
    elif located := start or end:
        line = _to_point(state, located, points[0])
    else:
        line = Overlay("line", tuple(points), label=inches(dist(*points)))
    return Preview(label=line.label, overlays=[line])


def _locate(state: State, model_id: str) -> Located:
    if found := state.locate(model_id):
        return found
    raise Refusal("", "That model is not on the table.")


def _edge(model: Model, toward: Point) -> Point:
    return between(spot(model), toward, min(1, model.radius / (dist(spot(model), toward) or 1)))


def _ranged(length: float) -> str:
    band = band_at(length)
    return inches(length) + (f" · {BAND_NAMES[band]}" if band < len(BAND_NAMES) else "")


def _between_models(state: State, start: Located, end: Located) -> Overlay:
    (unit, model), (other_unit, other) = start, end
    ends, length = (_edge(model, spot(other)), _edge(other, spot(model))), gap(model, other)
    if length <= CONTACT:
        return Overlay("line", ends, label="In contact")
    if unit.seat == other_unit.seat:
        return Overlay("line", ends, label=inches(length))
    seen = view(state, unit, other_unit)
    if not seen.sees(model, other):
        return Overlay("line", ends, tone="bad", label=f"{_ranged(length)} · unseen")
    cover = seen.cover(model, other)
    tone: Tone = "warn" if cover else "good"
    return Overlay("line", ends, 0, tone, _ranged(length) + (f" · {cover} cover" if cover else ""))


def _to_point(state: State, start: Located, point: Point) -> Overlay:
    unit, model = start
    label = _ranged(gap_to(model, point))
    if sees_point(state, unit, model, point):
        return Overlay("line", (_edge(model, point), point), label=label)
    return Overlay("line", (_edge(model, point), point), tone="bad", label=f"{label} · unseen")


def _all_in_sight(state: State, start: Located) -> Preview:
    unit, model = start
    reach = arms(state.profile(model)).reach
    overlays = [
        Overlay("ring", (spot(model),), limit + model.radius, label=f"{name} {inches(limit)}")
        for name, limit in zip(BAND_NAMES, BANDS, strict=True)
        if limit <= reach
    ]
    enemies = state.enemies(unit)
    count = 0
    for enemy in enemies:
        seen = view(state, unit, enemy)
        found = seen.nearest_seen(model)
        count += found is not None
        nearest = found[1] if found else min(enemy.models, key=lambda other: gap(model, other))
        overlays.append(_between_models(state, start, (enemy, nearest)))
        for other in enemy.models:
            if seen.sees(model, other):
                tone: Tone = "warn" if seen.cover(model, other) else "good"
                overlays.append(Overlay("ring", (spot(other),), other.radius, tone))
    return Preview(label=f"Sees {count} of {len(enemies)} enemy units", overlays=overlays)
