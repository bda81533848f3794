"""What the API takes and gives. Pages are drawn from the same answers, so both hide the same."""

from datetime import datetime
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.leagues.charter import Charter, Prose
from games.leagues.forces import Force
from games.leagues.prospectus import Clause
from games.leagues.reckoning.results import How
from games.leagues.reckoning.spreadsheets import MOST_ENTRANTS
from games.leagues.reckoning.standings import Criterion
from games.leagues.rulings import Score
from games.matches.lobby import Word
from games.matches.shapes import BroughtForce
from rules.system import Terms

Counted = Annotated[int, Meta(ge=1, le=1_000_000_000)]
Username = Annotated[str, Meta(max_length=150, pattern=r"^[^\u0000]*$")]
HalfNonce = Annotated[str, Meta(max_length=63, pattern=r"^[^\u0000-\u001f]*$(?!\n)")]
FixtureStatus = Literal["open", "scheduled", "playing", "disputed", "decided", "bye"]


class Body(Struct, forbid_unknown_fields=True):
    pass


class NewLeague(Charter, frozen=True, kw_only=True):
    """Only a Swiss takes its length from `rounds`; the other formats take it from their field."""

    organisers: Annotated[tuple[Username, ...], Meta(max_length=16)] = ()


class Entering(Body):
    """`invitation` is the code from a link. Someone who rejoins may leave out `roster`."""

    roster: BroughtForce = ""
    invitation: Word = ""


class Publishing(Body):
    """With the preview's `version`, it is refused if the pairings have changed since."""

    number: Counted
    deadline: datetime | None = None
    version: Word = ""


class TwoPlayers(Body):
    players: tuple[Username, Username]


class Swapping(TwoPlayers):
    version: Word


class Explained(Body):
    reason: Prose


class Extending(Explained):
    deadline: datetime


class Removing(Explained):
    player: Username


class Appointing(Body):
    player: Username


class Inviting(Body):
    players: Annotated[list[Username], Meta(max_length=MOST_ENTRANTS)]


class Timing(Body):
    """A time with no offset is in the league's time zone."""

    time: datetime


class Readying(Body):
    """Pick `nonce` after reading the commitment. `roster` is for pools and open lists."""

    roster: BroughtForce = ""
    nonce: HalfNonce = ""


class ReportingResult(Body):
    """`winner` is null for a draw. `score` is in the order of the fixture's players."""

    winner: Username | None
    score: Score | None = None
    roster: BroughtForce = ""


class Disputing(Explained):
    """`seq` is a moment of the game."""

    seq: Counted | None = None


class LeagueSummary(Struct):
    id: str
    url: str
    name: str
    system: str
    format: str
    points: int
    status: str
    entrants: int


class LeagueDetail(LeagueSummary):
    """`rounds` is how many there will be, as things stand."""

    rounds: int
    published: int
    takes_entries: bool
    organisers: list[str]
    previous: str | None
    next: str | None
    settings: Charter
    rules: list[Clause]


class LeaguesPage(Struct):
    results: list[LeagueSummary]
    next: str | None


class EntryShown(Struct):
    """`force` is null until the lock, to all but its owner."""

    id: int
    player: str
    withdrawn: bool
    missed: int
    seed: int | None
    force: Force | None


class EntriesPage(Struct):
    results: list[EntryShown]


class FixtureResult(Struct):
    how: How
    winner: str | None
    score: tuple[int, int] | None
    text: str


class FixtureShown(Struct):
    """`players` has one name for a bye. `through` is who goes on from a knockout game."""

    id: str
    round: int
    players: list[str]
    status: FixtureStatus
    result: FixtureResult | None
    agreed: datetime | None
    game: str | None
    through: str | None


class RoundShown(Struct):
    number: int
    title: str
    published: datetime
    deadline: datetime
    terms: Terms
    warnings: list[str]
    fixtures: list[FixtureShown]


class RoundsPage(Struct):
    results: list[RoundShown]


class PairingShown(Struct):
    players: list[str]
    points: list[int]
    warnings: list[str]


class RoundPreview(Struct):
    number: int
    title: str
    version: str
    swapped: bool
    fixtures: list[PairingShown]


class Standing(Struct):
    """`split_by` is what puts this player above the next, if they are level on points."""

    place: int
    player: str
    points: int
    played: int
    wins: int
    draws: int
    losses: int
    byes: int
    credit: int
    opponents: float
    margin: int
    split_by: Criterion | None
    army: str
    withdrawn: bool
    reached: str  # their last knockout round, if any


class StandingsPage(Struct):
    results: list[Standing]


class MinuteShown(Struct):
    """`by` is null where the league's rules acted, or the account has been deleted."""

    at: datetime
    kind: str
    title: str
    by: str | None
    about: str | None
    reason: str
    fixture: str | None
    round: int | None
    players: list[str]
    result: FixtureResult | None
    deadline: datetime | None
    game: str | None
    seq: int | None


class RecordPage(Struct):
    results: list[MinuteShown]


class SideShown(Struct):
    """All but `player`, `report` and `force` are for the two players and the organisers."""

    player: str
    report: FixtureResult | None
    force: Force | None
    offers: list[datetime] = []
    tried: bool = False
    showed: bool = False
    ready: bool = False


class FixtureDetail(FixtureShown):
    """`commitment` is that of its game's dice, and is published before either nonce is picked."""

    league: str
    deadline: datetime
    terms: Terms
    commitment: str
    sides: list[SideShown]
    record: list[MinuteShown]


class FixturesPage(Struct):
    results: list[FixtureDetail]


class InvitationShown(Struct):
    code: str
    name: str
    username: str
    email: str
    url: str
    entered: bool


class InvitationsPage(Struct):
    results: list[InvitationShown]
    added: int = 0


class ArmyResults(Struct):
    army: str
    wins: int = 0
    draws: int = 0
    losses: int = 0


class Statistics(Struct):
    """`places` has each player's place after each round, or null before they entered."""

    places: dict[str, list[int | None]]
    armies: list[ArmyResults]


class SeasonExport(Struct, kw_only=True):
    format: str = "voidsite-league"
    version: int = 1
    league: LeagueDetail
    entries: list[EntryShown]
    rounds: list[RoundShown]
    standings: list[Standing]
    record: list[MinuteShown]
    fielded: dict[str, list[Force | None]]  # by fixture, where a force was picked for the game


class RatedPlayer(Struct):
    place: int
    player: str
    rating: int
    deviation: int
    games: int
    provisional: bool


class RatingsPage(Struct):
    results: list[RatedPlayer]
    next: str | None


class PastFixture(FixtureShown):
    league: str
    league_name: str


class HeadToHead(Struct):
    """`wins` and `draws` leave out forfeits, and games that were annulled or never played."""

    players: tuple[str, str]
    wins: tuple[int, int]
    draws: int
    fixtures: list[PastFixture]
