"""Reading the log. Nothing here runs a rule."""

from dataclasses import dataclass

import msgspec
from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce
from django.utils import timezone
from msgspec import Raw, Struct

from games.matches import standing
from games.matches.messages import StandingOrder
from games.matches.models import Game, Offer, RematchOffer, Row, Seat
from games.web.refusals import Denied
from rules.kernel.beats import Beat
from rules.kernel.scene import Entity, Scene, fold
from rules.kernel.table import AUDIENCES

PAGE_ROWS = 500

Layers = dict[int | None, Scene]  # by audience
Orders = tuple[tuple[StandingOrder, ...], ...]  # by seat


class _Addressed(Struct):
    audience: int | None = None


decode_beats = msgspec.json.Decoder(list[Beat]).decode
_split = msgspec.json.Decoder(list[Raw]).decode
_addresses = msgspec.json.Decoder(list[_Addressed]).decode


@dataclass(frozen=True, slots=True)
class Stored:
    """All that the database has on a game's latest moment."""

    game: Game
    seats: list[Seat]
    head: Row | None
    layers: Layers
    state: str = ""
    rematch: RematchOffer | None = None
    orders: Orders = ((), ())
    offers: tuple[Offer, ...] = ()
    unmoved: frozenset[int] = frozenset()


def find(game_id: str) -> Game:
    try:
        return Game.objects.get(id=game_id)
    except Game.DoesNotExist:
        raise Denied(404, "There is no such game. Its host may have cancelled it.") from None


def seats_of(game: Game) -> list[Seat]:
    return list(game.seats.select_related("player"))


def head_of(game_id: str) -> Row | None:
    return Row.objects.filter(game_id=game_id).order_by("-seq").first()


def last_rows(game_ids: list[str]) -> dict[str, int]:
    """The number of each game's last row; 0 before the start."""
    last = Row.objects.filter(game_id=OuterRef("id")).order_by("-seq").values("seq")[:1]
    return dict(Game.objects.filter(id__in=game_ids).values_list("id", Coalesce(Subquery(last), 0)))


def seat_of(game: Game, player: int | None) -> int | None:
    seats = game.seats.filter(player=player).values_list("number", flat=True)
    return seats.first() if player else None


def last_seen(game: Game, seat: int | None = None) -> int:
    """The last row that a seat, or a spectator, may see; 0 before the start.

    The first row holds no decision, so spectators have a table to look at from the start.
    """
    rows = Row.objects.filter(game_id=game.id).order_by("-seq")
    if game.delay and seat is None:
        rows = rows.filter(Q(at__lte=timezone.now() - game.lag) | Q(seq=1))
    return rows.values_list("seq", flat=True).first() or 0


def scene_at(game_id: str, seq: int) -> dict[str, Entity]:
    """The public scene after a row."""
    return msgspec.convert(layers_at(game_id, seq)[None], dict[str, Entity])


def load(game_id: str, known: int = 0) -> Stored:
    """The scene and the state are left out if the head is still the row that the caller knows."""
    # The head is read first and bounds the rest, so a commit meanwhile cannot mix two moments.
    head = head_of(game_id)
    game = find(game_id)
    seats = seats_of(game)
    if head is None:
        return Stored(game, seats[:1], None, {})
    layers = {} if head.seq == known else layers_at(game_id, head.seq)
    if head.waiting is None:
        rematch = RematchOffer.objects.filter(pk=game_id).first()
        return Stored(game, seats, head, layers, rematch=rematch)
    turn = turn_began(game_id, head.seq)
    answers = _up_to(game_id, head.seq).filter(kind=Row.Kind.ANSWER)
    return Stored(
        game,
        seats,
        head,
        layers,
        state="" if head.seq == known else _state_at(game_id, head.seq),
        orders=tuple([standing.in_force(seat, turn) for seat in seats]),
        offers=tuple(game.offers.filter(given_at__gte=turn).order_by("pk")),
        unmoved=frozenset([seat for seat in (0, 1) if not answers.filter(seat=seat).exists()]),
    )


def turn_began(game_id: str, seq: int) -> int:
    return _up_to(game_id, seq).exclude(keyframe="").values_list("seq", flat=True).first() or 0


def layers_at(game_id: str, seq: int) -> Layers:
    """The scene after a row: the last keyframe, with the patches since."""
    rows = _up_to(game_id, seq)
    keyframe = rows.exclude(keyframe="").values_list("seq", "keyframe").first()
    since, scenes = keyframe or (0, "[{},{},{}]")
    layers: Layers = dict(zip(AUDIENCES, msgspec.json.decode(scenes), strict=True))
    for beats in rows.filter(seq__gt=since).reverse().values_list("beats", flat=True):
        for beat in decode_beats(beats):
            fold(layers[beat.audience], beat.patch)
    return layers


def save_at(game_id: str, seq: int) -> tuple[Row, str]:
    """The last row with a save, up to this one, and the state that its `progress` continues."""
    return _up_to(game_id, seq).exclude(progress="")[0], _state_at(game_id, seq)


def rows_after(game_id: str, seq: int) -> QuerySet[Row]:
    return Row.objects.filter(game_id=game_id, seq__gt=seq).order_by("seq")


def log_page(game: Game, player: int | None, since: int) -> tuple[list[dict[str, object]], bool]:
    """Rows as a player or a spectator may see them, and whether there are more."""
    seat = seat_of(game, player)
    shown = rows_after(game.id, since).filter(seq__lte=last_seen(game, seat))
    rows = list(shown.values_list("seq", "beats")[: PAGE_ROWS + 1])
    page = [{"seq": seq, "beats": _visible(beats, seat)} for seq, beats in rows[:PAGE_ROWS]]
    return page, len(rows) > PAGE_ROWS


def _visible(beats: str, seat: int | None) -> list[Raw]:
    """The stored beats that a seat may see, byte for byte."""
    pairs = zip(_split(beats), _addresses(beats), strict=True)
    return [beat for beat, address in pairs if address.audience in {None, seat}]


def _state_at(game_id: str, seq: int) -> str:
    return _up_to(game_id, seq).exclude(state="").values_list("state", flat=True)[0]


def _up_to(game_id: str, seq: int) -> QuerySet[Row]:
    return Row.objects.filter(game_id=game_id, seq__lte=seq).order_by("-seq")
