"""The bodies and answers of the HTTP API, where they are not also websocket frames."""

from typing import Annotated, Any

import msgspec
from msgspec import Meta, Struct

from games.matches.listing import Challenge, Summary
from games.matches.lobby import Nonce, Proposal
from games.matches.messages import LogRow, OfferKind, RowId
from games.web.api import SCHEMA_REF
from rules.armies.roster import Roster
from rules.kernel.prompts import Draft
from rules.system import Offer, Setting


def _described_as(*shapes: type, description: str) -> Meta:
    """For a field that the rules read themselves, so as to refuse it in their own words."""
    schemas, _ = msgspec.json.schema_components(shapes, ref_template=SCHEMA_REF)
    return Meta(description=description, extra_json_schema={"allOf": [{"anyOf": list(schemas)}]})


BroughtForce = Annotated[
    str | dict[str, Any],
    _described_as(str, Roster, description='A roster, the id of a starter force, or "starter".'),
]
AnswerValue = Annotated[
    Any, _described_as(list[str], Draft, description="Option ids, or one option in detail.")
]


class NewGame(Proposal, frozen=True, kw_only=True):
    """`points` and `scenario` are the roster's own if left out. /api/systems/ lists the choices."""

    roster: BroughtForce


class Opened(Struct):
    """`url` is for watching; `invite_url` is the page on which the opponent joins."""

    id: str
    invite: str
    commitment: str
    url: str
    invite_url: str


class Joining(Struct, forbid_unknown_fields=True):
    """Pick `nonce` after reading the commitment. If it is left out, the server picks it."""

    roster: BroughtForce
    invite: str = ""  # not needed for a game in the open lobby, or a challenge to the caller
    nonce: Nonce = ""


class AtSeq(Struct, forbid_unknown_fields=True):
    """`seq` is the game's, as last seen."""

    seq: int


class Answering(AtSeq):
    value: AnswerValue


class AskingRematch(Struct, forbid_unknown_fields=True):
    nonce: Nonce = ""


class Agreeing(Struct, forbid_unknown_fields=True):
    kind: OfferKind
    agree: bool = True


class Saying(Struct, forbid_unknown_fields=True):
    text: str


class Muting(Struct, forbid_unknown_fields=True):
    author: RowId
    muted: bool = True


class Reporting(Struct, forbid_unknown_fields=True):
    line: RowId
    reason: str = ""


class LogPage(Struct):
    results: list[LogRow]
    next: str | None


class GamesPage(Struct):
    results: list[Summary]
    next: str | None
    challenges: list[Challenge]


class Starter(Struct):
    id: str
    roster: Roster


class SystemOffered(Struct):
    """The first of `points`, `scenarios` and `tables` is the default."""

    id: str
    name: str
    blurb: str
    points: tuple[int, ...]
    scenarios: tuple[Offer, ...]
    tables: tuple[Offer, ...]
    settings: tuple[Setting, ...]
    opponents: tuple[Offer, ...]  # the bots, the weakest first
    starters: list[Starter]


class SystemsPage(Struct):
    results: list[SystemOffered]
