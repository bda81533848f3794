"""A profile as players read it."""

import re
import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files

from rules.kernel.scene import Card, Line, Tag
from rules.void.profiles import Band, Melee, Power, Profile, RoughKind, Weapon

POWERS: dict[Power, Tag] = {
    "obliterate": Tag("Obliterate", "V-PWR-2"),
    "shockwave": Tag("Gravitic Shockwave", "V-PWR-3"),
    "portal": Tag("Portal", "V-PWR-4"),
    "teleport": Tag("Teleport", "V-PWR-5"),
    "shell": Tag("Power Shell", "V-PWR-7"),
    "tremor": Tag("Tremor", "V-PWR-8"),
}
_KEYWORDS = {
    "fast": Tag("Fast", "V-ABL-2"),
    "fearless": Tag("Fearless", "V-ABL-3"),
    "immune_to_panic": Tag("Immune to Panic", "V-ABL-6"),
    "impetuous": Tag("Impetuous", "V-ABL-7"),
    "infiltrate": Tag("Infiltrate", "V-ABL-8"),
    "inspiring": Tag("Inspiring", "V-ABL-10"),
    "jump_trooper": Tag("Jump Trooper", "V-ABL-11"),
    "strike_first": Tag("Strike First", "V-ABL-14"),
    "swarm": Tag("Swarm", "V-ABL-15"),
    "tactical_awareness": Tag("Tactical Awareness", "V-ABL-16"),
    "terrifying": Tag("Terrifying", "V-ABL-17"),
    "sonic_attack": Tag("Sonic Attack", "V-ABL-18"),
    "never_evades": Tag("Never evades", "V-KOR-9"),
    "weakens": Tag("Weakens when wounded", "V-KOR-10"),
    "cascade": Tag("Bioelectric Cascade", "V-KOR-11"),
}
_ROUGH: dict[RoughKind, str] = {
    "jungle": "Jungle",
    "broken": "Broken Ground",
    "sand": "Desert",
    "water": "Amphibious",
}
_STRAINS = {"hybrid": Tag("Hybrid", "V-KOR-1"), "pure": Tag("Pure Strain", "V-KOR-1")}

# Rules that a tag brings into play besides the one that it cites.
_ALSO_USES = {
    "V-ABL-8": ("V-ABL-9",),
    "V-ABL-14": ("V-ASL-5",),
    "V-KOR-5": ("V-KOR-4", "V-KOR-6", "V-KOR-7"),
    "V-PWR-2": ("V-PWR-1",),
    "V-PWR-5": ("V-PWR-6",),
    "V-TPL-3": ("V-TPL-1", "V-TPL-2"),
    "V-TPL-4": ("V-TPL-1", "V-TPL-2"),
}

_PATH_NUMBER = re.compile(r"[-+]?(?:\d+\.?\d*|\.\d+)", re.ASCII)
_PATH_ARITY = {"m": 2, "l": 2, "h": 1, "v": 1, "c": 6, "s": 4, "q": 4, "t": 2, "a": 7}
_LONGEST_PATH = 4000


@lru_cache(maxsize=1024)
def card(profile: Profile) -> Card:
    stats = {
        "AS": profile.assault,
        "SH": profile.shooting,
        "ST": profile.strength,
        "T": profile.toughness,
        "W": profile.wounds,
        "CD": profile.command,
        "SZ": profile.size,
        "MV": profile.move,
    }
    return Card(
        title=profile.name,
        cost=profile.cost,
        art=_silhouettes().get(profile.silhouette, profile.silhouette),
        stats=tuple(Line(label, str(value)) for label, value in stats.items()),
        weapons=tuple(_weapon_line(*carried) for carried in Counter(profile.weapons).items()),
        tags=tuple(_tags(profile)),
        note="Unofficial" if profile.unofficial else "",
    )


def rules_in_use(cards: Iterable[Card], *, led: bool) -> tuple[str, ...]:
    cited = {"V-LST-10"} if led else set()
    for shown in cards:
        cited.update([tag.rule for tag in shown.tags], [line.rule for line in shown.weapons])
    return tuple(sorted(cited.union(*[_ALSO_USES.get(rule, ()) for rule in cited])))


def is_art(silhouette: str) -> bool:
    """Whether this names a built-in silhouette, or is well-formed SVG path data of a fit size."""
    if silhouette in _silhouettes():
        return True
    if len(silhouette) > _LONGEST_PATH or not silhouette.startswith(("M", "m")):
        return False
    for command, rest in re.findall(r"([A-Za-z])([^A-Za-z]*)", silhouette):
        numbers = [float(number) for number in _PATH_NUMBER.findall(rest)]
        arity = _PATH_ARITY.get(command.lower())
        whole = numbers and arity and len(numbers) % arity == 0
        if _PATH_NUMBER.sub("", rest).strip(" ,\n") or any(abs(n) > 360 for n in numbers):
            return False
        if not (whole or (command in "Zz" and not numbers)):
            return False
    return True


def describe(weapon: Weapon) -> str:
    """Each way to use a weapon, as "to hit / DAM", then its special rules."""
    bands = {
        "Short": weapon.short,
        "Medium": weapon.medium,
        "Long": weapon.long,
        "Extreme": weapon.extreme,
    }
    parts = [f"{name} {band_text(band)}" for name, band in bands.items() if band]
    if weapon.melee:
        parts.append(f"Melee {melee_text(weapon.melee)}")
    return " · ".join((*parts, *specials(weapon)))


def band_text(band: Band) -> str:
    return f"{_signed(band.to_hit)}{_times(band.dice)} / DAM {band.dam}{_times(band.wounds)}"


def melee_text(melee: Melee) -> str:
    dam = f"ST{_signed(melee.dam) if melee.dam else ''}" if melee.strength else str(melee.dam)
    return f"{_signed(melee.to_hit)} / DAM {dam}{_times(melee.wounds)}"


def specials(weapon: Weapon) -> Iterator[str]:
    if drop := weapon.teardrop:
        size = drop.size.title() + (" or two small teardrops" if drop.or_two_small else " teardrop")
        yield f"{size}, DAM {drop.dam}{_times(drop.wounds)}"
    if weapon.blast:
        yield f"{weapon.blast.title()} blast"
    if weapon.indirect:
        yield "Indirect"
    if weapon.front_arc:
        yield "Front arc"
    if weapon.piercing:
        yield f"AP {weapon.piercing}"
    if weapon.corrosion:
        yield "Corrosion"
    if weapon.shield:
        yield f"+{weapon.shield} T from the front"


def _weapon_line(weapon: Weapon, count: int) -> Line:
    rules = (
        (weapon.corrosion, "V-ABL-1"),
        (weapon.blast, "V-TPL-4"),
        (weapon.teardrop, "V-TPL-3"),
        (weapon.short or weapon.medium or weapon.long or weapon.extreme, "V-SHT-3"),
        (weapon.melee and count > 1, "V-ASL-7"),
        (weapon.melee, "V-ASL-4"),
    )
    rule = next((rule for applies, rule in rules if applies), "V-TAB-3")
    return Line(f"{count} × {weapon.name}" if count > 1 else weapon.name, describe(weapon), rule)


def _tags(profile: Profile) -> Iterator[Tag]:
    abilities = profile.abilities
    if profile.strain:
        yield _STRAINS[profile.strain]
    if profile.vehicle:
        yield Tag("Vehicle", "V-MOV-6")
    if profile.role == "support":
        yield Tag("Support model", "V-ABL-16")
    if profile.role == "swarm":
        yield Tag("Moves by itself", "V-KOR-5")
    if profile.spawns:
        yield Tag(f"Spawns: {profile.spawns.name}", "V-KOR-2")
        yield Tag("Regenerates", "V-KOR-3")
        yield Tag("Never rushes or fights", "V-KOR-8")
    yield from (tag for name, tag in _KEYWORDS.items() if getattr(abilities, name))
    for label, level, usual, rule in (
        ("Find Weakness", abilities.find_weakness, 0, "V-ABL-4"),
        ("Heavy Armour", abilities.heavy_armour, 0, "V-DAM-3"),
        ("Multiple Attacks", abilities.multiple_attacks, 1, "V-ABL-12"),
        ("Multiple Shots", abilities.multiple_shots, 1, "V-ABL-12"),
    ):
        if level != usual:
            yield Tag(f"{label} {level}", rule)
    for kind in abilities.rough_terrain:
        yield Tag(f"Rough Terrain ({_ROUGH[kind]})", "V-ABL-13")
    yield from (POWERS[power] for power in abilities.powers)


def _signed(amount: int) -> str:
    return f"{amount:+}".replace("-", "−")


def _times(count: int) -> str:
    return f" (×{count})" if count > 1 else ""


@cache
def _silhouettes() -> dict[str, str]:
    return tomllib.loads((files("rules.void") / "data" / "silhouettes.toml").read_text("utf-8"))
