"""From hits to unsaved wounds (V-LOS-4, V-DAM-1 to V-DAM-3), as dice and as odds."""

from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import NamedTuple

from rules.geometry.shapes import Point, is_ahead
from rules.kernel.odds import Distribution, binomial, maybe
from rules.kernel.scene import Line
from rules.void.checks import SIDES, chance, needs
from rules.void.profiles import Profile
from rules.void.rulings import RULINGS, Cover
from rules.void.state import Model, Play

SHELL_ARMOUR = 4
_ARMOUR_TARGET = 10

Toll = list[tuple[str, float]]  # the wounds that units, by id, can expect to lose


class Hit(NamedTuple):
    dam: int
    wounds: int = 1  # damage rolls
    piercing: int = 0
    corrosion: bool = False


class Guard(NamedTuple):
    """What protects a model from one attack."""

    toughness: int
    shield: int = 0
    armour: int = 0
    cover: Cover | None = None


class Blow(NamedTuple):
    model: Model
    guard: Guard
    hit: Hit


def guard(
    profile: Profile,
    model: Model,
    origin: Point,
    cover: Cover | None = None,
    *,
    shell: bool = False,
) -> Guard:
    shield = max([weapon.shield for weapon in profile.weapons], default=0)
    if shield and not is_ahead((model.x, model.y), model.facing, origin):
        shield = 0
    armour = max(profile.abilities.heavy_armour, SHELL_ARMOUR if shell else 0)
    return Guard(profile.toughness, shield, armour, cover)


def cover_need(guard: Guard) -> int | None:
    return RULINGS.sight.cover_saves[guard.cover] if guard.cover else None


def wound_need(guard: Guard, hit: Hit) -> int:
    return needs(RULINGS.damage.base + guard.toughness + guard.shield - hit.dam)


def armour_need(guard: Guard, hit: Hit) -> int | None:
    need = _ARMOUR_TARGET - guard.armour + hit.piercing
    return max(1, need) if guard.armour and need <= SIDES else None


@lru_cache(maxsize=1024)
def harm(guard: Guard, hit: Hit) -> Distribution:
    """The unsaved wounds that one hit does."""
    cover, armour = cover_need(guard), armour_need(guard, hit)
    each = chance(wound_need(guard, hit)) * (1 - chance(armour) if armour else 1)
    return maybe(1 - chance(cover) if cover else 1, binomial(hit.wounds, each))


@lru_cache(maxsize=1024)
def felt(guard: Guard, hit: Hit, left: int) -> float:
    """The wounds to expect from one hit on a model with `left` to lose (V-DAM-2)."""
    return sum([min(count, left) * odds for count, odds in enumerate(harm(guard, hit))])


def explain(guard: Guard, hit: Hit) -> list[Line]:
    steps = []
    if cover := cover_need(guard):
        steps.append(Line(f"Save: {guard.cover} cover", f"{cover}+", "V-LOS-4"))
    steps.append(Line(f"Wound: {_contest(guard, hit)}", f"{wound_need(guard, hit)}+", "V-DAM-1"))
    if armour := armour_need(guard, hit):
        piercing = f", AP {hit.piercing}" if hit.piercing else ""
        steps.append(Line(f"Save: Heavy Armour {guard.armour}{piercing}", f"{armour}+", "V-DAM-3"))
    return steps


def roll_damage(table: Play, blows: Sequence[Blow]) -> list[Blow]:
    """The blows that get through, one for each unsaved wound."""
    seats = {unit.id: unit.seat for unit in table.state.units}
    landed = _sift(table, seats, blows, "cover", "V-LOS-4", _cover_test, stops=True)
    rolls = [blow for blow in landed for _ in range(blow.hit.wounds)]
    wounds = _sift(table, seats, rolls, "wound", "V-DAM-1", _wound_test, stops=False)
    return _sift(table, seats, wounds, "armour", "V-DAM-3", _armour_test, stops=True)


def _sift(
    table: Play,
    seats: dict[str, int],
    blows: Sequence[Blow],
    purpose: str,
    rule: str,
    test: Callable[[Guard, Hit], tuple[int, str] | None],
    *,
    stops: bool,
) -> list[Blow]:
    """Roll a die for each blow that has this test. Like tests of one seat are thrown together."""
    throws: dict[tuple[tuple[int, str] | None, int], list[Blow]] = {}
    for blow in blows:
        throws.setdefault((test(blow.guard, blow.hit), seats[blow.model.home]), []).append(blow)
    through = []
    for (throw, owner), alike in throws.items():
        if throw is None:
            through += alike
            continue
        need, text = throw
        dice = table.roll(
            purpose, len(alike), SIDES, need, text, rule, favours=owner if stops else 1 - owner
        )
        through += [blow for blow, die in zip(alike, dice, strict=True) if (die >= need) != stops]
    return through


@lru_cache(maxsize=1024)
def _cover_test(guard: Guard, _: Hit) -> tuple[int, str] | None:
    need = cover_need(guard)
    return (need, f"{guard.cover} cover saves on {need}+") if need else None


@lru_cache(maxsize=1024)
def _wound_test(guard: Guard, hit: Hit) -> tuple[int, str]:
    need = wound_need(guard, hit)
    return need, f"wound on {need}+ ({_contest(guard, hit)})"


@lru_cache(maxsize=1024)
def _armour_test(guard: Guard, hit: Hit) -> tuple[int, str] | None:
    need = armour_need(guard, hit)
    return (need, f"armour saves on {need}+") if need else None


def describe(hit: Hit) -> str:
    return _strength(hit) + (f", AP {hit.piercing}" if hit.piercing else "")


def _strength(hit: Hit) -> str:
    return f"DAM {hit.dam}" + (f" (×{hit.wounds})" if hit.wounds > 1 else "")


def _contest(guard: Guard, hit: Hit) -> str:
    shield = " with shield" if guard.shield else ""
    return f"{_strength(hit)} against T {guard.toughness + guard.shield}{shield}"
