"""A player's finished games, as far as one viewer may know of them."""

from datetime import datetime
from typing import Any, Literal

from django.db.models import Count, Exists, F, OuterRef, Q, QuerySet
from msgspec import Struct

from games.accounts import names
from games.accounts.models import Player
from games.matches.models import Game, Seat
from games.rosters import lists

PAGE_GAMES = 25

Outcome = Literal["won", "drawn", "lost"]

OUTCOMES: dict[Outcome, Q] = {
    "won": Q(winner=F("seat")),
    "drawn": Q(winner=None),
    "lost": Q(winner=1 - F("seat")),
}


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


def history(
    player: Player, viewer: int | None, search: Search, page: int
) -> tuple[list[PastGame], bool]:
    """The latest first, and whether there are more."""
    start = (page - 1) * PAGE_GAMES
    matching = _matching(_known(player, viewer), search).order_by("-finished", "id")
    ids = list(matching.values_list("id", flat=True)[start : start + PAGE_GAMES + 1])
    shown = Seat.objects.filter(game__in=ids[:PAGE_GAMES]).select_related("game", "player")
    seats = {(seat.game_id, seat.player_id == player.pk): seat for seat in shown}
    titles = _titles()
    games = [_past(seats[it, True], seats[it, False], titles) for it in ids[:PAGE_GAMES]]
    return games, len(ids) > PAGE_GAMES


def by_force(player: Player, viewer: int | None) -> list[ForceRecord]:
    """The most played first."""
    counts = {outcome: Count("id", filter=test) for outcome, test in OUTCOMES.items()}
    rows = _known(player, viewer).values("system", "force").annotate(**counts)
    titles = _titles()
    records = [
        ForceRecord(**row, force_name=titles.get(row["force"], row["force"])) for row in rows
    ]
    return sorted(records, key=lambda record: (-record.games, record.force))


def _known(player: Player, viewer: int | None) -> QuerySet[Any]:
    """An unlisted game is known only to its players."""
    games = Game.objects.finished_for(viewer).filter(seats__player=player, aborted=False)
    if viewer is None:
        games = games.filter(listed=True)
    elif viewer != player.pk:
        games = games.filter(Q(listed=True) | Exists(_seats().filter(player=viewer)))
    return games.annotate(seat=F("seats__number"), force=F("seats__list_id"))


def _matching(games: QuerySet[Any], search: Search) -> QuerySet[Any]:
    if opponent := search.opponent.strip().removeprefix("@"):
        # `likeness` ignores case and accents in every script, which SQLite's own matching cannot.
        alike = names.likeness(opponent)
        named = Q(player__likeness__contains=alike) if alike else Q(player__name__contains=opponent)
        games = games.filter(Exists(_seats().filter(named, number=1 - OuterRef("seat"))))
    if search.system:
        games = games.filter(system=search.system)
    if search.force:
        games = games.filter(force=search.force)
    return games.filter(OUTCOMES[search.result]) if search.result else games


def _seats() -> QuerySet[Seat]:
    return Seat.objects.filter(game=OuterRef("pk"))


def _titles() -> dict[str, str]:
    return {catalogue.id: catalogue.name for _, catalogue in lists.listings()}


def _past(own: Seat, other: Seat, titles: dict[str, str]) -> PastGame:
    game = own.game
    ending = game.outcome
    assert ending
    assert game.finished

    def side(seat: Seat) -> Side:
        profile = seat.player.get_absolute_url() if seat.player else ""
        title = titles.get(seat.list_id, seat.list_id)
        return Side(seat.name, profile, seat.list_id, title, ending.score[seat.number])

    outcomes: dict[int | None, Outcome] = {own.number: "won", other.number: "lost", None: "drawn"}
    return PastGame(
        id=game.id,
        system=game.system,
        kind=game.kind,
        points=game.terms["points"],
        finished=game.finished,
        listed=game.listed,
        result=outcomes[game.winner],
        player=side(own),
        opponent=side(other),
    )
