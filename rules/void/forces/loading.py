"""Reading a force list's file, and finding every fault in it before anyone plays with it."""

import re
from collections.abc import Iterable
from typing import Any, NoReturn, TypeVar

import msgspec

from rules.armies.files import parse_toml
from rules.armies.names import Index, plain
from rules.armies.reading import convert_roster
from rules.kernel.prompts import Refusal
from rules.void.cards import is_art
from rules.void.forces.book import Book, Unit, UnitOption
from rules.void.forces.checking import LARGEST_SQUAD, review_against
from rules.void.forces.lists import ForceList
from rules.void.profiles import Abilities, Profile, Weapon

T = TypeVar("T")

# Beats use braces and bars as markup.
_NAME = re.compile(r"[^\s{}|]([^{}|]{0,38}[^\s{}|])?")


class ListError(Exception):
    def __init__(self, field: str, text: str) -> None:
        super().__init__(f"{field}: {text}" if field else text)
        self.field = field
        self.text = text


def load_list(data: bytes) -> ForceList:
    """Raises `ListError`. A field is named as in `model[Reaper].AS`."""
    try:
        tables = parse_toml(data)
    except Refusal as refusal:
        raise ListError("", refusal.text) from None
    book = _convert(tables, Book, "")
    _check_names("name", [book.name])
    _check_names("weapon", [weapon.name for weapon in book.weapons])
    for weapon in book.weapons:
        _check_weapon(weapon)
    weapons = {weapon.name: weapon for weapon in book.weapons}
    profiles = _profiles(book, weapons)
    _check_names("unit", [name for unit in book.units for name in (unit.name, *unit.aliases)])
    for unit in book.units:
        _check_unit(unit, profiles, weapons)
    if not any(unit.rank or any(o.rank for o in unit.options) for unit in book.units):
        raise ListError("unit", "No unit has a rank, so no force could have a Leader.")
    source = ForceList(book, weapons, profiles)
    for key, table in book.starters.items():
        _add_starter(source, key, table)
    return source


def _convert(table: dict[str, Any], kind: type[T], field: str) -> T:
    try:
        return msgspec.convert(table, kind)
    except msgspec.ValidationError as error:
        text, _, path = str(error).partition(" - at `")
        steps: list[tuple[str, str]] = re.findall(r"\.(\w+)|\[(\d+)\]", path)
        value: Any = table
        for key, index in steps:
            value = value.get(key) if key and isinstance(value, dict) else value
            if index and isinstance(value, list | tuple):
                value = value[int(index)]
                name = value.get("name") if isinstance(value, dict) else None
                field += f"[{name if isinstance(name, str) else int(index) + 1}]"
            else:
                field += f".{key}"
        if named := re.fullmatch(r"Object (missing required|contains unknown) field `(.*)`", text):
            field += f".{named[2]}"
            text = "This field is " + ("missing" if named[1].startswith("m") else "not known")
        elif "matching regex" in text:
            text = "An id is 2 to 32 lower-case letters, digits and hyphens, starting with a letter"
        raise ListError(field.lstrip("."), f"{text}.") from None


def _check_names(field: str, names: Iterable[str]) -> None:
    seen = set()
    for name in names:
        place = field if field == "name" else f"{field}[{name[:40]}].name"
        if not (_NAME.fullmatch(name) and name.isprintable() and plain(name) and "," not in name):
            raise ListError(place, "A name is 1 to 40 visible characters, and none of { } | ,")
        if plain(name) in seen:
            raise ListError(place, "This name is used twice.")
        seen.add(plain(name))


def _look_up(known: dict[str, T], name: object, noun: str, field: str) -> T:
    if isinstance(name, str) and name in known:
        return known[name]
    advice = Index(noun, known.items()).advice(str(name)[:40])
    raise ListError(field, f'"{str(name)[:40]}" is not {noun} in this file. {advice}')


def _check_weapon(weapon: Weapon) -> None:
    field = f"weapon[{weapon.name}]"
    ranged = weapon.short or weapon.medium or weapon.long or weapon.extreme
    if (weapon.blast or weapon.indirect) and not ranged:
        raise ListError(f"{field}.blast", "A blast needs at least one range band.")
    if weapon.indirect and not weapon.blast:
        raise ListError(f"{field}.indirect", "Indirect fire needs a blast size.")
    if weapon.teardrop and ranged:
        raise ListError(f"{field}.teardrop", "A weapon has a teardrop or range bands, not both.")


def _profiles(book: Book, weapons: dict[str, Weapon]) -> dict[str, Profile]:
    profiles = []
    for number, table in enumerate(book.models, 1):
        field = f"model[{str(table.get('name', number))[:40]}]"
        carried = table.get("weapons", [])
        if not isinstance(carried, list):
            raise ListError(f"{field}.weapons", "Give a list of weapon names.")
        arms = [_look_up(weapons, name, "a weapon", f"{field}.weapons") for name in carried]
        filled = table | {"weapons": arms, "spawns": None}
        filled["unofficial"] = book.unofficial or table.get("unofficial", False)
        profile = _convert(filled, Profile, field)
        if not (0 if profile.role == "swarm" else 1) <= profile.cost <= 5000:
            raise ListError(f"{field}.cost", "Give a cost from 1 to 5,000; only a swarm is free.")
        if not is_art(profile.silhouette):
            raise ListError(f"{field}.silhouette", "Give a silhouette's name or SVG path data.")
        profiles.append(profile)
    _check_names("model", [profile.name for profile in profiles])
    named = {profile.name: profile for profile in profiles}
    for profile, table in zip(profiles, book.models, strict=True):
        if "spawns" in table:
            field = f"model[{profile.name}].spawns"
            spawn = _look_up(named, table["spawns"], "a model", field)
            if spawn.role != "swarm" or profile.role != "individual":
                raise ListError(field, 'Only an "individual" spawns, and only a "swarm".')
            named[profile.name] = msgspec.structs.replace(profile, spawns=spawn)
    return named


def _check_unit(unit: Unit, profiles: dict[str, Profile], weapons: dict[str, Weapon]) -> None:
    field = f"unit[{unit.name}]"
    model = _look_up(profiles, unit.model, "a model", f"{field}.model")
    if model.role not in ("trooper", "support", "individual"):
        raise ListError(f"{field}.model", f'A unit cannot be made of "{model.role}" models.')
    if unit.most < unit.least:
        raise ListError(f"{field}.max", f"This is less than min, {unit.least}.")
    if 0 < unit.max_in_all < unit.least:
        raise ListError(f"{field}.max_in_all", f"This is less than min, {unit.least}.")
    if model.role == "individual" and (unit.most > 1 or any(o.model for o in unit.options)):
        raise ListError(f"{field}.max", "An individual is a unit of one model.")
    _check_names(f"{field}.option", [n for o in unit.options for n in (o.name, *o.aliases)])
    for option in unit.options:
        _check_option(option, f"{field}.option[{option.name}]", profiles, weapons)
    added = sum(option.limit for option in unit.options if option.model)
    if (unit.max_in_all or unit.most + added) > LARGEST_SQUAD:
        text = f"With these the unit could pass {LARGEST_SQUAD} models. Set max_in_all."
        raise ListError(f"{field}.option", text)


def _check_option(
    option: UnitOption, field: str, profiles: dict[str, Profile], weapons: dict[str, Weapon]
) -> None:
    def fail(key: str, text: str) -> NoReturn:
        raise ListError(f"{field}.{key}", text)

    for name in option.weapons:
        _look_up(weapons, name, "a weapon", f"{field}.weapons")
    upgrades = option.weapons or option.grants != Abilities()
    if option.model:
        model = _look_up(profiles, option.model, "a model", f"{field}.model")
        if model.role not in ("leader", "support", "trooper"):
            fail("model", f'A squad cannot add a model whose role is "{model.role}".')
        if upgrades or option.included or option.cost is not None:
            fail("model", "An option that adds a model takes no cost, grants, weapons or included.")
    elif not upgrades:
        fail("grants", "An option needs a model, grants or weapons.")
    elif option.included and option.cost:
        fail("cost", "An included option is free.")
    elif option.cost is None and not option.included:
        fail("cost", "This field is missing.")


def _add_starter(source: ForceList, key: str, table: dict[str, Any]) -> None:
    try:
        review = review_against(convert_roster(table | {"list": source.book.id}), source)
    except Refusal as refusal:
        raise ListError(f"starter.{key}", refusal.text) from None
    if review.breaches or review.waived or review.roster.scenario:
        found = (*review.breaches, *review.waived)
        text = f"{found[0].text} ({found[0].rule})" if found else "A starter names no scenario."
        raise ListError(f"starter.{key}", text)
    name = source.catalogue.marked(review.roster.name or key)
    source.starters[key] = msgspec.structs.replace(review.roster, name=name)
