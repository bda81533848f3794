"""A player's finished games, as far as one viewer may know of them."""

from collections import Counter
from datetime import datetime
from itertools import islice
from operator import itemgetter
from typing import Literal

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Value, When
from django.utils import timezone
from msgspec import Struct

from games.accounts import names
from games.accounts.models import Player
from games.matches.models import Game, Seat
from games.rosters import lists

PAGE_GAMES = 25
SHOWN = (
    *("number", "list_id", "bot", "player__name", "player__username", "player__is_guest"),
    *(f"game__{it}" for it in ("system", "kind", "terms", "finished", "listed", "result")),
)

Outcome = Literal["won", "drawn", "lost"]
OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost")
# Only these count in a player's results. The others are against the computer.
COUNTED = (Game.Kind.FRIENDLY.value, Game.Kind.LEAGUE.value)


class Search(Struct, frozen=True):
    """An empty field matches every game."""

    opponent: str = ""  # any part of a name
    system: str = ""
    force: str = ""  # an army list's id
    result: Outcome | Literal[""] = ""


class Side(Struct, frozen=True):
    """`profile` is a path, or empty for a guest or a former player."""

    name: str
    profile: str
    force: str
    force_name: str
    score: int


class PastGame(Struct, frozen=True):
    id: str
    system: str
    kind: str
    points: int
    finished: datetime
    listed: bool
    result: Outcome
    player: Side
    opponent: Side


class ForceRecord(Struct, frozen=True):
    system: str
    force: str
    force_name: str
    won: int
    drawn: int
    lost: int

    @property
    def games(self) -> int:
        return self.won + self.drawn + self.lost


def _seats(player: Player, viewer: int | None, opponent: str) -> QuerySet[Seat]:
    seats = Seat.objects.filter(player=player, game__aborted=False)
    table = Seat.objects.filter(game=OuterRef("game_id"))
    if opponent:
        # `likeness` ignores case and accents in every script, which SQLite's own matching cannot.
        alike = names.likeness(opponent)
        named = Q(player__likeness__contains=alike) if alike else Q(player__name__contains=opponent)
        seats = seats.filter(Exists(table.filter(named, ~Q(player=player))))
    # Not by `status`, whose index would tempt SQLite to read every game on the site.
    over = Q(game__finished__isnull=False)
    if viewer == player.pk:
        return seats.filter(over)
    public = Q(game__listed=True, game__public_at__lte=timezone.now())
    shared = Q(game__in=Seat.objects.filter(player=viewer).values("game") if viewer else [])
    return seats.filter(public | shared & over)


class Ledger:
    """One short line a game, from the one query that has to visit them all.

    With `opponent`, it holds only games against those whose names have that text in them.
    """

    def __init__(self, player: Player, viewer: int | None, opponent: str = "") -> None:
        self.player = player
        self.titles = {catalogue.id: catalogue.name for _, catalogue in lists.listings()}
        outcome = Case(
            When(game__winner=None, then=Value("drawn")),
            When(game__winner=F("number"), then=Value("won")),
            default=Value("lost"),
        )
        seats = _seats(player, viewer, opponent.strip()).order_by("-game__finished", "game_id")
        columns = seats.values_list("game_id", "game__system", "list_id", outcome, "game__kind")
        self.lines: list[tuple[str, str, str, Outcome, str]] = list(columns)

    def by_force(self) -> list[ForceRecord]:
        """The most played first."""
        counts = Counter(map(itemgetter(1, 2, 3, 4), self.lines))
        records = [
            ForceRecord(
                system,
                force,
                self._title(force),
                *[sum(counts[system, force, it, kind] for kind in COUNTED) for it in OUTCOMES],
            )
            for system, force in {key[:2] for key in counts if key[3] in COUNTED}
        ]
        return sorted(records, key=lambda record: (-record.games, record.force))

    def history(self, search: Search, page: int) -> tuple[list[PastGame], bool]:
        """The latest first, and whether there are more."""
        matching = (
            (game_id, result)
            for game_id, system, force, result, _ in self.lines
            if search.system in ("", system)
            and search.force in ("", force)
            and search.result in ("", result)
        )
        found = list(islice(matching, page * PAGE_GAMES + 1))
        shown = dict(found[(page - 1) * PAGE_GAMES : page * PAGE_GAMES])
        rows = Seat.objects.filter(game__in=shown).select_related("game", "player").only(*SHOWN)
        seats = {(seat.game_id, seat.player_id == self.player.pk): seat for seat in rows}
        games = [self._past(seats[it, True], seats[it, False], shown[it]) for it in shown]
        return games, len(found) > page * PAGE_GAMES

    def _title(self, list_id: str) -> str:
        return self.titles.get(list_id, list_id)  # its force pack may have been removed

    def _past(self, own: Seat, other: Seat, result: Outcome) -> PastGame:
        game = own.game
        ending = game.outcome
        assert ending
        assert game.finished

        def side(seat: Seat) -> Side:
            profile = seat.player.get_absolute_url() if seat.player else ""
            title = self._title(seat.list_id)
            return Side(seat.name, profile, seat.list_id, title, ending.score[seat.number])

        return PastGame(
            id=game.id,
            system=game.system,
            kind=game.kind,
            points=game.terms["points"],
            finished=game.finished,
            listed=game.listed,
            result=result,
            player=side(own),
            opponent=side(other),
        )
