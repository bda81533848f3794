"""What a force list offers, in terms that suit any game. A builder is drawn from this alone."""

from msgspec import Struct

from rules.kernel.scene import Card


class Choice(Struct, frozen=True, kw_only=True):
    """An option of an entry."""

    name: str
    aliases: tuple[str, ...] = ()
    cost: int
    source: str  # where the cost comes from
    rule: str  # the rule that limits it
    note: str = ""
    each: bool = False  # the cost is paid for every model in the row
    adds: int = 0  # models that it brings, on top of the row's own
    limit: int = 1  # how often a row may take it
    included: bool = False  # every row has it, named or not
    group: str = ""


class ChoiceGroup(Struct, frozen=True, kw_only=True):
    """How many of the choices that name it a row takes, such as exactly one prow weapon."""

    name: str
    least: int = 0
    most: int
    rule: str
    rare: bool = False  # most rows take none, so a builder may fold it away


class Entry(Struct, frozen=True, kw_only=True):
    """Something that can be a row of a roster."""

    name: str
    aliases: tuple[str, ...] = ()
    slot: str
    cost: int  # for each model
    later_costs: tuple[int, ...] = ()  # of a force's second, third and so on; the last repeats
    source: str
    rule: str  # the rule that limits its size
    note: str = ""
    least: int = 1
    most: int = 1
    usual: int = 0  # the models that a new row starts with, if not the least
    most_in_all: int = 0  # counting the models that choices add; 0 for no such limit
    squadrons: bool = False  # its rows may carry a squadron label
    aloof: bool = False  # a label on its row breaks a rule of the list, and so can be read
    choices: tuple[Choice, ...] = ()
    groups: tuple[ChoiceGroup, ...] = ()
    cards: tuple[Card, ...] = ()


class Scenario(Struct, frozen=True, kw_only=True):
    """A scenario as it bears on building a force."""

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    percent: int = 100  # of the agreed limit, which the force may spend
    rule: str = ""
    hosted_as: str = ""  # the game's scenario, if this is one side of it
    settings: dict[str, str] = {}  # the game's settings that put its host on that side


class Catalogue(Struct, frozen=True, kw_only=True):
    id: str
    name: str
    blurb: str
    unofficial: bool
    slots: tuple[str, ...]
    entries: tuple[Entry, ...]
    scenarios: tuple[Scenario, ...] = ()
    leader: str = ""  # what the row that `leads` is called, if the list has one
    waivable: tuple[str, ...] = ()  # ids of the rules that a friendly force may set aside

    @property
    def title(self) -> str:
        return self.marked(self.name)

    def marked(self, name: str) -> str:
        """A name that says so if this list is unofficial, and is still short enough for a force."""
        unmarked = self.unofficial and "(unofficial)" not in name
        return f"{name[:47]} (unofficial)" if unmarked else name
