"""What the roster calls send and the builder reads. The TypeScript types are made from these."""

from msgspec import Struct

from rules.armies.catalogue import Catalogue
from rules.armies.review import Review
from rules.armies.roster import Roster
from rules.kernel.prompts import Problem


class Checked(Struct):
    """`points` is the force's cost, `file` the roster as TOML, and `link` its printable sheet."""

    legal: bool
    points: int
    problems: tuple[Problem, ...]
    review: Review
    text: str
    file: str
    link: str


class Saved(Struct):
    id: str
    revision: int
    roster: Roster


class Workbench(Struct):
    """What the builder opens with. `saved` is null until a new force is first changed."""

    system: str
    limits: tuple[int, ...]
    most_points: int
    catalogue: Catalogue
    checked: Checked
    saved: Saved | None
    csrf: str
    ticket: str
    lobby: str
