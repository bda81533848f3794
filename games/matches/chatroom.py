"""Who reads which lines of a game's chat, and sending them to the sockets that asked."""

import asyncio
from collections import defaultdict

from django.db.models import Q, QuerySet

from games.live.rooms import Listener
from games.matches.match import Match
from games.matches.messages import Chat, ChatLine, Muted, Said
from games.matches.models import ChatMessage, Mute
from games.matches.recording import as_json
from games.web.database import read

LINES_SENT = 200  # of each chat


def readable(match: Match, viewer: int | None) -> list[QuerySet[ChatMessage]]:
    """The chats that a viewer may read. Players get the spectators' only once the game is over."""
    lines = ChatMessage.objects.filter(game_id=match.game.id)
    chats = [it for it in (True, False) if _reads(match, viewer, of_players=it)]
    return [lines.filter(~Q(seat=None) if of_players else Q(seat=None)) for of_players in chats]


def recent(match: Match, viewer: int | None) -> Chat:
    mutes = Mute.objects.filter(player=viewer).select_related("muted") if viewer else []
    muted = tuple([Muted(it.muted_id, it.muted.name) for it in mutes])
    lines = [
        describe(message)
        for chat in readable(match, viewer)
        for message in chat.exclude(author__in=[it.author for it in muted])
        .select_related("author")
        .order_by("-id")[:LINES_SENT]
    ]
    return Chat(tuple(sorted(lines, key=lambda line: line.id)), viewer, muted)


def describe(message: ChatMessage) -> ChatLine:
    return ChatLine(message.pk, message.author_id, message.author.name, message.seat, message.text)


class ChatRoom:
    def __init__(self, game_id: str) -> None:
        self._lines = ChatMessage.objects.filter(game_id=game_id)
        self._lock = asyncio.Lock()
        self._followers: dict[Listener, int] = {}  # with the last line that each has had
        self._last = 0
        self._count = 0  # of the lines up to the last, to notice when one is removed

    async def follow(self, listener: Listener, match: Match) -> None:
        async with self._lock:
            if not self._followers:
                self._last, self._count = await read(self._extent)
            await self._send_recent([listener], match)

    def leave(self, listener: Listener) -> None:
        self._followers.pop(listener, None)

    async def resend(self, viewer: int, match: Match) -> None:
        async with self._lock:
            await self._send_recent([it for it in self._followers if it.viewer == viewer], match)

    async def catch_up(self, match: Match) -> None:
        async with self._lock:
            if not self._followers:
                return
            kept, lines, mutes = await read(self._news)
            removed = kept != self._count
            self._last, self._count = (lines[-1].id if lines else self._last), kept + len(lines)
            if removed:
                await self._send_recent(list(self._followers), match)
            for line in lines:
                text = as_json(Said(line))
                for listener, had in list(self._followers.items()):
                    viewer = listener.viewer
                    wanted = line.id > had and (viewer, line.author) not in mutes
                    if wanted and _reads(match, viewer, of_players=line.seat is not None):
                        await listener.tell(text)

    async def _send_recent(self, listeners: list[Listener], match: Match) -> None:
        by_viewer = defaultdict(list)
        for listener in listeners:
            by_viewer[listener.viewer].append(listener)
            self._followers[listener] = 0
        for viewer, sockets in by_viewer.items():
            chat = await read(recent, match, viewer)
            text = as_json(chat)
            for listener in sockets:
                if listener in self._followers:
                    self._followers[listener] = chat.lines[-1].id if chat.lines else 0
                    await listener.tell(text)

    def _extent(self) -> tuple[int, int]:
        last = self._lines.order_by("-id").values_list("id", flat=True).first() or 0
        return last, self._lines.filter(id__lte=last).count()

    def _news(self) -> tuple[int, list[ChatLine], set[tuple[int | None, int]]]:
        fresh = self._lines.filter(id__gt=self._last).select_related("author").order_by("id")
        lines = [describe(message) for message in fresh]
        mutes = Mute.objects.filter(muted__in={line.author for line in lines})
        kept = self._lines.filter(id__lte=self._last).count()
        return kept, lines, set(mutes.values_list("player", "muted"))


def _reads(match: Match, viewer: int | None, *, of_players: bool) -> bool:
    seated = match.seat_of(viewer) is not None
    return seated if of_players else not seated or match.result is not None
