"""The odds of a volley."""

from collections.abc import Sequence

from rules.fleet.condition import chance, shields_up, unsaved
from rules.fleet.gunnery.volley import Throw
from rules.fleet.state import Ship, State
from rules.fleet.words import counted
from rules.kernel import odds
from rules.kernel.odds import Distribution
from rules.kernel.prompts import Odds
from rules.kernel.scene import Line


def hit_chance(need: int, rerolls: bool) -> float:
    return 1 - (1 - chance(need)) ** (1 + rerolls)


def hits(throws: Sequence[Throw]) -> Distribution:
    return odds.total([odds.binomial(t.dice, hit_chance(t.need, t.rerolls)) for t in throws])


def expected_hits(throws: Sequence[Throw]) -> float:
    return sum([throw.dice * hit_chance(throw.need, throw.rerolls) for throw in throws])


def past_shields(count: Sequence[float], shields: int) -> Distribution:
    return (sum(count[: shields + 1]), *count[shields + 1 :])


def expected_damage(state: State, ship: Ship, throws: Sequence[Throw]) -> float:
    """If all the hits were to fall on this ship."""
    stoppable = hits([throw for throw in throws if not throw.weapon.bypasses_shields])
    piercing = expected_hits([throw for throw in throws if throw.weapon.bypasses_shields])
    landing = odds.mean(past_shields(stoppable, shields_up(state, ship))) + piercing
    return landing * unsaved(state, ship)


def forecast(state: State, title: str, throws: Sequence[Throw]) -> Odds:
    steps: list[Line] = []
    for throw in throws:
        dice = f"{counted(throw.dice, 'die', 'dice')} on {throw.need}+"
        steps += [Line(f"{throw.weapon.name} {throw.strength}", dice, throw.rule), *throw.steps]
    first = throws[0].marks[0][0]
    if isinstance(first, Ship) and first.active:
        spores = state.traits(first).spores
        label, rule = ("Spore clouds up", "F-SPO-1") if spores else ("Shields up", "F-SHD-1")
        steps.append(Line(label, str(shields_up(state, first)), rule))
        steps.append(
            Line("Damage expected", f"{expected_damage(state, first, throws):.1f}", "F-DMG-1")
        )
    count = hits(throws)
    return Odds(title, throws[0].detail, "hits", odds.mean(count), count, tuple(steps))
