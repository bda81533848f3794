"""A player's finished games, as far as one viewer may know of them."""

from collections import Counter
from datetime import datetime
from typing import Literal

from django.db.models import Case, F, Q, Value, When
from msgspec import Struct

from games.accounts import names
from games.accounts.models import Player
from games.matches.models import Game, Seat
from games.rosters import lists

PAGE_GAMES = 25

Outcome = Literal["won", "drawn", "lost"]
OUTCOMES: tuple[Outcome, ...] = ("won", "drawn", "lost")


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


class Ledger:
    """One short line a game, from the one query that has to visit them all."""

    def __init__(self, player: Player, viewer: int | None) -> None:
        self.player = player
        self.titles = {catalogue.id: catalogue.name for _, catalogue in lists.listings()}
        games = Game.objects.finished_for(viewer).filter(seats__player=player, aborted=False)
        if viewer != player.pk:  # an unlisted game is known only to its players
            shared = Seat.objects.filter(player=viewer).values("game") if viewer else []
            games = games.filter(Q(listed=True) | Q(id__in=shared))
        outcome = Case(
            When(winner=None, then=Value("drawn")),
            When(winner=F("seats__number"), then=Value("won")),
            default=Value("lost"),
        )
        columns = games.values_list("id", "system", "seats__list_id", outcome)
        self.lines: list[tuple[str, str, str, Outcome]] = list(columns.order_by("-finished", "id"))

    def by_force(self) -> list[ForceRecord]:
        """The most played first."""
        counts = Counter(line[1:] for line in self.lines)
        records = [
            ForceRecord(*key, self._title(key[1]), *[counts[*key, it] for it in OUTCOMES])
            for key in {key[:2] for key in counts}
        ]
        return sorted(records, key=lambda record: (-record.games, record.force))

    def history(self, search: Search, page: int) -> tuple[list[PastGame], bool]:
        """The latest first, and whether there are more."""
        against = self._against(search.opponent)
        found = [
            (game_id, result)
            for game_id, system, force, result in self.lines
            if search.system in ("", system)
            and search.force in ("", force)
            and search.result in ("", result)
            and (against is None or game_id in against)
        ]
        shown = dict(found[(page - 1) * PAGE_GAMES : page * PAGE_GAMES])
        rows = Seat.objects.filter(game__in=shown).select_related("game", "player").defer("roster")
        seats = {(seat.game_id, seat.player_id == self.player.pk): seat for seat in rows}
        games = [self._past(seats[it, True], seats[it, False], shown[it]) for it in shown]
        return games, len(found) > page * PAGE_GAMES

    def _against(self, typed: str) -> set[str] | None:
        """The games against anyone whose name holds that text; None if there is no text."""
        if not (typed := typed.strip()):
            return None
        # `likeness` ignores case and accents in every script, which SQLite's own matching cannot.
        alike = names.likeness(typed)
        named = Q(player__likeness__contains=alike) if alike else Q(player__name__contains=typed)
        played = Seat.objects.filter(player=self.player).values("game")
        seats = Seat.objects.filter(named, game__in=played).exclude(player=self.player)
        return set(seats.order_by().values_list("game", flat=True))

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
