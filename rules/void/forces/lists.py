"""A force list, ready for use: its units, their profiles and its catalogue."""

from dataclasses import dataclass, field
from typing import get_args

from rules.armies.catalogue import Catalogue, Choice, ChoiceGroup, Entry, Scenario
from rules.armies.names import plain
from rules.armies.picks import Matcher, Pick
from rules.armies.roster import Roster
from rules.void.cards import card
from rules.void.forces.book import Book, Slot, Unit, UnitOption
from rules.void.profiles import Profile, Weapon
from rules.void.rulings import RULINGS

SLOTS = tuple(slot.title() for slot in get_args(Slot))
SUPPORT_MODELS = "Support models"
_ATTACKER = round(100 * (1 + RULINGS.scenarios.attacker_bonus))
SCENARIOS = (
    Scenario(id="annihilation", name="Annihilation", rule="V-SCN-2"),
    Scenario(id="seize-ground", name="Seize Ground", rule="V-SCN-3"),
    Scenario(
        id="tower",
        name="The Tower, defending",
        aliases=("The Tower", "tower-defender"),
        rule="V-SCN-4",
    ),
    Scenario(
        id="tower-attacker",
        name="The Tower, attacking",
        percent=_ATTACKER,
        rule="V-SCN-4",
        hosted_as="tower",
        settings={"role": "attack"},
    ),
)


@dataclass(eq=False)
class ForceList:
    """`weapons` and `profiles` are keyed by their exact names, as the book's units give them."""

    book: Book
    weapons: dict[str, Weapon]
    profiles: dict[str, Profile]
    starters: dict[str, Roster] = field(default_factory=dict)

    def __post_init__(self) -> None:
        book = self.book
        self.units = {unit.name: unit for unit in book.units}
        self.catalogue = Catalogue(
            id=book.id,
            name=book.name,
            blurb=book.blurb,
            unofficial=book.unofficial,
            slots=SLOTS,
            entries=tuple(map(self._entry, book.units)),
            scenarios=SCENARIOS,
            leader="Leader",
            waivable=("V-LST-1", "V-LST-2", "V-LST-3", "V-LST-4", "V-LST-5"),
        )
        self.matcher = Matcher(self.catalogue, self._hints())

    def options(self, pick: Pick) -> list[UnitOption]:
        """What a row has bought, repeats and all, and what it gets free, in the book's order."""
        return [
            option
            for option in self.units[pick.entry.name].options
            for _ in range(option.included or pick.row.options.count(option.name))
        ]

    def _entry(self, unit: Unit) -> Entry:
        profile = self.profiles[unit.model]
        others = [self.profiles[option.model] for option in unit.options if option.model]
        groups = [ChoiceGroup(name=SUPPORT_MODELS, most=unit.max_support, rule="V-LST-2")]
        return Entry(
            name=unit.name,
            aliases=(*unit.aliases, *({unit.model} - {unit.name})),
            slot=unit.slot.title(),
            cost=profile.cost,
            source=self._source(unit.source),
            rule="V-LST-2",
            note=unit.note,
            least=unit.least,
            most=unit.most,
            most_in_all=unit.max_in_all,
            choices=tuple(self._choice(unit, option) for option in unit.options),
            groups=tuple(groups) if unit.max_support else (),
            cards=tuple(card(p) for p in (profile, *others, profile.spawns) if p),
        )

    def _choice(self, unit: Unit, option: UnitOption) -> Choice:
        model = self.profiles.get(option.model)
        if model:
            rule = "V-LST-2"
        else:
            rule = "V-LST-4" if option.one_in > 1 or option.grants.infiltrate else "V-LST-5"
        renamed = model and plain(model.name) != plain(option.name)
        return Choice(
            name=option.name,
            aliases=(*option.aliases, option.model) if renamed else option.aliases,
            cost=model.cost if model else option.cost or 0,
            source=self._source(option.source or unit.source),
            rule=rule,
            note=option.note,
            each=not model,
            adds=1 if model else 0,
            limit=option.limit,
            included=option.included,
            group=SUPPORT_MODELS if model and model.role == "support" and unit.max_support else "",
        )

    def _source(self, detail: str) -> str:
        return f"{self.book.source}, {detail}" if detail else self.book.source

    def _hints(self) -> dict[str, str]:
        """Why each model that is not a unit of its own cannot be listed as one."""
        hints = {
            option.model: f'a {option.model} is part of a unit. Add "{option.name}" '
            f"to the options of {unit.name}."
            for unit in reversed(self.book.units)
            for option in unit.options
            if option.model
        }
        for profile in self.profiles.values():
            if spawn := profile.spawns:
                hints[spawn.name] = f"a {spawn.name} is not bought: a {profile.name} spawns it."
        return hints
