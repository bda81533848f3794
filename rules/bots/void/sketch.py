"""A rough copy of the game that is quick to play on: each unit a disc, each attack its average.

Lengths are inches.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field
from math import erf, hypot, sqrt

from rules.bots.void.ground import CELLS, Exposure, cell_at, exposure
from rules.bots.void.matchups import matchup
from rules.bots.void.tokens import FREE, Token, token_of
from rules.bots.void.troops import STEP
from rules.void.bodies import opponents
from rules.void.rulings import RULINGS
from rules.void.scenarios import way_home
from rules.void.state import Setup, State
from rules.void.terrain import INCH

_DEAD = 0.3  # wounds
_WASTE = 0.85  # the share of average damage that is not lost to overkill
_BLIND = 0.7  # what indirect fire keeps of its effect with no line of sight
_PEEKING = 0.5  # the chance that a move finds a line to a hidden target
_SHELLED = 0.55  # the share of wounds that a Power Shell lets by


@dataclass(slots=True, eq=False)
class Sketch:
    setup: Setup
    exposure: Exposure
    homes: list[tuple[float, float]]  # by index: where it would flee to
    tokens: list[Token]
    sides: list[list[Token]]  # those that still stand
    turn: int
    next_seat: int
    lost: list[float]  # points, since the sketch was drawn
    doubt: float = 0  # the variance of the difference between them, were real dice rolled
    luck: Sequence[float] = (0,)  # each from -1 to 1
    shaken: dict[int, float] = field(default_factory=dict)  # by index: the chance of a morale check

    def copy(self, luck: Sequence[float] = (0,)) -> "Sketch":
        tokens = [token.copy() for token in self.tokens]
        sides = [[tokens[token.index] for token in side] for side in self.sides]
        table, now = (self.setup, self.exposure, self.homes), (self.turn, self.next_seat)
        return Sketch(*table, tokens, sides, *now, self.lost[:], self.doubt, luck)

    def token(self, unit_id: str) -> Token:
        return next(token for token in self.tokens if token.id == unit_id)

    def die(self, token: Token, purpose: int) -> float:
        """The same for one token, turn and purpose, whichever plan came before."""
        return self.luck[(self.turn * 53 + token.index * 7 + purpose) % len(self.luck)]

    def roll(self, token: Token) -> float:
        """How a token's attacks fare this turn, as a multiple of the average."""
        return _WASTE + 0.55 * self.die(token, 0)

    def sight(self, viewer: Token, target: Token) -> float:
        return self.exposure[viewer.cell * CELLS + target.cell]

    def volley(self, token: Token, target: Token, moved: bool, closer: float = 0) -> float:
        """The wounds that it would do by shooting, from `closer` than it stands."""
        troop = token.troop
        apart = hypot(target.x - token.x, target.y - token.y) - target.radius - troop.base - closer
        if apart > troop.range:
            return 0
        seen = self.exposure[token.cell * CELLS + target.cell]
        found = 1 if seen else _BLIND if troop.indirect else _PEEKING if closer else 0
        if not found:
            return 0
        guns, splash = token.against[target.index].fire[moved]
        step = STEP[int(apart)] if apart > 0 else 0
        wounds = (guns[step] * (seen or 0.5) + splash[step]) * found * token.strength
        return min(target.wounds, wounds * (_SHELLED if target.shell else 1))

    def put(self, token: Token, x: float, y: float) -> None:
        token.x, token.y, token.cell = x, y, cell_at(x, y, token.troop.mark.size)

    def hurt(self, token: Token, wounds: float) -> None:
        if not token.wounds:
            return
        if token.wounds - wounds < _DEAD:
            wounds = token.wounds
            self.sides[token.seat] = [t for t in self.sides[token.seat] if t is not token]
            self.disengage(token)
        elif token.troop.count > 1 and wounds >= RULINGS.morale.losses * token.wounds:
            self.shaken[token.index] = 1
        token.wounds -= wounds
        self.lost[token.seat] += wounds * token.troop.worth
        self.doubt += wounds * token.troop.worth**2

    def provoke(self, token: Token) -> None:
        """V-HLD-2."""
        for enemy in self.sides[1 - token.seat]:
            watching = enemy.hold and enemy.troop.range and enemy.foe == FREE
            if watching and (wounds := self.volley(enemy, token, False)):
                enemy.hold = False
                self.hurt(token, wounds * (enemy.troop.nerve - token.gap(enemy) / 200))

    def charge(self, token: Token, prey: Token, share: float) -> None:
        self.provoke(token)
        if not token.wounds or not prey.wounds:
            return
        countered = prey.troop.nerve if prey.hold and prey.foe == FREE else 0
        apart = hypot(token.x - prey.x, token.y - prey.y) or 1
        keep = min(1, (prey.radius + token.troop.base) / apart)
        self.put(token, prey.x + (token.x - prey.x) * keep, prey.y + (token.y - prey.y) * keep)
        token.foe, token.shell, prey.hold = prey.index, False, False
        if prey.foe == FREE:
            prey.foe = token.index
        self.fight(token, prey, share, countered, charged=True)

    def fight(
        self, token: Token, foe: Token, share: float = 1, countered: float = 0, *, charged: bool
    ) -> None:
        dealt, taken, parted = token.against[foe.index].exchange(
            token.models, foe.models, share, countered, charged=charged
        )
        dealt, taken = dealt * self.roll(token), taken * self.roll(foe)
        spread = sqrt(dealt + taken + 0.01)
        for side, deficit in ((foe, dealt - taken), (token, taken - dealt)):  # V-ASL-8
            self.shaken[side.index] = (1 + erf((deficit - 0.5) / spread)) / 2
        self.hurt(foe, dealt)
        self.hurt(token, taken)
        if self.die(token, 0) > 1 - 2 * parted:
            self._part(token, foe)
            self._part(foe, token)

    def disengage(self, token: Token) -> None:
        for enemy in self.sides[1 - token.seat]:
            self._part(enemy, token)

    def _part(self, token: Token, foe: Token) -> None:
        if token.foe == foe.index:
            rest = (t.index for t in self.sides[foe.seat] if t.foe == token.index and t is not foe)
            token.foe = next(rest, FREE)


def sketch_of(state: State) -> Sketch:
    units = [unit for unit in state.units if unit.models or unit.reserve]
    tokens = [token_of(state, unit, index) for index, unit in enumerate(units)]
    for unit, token in zip(units, tokens, strict=True):
        # Friends are never looked up, so any matchup will do in their places.
        own = matchup(token.troop, token.troop)
        token.against += [
            own if other.seat == token.seat else matchup(token.troop, other.troop)
            for other in tokens
        ]
        if unit.models and (foes := opponents(state, unit)):
            token.foe = units.index(foes[0])
    sides = [[token for token in tokens if token.seat == seat] for seat in (0, 1)]
    edges = [
        way_home(state, unit, (round(token.x * INCH), round(token.y * INCH)))
        for unit, token in zip(units, tokens, strict=True)
    ]
    table = (state.setup, exposure(state.setup.layout), [(x / INCH, y / INCH) for x, y in edges])
    return Sketch(*table, tokens, sides, max(1, state.turn), state.next_seat, [0, 0])
