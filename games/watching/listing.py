"""Listed games and open seats, as a spectator may know them."""

from dataclasses import dataclass
from datetime import datetime
from functools import lru_cache

import msgspec
from django.db.models import OuterRef, Subquery
from django.template.loader import render_to_string
from msgspec import Struct

from games.matches import history, pace, pictures, presence
from games.matches.messages import Clock
from games.matches.models import Game, Row
from games.watching import maps
from rules.kernel.beats import Result
from rules.kernel.scene import Board, Status
from rules.registry import SYSTEMS
from rules.system import Terms

PAGE_LIVE, PAGE_SEATS, PAGE_FINISHED = 24, 30, 12
MOST_RANKED = 2000  # live games, the newest


class ListedGame(Struct, frozen=True):
    """`seq`, `phase` and `score` are as spectators see them, `delay` seconds late."""

    id: str
    system: str
    kind: str
    title: str
    players: tuple[str, ...]
    forces: tuple[str, str]
    points: int
    seq: int
    phase: str
    score: tuple[int, int]
    watching: int
    delay: int
    result: Result | None


class OpenSeat(Struct, frozen=True):
    """Anyone may take it, with no invite. `summary` and `pace` give the terms in words."""

    id: str
    system: str
    host: str
    terms: Terms
    clock: Clock | None
    delay: int
    summary: str
    pace: str
    created: datetime


@dataclass(frozen=True, slots=True)
class Glance:
    board: Board
    status: Status
    picture: str  # HTML


@lru_cache(maxsize=256)  # rows never change
def glance(game_id: str, seq: int) -> Glance:
    scene = history.layers_at(game_id, seq)[None]
    picture = render_to_string("watching/map.html", {"map": maps.draw(game_id, scene)})
    board, status = msgspec.convert((scene["board"], scene["status"]), tuple[Board, Status])
    return Glance(board, status, picture)


def live(page: int = 1) -> tuple[list[ListedGame], bool]:
    """The most watched first, then the newest; and whether there are more."""
    games = Game.objects.live().filter(listed=True).order_by("-debut", "-created")
    newest = games.values_list("id", flat=True)[:MOST_RANKED]
    ranked = sorted(newest, key=lambda key: -presence.at(key).watching)
    start = (page - 1) * PAGE_LIVE
    return _listed(ranked[start : start + PAGE_LIVE], ended=False), len(ranked) > start + PAGE_LIVE


def finished(page: int = 1) -> tuple[list[ListedGame], bool]:
    # With `listed=True`, SQLite passes over the index, and reads every unlisted game.
    games = Game.objects.finished_for(None).filter(listed__in=[True], aborted=False)
    start = (page - 1) * PAGE_FINISHED
    latest = games.order_by("-public_at").values_list("id", flat=True)
    found = list(latest[start : start + PAGE_FINISHED + 1])
    return _listed(found[:PAGE_FINISHED], ended=True), len(found) > PAGE_FINISHED


def seats(page: int = 1) -> tuple[list[OpenSeat], bool]:
    """The newest first."""
    games = Game.objects.sought().filter(system__in=SYSTEMS).order_by("-created")
    start = (page - 1) * PAGE_SEATS
    found = list(games.prefetch_related("seats__player")[start : start + PAGE_SEATS + 1])
    offered = [
        OpenSeat(
            id=game.id,
            system=game.system,
            host=host.name,
            terms=game.agreed,
            clock=game.clock_terms,
            delay=game.delay,
            summary=pictures.in_brief(SYSTEMS[game.system], game.agreed),
            pace=pace.describe(game.clock_terms),
            created=game.created,
        )
        for game in found[:PAGE_SEATS]
        for host in list(game.seats.all())[:1]  # none, if it was cancelled between the queries
    ]
    return offered, len(found) > PAGE_SEATS


def _listed(ids: list[str], *, ended: bool) -> list[ListedGame]:
    head = Row.objects.filter(game=OuterRef("pk")).order_by("-seq").values("seq")[:1]
    games = Game.objects.annotate(head=Subquery(head)).prefetch_related("seats__player")
    found = games.in_bulk(ids)
    return [_entry(found[key], found[key].head, ended) for key in ids if key in found]


def _entry(game: Game, head: int, ended: bool) -> ListedGame:
    seq = history.last_seen(game) if game.delay and not ended else head
    seen, result = glance(game.id, seq), game.outcome if ended else None
    return ListedGame(
        id=game.id,
        system=game.system,
        kind=game.kind,
        title=seen.board.title,
        players=tuple([seat.name for seat in game.seats.all()]),
        forces=seen.board.forces,
        points=game.terms["points"],
        seq=seq,
        phase=seen.status.phase,
        score=result.score if result else seen.status.score,
        watching=presence.at(game.id).watching,
        delay=game.delay,
        result=result,
    )
