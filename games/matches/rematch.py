"""Playing again on the same terms, with sides swapped."""

from asgiref.sync import async_to_sync
from django.db import transaction

from games.accounts.models import Player
from games.matches import forces, history, hosting, lobby
from games.matches.match import describe_offer
from games.matches.messages import Rematch
from games.matches.models import Game, RematchOffer
from games.web.refusals import Denied


def ask(old: Game, player: Player, nonce: str) -> Rematch:
    """The first to ask offers, which publishes the new commitment; the other's nonce accepts.

    A bot accepts at once.
    """
    seat = lobby.seat_in(old, player)
    if old.status != Game.Status.FINISHED:
        raise Denied(409, "The game is not over yet.")
    if old.kind in {Game.Kind.LEAGUE, Game.Kind.LESSON}:
        raise Denied(422, f"A {old.kind} game has no rematch. Start a new game instead.")
    at_once = old.kind == Game.Kind.COMPUTER
    if at_once and not RematchOffer.objects.filter(after=old).exists():
        lobby.NEW_GAMES.take(player.pk)
    with transaction.atomic():
        offers = RematchOffer.objects.select_for_update()
        offer, _ = offers.get_or_create(after=old, defaults={"seat": seat.number})
        if (at_once or offer.seat != seat.number) and offer.game_id is None:
            offer.game = _start(old, offer.secret, nonce)
            offer.save()
    async_to_sync(hosting.changed)(old.id)
    return describe_offer(offer)


def _start(old: Game, secret: str, nonce: str) -> Game:
    system, terms = lobby.system_named(old.system), old.agreed
    before = history.seats_of(old)
    if not all(seat.holder for seat in before):
        raise Denied(422, "Your opponent has left the site.")
    swapped = before[::-1]
    # Players keep their forces, unless the sides have different limits.
    owners = swapped if system.limit(terms, 0) == system.limit(terms, 1) else before
    first, second = [
        forces.admit(system, terms, number, owner.force) for number, owner in enumerate(owners)
    ]
    return lobby.start_between(
        [seat.player or seat.bot for seat in swapped],
        (first, second),
        system=old.system,
        terms=terms,
        clock=old.clock_terms,
        delay=old.delay,
        kind=Game.Kind(old.kind),
        listed=old.listed,
        secret=secret,
        nonce=nonce,
        debut=old.public_at,
    )
