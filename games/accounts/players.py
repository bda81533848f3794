"""Finding, making, renaming and banning accounts."""

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.db.models import QuerySet, Value
from django.db.models.functions import Concat, Left, Lower

from games.accounts import names, own_data
from games.accounts.models import Player
from games.web.limits import Allowance
from games.web.refusals import Denied

SIGN_UPS = Allowance("new accounts from your address", burst=100, rate=1 / 30)
GUEST_MARK = " (guest)"
TAKEN = "That username is taken."


def find(typed: str) -> Player | None:
    """The account of that username, in any letter case. Guests and banned players are not found."""
    return _holders(names.as_username(typed)).filter(is_guest=False, is_active=True).first()


def named(typed: str) -> Player:
    if player := find(typed):
        return player
    raise Denied(404, "Nobody here has that username.")


def free_username(typed: str, holder: Player | None = None) -> str:
    username = names.clean_username(typed)
    if _holders(username).exclude(pk=holder.pk if holder else 0).exists():
        raise Denied(409, TAKEN)
    return username


def register(player: Player, typed: str, password: str, address: str) -> None:
    """Make an account of a guest or an unsaved player. `address` is for the rate limit."""
    username = free_username(typed)
    try:
        validate_password(password)
    except ValidationError as error:
        raise Denied(422, " ".join(error.messages)) from None
    SIGN_UPS.take(address)
    player.set_password(password)  # slow, so before the transaction
    with transaction.atomic():
        still_guest = Player.objects.filter(pk=player.pk, is_guest=True)
        if player.pk and not still_guest.update(is_guest=False):
            raise Denied(409, "You already have an account.")
        player.is_guest = False
        rename(player, username)


@transaction.atomic
def rename(player: Player, username: str) -> None:
    """Save an account under a clean username, and mark the guests who could pass for it."""
    player.username = username
    try:
        player.save()
    except IntegrityError:
        raise Denied(409, TAKEN) from None
    own_data.renamed(player)
    lookalikes = Player.objects.filter(is_guest=True, likeness=player.likeness)
    marked = Concat(Left("name", names.NAME_LENGTH - len(GUEST_MARK)), Value(GUEST_MARK))
    lookalikes.exclude(name__endswith=GUEST_MARK).update(name=marked)


def rename_guest(guest: Player, typed: str) -> None:
    guest.name = guest_name(typed)
    guest.save(update_fields=["name", "likeness"])
    own_data.renamed(guest)


def set_banned(player: Player, banned: bool) -> None:
    player.is_active = not banned
    player.save(update_fields=["is_active"])


def guest_name(typed: str) -> str:
    """The name as others will see it: marked, if it could pass for an account's."""
    name = names.clean_name(typed)
    accounts = Player.objects.filter(is_guest=False, likeness=names.likeness(name))
    if not name.endswith(GUEST_MARK) and accounts.exists():
        return name[: names.NAME_LENGTH - len(GUEST_MARK)] + GUEST_MARK
    return name


def _holders(username: str) -> QuerySet[Player]:
    if not names.USERNAME.fullmatch(username):
        return Player.objects.none()
    return Player.objects.alias(lower=Lower("username")).filter(lower=username.lower())
