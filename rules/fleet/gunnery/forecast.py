"""The odds of a volley."""

from collections.abc import Sequence

from rules.fleet.condition import chance, has_holofield, save, shields_up, unsaved
from rules.fleet.gunnery.volley import Throw
from rules.fleet.profiles import Weapon
from rules.fleet.state import Ship, State
from rules.fleet.traits.holofields import SAVES_ON
from rules.fleet.words import counted
from rules.kernel import odds
from rules.kernel.odds import Distribution
from rules.kernel.prompts import Odds
from rules.kernel.scene import Line


def hit_chance(need: int, rerolls: bool) -> float:
    return 1 - (1 - chance(need)) ** (1 + rerolls)


def _count(dice: int, chance: float, pulses: int) -> Distribution:
    """F-ELD-6: a die that hits is rolled again, up to `pulses` hits."""
    if pulses == 1:
        return odds.binomial(dice, chance)
    one = (*[chance**n * (1 - chance) for n in range(pulses)], chance**pulses)
    return odds.total([one] * dice)


def hits(throws: Sequence[Throw]) -> Distribution:
    return odds.total(
        [_count(t.dice, hit_chance(t.need, t.rerolls), t.weapon.pulses) for t in throws]
    )


def expected_hits(throws: Sequence[Throw]) -> float:
    return sum(
        [
            throw.dice * hit_chance(throw.need, throw.rerolls) ** pulse
            for throw in throws
            for pulse in range(1, throw.weapon.pulses + 1)
        ]
    )


def is_veiled(weapon: Weapon) -> bool:
    """F-HOL-1, F-HOL-2: whether a holofield saves against its hits."""
    return weapon.kind != "battery" and not weapon.ignores_holofields


def _piercing_share(throw: Throw) -> float:
    """Of its hits, those that pass shields."""
    weapon = throw.weapon
    return (
        chance(weapon.pierces_on) / chance(throw.need)
        if weapon.pierces_on
        else weapon.bypasses_shields
    )


def _unveiled(state: State, ship: Ship, weapon: Weapon) -> float:
    return 1 - chance(SAVES_ON) * (is_veiled(weapon) and has_holofield(state, ship))


def _thinned(count: Sequence[float], share: float) -> Distribution:
    if share == 1:
        return tuple(count)
    return odds.mix([(p, odds.binomial(n, share)) for n, p in enumerate(count)])


def damage(state: State, ship: Ship, throw: Throw) -> Distribution:
    """Exactly, and before critical hits."""
    weapon, share, cases = throw.weapon, _piercing_share(throw), []
    unveiled = _unveiled(state, ship, weapon)
    for count, weight in enumerate(hits([throw])):
        for piercing, also in enumerate(odds.binomial(count, share)):
            if also:
                rest = past_shields(
                    odds.binomial(count - piercing, unveiled), shields_up(state, ship)
                )
                through = odds.binomial(piercing, 1 if weapon.pierces_on else unveiled)
                cases.append((weight * also, odds.add(rest, through)))
    return _thinned(odds.mix(cases), unsaved(state, ship, not weapon.warps))


def past_shields(count: Sequence[float], shields: int) -> Distribution:
    return (sum(count[: shields + 1]), *count[shields + 1 :])


def expected_damage(state: State, ship: Ship, throws: Sequence[Throw]) -> float:
    """If all the hits were to fall on this ship."""
    stoppable, piercing = [], 0.0
    for throw in throws:
        weapon, share = throw.weapon, _piercing_share(throw)
        unveiled = _unveiled(state, ship, weapon)
        if share < 1:
            stoppable.append(_thinned(hits([throw]), (1 - share) * unveiled))
        if share:
            through = expected_hits([throw]) * share * (1 if weapon.pierces_on else unveiled)
            piercing += through * unsaved(state, ship, not weapon.warps)
    landing = odds.mean(past_shields(odds.total(stoppable), shields_up(state, ship)))
    return landing * unsaved(state, ship) + piercing


def defences(state: State, ship: Ship, weapons: Sequence[Weapon]) -> list[Line]:
    """What stands between these weapons' hits and a ship's hull."""
    traits, lines = state.traits(ship), []
    if state.profile(ship).shields or not (traits.holofield or traits.hull_save):
        label, rule = ("Spore clouds up", "F-SPO-1") if traits.spores else ("Shields up", "F-SHD-1")
        if all(weapon.bypasses_shields for weapon in weapons):
            lines.append(Line(label, "bypassed", weapons[0].rule or "F-BIO-1"))
        else:
            lines.append(Line(label, str(shields_up(state, ship)), rule))
    if has_holofield(state, ship) and any(is_veiled(weapon) for weapon in weapons):
        lines.append(Line("Holofield save", f"{SAVES_ON}+", "F-HOL-2"))
    if need := save(state, ship, not all(weapon.warps for weapon in weapons)):
        rule = "F-NEC-5" if traits.hull_save else "F-ORD-12" if ship.order else "F-TSH-8"
        lines.append(Line("Save", f"{need}+", rule))
    return lines


def forecast(state: State, title: str, throws: Sequence[Throw]) -> Odds:
    steps: list[Line] = []
    for throw in throws:
        dice = f"{counted(throw.dice, 'die', 'dice')} on {throw.need}+"
        steps += [Line(f"{throw.weapon.name} {throw.strength}", dice, throw.rule), *throw.steps]
    first = throws[0].marks[0][0]
    if isinstance(first, Ship) and first.active:
        steps += defences(state, first, [throw.weapon for throw in throws])
        steps.append(
            Line("Damage expected", f"{expected_damage(state, first, throws):.1f}", "F-DMG-1")
        )
    count = hits(throws)
    return Odds(title, throws[0].detail, "hits", odds.mean(count), count, tuple(steps))
