"""Every websocket frame. The TypeScript types are generated from these structs."""

from typing import Annotated, Any, Literal

from msgspec import Meta, Struct

from rules.kernel.beats import Beat, Result
from rules.kernel.prompts import Preview, Probe, Prompt, Waiting
from rules.kernel.scene import Entity

GameStatus = Literal["open", "playing", "finished"]


class Frame(Struct, frozen=True, tag_field="type"):
    """The base of every frame."""


class Fairness(Struct, frozen=True):
    commitment: str
    nonce: str | None  # once the game has started
    secret: str | None  # once it has finished


class Rematch(Struct, frozen=True):
    """An offer from `seat`. `game` is the new game's id, once the other seat has accepted."""

    seat: int
    commitment: str  # to the new game's dice
    game: str | None


Policy = Literal["ask", "always", "never", "above", "inherit"]


class StandingOrder(Struct, frozen=True, forbid_unknown_fields=True):
    """How to answer reactions, for one group or, with none, the whole force.

    `above` reacts when more damage than `threshold` is at stake. `inherit` withdraws an order.
    """

    policy: Policy
    group: Annotated[str, Meta(max_length=64)] = ""
    threshold: Annotated[float, Meta(ge=0, le=100)] = 0
    this_turn: bool = False  # it lapses when the next turn opens


class Clock(Struct, frozen=True, forbid_unknown_fields=True):
    """In seconds. Each decision adds `increment` to its seat's `bank`.

    A reaction has the limit `reaction` instead. 0 asks for the usual one for the kind.
    """

    kind: Literal["live", "correspondence"]
    bank: Annotated[int, Meta(ge=1, le=31_536_000)]
    increment: Annotated[int, Meta(ge=0, le=604_800)] = 0
    reaction: Annotated[int, Meta(ge=0, le=604_800)] = 0


class Clocks(Struct, frozen=True):
    """What was left when the frame was sent, in milliseconds. It counts down for `running`.

    While `reaction` is set, that counts down instead, and the banks stand still.
    """

    banks: tuple[int, int]
    running: int | None
    reaction: int | None
    paused: bool


OfferKind = Literal["draw", "pause", "resume"]


class OpenOffer(Struct, frozen=True):
    kind: OfferKind
    seat: int  # who made it


class ChatLine(Struct, frozen=True):
    """With a `seat` it is in the players' chat, and otherwise in the spectators'."""

    id: int
    author: int
    name: str
    seat: int | None
    text: str


class Muted(Struct, frozen=True):
    author: int
    name: str


class Origin(Struct, frozen=True):
    """The page that a game was made for, such as a league's fixture."""

    label: str
    path: str


class Sync(Frame, frozen=True, tag="sync"):
    """The caller's whole view. `GET /api/games/ID/` answers with the same."""

    id: str
    system: str
    seq: int
    status: GameStatus
    seat: int | None
    players: tuple[str, str | None]
    scene: dict[str, Entity]
    prompt: Prompt | None
    waiting: Waiting | None
    undo: bool
    result: Result | None
    dice: Fairness
    rematch: Rematch | None
    orders: tuple[StandingOrder, ...]  # the caller's own
    clock: Clock | None = None
    clocks: Clocks | None = None
    delay: int = 0  # seconds by which spectators are behind
    offers: tuple[OpenOffer, ...] = ()  # for the players alone
    abort: bool = False  # the caller may
    claim_in: int | None = None  # milliseconds until the caller may, once that is under a day
    aborted: bool = False
    kind: str = "friendly"  # or league, computer, lesson, or exhibition (bot against bot)
    origin: Origin | None = None
    profiles: tuple[str, ...] = ()  # each seat's page; empty for a guest


class Update(Frame, frozen=True, tag="update", omit_defaults=True):
    """One row of the log. Ask for a `sync` when the status changes, to learn names and secrets."""

    seq: int
    status: GameStatus
    beats: list[Beat]
    prompt: Prompt | None
    waiting: Waiting | None
    undo: bool
    result: Result | None
    clocks: Clocks | None = None
    abort: bool = False


class Refused(Frame, frozen=True, tag="refused"):
    """Nothing changed. `seq` is the server's latest."""

    seq: int
    text: str
    rule: str
    stale: bool


class Previewed(Frame, frozen=True, tag="previewed"):
    """The reply to the `preview` or `measure` with this id."""

    id: int
    preview: Preview


class Heartbeat(Frame, frozen=True, tag="heartbeat", omit_defaults=True):
    """Sent every few seconds, since a lost last update leaves no gap to notice."""

    seq: int
    watching: int
    online: tuple[bool, bool]  # false under a delay, since players leave when the game ends
    clocks: Clocks | None = None


class RematchOffered(Frame, frozen=True, tag="rematch"):
    rematch: Rematch


class OrdersChanged(Frame, frozen=True, tag="orders"):
    """Sent only to the seat whose standing orders these are."""

    orders: tuple[StandingOrder, ...]


class OffersChanged(Frame, frozen=True, tag="offers"):
    """Sent only to the players."""

    offers: tuple[OpenOffer, ...]


class Chat(Frame, frozen=True, tag="chat"):
    """The latest lines that the caller may read, oldest first. It replaces any sent before."""

    lines: tuple[ChatLine, ...]
    me: int | None  # the caller, as an `author`; null if they must give a name before speaking
    muted: tuple[Muted, ...]


class Said(Frame, frozen=True, tag="said"):
    line: ChatLine


class Answer(Frame, frozen=True, tag="answer"):
    seq: int
    value: Any


class Ack(Frame, frozen=True, tag="ack"):
    seq: int


class AskSync(Frame, frozen=True, tag="sync"):
    pass


class AskPreview(Frame, frozen=True, tag="preview"):
    id: int
    seq: int
    value: Any


class AskMeasure(Frame, frozen=True, tag="measure", omit_defaults=True):
    id: int
    probe: Probe
    seq: int | None = None  # a past row, rather than the latest that the caller may see


class Undo(Frame, frozen=True, tag="undo"):
    seq: int


class Resign(Frame, frozen=True, tag="resign"):
    pass


class Agree(Frame, frozen=True, tag="offer"):
    """Make an offer, or accept the opponent's. With `agree` false: withdraw or decline it."""

    kind: OfferKind
    agree: bool = True


class Abort(Frame, frozen=True, tag="abort"):
    pass


class Claim(Frame, frozen=True, tag="claim"):
    pass


RowId = Annotated[int, Meta(ge=1, le=2**53)]


class AskChat(Frame, frozen=True, tag="chat"):
    """Asks for a `chat`, and for a `said` with each line from then on."""


class Say(Frame, frozen=True, tag="say"):
    text: str


class SetMute(Frame, frozen=True, tag="mute"):
    """Answered with a new `chat`."""

    author: RowId
    muted: bool = True


class ReportLine(Frame, frozen=True, tag="report"):
    line: RowId
    reason: str = ""


class LogRow(Struct, frozen=True):
    seq: int
    beats: list[Beat]


class Boot(Struct, frozen=True):
    """What the table page starts from. An `embed` only watches. A `file` has no server at all."""

    sync: Sync
    csrf: str
    mode: Literal["page", "embed", "file"]
    rows: tuple[LogRow, ...]  # a file's whole log
    report: str = ""  # and where its battle report is
    luck: Any = None  # and its luck report
    link: str = ""  # the game's address, as a friend can open it


GameFrame = Sync | Update | Refused | Previewed | Heartbeat
ServerFrame = GameFrame | RematchOffered | OrdersChanged | OffersChanged | Chat | Said
PlayFrame = Answer | Ack | AskSync | AskPreview | AskMeasure | Undo | Resign | Agree | Abort | Claim
ChatFrame = AskChat | Say | SetMute | ReportLine
ClientFrame = PlayFrame | ChatFrame
