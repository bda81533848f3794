"""The fleet lists, ready for use: their ships, their options and their catalogues."""

from functools import cache, lru_cache
from importlib.resources import files

from msgspec import toml

from rules.armies.catalogue import Catalogue, Entry, Scenario
from rules.armies.names import Index, listed
from rules.armies.picks import Matcher
from rules.fleet.cards import card, craft_card, token_card
from rules.fleet.forces.book import Book, Extra, Hull, Yard
from rules.fleet.forces.fitting import craft, fit
from rules.fleet.forces.options import MARKS, Option, groups_of, options_of
from rules.fleet.profiles import Commander, Craft, Ship

LISTS = (
    "hive-fleet",
    "gothic-sector",
    "chaos-incursion",
    "vanguard-fleet",
    "corsair-eldar",
    "necron-harvest",
)
CLASH = "cruiser-clash"
SCENARIOS = (
    Scenario(id="fleet-engagement", name="Fleet Engagement", rule="F-FE-1"),
    Scenario(id=CLASH, name="Cruiser Clash", rule="F-CC-1"),
)
ROW_RULE, WAIVER_RULE = "F-FLT-2", "F-FLT-3"
_LONGEST_ROW = 12
_MOST_EXTRAS = 99
_USUAL_SQUADRON = 3


class FleetList:
    def __init__(self, list_id: str, book: Book, yard: Yard) -> None:
        self.id, self.book, self.yard = list_id, book, yard
        self.hulls = {h.name: h for h in yard.hulls if not book.only or h.name in book.only.ships}
        self.extras = {extra.name: extra for extra in book.extras}
        self.options = {name: options_of(book, yard, hull) for name, hull in self.hulls.items()}
        self.ship = lru_cache(maxsize=1024)(self._ship)
        entries = (*map(self._hull_entry, self.hulls.values()), *map(self._extra, book.extras))
        grades = {hull.grade for hull in self.hulls.values()}
        ratios = [
            quota.rule for quota in book.quotas if quota.counts in grades and not quota.of_the_rest
        ]
        self.catalogue = Catalogue(
            id=list_id,
            name=book.name,
            blurb=book.blurb,
            unofficial=False,
            slots=tuple(dict.fromkeys(entry.slot for entry in entries)),
            entries=entries,
            scenarios=SCENARIOS,
            waivable=tuple(dict.fromkeys(("F-FLT-1", *ratios))),
        )
        self.matcher = Matcher(self.catalogue, self._hints())

    def craft(self, extra: Extra) -> Craft | None:
        gives = extra.gives
        return None if gives == "reroll" or gives == "imperative" else craft(self.yard, gives)

    def bought(self, hull: str, names: tuple[str, ...]) -> list[Option]:
        """Repeats and all, in the list's order, so that the order of a row's options is nothing."""
        return [it for name, it in self.options[hull].items() for _ in range(names.count(name))]

    def _ship(self, hull: str, names: tuple[str, ...]) -> Ship:
        bought = self.bought(hull, names)
        refits = [option.refit for option in bought]
        commander = None
        if rank := next((option.rank for option in bought if option.rank), None):
            marks = tuple(refit.name for refit in refits if refit.group == MARKS)
            commander = Commander(name=rank.name, flag=rank.flag, marks=marks)
        return fit(self.yard, self.hulls[hull], refits, self.book.traits, commander)

    def _hull_entry(self, hull: Hull) -> Entry:
        squadrons, options = self.book.squadrons, self.options[hull.name]
        escort = hull.type == "escort"
        needed = [quota.least for quota in self.book.quotas if quota.counts == hull.name]
        kinds = dict.fromkeys((hull.grade, hull.type.title()))
        classed = [f"{hull.name} {word}{kind}" for kind in kinds for word in ("", "class ")]
        return Entry(
            name=hull.name,
            aliases=(*hull.aliases, f"{hull.name} class", *classed),
            slot=hull.grade,
            cost=hull.cost,
            source=self.yard.source,
            rule=squadrons.rule if escort else ROW_RULE,
            note=hull.note,
            most=squadrons.most if escort else _LONGEST_ROW,
            usual=max(_USUAL_SQUADRON, squadrons.least, *needed) if escort else 1,
            squadrons=escort or squadrons.capital_ships,
            aloof=not (escort or squadrons.capital_ships),
            choices=tuple(option.choice for option in options.values()),
            groups=groups_of(self.yard, hull, options),
            cards=(card(self.ship(hull.name, ())),),
        )

    def _extra(self, extra: Extra) -> Entry:
        flown, cost = self.craft(extra), extra.prices[0]
        if flown:
            shown = craft_card(flown, extra.strength, cost)
        else:
            shown = token_card(extra.name, extra.gives, cost)
        return Entry(
            name=extra.name,
            aliases=extra.aliases,
            slot=extra.slot,
            cost=cost,
            later_costs=extra.prices[1:],
            source=self.yard.source,
            rule=ROW_RULE,
            note=extra.note,
            most=_MOST_EXTRAS,
            usual=1,
            squadrons=bool(flown),
            cards=(shown,),
        )

    def _hints(self) -> dict[str, str]:
        """Why some things that players may well type are not rows of this list."""
        hints = {
            name: f'a commander is an option of his ship: add "{option.choice.name}" there.'
            for options in self.options.values()
            for option in reversed(options.values())
            if option.rank
            for name in (option.choice.name, *option.choice.aliases, option.rank.name)
        }
        if only := self.book.only:
            text = f"this list has only the {listed(only.ships)} ({only.rule})."
            hints |= {name: text for hull in self.yard.hulls for name in (hull.name, *hull.aliases)}
        return hints


@cache
def fleet_lists() -> tuple[FleetList, ...]:
    books = {name: toml.decode(_data("lists", name), type=Book) for name in LISTS}
    return tuple(FleetList(name, book, _yard(book.yard)) for name, book in books.items())


def find_list(name: str) -> FleetList:
    return _index().find(name, "list")


@cache
def _index() -> Index[FleetList]:
    names = ((name, each) for each in fleet_lists() for name in (each.id, each.book.name))
    return Index("a fleet list", names)


@cache
def _yard(name: str) -> Yard:
    return toml.decode(_data("ships", name), type=Yard)


def _data(folder: str, name: str) -> bytes:
    return (files("rules.fleet") / "data" / folder / f"{name}.toml").read_bytes()
