"""How `sharp` scores the end of a move: by the enemy's reply, and by its own move after that."""

from bisect import bisect
from collections.abc import Sequence
from itertools import accumulate
from math import exp
from typing import NamedTuple

from rules.bots.fleet.field import (
    CAUTION,
    Field,
    cruising,
    Stand,
    best_move,
    can_touch,
    hits_between,
    moves_from,
    standing,
)
from rules.bots.fleet.judge import Judge
from rules.bots.fleet.pieces import Piece, pieces_of
from rules.bots.fleet.worth import Hits, turns_left
from rules.fleet.state import State

FUTURES = 3
DISCOUNT = 0.5
REPLY = 0.35
OTHERS = 0.9
LEAF = 0.8
BEARING = 1.0
FOCUS = 1
CHARGED = 0.6
SHORT = 12
NEAREST = 1
_DOUBT = 0.035  # a reply that is worse by this share of a piece's worth is e times less likely
_JOINING = 0.6  # of the fire that others could put on a target, the share that they will


class Reply(NamedTuple):
    """One enemy move, against the fleet without the piece that is moving."""

    stand: Stand
    merit: float  # apart from its fire
    best: float  # its fire at the best target
    nearest: float  # and at the nearest that it bears on
    gap: float  # to that one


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
        for move in moves_from(stand):
            shots = [
                (OTHERS * _share(target.piece, hits, helping), abs(target.at - move.at))
                for target, helping in zip(fleet[1:], support[1:], strict=True)
                if (hits := hits_between(move, target))
            ]
            nearest = min(shots, key=lambda shot: shot[1], default=(0, 1000))
            merit = judge.position(move.at, move.heading)
            self.replies.append(Reply(move, merit, max(shots, default=nearest)[0], *nearest))
        self.anyway = self.harm(None)

    def _fires(self, target: Stand | None) -> list[float]:
        choosiness, fires = max(0.25, self.stand.piece.choosiness) if NEAREST else 1, []
        for move, _, best, nearest, gap in self.replies:
            hits = target and hits_between(move, target)
            if target and hits and not self.field.is_blocked(target.at, move.at):
                fire = _share(target.piece, hits, self.support)
                best, nearest = max(best, fire), fire if abs(target.at - move.at) < gap else nearest
            fires.append(choosiness * best + (1 - choosiness) * nearest)
        return fires

    def _chances(self, fires: Sequence[float]) -> list[float]:
        merits = [reply.merit + fire for reply, fire in zip(self.replies, fires, strict=True)]
        return _chances(self.stand.piece, merits)

    def harm(self, target: Stand | None) -> float:
        """What its reply may cost the whole fleet, with the moving piece there."""
        fires = self._fires(target)
        harm = sum([p * fire for p, fire in zip(self._chances(fires), fires, strict=True)])
        if target and can_touch(self.stand, target.at):
            return harm + CHARGED / REPLY * self.field.assault(self.stand.piece, target.piece)
        return harm

    def likely(self, target: Stand, count: int) -> list[Stand]:
        """Replies that each stand for an equal share of what it may do."""
        chances = self._chances(self._fires(target))
        ranked = sorted(zip(chances, self.replies, strict=True), key=lambda pair: -pair[0])
        bounds = list(accumulate([chance for chance, _ in ranked]))
        return [ranked[bisect(bounds, (n + 0.5) / count)][1].stand for n in range(count)]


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


def massed(fleet: Sequence[Stand], targets: Sequence[Stand]) -> list[Stand]:
    """The moves with the heaviest fire, when each target is tried as the focus of them all."""
    if not FOCUS:
        return [best_move(s, targets) for s in fleet]
    shots = []  # for each piece and target, the most hits and the move that gives them
    for stand in fleet:
        moves = [cruising(stand), *moves_from(stand)]
        reach = stand.piece.reach + stand.piece.speed
        shots.append(
            [
                max(
                    [(hits_between(m, t), m) for m in moves],
                    key=lambda it: it[0].real + 2 * it[0].imag,
                )
                if abs(t.at - stand.at) < reach
                else (0j, moves[0])
                for t in targets
            ]
        )
    worths, plans = [target.piece.later for target in targets], []
    for focus in range(len(targets)):
        aims, totals = [focus] * len(fleet), [0j] * len(targets)
        totals[focus] = sum([row[focus][0] for row in shots])
        for index, row in enumerate(shots):
            totals[focus] -= row[focus][0]
            gains = [
                w(t + hits) - w(t) for w, t, (hits, _) in zip(worths, totals, row, strict=True)
            ]
            aims[index] = aim = gains.index(max(gains))
            totals[aim] += row[aim][0]
        plans.append((sum([w(t) for w, t in zip(worths, totals, strict=True)]), aims))
    return [row[aim][1] for row, aim in zip(shots, max(plans)[1], strict=True)]


class Foresight(Judge):
    def __init__(self, field: Field) -> None:
        piece = field.piece
        likely, *waiting = massed([standing(p) for p in (piece, *field.waiting)], field.enemies)
        friends = field.moved + waiting
        super().__init__(field, piece, field.enemies, friends)
        self.opponents = opponents(field, [likely, *friends])
        columns = [opponent.likely(likely, FUTURES) for opponent in self.opponents]
        self.judges = []
        for future in range(FUTURES * (turns_left(field.state) >= 2)):
            enemies = [column[(future + n) % FUTURES] for n, column in enumerate(columns)]
            onward = massed([likely, *friends], enemies)[1:]
            self.judges.append(Judge(field, piece, enemies, onward, 2))
            self.judges[-1].caution *= LEAF
        matchups = [piece.against(enemy.piece) for enemy in field.enemies]
        self.tables = [each.turned for each in matchups], [each.straight for each in matchups]

    def shortlist(self) -> int:
        return SHORT

    def glance(self, at: complex, heading: complex) -> float:
        return Judge.bearing(self, at, heading) - self.caution * Judge.threat(self, at, heading)

    def threat(self, at: complex, heading: complex) -> float:
        """What the enemy's best replies gain by its being here, over what they had anyway."""
        stand, harm = Stand(self.piece, at, heading), 0.0
        for opponent in self.opponents:
            enemy = opponent.stand
            if abs(enemy.at - at) < enemy.piece.reach + enemy.piece.speed + self.piece.spread + 4:
                harm += opponent.harm(stand) - opponent.anyway
        return REPLY / CAUTION * harm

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
        return DISCOUNT * total / len(self.judges) + BEARING * super().bearing(at, heading)


def expect_best_replies(state: State, seat: int) -> list[Stand]:
    field = Field(state, state.units(seat)[0])
    fleet = [standing(piece) for piece in pieces_of(state, seat)]
    return [opponent.likely(fleet[0], 1)[0] for opponent in opponents(field, fleet)]
