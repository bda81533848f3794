"""A game at one moment, in memory, and what each audience is shown of it."""

import logging
from dataclasses import dataclass, field, replace
from datetime import timedelta
from typing import Any

import msgspec
from django.utils import timezone

from games.matches import clocks, uptime
from games.matches.history import Layers, Orders, Stored
from games.matches.messages import (
    Clock,
    Clocks,
    Fairness,
    GameStatus,
    OpenOffer,
    Origin,
    Rematch,
    Sync,
    Update,
)
from games.matches.models import Game, Offer, RematchOffer, Row, is_bot
from rules.kernel import run
from rules.kernel.beats import Beat, Result
from rules.kernel.dice import commitment, committed_dice
from rules.kernel.prompts import Prompt, Waiting
from rules.kernel.run import Position, Step
from rules.kernel.save import load
from rules.kernel.scene import Entity
from rules.registry import SYSTEMS

logger = logging.getLogger(__name__)

ABANDONED_AFTER = timedelta(days=7)
CLAIM_NOTICE = timedelta(days=1)


@dataclass(frozen=True, slots=True)
class Match:
    """It has a `position` while rules can run, and otherwise the `layers` that the log gave."""

    game: Game  # for what never changes; its status may be old
    players: tuple[int | None, ...]
    names: tuple[str, ...]
    profiles: tuple[str, ...]
    clock: Clock | None
    head: Row | None
    position: Position[Any] | None = None
    layers: Layers = field(default_factory=dict)
    result: Result | None = None
    rematch: Rematch | None = None
    orders: Orders = ((), ())
    offers: tuple[Offer, ...] = ()
    unmoved: frozenset[int] = frozenset()  # the seats that have yet to answer
    delayed: bool = False  # it is the moment that spectators have reached

    @property
    def seq(self) -> int:
        return self.head.seq if self.head else 0

    @property
    def status(self) -> GameStatus:
        return "finished" if self.result else "playing" if self.head else "open"

    @property
    def faces(self) -> tuple[object, ...]:
        """Who holds the seats, and how they are shown."""
        return self.players, self.names, self.profiles

    def is_delayed_for(self, viewer: int | None) -> bool:
        return self.game.delay > 0 and self.seat_of(viewer) is None

    def seat_of(self, player: int | None) -> int | None:
        return self.players.index(player) if player and player in self.players else None

    def scene(self, seat: int | None) -> dict[str, Entity]:
        if self.position:
            return self.position.scene(seat)
        stored = self.layers.get(None, {}) | self.layers.get(seat, {})
        return msgspec.convert(stored, dict[str, Entity])

    def sync(self, seat: int | None) -> Sync:
        game = self.game
        return Sync(
            id=game.id,
            system=game.system,
            seq=self.seq,
            status=self.status,
            seat=seat,
            players=(self.names[0], self.names[1] if self.head else None),
            scene=self.scene(seat),
            prompt=self._prompt(seat),
            waiting=self._waiting(),
            undo=self.may_undo(seat),
            result=self.result,
            dice=Fairness(
                game.commitment,
                game.nonce if self.head else None,
                game.secret if self.result else None,
            ),
            rematch=self.rematch,
            orders=() if seat is None else self.orders[seat],
            clock=self.clock,
            clocks=self.clocks(),
            delay=game.delay,
            offers=() if seat is None else self.open_offers(),
            abort=self.may_abort(seat),
            claim_in=self.claim_in(seat),
            aborted=bool(self.head and self.head.kind == Row.Kind.ABORT),
            kind=game.kind,
            origin=Origin(**game.origin) if game.origin else None,
            profiles=self.profiles,
        )

    def update(self, beats: list[Beat], seat: int | None) -> Update:
        """The frame for the row that led to this moment."""
        return Update(
            self.seq,
            self.status,
            beats_for(beats, seat),
            self._prompt(seat),
            self._waiting(),
            self.may_undo(seat),
            self.result,
            self.clocks(),
            self.may_abort(seat),
        )

    def clocks(self) -> Clocks | None:
        return clocks.shown(self.head, timezone.now() - self.game.lag if self.delayed else None)

    def open_offers(self) -> tuple[OpenOffer, ...]:
        return tuple([OpenOffer(it.kind, it.seat) for it in self.offers])  # type: ignore[arg-type]

    def may_undo(self, seat: int | None) -> bool:
        head = self.head
        if seat is None or not (head and head.undo_to and self._waiting()):
            return False
        return head.seat == seat or is_bot(self.players[1 - seat])

    def may_abort(self, seat: int | None) -> bool:
        """Until both have moved, so that neither is held by an opponent who never came."""
        if not self.unmoved or seat is None:
            return False
        return self.status == "playing" and self.game.kind != Game.Kind.LEAGUE

    def claim_in(self, seat: int | None) -> int | None:
        """Where no clock runs: milliseconds until the opponent has been silent for too long."""
        waiting = self._waiting()
        if seat is None or waiting is None or self.head is None:
            return None
        if self.clock:
            asked = [it.at for it in self.offers if it.kind == "resume" and it.seat == seat]
            since = asked[0] if asked else None
        else:
            since = None if waiting.seat == seat else self.head.at
        if since is None:
            return None
        left = ABANDONED_AFTER - uptime.between(since, timezone.now()) * uptime.MILLISECOND
        return max(0, left // uptime.MILLISECOND) if left <= CLAIM_NOTICE else None

    def _waiting(self) -> Waiting | None:
        if self.delayed and self.head and self.head.waiting is not None:
            return Waiting(self.head.waiting, self.head.awaited_to)
        return self.position.waiting if self.position and not self.result else None

    def _prompt(self, seat: int | None) -> Prompt | None:
        waiting = self._waiting()
        return self.position.prompt if self.position and waiting and waiting.seat == seat else None


def beats_for(beats: list[Beat], seat: int | None) -> list[Beat]:
    return [beat for beat in beats if beat.audience is None or beat.audience == seat]


def describe_offer(offer: RematchOffer) -> Rematch:
    return Rematch(offer.seat, commitment(offer.secret), offer.game_id)


def restore(stored: Stored, known: Match | None = None) -> tuple[Match, Step[Any] | None]:
    """The match as stored and, if the rules have changed since, the correction to append."""
    game, head, seats = stored.game, stored.head, stored.seats
    match = Match(
        game,
        players=tuple([seat.holder for seat in seats]),
        names=tuple([seat.name for seat in seats]),
        profiles=tuple([seat.player.get_absolute_url() if seat.player else "" for seat in seats]),
        clock=game.clock_terms,
        head=head,
        layers=stored.layers,
        result=game.outcome if head and head.waiting is None else None,
        rematch=describe_offer(stored.rematch) if stored.rematch else None,
        orders=stored.orders,
        offers=stored.offers,
        unmoved=stored.unmoved,
    )
    if known and known.seq == match.seq:
        return replace(match, position=known.position, layers=known.layers), None
    if head is None or head.waiting is None:
        return match, None
    try:
        step = resume(game, stored.state, head.progress, stored.layers)
    except Exception:
        logger.exception("Game %s cannot resume from row %s.", game.id, head.seq)
        return match, None
    waiting = step.position.waiting
    if step.beats or not waiting or waiting.seat != head.waiting:
        return match, step
    return replace(match, position=step.position, layers={}), None


def resume(game: Game, state: str, progress: str, shown: Layers) -> Step[Any]:
    ruleset = SYSTEMS[game.system].ruleset
    save = load(ruleset, state.encode(), progress.encode())
    return run.resume(ruleset, save, committed_dice(game.secret, game.nonce), shown)
