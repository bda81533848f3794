"""Draws, pauses and resuming, each by agreement. An offer lapses when the next turn opens."""

from dataclasses import replace

from django.db import IntegrityError, transaction

from games.matches import changes, clocks, history
from games.matches.changes import Change
from games.matches.hosting import changed, stale, visit
from games.matches.match import Match
from games.matches.messages import OfferKind, OffersChanged
from games.matches.models import Offer, Row, is_bot
from games.matches.moving import make
from games.matches.running import require_playing, seat_held
from games.web.database import write
from games.web.limits import Allowance
from games.web.refusals import Denied

OFFERS = Allowance("offers", burst=20, rate=1 / 15)


async def agree(game_id: str, player: int | None, kind: OfferKind, willing: bool) -> OffersChanged:
    """Offer or accept; or, if not `willing`, withdraw or decline. Repeating it changes nothing."""
    venue, match = await visit(game_id)
    seat = seat_held(match, player)
    require_playing(match)
    if willing:
        _check(match, kind)
        OFFERS.take(player)
        if await write(_offer, game_id, kind, seat) != seat:
            await make(lambda match, seat: _accept(match, seat, kind), game_id, player)
    else:
        await write(Offer.objects.filter(game_id=game_id, kind=kind).delete)
    await changed(game_id)
    return OffersChanged((await venue.current()).open_offers())


def _check(match: Match, kind: OfferKind) -> None:
    if kind == "draw" and any(map(is_bot, match.players)):
        raise Denied(422, "The computer plays on. The game is unrated, so resigning costs nothing.")
    if kind != "draw" and not match.clock:
        raise Denied(422, "This game has no clock, so it waits for as long as you like.")
    if kind == ("pause" if clocks.is_paused(match.head) else "resume"):
        raise Denied(422, f"The game is {'already' if kind == 'pause' else 'not'} paused.")


@transaction.atomic
def _offer(game_id: str, kind: OfferKind, seat: int) -> int:
    """The seat whose offer stands: the caller's, unless the opponent's was first."""
    head = history.head_of(game_id)
    assert head
    lapsed = Offer.objects.filter(given_at__lt=history.turn_began(game_id, head.seq))
    lapsed.filter(game_id=game_id).delete()
    mine = {"seat": seat, "given_at": head.seq}
    return Offer.objects.get_or_create(game_id=game_id, kind=kind, defaults=mine)[0].seat


async def _accept(match: Match, seat: int, kind: OfferKind) -> Change:
    _check(match, kind)
    offer = next((it for it in match.offers if it.kind == kind and it.seat != seat), None)
    if offer is None:
        raise stale()

    def use_up() -> None:
        if not Offer.objects.filter(pk=offer.pk).delete()[0]:
            raise IntegrityError("The offer has been withdrawn.")
        # One that crossed with the last agreement must not come alive again.
        Offer.objects.filter(game_id=offer.game_id).exclude(kind="draw").delete()

    match = replace(match, offers=tuple([it for it in match.offers if it.kind == "draw"]))
    if kind == "draw":
        change = changes.ended(match, Row.Kind.DRAW, None, "The players agree to a draw.")
    else:
        change = changes.held(match, Row.Kind(kind), f"The players agree to {kind}.")
    return replace(change, also=use_up)
