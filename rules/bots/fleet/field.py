"""The battle as one piece finds it when it is about to move."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from rules.bots.fleet.assault import bite_gain, boarding_gain, willing
from rules.bots.fleet.exchange import cell
from rules.bots.fleet.pieces import Piece, pieces_of, point
from rules.bots.fleet.tracks import fine, is_free
from rules.bots.fleet.worth import Hits, lead_of, turns_left
from rules.fleet.condition import hits_left
from rules.fleet.lengths import CM
from rules.fleet.space import is_blocked
from rules.fleet.state import Ship, State, by_unit

CAUTION = 0.25  # harm to itself, against harm to the enemy: the rest would fall on its friends
_ASIDE = 0.7  # of a friend's fire at another target, the share that might yet be brought over

_APPROACH = 3  # turns, before which no fleet is in a hurry


class Stand(NamedTuple):
    """A piece where it is, or where it may come to be."""

    piece: Piece
    at: complex
    heading: complex
    straight: bool = False  # it came without turning, so it could Lock On


def moves_from(stand: Stand, *, closely: bool = False) -> list[Stand]:
    piece, at, heading, _ = stand
    heading = 1 if is_free(piece.helm) else heading
    return [
        Stand(piece, at + heading * track.shift, heading * track.turn, track.straight)
        for track in (fine(piece.helm, 2) if closely and not piece.helm.pivots else piece.tracks)
    ]


def hits_between(firer: Stand, target: Stand) -> Hits:
    """In a turn whose orders are not yet known."""
    offset = target.at - firer.at
    distance = max(0, abs(offset) - target.piece.spread)
    if distance >= firer.piece.reach:
        return 0j
    tables = firer.piece.against(target.piece)
    index = cell(offset, distance, firer.heading.conjugate(), target.heading.conjugate())
    if firer.piece.is_braced_next:
        return tables.table("brace", False, False)[index]
    return (tables.straight if firer.straight else tables.turned)[index]


def cruising(stand: Stand) -> Stand:
    return stand._replace(at=stand.at + stand.heading * stand.piece.speed * 0.75, straight=True)


def best_move(stand: Stand, targets: Sequence[Stand]) -> Stand:
    """The one with the heaviest fire; straight on if none has any."""
    near = [t for t in targets if abs(t.at - stand.at) < stand.piece.reach + stand.piece.speed]
    best, most = cruising(stand), 0.0
    for move in moves_from(stand) if near else ():
        for target in near:
            if (hits := hits_between(move, target)) and (
                value := target.piece.later(hits + 1) - target.piece.later(1)
            ) > most:
                best, most = move, value
    return best


def support_from(friends: Sequence[Stand], targets: Sequence[Stand]) -> list[Hits]:
    """The hits that friends are likely to put on each target."""
    totals = [0j] * len(targets)
    for friend in friends:
        row = [hits_between(friend, target) for target in targets]
        gains = [
            hits and target.piece.worth(total + hits + 1) - target.piece.worth(total + 1)
            for target, total, hits in zip(targets, totals, row, strict=True)
        ]
        best = max(range(len(row)), key=lambda n: abs(gains[n]))
        totals = [t + row[n] * (0.9 if n == best else _ASIDE) for n, t in enumerate(totals)]
    return totals


def standing(piece: Piece) -> Stand:
    return Stand(piece, piece.at, piece.heading, piece.ships[0].order == "lock-on")


class Field:
    def __init__(self, state: State, movers: Sequence[Ship]) -> None:
        self.state = state
        self.seat = seat = movers[0].seat
        self.piece = Piece(state, movers)
        self.enemies = [standing(piece) for piece in pieces_of(state, 1 - seat)]
        others = [ship for ship in state.side(seat) if ship not in movers]
        moved, waiting = [
            [standing(Piece(state, unit)) for unit in by_unit(ships)]
            for ships in [[s for s in others if ("moved" in s.done) == it] for it in (True, False)]
        ]
        self.moved = moved
        self.waiting = [stand.piece for stand in waiting]
        # Where the rest of the fleet will be when it fires.
        self.friends = moved + [best_move(stand, self.enemies) for stand in waiting]
        self._has_cover = bool(state.setup.sky.solids) or any(s.wrecked for s in state.ships)
        self._assaults: dict[tuple[Piece, Piece], float] = {}

    @cached_property
    def caution(self) -> float:
        """A fleet guards a lead as time runs out, and presses ever harder without one."""
        state, left = self.state, turns_left(self.state)
        if left and lead_of(state, self.seat) > 0:
            return CAUTION * (1 + 0.8 * max(0, 1 - left / 10))
        return CAUTION * min(1, left / max(1, 2 * state.setup.rounds - _APPROACH)) ** 2

    def is_blocked(self, start: complex, end: complex) -> bool:
        return self._has_cover and is_blocked(self.state, point(start), point(end))

    def assault(self, attacker: Piece, victim: Piece) -> float:
        """What contact would be worth to the attacker."""
        if (attacker, victim) not in self._assaults:
            state, ships = self.state, list(attacker.ships)
            prey = min(victim.ships, key=lambda ship: hits_left(state, ship))
            ships = willing(state, ships, prey)
            gain = bite_gain(state, ships, prey) + max(0, boarding_gain(state, ships, prey))
            self._assaults[attacker, victim] = gain
        return self._assaults[attacker, victim]


def can_touch(stand: Stand, at: complex) -> bool:
    """Whether its next move could bring it into contact with a ship there."""
    piece = stand.piece
    local = (at - stand.at) * stand.heading.conjugate()
    if abs(local) > piece.speed + 3.5:
        return False
    if not piece.helm.run_up and piece.helm.turns:
        return piece.helm.pivots or local.real > -2
    ahead = local.real - piece.helm.run_up / CM
    return local.real > 3 and abs(local.imag) < 4 + max(0, ahead) * bool(piece.helm.turns)


def expect_no_turns(state: State, seat: int) -> list[Stand]:
    return [cruising(standing(piece)) for piece in pieces_of(state, 1 - seat)]
