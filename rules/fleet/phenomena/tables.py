"""The tables that a host may pick. The presets are our own."""

from functools import lru_cache

from rules.fleet.lengths import CM
from rules.fleet.phenomena.generator import ZONES, box, generate, ring, world
from rules.fleet.phenomena.sky import Feature, Kind, Sky
from rules.fleet.scenarios import HEIGHT, WIDTH
from rules.system import Offer

_CENTRE = (WIDTH // 2, HEIGHT // 2)


def _paired(kind: Kind, *boxes: tuple[int, int, int, int]) -> list[Feature]:
    """Each has a twin half a turn round the centre, so that neither side is favoured."""
    return [
        box(kind, across, down, width, height)
        for x, y, width, height in boxes
        for across, down in ((x, y), (WIDTH / CM - x, HEIGHT / CM - y))
    ]


_GIANT = world("planet", _CENTRE, 28, 30)
_PRESETS = {
    "asteroid-belt": (
        "Rocks to hide behind, with lanes between them.",
        Sky(
            "Asteroid belt",
            5,
            180,
            (
                *_paired("asteroids", (44, 54, 10, 15), (74, 66, 10, 15), (16, 70, 10, 10)),
                *_paired("cloud", (62, 42, 8, 15)),
            ),
        ),
    ),
    "ringed-giant": (
        "A great planet to swing round, with a ring of dust and two moons.",
        Sky(
            "Ringed giant",
            5,
            0,
            (
                _GIANT,
                ring("cloud", _GIANT, 5, 5),
                world("moon", (38 * CM, 42 * CM), 5, 10),
                world("moon", (142 * CM, 78 * CM), 5, 10),
            ),
        ),
    ),
    "flare-region": (
        "Near the sun: a flare, radiation, and glare that doubles range shifts.",
        Sky(
            "Flare region",
            1,
            180,
            (
                world("planet", _CENTRE, 14, 10),
                *_paired("cloud", (52, 52, 10, 25), (20, 72, 6, 15)),
            ),
            flares=1,
            bursts=1,
        ),
    ),
    "warp-rift": (
        "A tear in space parts the fleets.",
        Sky(
            "Warp rift",
            6,
            0,
            (
                box("rift", 90, 60, 10, 20),
                *_paired("cloud", (58, 66, 12, 20)),
                *_paired("asteroids", (34, 46, 10, 10)),
            ),
        ),
    ),
}
# F-CEL-2: a zone may be agreed, and only its contents rolled.
_ZONES = {f"zone-{number}": number for number in range(1, len(ZONES) + 1)}
TABLES = (
    Offer("open-space", "Open space"),
    Offer("generated", "Random battlezone", "Rolled on the rules' own tables."),
    *[Offer(key, sky.name, note) for key, (note, sky) in _PRESETS.items()],
    *[
        Offer(key, f"Random: {ZONES[number - 1].lower()}", f"Rolled on the table of zone {number}.")
        for key, number in _ZONES.items()
    ],
)


@lru_cache(maxsize=256)
def lay_table(table: str, seed: int) -> Sky:
    if table in _PRESETS:
        return _PRESETS[table][1]
    if table == "generated" or table in _ZONES:
        return generate(seed, _ZONES.get(table, 0))
    return Sky()
