"""One unit's guns against another: who fires, who can be hit, and the odds (V-SHT-1 to V-SHT-5)."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from math import hypot
from typing import NamedTuple

from rules.geometry.shapes import Point, is_ahead
from rules.kernel.odds import NOTHING, Distribution, add, binomial, maybe, mean, mix, total
from rules.kernel.prompts import Odds
from rules.kernel.scene import Line
from rules.void.bodies import spot
from rules.void.checks import Modifier, chance, needs
from rules.void.damage import Guard, Hit, cover_need, explain, guard, harm
from rules.void.lengths import BAND_NAMES, band_at, inches
from rules.void.profiles import Profile, Weapon
from rules.void.rulings import RULINGS, by_size
from rules.void.shooting.weapons import arms, bands, reach, shots
from rules.void.sight import View, view
from rules.void.state import Model, Setup, State, Unit
from rules.void.words import counted

Allotment = tuple[tuple[Model, int], ...]  # each firer, with the shots that it spends


class Salvo(NamedTuple):
    """Dice that share a target number and a damage profile."""

    band: int
    need: int
    hit: Hit
    reasons: str


class Mark(NamedTuple):
    """A model that can be hit, as the nearest firer that reaches it finds it."""

    model: Model
    guard: Guard


@dataclass(frozen=True, slots=True)
class Volley:
    salvos: tuple[tuple[Salvo, int], ...]  # each with its dice
    marks: tuple[Mark, ...]  # in the order that a sensible owner hands out hits
    lines: tuple[tuple[Point, Point], ...]
    gap: float
    reaches: tuple[tuple[Model, float], ...]  # each model that fires, with its weapon's range


def full_allotment(state: State, firers: Sequence[Model]) -> Allotment:
    profiles = state.setup.profiles
    return tuple([(m, shots(profiles[m.kind], m)) for m in firers if arms(profiles[m.kind]).guns])


def volley(
    state: State, unit: Unit, target: Unit, allotment: Allotment, penalties: tuple[Modifier, ...]
) -> Volley | None:
    """None if no firer can reach."""
    if not allotment:
        return None
    seen = view(state, unit, target)
    return _volley(state.setup, seen, allotment, penalties, shell=bool(target.shell))


def marks_in(
    setup: Setup, seen: View, reaches: Sequence[tuple[Model, float]], *, shell: bool
) -> list[Mark]:
    found = []
    for model in seen.far.models:
        if firer := seen.nearest_viewer(model, reaches):
            cover = seen.cover(firer, model)
            profile = setup.profiles[model.kind]
            found.append(Mark(model, guard(profile, model, (firer.x, firer.y), cover, shell=shell)))
    x, y = seen.far.centre

    def expendable(mark: Mark) -> tuple[float, ...]:
        model, protection = mark
        profile = setup.profiles[model.kind]
        # The outermost go first, so that losses seldom split the squad.
        outward = hypot(model.x - x, model.y - y)
        safety = (cover_need(protection) or 99) - protection.shield
        return profile.role != "trooper", profile.cost, model.hurt, safety, -outward

    return sorted(found, key=expendable)


@lru_cache(maxsize=1024)
def _volley(
    setup: Setup, seen: View, allotment: Allotment, penalties: tuple[Modifier, ...], *, shell: bool
) -> Volley | None:
    dice: dict[Salvo, int] = {}
    lines, gaps = [], []
    reaches: list[tuple[Model, float]] = []
    for firer, count in allotment:
        profile = setup.profiles[firer.kind]
        armed = arms(profile)
        for weapon in armed.guns:
            found = _aim(seen, firer, weapon) if armed.wields(weapon, firer, seen.far) else None
            if found is None or not (band := bands(weapon)[index := band_at(found[0])]):
                continue
            salvo = salvo_of(profile, weapon, index, found[1].size, penalties)
            dice[salvo] = dice.get(salvo, 0) + count * band.dice
            lines.append((spot(firer), spot(found[1])))
            gaps.append(found[0])
            reaches.append((firer, reach(weapon)))
    if not dice:
        return None
    marks = marks_in(setup, seen, reaches, shell=shell)
    return Volley(
        tuple(sorted(dice.items())), tuple(marks), tuple(lines), min(gaps), tuple(reaches)
    )


def _aim(seen: View, firer: Model, weapon: Weapon) -> tuple[float, Model] | None:
    if not weapon.front_arc:
        return seen.nearest_seen(firer, reach(weapon))
    pairs = zip(seen.far.gaps_from(firer), seen.far.models, strict=True)
    ahead = [
        (gap, model)
        for gap, model in pairs
        if is_ahead(spot(firer), firer.facing, spot(model)) and seen.sees(firer, model)
    ]
    return min(ahead, key=lambda pair: pair[0], default=None)


def to_hit(profile: Profile, modifiers: Sequence[Modifier]) -> tuple[int, str]:
    """V-SHT-3: the roll needed, and why."""
    counting = [modifier for modifier in modifiers if modifier.amount]
    need = needs(RULINGS.shooting.base - profile.shooting, sum([m.amount for m in counting]))
    return need, ", ".join([f"SH {profile.shooting}", *map(str, counting)])


@lru_cache(maxsize=1024)
def salvo_of(
    profile: Profile, weapon: Weapon, index: int, target_size: int, penalties: tuple[Modifier, ...]
) -> Salvo:
    band = bands(weapon)[index]
    assert band is not None
    ranged = Modifier(band.to_hit, BAND_NAMES[index], "V-SHT-1")
    size = Modifier(by_size(RULINGS.shooting.target_size, target_size), "size", "V-SHT-3")
    need, reasons = to_hit(profile, [ranged, size, *penalties])
    piercing = weapon.piercing + profile.abilities.find_weakness  # V-ABL-4
    return Salvo(index, need, Hit(band.dam, band.wounds, piercing, weapon.corrosion), reasons)


def volley_wounds(fired: Volley, *, into_combat: bool = False) -> Distribution:
    """Unsaved wounds on the target, if its owner takes the proposed casualties."""
    share = chance(RULINGS.shooting.stray) if into_combat else 1
    throws = tuple([(dice, chance(salvo.need) * share, salvo.hit) for salvo, dice in fired.salvos])
    guards = tuple([mark.guard for mark in fired.marks])
    return _wounds(throws, guards[:1] if len(set(guards)) == 1 else guards)


@lru_cache(maxsize=2048)
def _wounds(throws: tuple[tuple[int, float, Hit], ...], guards: tuple[Guard, ...]) -> Distribution:
    """Hits go round the guards in turn, so the chances are kept apart by whose turn is next."""
    by_next: dict[int, Distribution] = {0: NOTHING}
    if len(guards) == 1:
        return total(
            _repeated(dice, maybe(odds, harm(guards[0], hit))) for dice, odds, hit in throws
        )
    for dice, odds, hit in throws:
        cases: dict[int, list[tuple[float, Distribution]]] = {}
        for first, so_far in by_next.items():
            wounds = so_far
            for hits, weight in enumerate(binomial(dice, odds)):
                turn = (first + hits) % len(guards)
                cases.setdefault(turn, []).append((weight, wounds))
                if hits < dice:
                    wounds = add(wounds, harm(guards[turn], hit))
        by_next = {turn: mix(weighted) for turn, weighted in cases.items()}
    return mix([(1, wounds) for wounds in by_next.values()])


def _repeated(times: int, count: Distribution) -> Distribution:
    return binomial(times, count[1]) if len(count) == 2 else total([count] * times)


def volley_odds(fired: Volley, title: str, *, into_combat: bool = False) -> Odds:
    steps = [
        Line(f"Hit: {salvo.reasons}", f"{counted(dice, 'die', 'dice')}, {salvo.need}+", "V-SHT-3")
        for salvo, dice in fired.salvos
    ]
    if into_combat:
        steps.append(Line("Each hit finds the enemy", f"{RULINGS.shooting.stray}+", "V-SHT-6"))
    steps += [
        step
        for salvo, _ in fired.salvos
        for m in fired.marks
        for step in explain(m.guard, salvo.hit)
    ]
    covered = sum([mark.guard.cover is not None for mark in fired.marks])
    cover = f"{covered} of {len(fired.marks)} in cover" if covered else "in the open"
    dice = counted(sum([count for _, count in fired.salvos]), "die", "dice")
    wounds = volley_wounds(fired, into_combat=into_combat)
    detail = f"{dice} · {inches(fired.gap)} · {cover}"
    return Odds(title, detail, "wounds", mean(wounds), wounds, tuple(dict.fromkeys(steps)))
