"""A game at one moment, in memory, and what each audience is shown of it."""

import logging
from dataclasses import dataclass, field
from typing import Any

import msgspec

from games.matches.history import Layers, Orders, Stored
from games.matches.messages import Fairness, GameStatus, Rematch, Sync, Update
from games.matches.models import Game, RematchOffer, Row
from rules.kernel import run
from rules.kernel.beats import Beat, Result
from rules.kernel.dice import commitment, committed_dice
from rules.kernel.prompts import Prompt, Waiting
from rules.kernel.run import Position, Step
from rules.kernel.save import load
from rules.kernel.scene import Entity
from rules.registry import SYSTEMS

logger = logging.getLogger(__name__)


@dataclass(frozen=True, slots=True)
class Match:
    """It has a `position` while rules can run, and otherwise the `layers` that the log gave."""

    game: Game  # for what never changes; its status may be old
    players: tuple[int | None, ...]
    names: tuple[str, ...]
    head: Row | None
    position: Position[Any] | None = None
    layers: Layers = field(default_factory=dict)
    result: Result | None = None
    rematch: Rematch | None = None
    orders: Orders = ((), ())

    @property
    def seq(self) -> int:
        return self.head.seq if self.head else 0

    @property
    def status(self) -> GameStatus:
        return "finished" if self.result else "playing" if self.head else "open"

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
        )

    def may_undo(self, seat: int | None) -> bool:
        head = self.head
        return bool(head and head.undo_to and head.seat == seat and self._waiting())

    def _waiting(self) -> Waiting | None:
        return self.position.waiting if self.position and not self.result else None

    def _prompt(self, seat: int | None) -> Prompt | None:
        waiting = self._waiting()
        return self.position.prompt if self.position and waiting and waiting.seat == seat else None


def beats_for(beats: list[Beat], seat: int | None) -> list[Beat]:
    return [beat for beat in beats if beat.audience is None or beat.audience == seat]


def describe_offer(offer: RematchOffer) -> Rematch:
    return Rematch(offer.seat, commitment(offer.secret), offer.game_id)


def restore(stored: Stored) -> tuple[Match, Step[Any] | None]:
    """The match as stored and, if the rules have changed since, the correction to append."""
    game, head = stored.game, stored.head
    players = tuple([seat.player_id for seat in stored.seats])
    names = tuple([seat.name for seat in stored.seats])
    if head is None or head.waiting is None:
        result = game.outcome if head else None
        rematch = describe_offer(stored.offer) if stored.offer else None
        return Match(game, players, names, head, None, stored.layers, result, rematch), None
    try:
        ruleset = SYSTEMS[game.system].ruleset
        save = load(ruleset, stored.state.encode(), head.progress.encode())
        step = run.resume(ruleset, save, committed_dice(game.secret, game.nonce), stored.layers)
    except Exception:
        logger.exception("Game %s cannot resume from row %s.", game.id, head.seq)
        return Match(game, players, names, head, None, stored.layers), None
    waiting = step.position.waiting
    if step.beats or not waiting or waiting.seat != head.waiting:
        return Match(game, players, names, head, None, stored.layers, orders=stored.orders), step
    return Match(game, players, names, head, step.position, orders=stored.orders), None
