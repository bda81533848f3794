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
from rules.bots.fleet.replies import FUTURES, opponents
from rules.bots.fleet.worth import Hits, heft

DISCOUNT = 0.5  # for its own next move, which it foresees less well
# Times the field's `caution`.
REPLY = 2.6  # for what the enemy's replies gain, which is net of fire that would fall on friends
GLANCE = 0.5  # for the threat at a glance, which errs in other ways
LEAF = 0.5  # for the threat after its next move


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
        self.usual = [opponent.respond(likely) for opponent in self.opponents]
        enemies = [response.moves[0] for response in self.usual]
        self.future = Judge(field, piece, enemies, massed([likely, *friends], enemies)[1:], 2)
        self.future.caution *= 0 if piece.moves_twice else LEAF
        matchups = [piece.against(enemy.piece) for enemy in field.enemies]
        self.tables = [each.turned for each in matchups], [each.straight for each in matchups]

    def _next_move(self, here: Stand, moves: Sequence[Stand], enemies: Sequence[Stand]) -> float:
        future = self.future
        for index, enemy in enumerate(enemies):
            if enemy is not future.marks[index].stand:
                future.suppose(index, enemy)
        prey = [enemy.piece for enemy in enemies if can_touch(here, enemy.at)]
        assault = max([self.field.assault(self.piece, each) for each in prey], default=0)
        return max(
            [
                max(assault, future.fire(at, heading, self.tables[straight]))
                + future.position(at, heading)
                for _, at, heading, straight in moves
            ]
        )

    def foresee(self, at: complex, heading: complex) -> float:
        if not self.left:
            return 0
        piece, here = self.piece, Stand(self.piece, at, heading)
        harm, columns = 0.0, []
        for opponent, usual in zip(self.opponents, self.usual, strict=True):
            enemy = opponent.stand
            near = abs(enemy.at - at) < max(30, enemy.piece.reach) + enemy.piece.speed + 10
            response = opponent.respond(here) if near else usual
            harm += near * (response.harm - opponent.anyway)
            if can_touch(enemy, at):
                harm += self.field.assault(enemy.piece, piece)
            columns.append([enemy] * FUTURES if enemy.piece.moves_twice else response.moves)
        score = self.bearing(at, heading) - REPLY * self.field.caution * harm
        score -= GLANCE * self.caution * self.threat(at, heading)
        moves = moves_from(here)
        for future in range(FUTURES * (self.left > 1)):
            enemies = [column[(future + n) % FUTURES] for n, column in enumerate(columns)]
            score += DISCOUNT * self._next_move(here, moves, enemies) / FUTURES
        return score
