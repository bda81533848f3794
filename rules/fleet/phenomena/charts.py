"""Phenomena as areas of the scene."""

from functools import lru_cache

from rules.fleet.lengths import CM, cm
from rules.fleet.phenomena.sky import Feature, Kind
from rules.fleet.space import bow
from rules.fleet.state import Setup
from rules.geometry.shapes import Point, project
from rules.kernel.prompts import Overlay, Tone
from rules.kernel.scene import Area, Entity

_SUN_DEPTH = 7 * CM
_WORLD = "It blocks fire, but for a ship that is over it. Torpedoes and hulks are lost on it."
_LEGENDS: dict[Kind, tuple[str, str, str]] = {
    "cloud": ("Gas cloud", "It counts as one blast marker.", "F-CEL-4"),
    "asteroids": (
        "Asteroid field",
        "It blocks fire and stops torpedoes. A ship that enters tests Ld, or takes D6 hits.",
        "F-CEL-6",
    ),
    "rift": (
        "Warp rift",
        "A ship that enters tests Ld on 3D6: it jumps up to 2D6 × 10 cm, or leaves the battle.",
        "F-CEL-8",
    ),
    "planet": ("Planet", _WORLD, "F-CEL-10"),
    "moon": ("Moon", _WORLD, "F-CEL-12"),
}


def _circle(centre: Point, radius: int) -> tuple[Point, ...]:
    return tuple(bow(centre, 0, 360, radius)[:-1])


def outline(feature: Feature) -> tuple[Point, ...]:
    """A ring is cut open at one place, so that it has one outline."""
    x, y, across, down = feature.x, feature.y, feature.half_width, feature.half_height
    if feature.hole:
        return (*bow((x, y), 0, 360, feature.radius), *bow((x, y), 360, 0, feature.hole))
    if feature.radius:
        return _circle((x, y), feature.radius)
    return tuple([(x + a * across, y + b * down) for a, b in ((-1, -1), (1, -1), (1, 1), (-1, 1))])


def marked(feature: Feature, tone: Tone) -> list[Overlay]:
    if feature.hole:
        return [
            Overlay("ring", ((feature.x, feature.y),), r, tone)
            for r in (feature.hole, feature.radius)
        ]
    return [Overlay("shape", outline(feature), tone=tone, look="peril")]


def name_of(feature: Feature) -> str:
    if feature.hole:
        return "Dust ring" if feature.kind == "cloud" else "Asteroid ring"
    return _LEGENDS[feature.kind][0]


def _sun(setup: Setup, sunward: int) -> list[Area]:
    """A strip whose first side is the table's edge, and a sign for each kind of storm."""
    sky, centre = setup.sky, (setup.width // 2, setup.height // 2)
    out, along = centre[::-1] if sunward % 180 else centre
    middle = project(centre, sunward, out)
    first, second = [project(middle, sunward + side, along) for side in (-90, 90)]
    inner = [project(end, sunward + 180, _SUN_DEPTH) for end in (second, first)]
    note = "Ships with solar sails take their speed from where it lies."
    note += " Range shifts are doubled toward it (F-CEL-15)." * (0 < sky.zone <= 3)
    areas = [Area((first, second, *inner), "sun", "Sunward edge", note, "F-CEL-1")]
    for count, side, look, label, rule, effect in (
        (sky.flares, -90, "flare", "Solar flare", "F-CEL-13", "a 6 sets it off, once in a game"),
        (sky.bursts, 90, "radiation", "Radiation", "F-CEL-14", "on a 5+ all ships lose D6 Ld"),
    ):
        at = project(project(middle, sunward + side, 22 * CM), sunward + 180, _SUN_DEPTH // 2)
        note = f"It covers the whole table. Each turn {count}D6 is rolled: {effect}."
        areas += [Area(_circle(at, 3 * CM), look, label, note, rule)] * bool(count)
    return areas


@lru_cache(maxsize=256)
def draw_sky(setup: Setup, sunward: int | None) -> dict[str, Entity]:
    areas = [] if sunward is None else _sun(setup, sunward)
    for each in setup.sky.worlds:
        note = (
            f"It reaches {cm(each.well)} out. A ship may turn up to 45° toward the centre for "
            "nothing, as its move starts and as it ends, or hold still."
        )
        rim = _circle((each.x, each.y), each.radius + each.well)
        areas.append(Area(rim, "well", "Gravity well", note, "F-CEL-11"))
    for each in setup.sky.features:
        look = f"{each.kind}-ring" if each.hole else each.kind
        areas.append(Area(outline(each), look, name_of(each), *_LEGENDS[each.kind][1:]))
    return {f"sky:{index}": area for index, area in enumerate(areas)}
