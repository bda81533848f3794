"""Ships and ordnance as players read them."""

import tomllib
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files

from msgspec.structs import replace

from rules.armies.names import listed
from rules.fleet.profiles import Craft, CraftKind, Ship, Traits, Weapon, WeaponKind
from rules.kernel.scene import Card, Line, Tag

_WEAPON_RULES: dict[WeaponKind, str] = {
    "battery": "F-GUN-1",
    "lance": "F-LAN-1",
    "nova": "F-NOV-1",
    "torpedoes": "F-TRP-3",
    "bays": "F-OD-2",
    "tentacles": "F-TEN-1",
    "claws": "F-CLW-1",
    "pulse": "F-NEC-3",
    "portal": "F-NEC-4",
    "sepulchre": "F-NEC-8",
}
_CRAFT: dict[CraftKind, Tag] = {
    "fighter": Tag("Intercepts ordnance", "F-AC-2"),
    "bomber": Tag("Bombs ships", "F-AC-5"),
    "assault-boat": Tag("Hit-and-run attack", "F-AC-6"),
    "torpedo": Tag("Runs straight", "F-TRP-1"),
    "boarding-torpedo": Tag("Hit-and-run attacks", "F-TRP-7"),
}
_TOKENS = {
    "reroll": Tag("Re-rolls one failed check or test", "F-LD-8"),
    "imperative": Tag("Passes one check", "F-HIV-2"),
}

# Rules that a tag or a weapon brings into play besides the one that it cites.
_ALSO_USES = {
    "F-CLW-1": ("F-CLW-2", "F-CLW-3", "F-CLW-4", "F-TEN-3"),
    "F-ELD-2": ("F-ELD-1", "F-ELD-3", "F-ELD-4", "F-ELD-5", "F-ELD-8", "F-ELD-9"),
    "F-HOL-1": ("F-HOL-2", "F-HOL-3", "F-HOL-4"),
    "F-NEC-6": ("F-NEC-5", "F-NEC-9"),
    "F-NOV-1": ("F-NOV-2", "F-NOV-3", "F-NOV-4"),
    "F-SPO-1": ("F-SPO-2", "F-SPO-3", "F-SPO-6", "F-SPO-7", "F-SPO-9", "F-SPO-10", "F-SPO-11"),
    "F-SYN-2": ("F-SYN-3",),
    "F-SYN-4": ("F-SYN-5", "F-TTG-1", "F-TCR-1", *(f"F-INS-{row}" for row in range(1, 8))),
    "F-TBD-1": ("F-TBD-2", "F-TBD-4", "F-TBD-5"),
    "F-TEN-1": ("F-TEN-2", "F-TEN-3"),
    "F-TRP-7": ("F-TRP-3", "F-TRP-8"),
}


@lru_cache(maxsize=1024)
def card(ship: Ship) -> Card:
    armour = "/".join(f"{roll}+" for roll in dict.fromkeys((ship.front_armour, ship.armour)))
    sails, save = ship.traits.sails, ship.traits.hull_save
    stats = [
        Line("Hits", str(ship.hits), "F-DMG-2"),
        Line("Speed", "/".join(map(str, sails)), "F-ELD-3")
        if sails
        else Line("Speed", str(ship.speed), "F-MOV-1"),
        Line("Turn", "Any" if ship.traits.pivots else f"{ship.turn}°", "F-MOV-3"),
        Line("Armour", armour, "F-ARC-2"),
    ]
    if ship.traits.spores:
        stats.append(Line("Spores", str(ship.shields), "F-SPO-1"))
    elif not ship.traits.holofield:
        stats.append(
            Line("Save", f"{save}+", "F-NEC-5")
            if save
            else Line("Shields", str(ship.shields), "F-SHD-1")
        )
        stats.append(Line("Turrets", str(ship.turrets), "F-TUR-1"))
    return Card(
        title=ship.name,
        cost=ship.cost,
        art=art(ship.silhouette),
        stats=tuple(stats),
        weapons=weapon_lines(ship.weapons),
        tags=(*_command_tags(ship), *_handling_tags(ship.traits), *_trait_tags(ship)),
        note="" if ship.grade.lower() in ship.name.lower() else ship.grade,
    )


@lru_cache(maxsize=256)
def craft_card(craft: Craft, strength: int = 0, cost: int = 0) -> Card:
    stats = [Line("Speed", str(craft.speed), "F-TRN-5")]
    stats += [Line("Strength", str(strength), "F-TRP-3")] if strength else []
    tags = [_CRAFT[craft.kind]]
    tags += [Tag(f"+{craft.raid_bonus} to hit-and-run", "F-TBD-5")] if craft.raid_bonus else []
    tags += [Tag("Turrets need 6s", "F-ELD-7")] * craft.elusive
    tags += [Tag("Re-rolls its attack", "F-ELD-7")] * craft.rerolls
    tags += [Tag("Resilient", "F-AC-11")] * craft.resilient
    return Card(craft.name, cost, art(craft.silhouette), tuple(stats), (), tuple(tags))


def token_card(name: str, kind: str, cost: int) -> Card:
    return Card(name, cost, art(kind), (), (), (_TOKENS[kind],))


def art(silhouette: str) -> str:
    return _silhouettes()[silhouette]


def rules_in_use(cards: Iterable[Card]) -> tuple[str, ...]:
    cited: set[str] = set()
    for shown in cards:
        cited.update([tag.rule for tag in shown.tags], [line.rule for line in shown.weapons])
    return tuple(sorted(cited.union(*[_ALSO_USES.get(rule, ()) for rule in cited])))


def weapon_lines(weapons: Iterable[Weapon]) -> tuple[Line, ...]:
    """Like mounts are added up, and a broadside is one line: lists arm both sides alike."""
    totals: Counter[Weapon] = Counter()
    for weapon in weapons:
        if weapon.location != "starboard":
            totals[replace(weapon, strength=0)] += weapon.strength
    return tuple(_weapon_line(weapon, strength) for weapon, strength in totals.items())


def _weapon_line(weapon: Weapon, strength: int) -> Line:
    side = weapon.location == "port"
    arcs = "L, R" if side else "/".join(arc[0].upper() for arc in weapon.arcs)
    arcs, rule = "all round" if len(weapon.arcs) == 4 else arcs, _WEAPON_RULES[weapon.kind]
    match weapon.kind:
        case "pulse" | "sepulchre":
            parts = [f"{weapon.range} cm", arcs]
        case "battery" | "lance" | "portal":
            parts = [str(strength), f"{weapon.range} cm", arcs]
        case "nova":
            parts = [f"{weapon.least_range}–{weapon.range} cm", arcs]
        case "torpedoes":
            parts = [str(strength), f"speed {weapon.launches[0].speed}", arcs]
            kinds = [craft.kind for craft in weapon.launches]
            parts += ["may be boarding"] if len(kinds) > 1 else []
            rule = "F-TRP-7" if "boarding-torpedo" in kinds else rule
        case "bays":
            flown = listed(f"{craft.name.lower()}s" for craft in weapon.launches)
            parts = [f"{strength} a side" if side else str(strength), flown]
        case _:
            parts = ["contact", arcs]
    for applies, text, cited in (
        (weapon.starts_fires, "", "F-PYR-1"),
        (weapon.bypasses_shields, "", "F-BIO-1"),
        (weapon.left_shift, "left shift", "F-IMP-6"),
        (weapon.no_long_shift, "no long-range shift", "F-CHA-7"),
    ):
        if applies:
            parts, rule = [*parts, text], cited
    place = "Side" if side else weapon.location.title()
    return Line(
        f"{place} {weapon.name.lower()}", " · ".join(filter(None, parts)), weapon.rule or rule
    )


def _command_tags(ship: Ship) -> Iterator[Tag]:
    if ship.commander and not ship.leadership:
        yield Tag(ship.commander.name, "F-ELD-10")
    elif ship.commander:
        yield Tag(f"{ship.commander.name}, Ld {ship.leadership}", "F-LD-2")
        yield from (Tag(mark, "F-CHA-3") for mark in ship.commander.marks)
    elif ship.leadership:
        yield Tag(f"Ld {ship.leadership}", "F-SYN-1" if ship.traits.synapse else "F-LD-2")
    if ship.large_base:
        yield Tag("Large base", "F-GEN-4")


def _handling_tags(traits: Traits) -> Iterator[Tag]:
    usual = Traits()
    if traits.leadership_bonus:
        yield Tag(f"+{traits.leadership_bonus} Ld", "F-ELD-1" if traits.sails else "F-IMP-5")
    if traits.enemy_orders_bonus != usual.enemy_orders_bonus:
        yield Tag(f"+{traits.enemy_orders_bonus} Ld if an enemy is on orders", "F-IMP-6")
    if traits.no_new_heading:
        yield Tag("No Come to New Heading", "F-ORD-2")
    if traits.inertialess:
        yield Tag("D6 × 10 on All Ahead Full", "F-NEC-7")
    elif traits.full_ahead_dice != usual.full_ahead_dice:
        yield Tag(f"{traits.full_ahead_dice}D6 on All Ahead Full", "F-ORD-1")
    if traits.boarding_bonus:
        yield Tag(f"+{traits.boarding_bonus} in boarding", "F-BRD-3")


def _trait_tags(ship: Ship) -> Iterator[Tag]:
    traits = ship.traits
    for applies, label, rule in (
        (traits.synapse, f"Synapse {traits.synapse} cm", "F-SYN-2"),
        (traits.instinctive, "Instinct", "F-SYN-4"),
        (traits.leadership_by_numbers, "Ld by numbers", "F-VAN-2"),
        (traits.spores and ship.shields, "Spore clouds", "F-SPO-1"),
        (traits.always_braced, "Always saves on 4+", "F-TSH-8"),
        (traits.spotter, f"Marks targets within {traits.spotter} cm", "F-TTG-2"),
        (traits.screens, "Screens a hive ship", "F-TSH-9"),
        (traits.devours, "Fierce boarders", "F-TBD-1"),
        (traits.dread and not ship.commander, "Psychic scream", "F-EVO-4"),
        (traits.shorter_run_up, "More discharge vents", "F-EVO-5"),
        (traits.slippery, "Mucous membrane", "F-EVO-8"),
        (traits.repair_dice, "Accelerated healing", "F-EVO-9"),
        (traits.drone_link, "Drone link", "F-EVO-10"),
        (traits.tenacious, "Tenacity", "F-EVO-11"),
        (traits.holofield, "Holofield", "F-HOL-1"),
        (traits.second_move, "Two moves a turn", "F-ELD-2"),
        (traits.undermanned, "Cannot board", "F-ELD-8"),
        (traits.inert, "Living metal", "F-NEC-6"),
        (traits.stealthy, "Stealthy", "F-NEC-13"),
        (traits.yields.destroyed > 100, "Costly to lose", "F-NEC-10"),
        (traits.no_orders, "No orders, and no tests", "F-WRP-2"),
    ):
        if applies:
            yield Tag(label, rule)


@cache
def _silhouettes() -> dict[str, str]:
    return tomllib.loads((files("rules.fleet") / "data" / "silhouettes.toml").read_text("utf-8"))
