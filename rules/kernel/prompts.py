"""Prompts, answers and previews, as they cross the wire.

Every prompt is a list of options side by side. Any option that is not disabled can be answered by
its id alone, `["rush"]`, which takes the server's proposal. An option with an `input` also takes a
`Draft`, exact or loose.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from rules.kernel.scene import Line, Point

Kind = Literal["choose", "allocate", "place", "move", "aim"]

Id = Annotated[str, Meta(max_length=64)]
Coordinate = Annotated[int, Meta(ge=-1_000_000, le=1_000_000)]
Spot = tuple[Coordinate, Coordinate]
Angle = Annotated[int, Meta(ge=0, lt=360)]
Count = Annotated[int, Meta(ge=0, le=1000)]
Path = Annotated[tuple[Spot, ...], Meta(max_length=48)]

# The piece id under which a lone point, such as a template's centre, is placed.
POINT = "point"


class Input(Struct, frozen=True, omit_defaults=True, tag_field="kind"):
    """What an option needs besides its id."""


class Moving(Input, frozen=True, tag="move"):
    """A path for each piece. With no `reach` the goal is fixed, and only nudges change it."""

    pieces: tuple[str, ...]
    reach: int = 0
    rigid: bool = False  # the rules set their facing and formation


class Placing(Input, frozen=True, tag="place"):
    """A spot for each piece, which need not be on the table yet."""

    pieces: tuple[str, ...]
    rigid: bool = False  # the rules set their facing and formation


class Aiming(Input, frozen=True, tag="aim"):
    """An angle from a piece."""

    origin: str


class Slot(Struct, frozen=True, omit_defaults=True):
    id: str  # an entity's id, where it stands for one
    label: str


class Share(Struct, frozen=True, omit_defaults=True):
    """`total` things to share among `slots`, all of them."""

    id: str
    label: str
    total: int
    slots: tuple[Slot, ...]


class Sharing(Input, frozen=True, tag="allocate"):
    shares: tuple[Share, ...]


class Option(Struct, frozen=True, omit_defaults=True):
    id: str
    label: str
    odds: str = ""  # in brief; the option's preview gives them in full
    disabled: str = ""  # why it cannot be picked
    rule: str = ""
    rolls: bool = False  # picking it rolls dice, so it cannot be undone
    entities: tuple[str, ...] = ()  # groups, pieces or areas that pick it when tapped
    input: Moving | Placing | Aiming | Sharing | None = None
    rare: bool = False  # seldom wanted, so it need not have a button in plain view
    switches: bool = False  # it only changes which unit the prompt is about, so a tap takes it


class Draft(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """One option in detail. The server turns a loose draft into the nearest legal exact one."""

    option: Id
    # Exact. A path lists the points after the start; a piece without one stays.
    paths: dict[Id, Path] | None = None
    spots: dict[Id, Spot] | None = None
    facings: dict[Id, Angle] | None = None
    angle: Angle | None = None
    counts: dict[Id, dict[Id, Count]] | None = None  # by share, then by slot
    # Loose. `to` is where the middle of the pieces goes, or the point to aim at.
    to: Spot | None = None
    line: tuple[Spot, Spot] | None = None
    # Loose, and applied on top of the rest.
    nudge: tuple[Id, Spot] | None = None
    face: Spot | None = None  # turns every piece to this point

    @property
    def exact(self) -> bool:
        loose = self.to or self.line or self.nudge or self.face
        given = (self.paths, self.spots, self.angle, self.counts)
        return not loose and given != (None, None, None, None)


Value = Annotated[tuple[Id, ...], Meta(max_length=256)] | Draft


class Reaction(Struct, frozen=True):
    """An option that a standing order may take for its seat."""

    option: str
    group: str  # that would react
    kind: str  # such as "fire" or "brace"
    stake: float  # the damage that it is expected to do, or that threatens


class Prompt(Struct, frozen=True, omit_defaults=True):
    """A question for one seat. `min` and `max` bound how many options it picks.

    If it offers `reactions`, the option `decline` passes on all of them.
    """

    kind: Kind
    title: str
    hint: str
    rule: str
    options: tuple[Option, ...]
    min: int
    max: int
    default: Value
    reactions: tuple[Reaction, ...] = ()
    decline: str = ""


class Waiting(Struct, frozen=True):
    """What everyone may know of a prompt. `text` follows "waiting for NAME", as in "to deploy"."""

    seat: int
    text: str


class Problem(Struct, frozen=True):
    rule: str
    text: str


class Odds(Struct, frozen=True):
    """`distribution[n]` is the exact chance of n of `noun`."""

    title: str
    detail: str
    noun: str
    expected: float
    distribution: tuple[float, ...]
    steps: tuple[Line, ...]


Tone = Literal["plain", "good", "warn", "bad"]


class Overlay(Struct, frozen=True, omit_defaults=True):
    """A line through `points`, a ring round the first of them, or the shape that they enclose."""

    kind: Literal["line", "ring", "shape"]
    points: tuple[Point, ...]
    radius: int = 0
    tone: Tone = "plain"
    label: str = ""
    look: str = ""


class Ghost(Struct, frozen=True):
    """Where a piece would end. `path` begins at its present spot, and is empty for a placement."""

    id: str
    card: str
    x: int
    y: int
    radius: int
    facing: int
    path: tuple[Point, ...] = ()
    swing: int = 0  # degrees that it may turn either way, from its last leg, where it ends


class Preview(Struct, omit_defaults=True):
    """What an answer would do. `value` is exact, and legal unless there are `problems`."""

    value: Value | None = None
    problems: list[Problem] = []
    label: str = ""
    ghosts: list[Ghost] = []
    overlays: list[Overlay] = []
    odds: list[Odds] = []


class Probe(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A private measurement between pieces or points. With no `end`: all that `start` sees."""

    # Not `Id`: msgspec corrupts memory when a bounded string shares a union with a tuple.
    start: str | Spot
    end: str | Spot | None = None


class Refusal(Exception):  # noqa: N818 - a refusal is an ordinary outcome, not an error
    """An answer or a force that the rules do not allow. `rule` is empty if it is only malformed."""

    def __init__(self, rule: str, text: str, overlays: tuple[Overlay, ...] = ()) -> None:
        super().__init__(text)
        self.rule = rule
        self.text = text
        self.overlays = overlays
