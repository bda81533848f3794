"""How `sharp` scores the end of a move: by the enemy's reply, and by its own move after that."""

from collections.abc import Sequence
from itertools import accumulate
from math import exp
from typing import NamedTuple

from rules.bots.fleet.field import (
    Field,
    Stand,
    best_move,
    can_touch,
    hits_between,
    moves_from,
    standing,
)
from rules.bots.fleet.judge import Judge, overrun
from rules.bots.fleet.pieces import Piece, pieces_of
from rules.bots.fleet.worth import Hits, turns_left
from rules.fleet.state import State

FUTURES = 3
DISCOUNT = 0.75
REPLY = 1.5  # against `caution`, which allows for fire that would fall on friends anyway
_DOUBT = 0.02  # a reply that is worse by this share of a piece's worth is e times less likely
_JOINING = 0.6  # of the fire that others could put on a target, the share that they will


class Reply(NamedTuple):
    stand: Stand
    merit: float  # apart from its fire
    fire: float  # at the best of the fleet, leaving out the piece that is moving


def _potential(moves: Sequence[Stand], target: Stand) -> Hits:
    return max([hits_between(move, target) for move in moves], key=abs)


def _share(target: Piece, hits: Hits, support: Hits) -> float:
    """The part of the harm to a target that is due to some of the hits on it."""
    own = hits.real + 2 * hits.imag
    return own and target.later(hits + support) * own / (own + support.real + 2 * support.imag)


def _chances(piece: Piece, merits: Sequence[float]) -> list[float]:
    best, doubt = max(merits), _DOUBT * piece.later.total
    weights = [exp((merit - best) / doubt) for merit in merits]
    total = sum(weights)
    return [weight / total for weight in weights]


class Forecast:
    """The moves that each enemy piece may reply with, against a fleet that stands so."""

    def __init__(self, enemies: Sequence[Stand], fleet: Sequence[Stand]) -> None:
        self.fleet = fleet
        self.moves = [moves_from(enemy) for enemy in enemies]
        potentials = [[_potential(moves, target) for target in fleet] for moves in self.moves]
        totals = [sum(column) for column in zip(*potentials, strict=True)]
        self.support = [
            [_JOINING * (total - own) for total, own in zip(totals, row, strict=True)]
            for row in potentials
        ]
        self.merits = [[self._merit(move) for move in moves] for moves in self.moves]
        self.fires = [
            [
                [_share(t.piece, hits_between(move, t), s) for t, s in zip(fleet, row, strict=True)]
                for move in moves
            ]
            for moves, row in zip(self.moves, self.support, strict=True)
        ]

    def _merit(self, move: Stand) -> float:
        """An enemy likes to close, to keep off the edge, and not to be shot at."""
        piece, hits, delay = move.piece, 0j, 1000.0
        for target in self.fleet:
            onward = target.at + target.heading * target.piece.speed * 0.6
            hits += hits_between(Stand(target.piece, onward, target.heading, True), move)
            line = onward - move.at
            run = max(0, abs(line) - piece.best_range) / max(5, piece.speed)
            off = 1 - (line * move.heading.conjugate()).real / (abs(line) or 1)
            delay = min(delay, run + off)
        loss = 0.035 * delay + 0.012 * overrun(piece, move.at, move.heading)
        return -loss * piece.later.total - 0.45 * piece.later(hits)

    def chances(self, enemy: int) -> list[float]:
        rows = zip(self.merits[enemy], self.fires[enemy], strict=True)
        return _chances(self.moves[enemy][0].piece, [merit + max(fire) for merit, fire in rows])

    def futures(self, count: int) -> list[list[Stand]]:
        """Placings of the whole enemy fleet that are about equally likely."""
        columns = []
        for enemy, moves in enumerate(self.moves):
            ranked = sorted(zip(self.chances(enemy), moves, strict=True), key=lambda it: -it[0])
            bounds = list(accumulate([chance for chance, _ in ranked]))
            marks = [((n + enemy) % count + 0.5) / count for n in range(count)]
            columns.append([ranked[sum([b < mark for b in bounds])][1] for mark in marks])
        return [list(row) for row in zip(*columns, strict=True)]


class Foresight(Judge):
    def __init__(self, field: Field) -> None:
        super().__init__(field, field.enemies, field.friends)
        likely = best_move(standing(self.piece), field.enemies)
        forecast = Forecast(field.enemies, [likely, *field.friends])
        self.support = [row[0] for row in forecast.support]
        self.replies = [
            [
                Reply(move, merit, max(fire[1:], default=0))
                for move, merit, fire in zip(*rows, strict=True)
            ]
            for rows in zip(forecast.moves, forecast.merits, forecast.fires, strict=True)
        ]
        self.judges = [
            Judge(field, enemies, [best_move(friend, enemies) for friend in field.friends], 2)
            for enemies in forecast.futures(FUTURES * (turns_left(field.state) >= 2))
        ]
        matchups = [self.piece.against(enemy.piece) for enemy in field.enemies]
        self.tables = [each.turned for each in matchups], [each.straight for each in matchups]

    def threat(self, at: complex, heading: complex) -> float:
        """What the enemy's best replies gain by its being here, over what they had anyway."""
        field, piece, harm = self.field, self.piece, 0.0
        stand = Stand(piece, at, heading)
        for enemy, replies, support in zip(field.enemies, self.replies, self.support, strict=True):
            if abs(enemy.at - at) > enemy.piece.reach + enemy.piece.speed + piece.spread + 4:
                continue
            fires = []
            for reply in replies:
                fire = _share(piece, hits_between(reply.stand, stand), support)
                seen = fire > reply.fire and not field.is_blocked(at, reply.stand.at)
                fires.append(fire if seen else reply.fire)
            merits = [reply.merit + fire for reply, fire in zip(replies, fires, strict=True)]
            chances = _chances(enemy.piece, merits)
            shot = sum([chance * fire for chance, fire in zip(chances, fires, strict=True)])
            if can_touch(enemy, at):
                shot = max(shot, field.assault(enemy.piece, piece))
            chances = _chances(enemy.piece, [reply.merit + reply.fire for reply in replies])
            harm += shot - sum([c * reply.fire for c, reply in zip(chances, replies, strict=True)])
        return REPLY * harm

    def bearing(self, at: complex, heading: complex) -> float:
        """What its best next move is worth, over the enemy's replies."""
        if not self.judges:
            return 0
        piece, total = self.piece, 0.0
        here = Stand(piece, at, heading)
        moves = moves_from(here)
        for judge in self.judges:
            assault = max(
                [
                    self.field.assault(piece, mark.stand.piece)
                    for mark in judge.marks
                    if can_touch(here, mark.stand.at)
                ],
                default=0,
            )
            total += max(
                [
                    max(assault, judge.fire(move.at, move.heading, self.tables[move.straight]))
                    + judge.position(move.at, move.heading)
                    for move in moves
                ]
            )
        return DISCOUNT * total / len(self.judges) + 0.5 * super().bearing(at, heading)


def expect_best_replies(state: State, seat: int) -> list[Stand]:
    fleet, enemies = [[standing(p) for p in pieces_of(state, side)] for side in (seat, 1 - seat)]
    return Forecast(enemies, fleet).futures(1)[0]
