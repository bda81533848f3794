"""The tables that Void is played on: presets, and generated ones."""

from functools import lru_cache
from importlib.resources import files

import msgspec

from rules.kernel.prompts import Refusal
from rules.system import Offer
from rules.void.tables.generator import generate
from rules.void.tables.pieces import Sketch, mirrored
from rules.void.terrain import Layout

GENERATED = "generated"


class _Preset(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    note: str
    square: tuple[Sketch, ...]
    wide: tuple[Sketch, ...]


_PRESETS = msgspec.toml.decode(
    files("rules.void").joinpath("data/tables.toml").read_bytes(), type=dict[str, _Preset]
)

TABLES: tuple[Offer, ...] = (
    *(Offer(key, preset.name, preset.note) for key, preset in _PRESETS.items()),
    Offer(GENERATED, "Uncharted", "A new table from a seed, the same for both sides."),
)


@lru_cache(maxsize=128)
def lay_table(table_id: str, seed: int, width: int, height: int) -> Layout:
    """Lengths are hundredths of a millimetre. Only a generated table reads the seed."""
    if table_id == GENERATED:
        return generate(seed, width, height)
    preset = _PRESETS.get(table_id)
    if preset is None:
        known = ", ".join(offer.id for offer in TABLES)
        raise Refusal("", f"There is no such table. The tables are {known}.")
    sketches = preset.wide if width > height else preset.square
    terrain = tuple(piece for sketch in sketches for piece in mirrored(sketch, width, height))
    return Layout(preset.name, width, height, terrain)
