"""Speaking, muting and reporting. None of it takes a row, so it never makes an answer stale."""

import unicodedata

from django.db import transaction

from games.accounts.names import DIRECTION_CONTROLS
from games.matches import chatroom
from games.matches.hosting import changed, visit
from games.matches.match import Match
from games.matches.messages import Chat, ChatLine
from games.matches.models import ChatMessage, ChatReport, Game, Mute
from games.web.database import read, write
from games.web.limits import Allowance
from games.web.refusals import Denied

LONGEST_LINE = 500
LINES = Allowance("chat messages", burst=10, rate=0.5)
# Guests are free to make, so one address has a limit too, with room for a club.
LINES_BY_ADDRESS = Allowance("chat messages from your address", burst=200, rate=5)
MUTES = Allowance("mutes", burst=30, rate=0.2)
REPORTS = Allowance("reports", burst=10, rate=1 / 60)


async def recent(game_id: str, player: int | None) -> Chat:
    _, match = await visit(game_id)
    return await read(chatroom.recent, match, player)


async def say(game_id: str, player: int | None, address: str, typed: str) -> ChatLine:
    """A player always speaks to the players, so nobody under a delay hears how it ended."""
    _, match = await visit(game_id)
    author = _named(player)
    if not (text := _clean(typed)):
        raise Denied(422, "Type a message first.")
    LINES.take(author)
    LINES_BY_ADDRESS.take(address)
    line = await write(_store, game_id, author, match.seat_of(author), text)
    await changed(game_id)
    return line


async def mute(game_id: str, player: int | None, author: int, muted: bool) -> Chat:
    venue, match = await visit(game_id)
    reader = _named(player)
    if author == reader:
        raise Denied(422, "You cannot mute yourself.")
    MUTES.take(reader)
    await write(_set_mute, match, reader, author, muted)
    await venue.chat.resend(reader, match)
    return await recent(game_id, reader)


async def report(game_id: str, player: int | None, line: int, reason: str) -> None:
    """Repeating it changes nothing."""
    _, match = await visit(game_id)
    reporter, reason = _named(player), _clean(reason)
    REPORTS.take(reporter)
    await write(_file_report, match, reporter, line, reason)


def _named(player: int | None) -> int:
    if player is None:
        raise Denied(401, "Give a name before you chat.")
    return player


def _clean(typed: str) -> str:
    if len(typed) > LONGEST_LINE:
        raise Denied(422, f"A message has at most {LONGEST_LINE} characters.")
    text = " ".join(typed.split())
    for character in text:
        turns = unicodedata.bidirectional(character) in DIRECTION_CONTROLS
        if turns or unicodedata.category(character) in {"Cc", "Cs"}:
            raise Denied(422, "A message cannot hold control characters.")
    return text


@transaction.atomic
def _store(game_id: str, author: int, seat: int | None, text: str) -> ChatLine:
    # Readers go by id, so one game's lines must be committed in that order.
    if not Game.objects.select_for_update(no_key=True).filter(id=game_id).values("id"):
        raise Denied(404, "There is no such game.")
    message = ChatMessage.objects.create(game_id=game_id, author_id=author, seat=seat, text=text)
    return chatroom.describe(message)


def _set_mute(match: Match, reader: int, author: int, muted: bool) -> None:
    if not muted:
        Mute.objects.filter(player=reader, muted=author).delete()
    elif author in match.players or _readable(match, reader, author=author):
        Mute.objects.get_or_create(player_id=reader, muted_id=author)
    else:
        raise Denied(404, "They have said nothing here.")


def _file_report(match: Match, reporter: int, line: int, reason: str) -> None:
    if (message := _readable(match, reporter, id=line)) is None:
        raise Denied(404, "There is no such message.")
    copy = {"game_id": message.game_id, "author_id": message.author_id, "text": message.text}
    ChatReport.objects.get_or_create(
        message=message, reporter_id=reporter, defaults=copy | {"reason": reason}
    )


def _readable(match: Match, reader: int, **which: int) -> ChatMessage | None:
    found = (chat.filter(**which).first() for chat in chatroom.readable(match, reader))
    return next(filter(None, found), None)
