"""The hits that one unit can expect on another, by range, bearing and aspect.

The rules' own queries fill these tables in, on stand-in ships, as their cells are first read.
"""

from cmath import phase
from collections.abc import Sequence
from functools import lru_cache, partial
from math import pi

from rules.bots.fleet.memo import Memo
from rules.bots.fleet.worth import Hits, heft, stand_in
from rules.fleet.condition import is_crippled, is_escort, shield_rating, unsaved, working
from rules.fleet.gunnery import nova
from rules.fleet.gunnery.forecast import expected_damage, expected_hits
from rules.fleet.gunnery.targets import Gunnery
from rules.fleet.gunnery.volley import Throw, volley
from rules.fleet.lengths import CM, halve
from rules.fleet.ordnance import bays, strikes
from rules.fleet.ordnance.tubes import launch_halvings, loaded
from rules.fleet.profiles import Ship as Profile
from rules.fleet.state import Flight, Order, Setup, Ship, State
from rules.geometry.shapes import project

Build = tuple[Profile, int, tuple[str, ...]]  # with damage enough to cripple it or none, and crits

BAND = 15  # every range in the rules is a multiple of this
_OCTANTS, _ROW = 9, 27  # dead astern counts twice
_ARC_MIDDLES = (7, 1, 1, 3, 3, 5, 5, 7, 7)  # for each octant, one that stands for its whole arc
_PASSES = 0.72  # a command check
_SPENT = 0.8  # ordnance counts for less, since it must be reloaded
_NOVA = 0.7j
# The share of a strike that lands, by the moves that ordnance needs to arrive.
_RUNS = {"torpedo": (1, 0.3), "boarding-torpedo": (1, 0.6, 0.4, 0.2)}
_FLIGHTS = (1, 0.7, 0.55, 0.3)


def cell(offset: complex, distance: float, firer: complex, target: complex) -> int:
    """`firer` and `target` are the conjugates of their headings."""
    seen = offset * target
    abeam = abs(seen.imag)
    aspect = 0 if -seen.real >= abeam else 18 if seen.real >= abeam else 9
    return int(distance / BAND) * _ROW + aspect + int(phase(offset * firer) * 4 / pi + 4)


def build_of(state: State, ship: Ship) -> Build:
    profile = state.profile(ship)
    lasting = sorted({effect for effect in ship.criticals if effect != "fire"})
    return profile, halve(profile.hits) * is_crippled(state, ship), tuple(lasting)


def hits_of(state: State, target: Ship, throws: Sequence[Throw]) -> Hits:
    if not shield_rating(state, target):
        return complex(expected_damage(state, target, throws) / unsaved(state, target))
    piercing = expected_hits([throw for throw in throws if throw.weapon.bypasses_shields])
    return complex(expected_hits(throws) - piercing, piercing)


def strike_of(state: State, flight: Flight, target: Ship) -> Hits:
    """Ordnance harms only the ship that it touches, and any raid may destroy an escort."""
    damage = strikes.expected_damage(state, flight, target)
    return 1j * (damage / (damage + 0.6) if is_escort(state, target) else damage)


class Matchup:
    """`straight` and `turned` are for a later turn, after such a move. `menace` is for either."""

    def __init__(self, firers: tuple[Build, ...], target: Build) -> None:
        builds = (*firers, target)
        setup = Setup("fleet-engagement", 1, 0, 0, profiles=tuple([b[0] for b in builds]))
        ships = [stand_in(n, *b[1:], seat=int(n == len(firers))) for n, b in enumerate(builds)]
        self._state = State(setup, ships)
        *self._firers, self._target = ships
        self._guns: dict[Order, Memo[Hits]] = {}
        self._tubes = Memo(partial(self._launched, "torpedoes"))
        self._bays = Memo(partial(self._launched, "bays"))
        self._tables: dict[tuple[Order, bool, bool], Memo[Hits]] = {}
        self.turned = self.table("", True, True)
        self.straight = Memo(self._straight)
        self.menace = Memo(self._menace)

    def table(self, order: Order, tubes: bool, craft: bool) -> Memo[Hits]:
        """On an order, with these loaded."""
        order = order if order in ("lock-on", "") else "" if order == "reload" else "brace"
        if (order, tubes, craft) not in self._tables:
            guns = self._guns.setdefault(order, Memo(partial(self._fired, order)))

            def hits(index: int) -> Hits:
                index += _ARC_MIDDLES[index % _OCTANTS] - index % _OCTANTS
                launched = (tubes and self._tubes[index]) + (craft and self._bays[index])
                return guns[index] + _SPENT * launched

            self._tables[order, tubes, craft] = Memo(hits)
        return self._tables[order, tubes, craft]

    def _straight(self, index: int) -> Hits:
        locked = _PASSES * self.table("lock-on", False, False)[index]
        locked += (1 - _PASSES) * self.table("", False, False)[index]
        both = (self.turned[index] - self.table("", False, False)[index]) / 2
        return max(locked + both, self.turned[index], key=heft)

    def _menace(self, index: int) -> Hits:
        octant = index % _OCTANTS
        beside = [self.turned[index - octant + (octant + side) % 8] for side in (-1, 1)]
        return max(self.straight[index], 0.8 * max(beside, key=heft), key=heft)

    def _arrange(self, index: int, order: Order) -> tuple[int, int]:
        """Returns the target's distance and bearing."""
        band, (aspect, octant) = index // _ROW, divmod(index % _ROW, _OCTANTS)
        distance, bearing = (band + 1) * BAND * CM - CM, (octant - 3) * 45 % 360
        self._target.x, self._target.y = project((0, 0), bearing, distance)
        self._target.facing = (bearing + 180 - 90 * aspect) % 360
        for ship in self._firers:
            ship.order = order
        return distance, bearing

    def _fired(self, order: Order, index: int) -> Hits:
        state, (distance, bearing) = self._state, self._arrange(index, order)
        hits = 0j
        for shots in Gunnery(state, self._firers).plan().values():
            hits += hits_of(state, self._target, volley(state, shots))
        for ship in self._firers:
            if not bearing and nova.is_ready(state, ship):
                hits += _NOVA * (distance > working(state, ship, "nova")[0].least_range * CM)
        return hits

    def _launched(self, kind: str, index: int) -> Hits:
        state, (distance, bearing) = self._state, self._arrange(index, "")
        hits = 0j
        for ship in self._firers if kind == "bays" or not bearing else ():
            tubes = loaded(state, ship, kind)
            for _, _, weapon in tubes[:1] if kind == "bays" else tubes:
                if kind == "bays":
                    size = bays.capacity(state, ship)
                    flights = [Flight("", 0, (craft,) * size) for craft in weapon.launches]
                else:
                    size = halve(weapon.strength, launch_halvings(state, ship))
                    flights = [Flight("", 0, (craft,), size) for craft in weapon.launches]
                hits += 1j * max([self._landing(flight, distance) for flight in flights])
        return hits

    def _landing(self, flight: Flight, distance: int) -> float:
        shares = _RUNS.get(flight.craft[0].kind, _FLIGHTS)
        moves = distance // (flight.speed + 5 * CM)
        if moves >= len(shares):
            return 0
        return shares[moves] * strike_of(self._state, flight, self._target).imag


matchup = lru_cache(maxsize=1024)(Matchup)
