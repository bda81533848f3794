"""The lists as HTML, drawn once for all who look."""

from functools import lru_cache
from threading import Lock
from time import monotonic
from zlib import crc32

from django.template.loader import render_to_string

from games.matches import pace
from games.watching import listing
from games.watching.listing import ListedGame, OpenSeat
from rules.registry import SYSTEMS

FRESH_SECONDS = 1

Cards = dict[str, str]  # HTML by game, in order


class Board:
    """One page of each list."""

    def __init__(self, page: int = 1) -> None:
        self.drawn = monotonic()
        seats, more_seats = listing.seats(page)
        live, more_live = listing.live(page)
        finished, more_finished = listing.finished(page)
        self.more = more_seats or more_live or more_finished
        self.lists: dict[str, Cards] = {
            "seats": {seat.id: _seat_card(seat) for seat in seats},
            "live": {game.id: _game_card(game) for game in live},
            "finished": {game.id: _game_card(game) for game in finished},
        }

    @property
    def stamps(self) -> str:
        return ",".join([stamp(html) for cards in self.lists.values() for html in cards.values()])


def stamp(card: str) -> str:
    """A page names its cards by these, so that its socket need not send them again."""
    return f"{crc32(card.strip().encode()):x}"


_latest: list[Board] = []
_drawing = Lock()


def current(freshness: float = FRESH_SECONDS) -> Board:
    """The first page, at most this many seconds old."""
    wanted = monotonic() - freshness
    with _drawing:
        if not _latest or _latest[0].drawn < wanted:
            _latest[:] = [Board()]
        return _latest[0]


@lru_cache(maxsize=128)
def _game_card(game: ListedGame) -> str:
    context = {
        "game": game,
        "system": SYSTEMS[game.system].name if game.system in SYSTEMS else game.system,
        "sides": zip((0, 1), game.players, game.forces, game.score, strict=True),
        "picture": listing.glance(game.id, game.seq).picture,
        "delay": pace.span(game.delay) if game.delay else "",
    }
    return render_to_string("watching/game.html", context)


def _seat_card(seat: OpenSeat) -> str:
    context = {
        "seat": seat,
        "system": SYSTEMS[seat.system].name,
        "delay": pace.span(seat.delay) if seat.delay else "",
    }
    return render_to_string("watching/seat.html", context)
