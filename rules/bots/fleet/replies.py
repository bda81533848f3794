"""The moves that the enemy may reply with, and how likely each is."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import exp
from typing import NamedTuple

from rules.bots.fleet.field import Field, Stand, cruising, hits_between, moves_from, standing
from rules.bots.fleet.judge import Judge
from rules.bots.fleet.pieces import Piece, pieces_of
from rules.bots.fleet.worth import Hits, heft
from rules.fleet.state import State

FUTURES = 3  # placings of the enemy fleet that stand for all its replies
_DOUBT = 0.02  # a reply that is worse by this share of a piece's worth is e times less likely
_JOINING = 0.6  # of the fire that others could put on a target, the share that they will


class Reply(NamedTuple):
    """One enemy move, against the fleet without the piece that is moving."""

    stand: Stand
    best: float  # its fire at the best target
    nearest: float  # and at the nearest that it bears on
    gap: float  # to that one


class Response(NamedTuple):
    harm: float  # to the whole fleet
    moves: list[Stand]  # each stands for an equal share of what it may do


def _potential(moves: Sequence[Stand], target: Stand) -> Hits:
    return max([hits_between(move, target) for move in moves], key=heft)


def _share(target: Piece, hits: Hits, support: Hits) -> float:
    """The part of the harm to a target that is due to some of the hits on it."""
    return target.later(hits + support) * heft(hits) / heft(hits + support)


def _chances(piece: Piece, merits: Sequence[float]) -> list[float]:
    best, doubt = max(merits), _DOUBT * piece.later.total
    weights = [exp((merit - best) / doubt) for merit in merits]
    total = sum(weights)
    return [weight / total for weight in weights]


class Opponent:
    """An enemy piece, with the moves that it may reply with."""

    def __init__(
        self, field: Field, stand: Stand, fleet: Sequence[Stand], support: Sequence[Hits]
    ) -> None:
        self.field = field
        self.stand = stand
        self.support = support[0]
        others = [cruising(enemy) for enemy in field.enemies if enemy is not stand]
        judge = Judge(field, stand.piece, fleet, others, 1)
        self.replies = []
        for move in moves_from(stand, closely=True):
            shots = [
                (_share(target.piece, hits, helping), abs(target.at - move.at))
                for target, helping in zip(fleet[1:], support[1:], strict=True)
                if (hits := hits_between(move, target))
            ]
            nearest = min(shots, key=lambda shot: shot[1], default=(0, 1000))
            self.replies.append(Reply(move, max(shots, default=nearest)[0], *nearest))
        self.merits = [judge.position(move.at, move.heading) for move, *_ in self.replies]
        self.anyway = self.respond(None).harm

    def _fires(self, target: Stand | None) -> list[float]:
        choosiness, fires = self.stand.piece.choosiness, []
        for reply in self.replies:
            move, best, nearest, gap = reply
            hits = target and hits_between(move, target)
            if target and hits and not self.field.is_blocked(target.at, move.at):
                fire = _share(target.piece, hits, self.support)
                best, nearest = max(best, fire), fire if abs(target.at - move.at) < gap else nearest
            fires.append(choosiness * best + (1 - choosiness) * nearest)
        return fires

    def respond(self, target: Stand | None) -> Response:
        """To the moving piece's standing there, or to the fleet without it."""
        fires = self._fires(target)
        merits = [merit + fire for merit, fire in zip(self.merits, fires, strict=True)]
        chances = _chances(self.stand.piece, merits)
        harm = sum([chance * fire for chance, fire in zip(chances, fires, strict=True)])
        ranked = sorted(zip(chances, self.replies, strict=True), key=lambda pair: -pair[0])
        bounds = list(accumulate([chance for chance, _ in ranked]))
        picks = [ranked[bisect(bounds, (n + 0.5) / FUTURES)][1].stand for n in range(FUTURES)]
        return Response(harm, picks)


def opponents(field: Field, fleet: Sequence[Stand]) -> list[Opponent]:
    """The first of the `fleet` is the piece that is moving."""
    potentials = [
        [_potential(moves, target) for target in fleet] for moves in map(moves_from, field.enemies)
    ]
    totals = [sum(column) for column in zip(*potentials, strict=True)]
    return [
        Opponent(
            field, enemy, fleet, [_JOINING * (t - own) for t, own in zip(totals, row, strict=True)]
        )
        for enemy, row in zip(field.enemies, potentials, strict=True)
    ]


def expect_best_replies(state: State, seat: int) -> list[Stand]:
    field = Field(state, state.units(seat)[0])
    fleet = [standing(piece) for piece in pieces_of(state, seat)]
    return [opponent.respond(fleet[0]).moves[0] for opponent in opponents(field, fleet)]
