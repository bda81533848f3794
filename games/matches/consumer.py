"""The websocket at /ws/games/ID/."""

import asyncio
from typing import Any
from urllib.parse import parse_qs

import msgspec
from channels.consumer import AsyncConsumer

from games.live.rooms import Listener
from games.matches import chat, endings, offers, play, previews
from games.matches.hosting import Venue, visit
from games.matches.messages import (
    Abort,
    Ack,
    Agree,
    Answer,
    AskChat,
    AskMeasure,
    AskPreview,
    AskSync,
    ChatFrame,
    Claim,
    ClientFrame,
    Previewed,
    Refused,
    ReportLine,
    Resign,
    Say,
    SetMute,
    Undo,
)
from games.matches.recording import as_json
from games.matches.running import too_many
from games.web.decoding import decode
from games.web.limits import Allowance, Quota
from games.web.refusals import Denied, as_denied
from rules.kernel.prompts import Preview, Problem, Refusal

LONGEST_FRAME = 64 * 1024
MOST_PREVIEWS_WAITING = 16
SYNC_COST = 10  # in frames
CHAT_COST = 50
FRAMES = Allowance("messages", burst=1000, rate=200)
SOCKETS = Quota("sockets open from your address", 500)

_frames: msgspec.json.Decoder[ClientFrame] = msgspec.json.Decoder(ClientFrame)


class GameConsumer(AsyncConsumer):
    venue: Venue | None = None

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Channels' own loop makes a task, and visits a shared thread, for every message."""
        self.address: str = scope["address"]
        self.game_id: str = scope["url_route"]["kwargs"]["game_id"]
        self.player: int | None = scope["player"]
        if parse_qs(scope["query_string"].decode("latin-1")).get("watch") == ["1"]:
            self.player = None
        self.listener = Listener(send, self.player)
        self.previews: set[asyncio.Task[None]] = set()
        await receive()
        await send({"type": "websocket.accept"})
        try:
            with SOCKETS.holding(self.address):
                await self.listen(receive)
        except Denied as denied:
            await self.refuse(denied)
            await self.listener.close(4000 + denied.status)

    async def listen(self, receive: Any) -> None:
        venue, _ = await visit(self.game_id)
        self.venue = venue
        try:
            await self.sync(venue)
            while (message := await receive())["type"] == "websocket.receive":
                FRAMES.take(self.listener)
                try:
                    await self.handle(venue, _read(message.get("text")))
                except Refusal as refusal:
                    await self.refuse(as_denied(refusal))
        finally:
            venue.audience.leave(self.listener)
            venue.chat.leave(self.listener)
            FRAMES.forget(self.listener)
            for task in self.previews:
                task.cancel()

    async def handle(self, venue: Venue, frame: ClientFrame) -> None:
        match frame:
            case Answer(seq, value):
                update = await play.answer(self.game_id, self.player, seq, value)
                self.acknowledge(update.seq - 1)
            case Ack(seq):
                self.acknowledge(min(seq, self.seq))
            case AskSync():
                FRAMES.spend(self.listener, SYNC_COST)
                await self.sync(venue)
            case Undo(seq):
                await play.undo(self.game_id, self.player, seq)
            case Resign():
                await endings.resign(self.game_id, self.player)
            case Abort():
                await endings.abort(self.game_id, self.player)
            case Claim():
                await endings.claim(self.game_id, self.player)
            case Agree(kind, agree):
                FRAMES.spend(self.listener, SYNC_COST)
                await offers.agree(self.game_id, self.player, kind, agree)
            case AskPreview() | AskMeasure():
                if len(self.previews) >= MOST_PREVIEWS_WAITING:
                    await self.show(frame.id, _failed(too_many()))
                    return
                # Apart from the other frames, so that an answer never waits behind a preview.
                task = asyncio.create_task(self.preview(frame))
                self.previews.add(task)
                task.add_done_callback(self.previews.discard)
            case _:
                await self.converse(venue, frame)

    async def converse(self, venue: Venue, frame: ChatFrame) -> None:
        match frame:
            case AskChat():
                FRAMES.spend(self.listener, CHAT_COST)
                await venue.chat.follow(self.listener, await venue.current())
            case Say(text):
                await chat.say(self.game_id, self.player, self.address, text)
            case SetMute(author, muted):
                await chat.mute(self.game_id, self.player, author, muted)
            case ReportLine(line, reason):
                await chat.report(self.game_id, self.player, line, reason)

    async def sync(self, venue: Venue) -> None:
        # No update is on its way meanwhile, so the next one follows this frame exactly.
        async with venue.showing(self.player) as match:
            if self.listener not in venue.audience.room:
                self.acknowledge(match.seq)
                venue.audience.enter(self.listener)
            await self.listener.tell(as_json(match.sync(match.seat_of(self.player))))

    async def preview(self, frame: AskPreview | AskMeasure) -> None:
        try:
            if isinstance(frame, AskPreview):
                preview = await previews.preview(self.game_id, self.player, frame.seq, frame.value)
            else:
                caller = (self.player, self.address)
                preview = await previews.measure(self.game_id, *caller, frame.probe, frame.seq)
        except Refusal as refusal:
            preview = _failed(refusal)
        await self.show(frame.id, preview)

    async def show(self, frame_id: int, preview: Preview) -> None:
        await self.listener.tell(as_json(Previewed(frame_id, preview)))

    async def refuse(self, denied: Denied) -> None:
        frame = Refused(self.seq, denied.text, denied.rule, stale=denied.status == 409)
        await self.listener.tell(as_json(frame))

    @property
    def seq(self) -> int:
        """The latest row that this socket may know of."""
        match = self.venue.audience.shown_to(self.player) if self.venue else None
        return match.seq if match else 0

    def acknowledge(self, seq: int) -> None:
        self.listener.acknowledged = max(self.listener.acknowledged, seq)


def _read(text: str | None) -> ClientFrame:
    if text is None:
        raise Denied(400, "Send JSON in text frames.")
    if len(text) > LONGEST_FRAME:
        raise Denied(413, f"That message is larger than the limit of {LONGEST_FRAME // 1024} KB.")
    return decode(_frames, text)


def _failed(refusal: Refusal) -> Preview:
    return Preview(problems=[Problem(refusal.rule, refusal.text)])
