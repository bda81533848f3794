"""Ships that move and fire as one, as the bots' model of the battle sees them.

A place is a complex number of centimetres, and a heading is one of length 1.
"""

from collections.abc import Sequence
from functools import cached_property

from rules.bots.fleet.exchange import Matchup, build_of, matchup
from rules.bots.fleet.tracks import DIRECTIONS, Track, coarse
from rules.bots.fleet.worth import Worth, stand_in, worth_of
from rules.fleet.condition import grappled, is_locked, working
from rules.fleet.gunnery.targets import LANCE_FIREPOWER
from rules.fleet.leadership import best_leadership, chance_to_pass
from rules.fleet.lengths import CM
from rules.fleet.movement.helm import Helm, helm_of
from rules.fleet.profiles import Weapon
from rules.fleet.space import Placed
from rules.fleet.state import Ship, State

ORDNANCE_REACH, NOVA_REACH = 60, 120


def place(thing: Placed) -> complex:
    return complex(thing.x, thing.y) / CM


def point(at: complex) -> tuple[int, int]:
    return round(at.real * CM), round(at.imag * CM)


def _weight(weapon: Weapon) -> int:
    return weapon.strength * (LANCE_FIREPOWER if weapon.kind == "lance" else 1)


class Piece:
    def __init__(self, state: State, ships: Sequence[Ship]) -> None:
        self.state = state
        self.ships = ships
        places = [place(ship) for ship in ships]
        self.at = sum(places) / len(places)
        self.heading = DIRECTIONS[ships[0].facing]
        self.offsets = [at - self.at for at in places]
        self.spread = sum(map(abs, self.offsets)) / len(ships)
        self.builds = tuple([build_of(state, ship) for ship in ships])
        self.moves_twice = state.traits(ships[0]).second_move
        self._matchups: dict[Piece, Matchup] = {}

    def against(self, target: "Piece") -> Matchup:
        if target not in self._matchups:
            self._matchups[target] = matchup(self.builds, target.builds[0])
        return self._matchups[target]

    @cached_property
    def worth(self) -> Worth:
        return worth_of(self.state, self.ships)

    @cached_property
    def later(self) -> Worth:
        return worth_of(self.state, self.ships, later=True)

    @cached_property
    def helm(self) -> Helm:
        """For its next move, on no order."""
        state, ship = self.state, self.ships[0]
        if grappled(state, ship) or is_locked(state, ship):
            return helm_of(state, ship)
        double = stand_in(ship.kind, ship.damage, ship.criticals)
        return helm_of(State(state.setup, [double], sunward=state.sunward), double)

    @cached_property
    def speed(self) -> float:
        return self.helm.most / CM

    @cached_property
    def tracks(self) -> list[Track]:
        return coarse(self.helm)

    @cached_property
    def guns(self) -> list[Weapon]:
        return [gun for ship in self.ships for gun in working(self.state, ship, "battery", "lance")]

    @cached_property
    def reach(self) -> float:
        """Beyond this it can do nothing."""
        state, ranges = self.state, [gun.range for gun in self.guns]
        for ship in self.ships:
            ranges += [ORDNANCE_REACH] * bool(working(state, ship, "torpedoes", "bays"))
            ranges += [NOVA_REACH] * bool(working(state, ship, "nova"))
        return max(ranges, default=0)

    @cached_property
    def best_range(self) -> float:
        total = sum([_weight(gun) for gun in self.guns])
        return sum([gun.range * _weight(gun) for gun in self.guns]) / (total or 1) * 0.8

    @cached_property
    def has_broadsides(self) -> bool:
        """Whether it fires more to one side than ahead."""
        front, left, right = [
            sum([_weight(gun) for gun in self.guns if arc in gun.arcs])
            for arc in ("front", "left", "right")
        ]
        return max(left, right) > front

    @cached_property
    def choosiness(self) -> float:
        """The chance that it may pass over the nearest enemy."""
        if self.state.traits(self.ships[0]).instinctive:
            return 0.25  # only its ordnance goes where it is sent
        return chance_to_pass(best_leadership(self.state, list(self.ships)))

    @cached_property
    def is_braced_next(self) -> bool:
        """Whether it will still be braced in its owner's next turn."""
        ship = self.ships[0]
        return ship.order == "brace" and ship.braced_until > self.state.turn


def pieces_of(state: State, seat: int) -> list[Piece]:
    return [Piece(state, unit) for unit in state.units(seat)]
