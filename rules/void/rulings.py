"""The numbers in data/rulings.toml."""

from importlib.resources import files
from typing import Literal

import msgspec
from msgspec import Struct

from rules.void.profiles import Size
from rules.void.terrain import TerrainKind

Cover = Literal["light", "heavy"]


class _Section(Struct, frozen=True, forbid_unknown_fields=True):
    pass


class DiceRulings(_Section, frozen=True):
    sides: int
    easiest: int
    command_base: int


class TableRulings(_Section, frozen=True):
    small: tuple[int, int]
    large: tuple[int, int]
    small_up_to: int
    base_mm: tuple[int, ...]
    contact: float


class TerrainRulings(_Section, frozen=True):
    name: str
    height: float
    going: Literal["rough", "hurdle", "impassable"]
    cover: Cover | None = None
    solid: bool = False


class MovementRulings(_Section, frozen=True):
    rush: int
    rough_cost: float
    hurdle_cost: float
    keep_away: float
    span: float
    joiner_size: int
    flee: int
    leeway: float


class SightRulings(_Section, frozen=True):
    jungle_depth: float
    own_cover: float
    cover_saves: dict[Cover, int]


class ShootingRulings(_Section, frozen=True):
    bands: tuple[int, int, int, int]
    in_cover_share: float
    base: int
    moved: int
    target_size: tuple[int, ...]
    stray: int
    suppressed: int
    blind: int
    reaction_per_band: int


class TemplateRulings(_Section, frozen=True):
    circle: dict[Size, float]
    teardrop: dict[Size, tuple[float, float]]
    scatter_divisor: int


class AssaultRulings(_Section, frozen=True):
    standing_charge: int
    base: int
    charge_to_hit: int
    charge_dam: int
    paired_weapons: int


class DamageRulings(_Section, frozen=True):
    base: int


class MoraleRulings(_Section, frozen=True):
    losses: float


class ScenarioRulings(_Section, frozen=True):
    zone: int
    turns: int
    draw_margin: float
    objectives: tuple[float, ...]
    objective_reach: int
    scoring_from: int
    tower: int
    attacker_bonus: float
    defender_zone: int
    attacker_zone: int
    tower_from: int


class KoralonRulings(_Section, frozen=True):
    infiltrators_apart: float
    scatter_tries: int


class Rulings(_Section, frozen=True):
    dice: DiceRulings
    table: TableRulings
    terrain: dict[TerrainKind, TerrainRulings]
    movement: MovementRulings
    sight: SightRulings
    shooting: ShootingRulings
    templates: TemplateRulings
    assault: AssaultRulings
    damage: DamageRulings
    morale: MoraleRulings
    scenarios: ScenarioRulings
    koralon: KoralonRulings


RULINGS = msgspec.toml.decode(
    files("rules.void").joinpath("data/rulings.toml").read_bytes(), type=Rulings
)


def by_size(values: tuple[int, ...], size: int) -> int:
    return values[min(size, len(values)) - 1]
