"""How `sharp` scores the end of a move: by the enemy's reply, and by its own move after that."""

from collections.abc import Sequence

from rules.bots.fleet.field import (
    Field,
    Stand,
    can_touch,
    cruising,
    hits_between,
    moves_from,
    standing,
)
from rules.bots.fleet.judge import Judge
from rules.bots.fleet.replies import opponents
from rules.bots.fleet.worth import Hits, heft, turns_left

FUTURES = 3  # placings of the enemy fleet, each about as likely, in which it tries its next move
DISCOUNT = 0.6  # for that move
REPLY = 1.5  # times `caution`, and on top of the threat at a glance, which errs in other ways
LEAF = 0.5  # times `caution`, for the reply to that move


def _best_shots(stand: Stand, targets: Sequence[Stand]) -> list[tuple[Hits, Stand]]:
    """For each target, the most hits that a move gives, and that move."""
    moves, reach = [cruising(stand), *moves_from(stand)], stand.piece.reach + stand.piece.speed
    return [
        max([(hits_between(move, target), move) for move in moves], key=lambda it: heft(it[0]))
        if abs(target.at - stand.at) < reach
        else (0j, moves[0])
        for target in targets
    ]


def massed(fleet: Sequence[Stand], targets: Sequence[Stand]) -> list[Stand]:
    """The moves with the heaviest fire, when each target is tried as the focus of them all."""
    shots = [_best_shots(stand, targets) for stand in fleet]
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
    breadth = 12

    def __init__(self, field: Field) -> None:
        piece = field.piece
        likely, *waiting = massed([standing(p) for p in (piece, *field.waiting)], field.enemies)
        if field.state.stage == "second move":  # they are falling back, not closing in
            likely, waiting = standing(piece), []
        friends = field.moved + waiting
        super().__init__(field, piece, field.enemies, friends)
        self.opponents = opponents(field, [likely, *friends])
        columns = [
            [each.stand] * FUTURES if each.stand.piece.moves_twice else each.likely(likely, FUTURES)
            for each in self.opponents
        ]
        self.futures = []
        for future in range(FUTURES * (turns_left(field.state) >= 2)):
            enemies = [column[(future + n) % FUTURES] for n, column in enumerate(columns)]
            judge = Judge(field, piece, enemies, massed([likely, *friends], enemies)[1:], 2)
            judge.caution *= 0 if piece.moves_twice else LEAF
            self.futures.append(judge)
        matchups = [piece.against(enemy.piece) for enemy in field.enemies]
        self.tables = [each.turned for each in matchups], [each.straight for each in matchups]

    def _reply(self, here: Stand) -> float:
        """What the enemy's replies gain by its being here, over what they had anyway."""
        piece, harm = self.piece, 0.0
        for opponent in self.opponents:
            enemy = opponent.stand
            if abs(enemy.at - here.at) < enemy.piece.reach + enemy.piece.speed + piece.spread + 4:
                harm += opponent.harm(here) - opponent.anyway
            if can_touch(enemy, here.at):
                harm += self.field.assault(enemy.piece, piece)
        return harm

    def _next_move(self, here: Stand, moves: Sequence[Stand], future: Judge) -> float:
        prey = [mark.stand.piece for mark in future.marks if can_touch(here, mark.stand.at)]
        assault = max([self.field.assault(self.piece, each) for each in prey], default=0)
        return max(
            [
                max(assault, future.fire(at, heading, self.tables[straight]))
                + future.position(at, heading)
                for _, at, heading, straight in moves
            ]
        )

    def foresee(self, at: complex, heading: complex) -> float:
        here = Stand(self.piece, at, heading)
        moves = moves_from(here)
        onward = sum([self._next_move(here, moves, future) for future in self.futures]) / FUTURES
        harm = REPLY * self.field.caution * self._reply(here) if self.caution else 0
        return self.position(at, heading) - harm + DISCOUNT * onward
