"""What a unit could do to one target with everything that it carries."""

from collections.abc import Sequence
from dataclasses import dataclass
from math import dist

from rules.kernel.lazy import lazy
from rules.kernel.odds import mean
from rules.kernel.prompts import Draft, Overlay, Preview
from rules.void.bodies import body, opponents, spot
from rules.void.checks import Modifier, chance, command_need
from rules.void.damage import Toll
from rules.void.lengths import BAND_NAMES, BANDS, band_at, inches
from rules.void.pointer import chosen_point
from rules.void.profiles import Size, Weapon
from rules.void.shooting.aiming import Lob, Spray
from rules.void.shooting.priority import entangled, needs_nerve
from rules.void.shooting.templates import enemy_wounds, template_toll
from rules.void.shooting.volley import (
    Volley,
    full_allotment,
    volley,
    volley_odds,
    volley_wounds,
)
from rules.void.shooting.weapons import arms, bands, shots, unit_penalties
from rules.void.state import Model, State, Unit
from rules.void.words import wounds_expected

NEAR_MISS = 0.3  # roughly the share of its effect that a scattered blast keeps


@dataclass
class Shooter:
    """The models of a unit that are about to shoot, and what hinders them."""

    state: State
    unit: Unit
    firers: Sequence[Model]
    hindrances: tuple[Modifier, ...] = ()
    reacting: bool = False  # so no power is used, and nobody may evade

    @property
    def penalties(self) -> tuple[Modifier, ...]:
        return unit_penalties(self.unit, self.hindrances)

    @lazy
    def reach(self) -> int:
        profiles, powers = self.state.setup.profiles, not self.reacting
        kinds = {model.kind for model in self.firers}
        return max([arms(profiles[kind], powers=powers).reach for kind in kinds], default=0)

    @lazy
    def templates(self) -> list[tuple[Model, Weapon]]:
        """A weapon appears once for each template that it lays."""
        found = []
        for model in self.firers:
            profile = self.state.profile(model)
            for weapon in arms(profile, powers=not self.reacting).templates:
                dice = min([band.dice for band in bands(weapon) if band], default=1)
                found += [(model, weapon)] * (shots(profile, model) * dice if weapon.blast else 1)
        return found

    def templates_at(self, target: Unit) -> list[tuple[Model, Weapon]]:
        return [
            (model, weapon)
            for model, weapon in self.templates
            if arms(self.state.profile(model)).wields(weapon, model, body(target.models))
        ]

    @property
    def blind(self) -> bool:
        return any(weapon.indirect for _, weapon in self.templates)

    def tool(
        self, model: Model, weapon: Weapon, target: Unit, size: Size | None = None
    ) -> Spray | Lob:
        if weapon.teardrop:
            return Spray(self.state, self.unit, model, weapon, size or weapon.teardrop.size, target)
        return Lob(self.state, self.unit, model, weapon, target, self.penalties)


class Attack:
    def __init__(self, shooter: Shooter, target: Unit) -> None:
        state = shooter.state
        self.shooter = shooter
        self.target = target
        allotment = full_allotment(state, shooter.firers)
        self.volley: Volley | None = volley(
            state, shooter.unit, target, allotment, shooter.penalties
        )
        tools = [
            shooter.tool(model, weapon, target) for model, weapon in shooter.templates_at(target)
        ]
        self.aims = [tool for tool in tools if tool.proposal is not None]

    @property
    def possible(self) -> bool:
        return bool(self.volley or self.aims)

    @property
    def risky(self) -> bool:
        """V-SHT-6: it takes a check."""
        state = self.shooter.state
        return needs_nerve(state, entangled(state, self.shooter.unit, self.target))

    @property
    def into_combat(self) -> bool:
        return bool(opponents(self.shooter.state, self.target))

    @lazy
    def expected(self) -> float:
        """With each template as proposed, and on target."""
        wounds = (
            mean(volley_wounds(self.volley, into_combat=self.into_combat)) if self.volley else 0
        )
        for tool in self.aims:
            wounds += mean(enemy_wounds(self.shooter.state, tool.laid(tool.solve(Draft("")))))
        return wounds

    def toll(self) -> Toll:
        """An estimate that allows for checks, scatter and stray hits."""
        state, unit = self.shooter.state, self.shooter.unit
        fires = chance(command_need(state, unit)) if self.risky else 1
        toll: Toll = []
        if self.volley:
            wounds = fires * mean(volley_wounds(self.volley, into_combat=self.into_combat))
            toll += [(hit.id, wounds) for hit in [self.target, *opponents(state, self.target)[:1]]]
        for tool in self.aims:
            draft = tool.solve(Draft(""))
            true = chance(tool.need(chosen_point(draft))[0]) if isinstance(tool, Lob) else 1
            toll += template_toll(state, tool.laid(draft), fires * (true + (1 - true) * NEAR_MISS))
        return toll

    @property
    def odds(self) -> str:
        may_scatter = any(isinstance(tool, Lob) for tool in self.aims)
        return wounds_expected(self.expected) + " if on target" * may_scatter

    def show(self, lead: str = "At") -> Preview:
        preview = Preview()
        if self.volley:
            title = f"{lead} {self.target.name}"
            preview.odds.append(volley_odds(self.volley, title, into_combat=self.into_combat))
            preview.overlays += draw_volley(self.volley)
        for tool in self.aims:
            drawn = tool.show(tool.solve(Draft("")))
            preview.odds += drawn.odds
            preview.overlays += drawn.overlays
        return preview


def draw_volley(fired: Volley) -> list[Overlay]:
    """Sight lines, the models in cover, and the band's limit for the nearest firer."""
    band = band_at(fired.gap)
    lengths = [(dist(start, end), start) for start, end in fired.lines]
    nearest = next(model for model, _ in fired.reaches if spot(model) == min(lengths)[1])
    label = f"{BAND_NAMES[band]} {inches(BANDS[band])}"
    return [
        Overlay("ring", (spot(nearest),), BANDS[band] + nearest.radius, label=label),
        *[Overlay("line", line) for line in fired.lines],
        *[
            Overlay("ring", (spot(model),), model.radius, "warn")
            for model, guard in fired.marks
            if guard.cover
        ],
    ]
