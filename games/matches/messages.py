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


class Update(Frame, frozen=True, tag="update"):
    """One row of the log. Ask for a `sync` when the status changes, to learn names and secrets."""

    seq: int
    status: GameStatus
    beats: list[Beat]
    prompt: Prompt | None
    waiting: Waiting | None
    undo: bool
    result: Result | None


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


class Heartbeat(Frame, frozen=True, tag="heartbeat"):
    """Sent every few seconds, since a lost last update leaves no gap to notice."""

    seq: int
    watching: int
    online: tuple[bool, bool]


class RematchOffered(Frame, frozen=True, tag="rematch"):
    rematch: Rematch


class OrdersChanged(Frame, frozen=True, tag="orders"):
    """Sent only to the seat whose standing orders these are."""

    orders: tuple[StandingOrder, ...]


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


class AskMeasure(Frame, frozen=True, tag="measure"):
    id: int
    probe: Probe


class Undo(Frame, frozen=True, tag="undo"):
    seq: int


class Resign(Frame, frozen=True, tag="resign"):
    pass


ServerFrame = Sync | Update | Refused | Previewed | Heartbeat | RematchOffered | OrdersChanged
ClientFrame = Answer | Ack | AskSync | AskPreview | AskMeasure | Undo | Resign
