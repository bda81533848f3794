"""How `steady` scores the end of a move: the damage that it does, the threat, and its bearing."""

from cmath import phase
from collections.abc import Sequence
from math import pi
from typing import NamedTuple

from rules.bots.fleet.exchange import cell
from rules.bots.fleet.field import Field, Stand, can_touch, support_from
from rules.bots.fleet.memo import Memo
from rules.bots.fleet.pieces import Piece
from rules.bots.fleet.tracks import DIRECTIONS
from rules.bots.fleet.worth import Hits, Worth, turns_left
from rules.fleet.lengths import CM

Tables = Sequence[Memo[Hits]]  # one for each enemy

# As shares of a piece's own worth.
DELAY = 0.035  # for each turn that it needs to bring its guns to bear
STRAYING = 0.004  # for each centimetre that it is too far from the fleet
CORNERED = 0.02  # for each centimetre that it lacks to turn away from the edge

_SCREENED = 0.5  # of an enemy's fire, the share that still comes when a friend is nearer to it
_TOGETHER = 25
_CHARGED = 1.5  # unlike gunfire, an assault would not fall on a friend instead
_ELUSIVE = 3  # nor would fire at a fleet that can get out of range


class Mark(NamedTuple):
    """An enemy, with all that does not depend on where the piece goes."""

    stand: Stand
    facing: complex  # the conjugate of its heading
    worth: Worth
    support: Hits
    base: float  # what the support would do alone
    onward: complex  # where it will be, if it goes on as it heads
    screen: float  # how far that is from the nearest friend
    menace: Memo[Hits]
    weight: float  # of that menace


def overrun(piece: Piece, at: complex, heading: complex) -> float:
    """How far past the table's edge it would go, even if it turned as hard as it could."""
    setup, helm = piece.state.setup, piece.helm
    width, height, margin = setup.width / CM, setup.height / CM, piece.spread + 1
    step = max(helm.least, helm.run_up) / CM
    if min(at.real, width - at.real, at.imag, height - at.imag) > 2.5 * step + margin:
        return 0
    least = 1000.0
    for side in (helm.angle, -helm.angle):
        here, way, worst, turn = at, heading, 0.0, DIRECTIONS[side % 360]
        for _ in range(3 if helm.run_up else 1):
            here += way * (step if helm.run_up else step * turn)
            way *= turn
            inside = min(here.real, width - here.real, here.imag, height - here.imag)
            worst = max(worst, margin - inside)
        least = min(least, worst)
    return least


class Judge:
    """For one placing of the enemy and of the piece's friends, `ahead` turns from this one."""

    breadth = 0  # how many of its best courses it looks ahead from

    def __init__(
        self,
        field: Field,
        piece: Piece,
        enemies: Sequence[Stand],
        friends: Sequence[Stand],
        ahead: int = 0,
    ) -> None:
        self.field = field
        self.piece = piece
        self.left = turns_left(field.state) - ahead
        self.caution = field.caution * (_ELUSIVE if piece.moves_twice else 1) * (self.left > 0)
        self.ahead = ahead
        self.friends = friends
        pairs = zip(enemies, support_from(friends, enemies), strict=True)
        self.marks = [self.mark(stand, support) for stand, support in pairs]
        self.rally, self.leash = self._rally(friends)

    def mark(self, stand: Stand, support: Hits) -> Mark:
        enemy = stand.piece
        worth = enemy.later if self.ahead else enemy.worth
        onward = stand.at + stand.heading * enemy.speed * (0 if enemy.helm.pivots else 0.6)
        return Mark(
            stand,
            stand.heading.conjugate(),
            worth,
            support,
            worth(support),
            onward,
            min([abs(friend.at - onward) for friend in self.friends], default=1000),
            enemy.against(self.piece).menace,
            0.5 if enemy.is_braced_next and not self.ahead else 1,
        )

    def suppose(self, index: int, stand: Stand) -> None:
        """Take one enemy to stand elsewhere."""
        self.marks[index] = self.mark(stand, self.marks[index].support)

    def _rally(self, friends: Sequence[Stand]) -> tuple[complex, float]:
        """Where the fleet is, and how much it matters to stay near. A bio-ship needs its hive."""
        state, ship = self.field.state, self.piece.ships[0]
        if kin := [f for f in friends if f.piece.ships[0].unit == ship.unit]:
            return kin[0].at, 3
        hives = [f for f in friends if state.traits(f.piece.ships[0]).synapse]
        if hives and not state.traits(ship).synapse:
            return min([f.at for f in hives], key=lambda at: abs(at - self.piece.at)), 2
        total = sum([friend.piece.later.total for friend in friends])
        centre = sum([friend.at * friend.piece.later.total / total for friend in friends])
        return centre, total / (total + self.piece.later.total)

    def fire(
        self, at: complex, heading: complex, tables: Tables, offsets: Sequence[complex] = (0,)
    ) -> float:
        """What its guns and ordnance add to its friends' fire. Each offset has a share of them."""
        piece, facing, reach = self.piece, heading.conjugate(), self.piece.reach
        shots = []
        for mark, table in zip(self.marks, tables, strict=True):
            between, spread = mark.stand.at - at, mark.stand.piece.spread
            if abs(between) > reach + spread + piece.spread:
                continue
            hits = 0j
            for offset in offsets:
                line = between - offset
                hits += table[cell(line, max(0, abs(line) - spread), facing, mark.facing)]
            if hits and not self.field.is_blocked(at, mark.stand.at):
                gain = mark.worth(mark.support + hits / len(offsets)) - mark.base
                shots.append((gain, abs(between) - spread, between * facing))
        if len(shots) < 2:
            return shots[0][0] if shots else 0
        gain, _, line = max(shots, key=lambda shot: shot[0])
        apart = [g for g, _, other in shots if (other * line.conjugate()).real < 0]
        nearest = min(shots, key=lambda shot: shot[1])[0]
        second = 0.7 * max(apart, default=0) * piece.has_broadsides
        return piece.choosiness * gain + (1 - piece.choosiness) * nearest + second

    def threat(self, at: complex, heading: complex) -> float:
        """What the enemy's next turn may cost it."""
        piece, facing = self.piece, heading.conjugate()
        hits, assault = 0j, 0.0
        for mark in self.marks:
            enemy, line = mark.stand.piece, at - mark.onward
            gap, pivots = abs(line), enemy.helm.pivots
            distance = max(0, gap - piece.spread - enemy.speed * (0.85 if pivots else 0.25))
            share = 1 if gap < mark.screen else _SCREENED
            if distance < enemy.reach and not self.field.is_blocked(at, mark.onward):
                index = cell(line, distance, line.conjugate() if pivots else mark.facing, facing)
                hits += mark.menace[index] * share * mark.weight
            if gap < 2 * enemy.speed and can_touch(mark.stand, at):
                assault = max(assault, share * self.field.assault(enemy, piece))
        return piece.later(hits) + _CHARGED * assault

    def bearing(self, at: complex, heading: complex) -> float:
        """Nothing if it is with the fleet, has sea room, and is about to have a target."""
        if self.left < 2:
            return 0
        piece, facing, delay = self.piece, heading.conjugate(), 1000.0
        speed, wheel = max(5, piece.speed), max(45, piece.helm.angle) * pi / 180
        for mark in self.marks:
            line = mark.onward - at
            run = max(0, abs(line) - piece.best_range) / speed
            off = abs(phase(line * facing))
            if piece.helm.pivots:
                run, off = max(0, run - 0.8), 0
            if piece.has_broadsides and run < 1:
                off = run * off + (1 - run) * max(0, abs(off - 1.3) - 0.3)
            delay = min(delay, run + off / wheel * 0.7)
        loss = DELAY * delay + STRAYING * self.leash * max(0, abs(at - self.rally) - _TOGETHER)
        if over := overrun(piece, at, heading):
            loss += CORNERED * (over + 4)
        return -loss * piece.later.total

    def position(self, at: complex, heading: complex) -> float:
        """All but its fire."""
        return self.bearing(at, heading) - (
            self.caution and self.caution * self.threat(at, heading)
        )

    def foresee(self, at: complex, heading: complex) -> float:
        """The same, with as much care as it can take."""
        return self.position(at, heading)


def at_a_glance(field: Field) -> Judge:
    return Judge(field, field.piece, field.enemies, field.friends)
