"""What a unit's guns bear on, and what they may shoot without a test (F-TGT, F-TTG)."""

from collections.abc import Iterable, Sequence
from math import hypot
from typing import Literal

from msgspec import Struct

from rules.fleet.condition import grappled, is_crippled, is_escort, is_silenced, working
from rules.fleet.gunnery.volley import Shot
from rules.fleet.lengths import CM, halve
from rules.fleet.orders import ORDERS
from rules.fleet.profiles import Arc, Weapon
from rules.fleet.space import apart, arcs_to, is_blocked, spot
from rules.fleet.state import Body, Ship, State, Unit
from rules.fleet.words import name_of, unit_name
from rules.kernel.lazy import lazy

Plan = dict[str, list[Shot]]  # by target

LANCE_FIREPOWER = 3  # about what one lance is worth


class Target(Struct, frozen=True):
    id: str
    name: str
    kind: Literal["ships", "hulk", "ordnance"]
    bodies: Sequence[Body]
    distance: float


class Gun(Struct, frozen=True):
    ship: Ship
    weapon: Weapon
    halvings: int
    reach: dict[str, list[Body]]  # by target, nearest first: its members in range and arc


def halvings(state: State, ship: Ship) -> int:
    """F-DMG-3, F-ORD-13, F-CLW-3."""
    terms = ORDERS[ship.order]
    ordered = terms.halves_guns and not (terms.manoeuvre and state.traits(ship).tenacious)
    return is_crippled(state, ship) + ordered + bool(grappled(state, ship))


def _arc_picked(arcs: list[Arc], weapons: list[Weapon], distance: float) -> Arc:
    """F-ARC-3: a target on a boundary is in one arc only, that with the heavier fire."""

    def weight(arc: Arc) -> int:
        bearing = [w for w in weapons if arc in w.arcs and distance <= w.range * CM]
        return sum([w.strength * (LANCE_FIREPOWER if w.kind == "lance" else 1) for w in bearing])

    return arcs[0] if len(arcs) == 1 else max(arcs, key=weight)


class Gunnery:
    """One unit's batteries and lances, as the table now stands."""

    def __init__(self, state: State, unit: Unit) -> None:
        self.state = state
        self.unit = unit
        self.seat = unit[0].seat
        self.instinctive = state.traits(unit[0]).instinctive
        self.armed = [
            (ship, weapons)
            for ship in unit
            if "fired" not in ship.done and (weapons := working(state, ship, "battery", "lance"))
        ]

    @lazy
    def targets(self) -> dict[str, Target]:
        """Every enemy that is near enough to matter, nearest first."""
        state, first = self.state, self.unit[0]
        if not self.armed:
            return {}
        reach = max([weapon.range for _, weapons in self.armed for weapon in weapons]) * CM
        reach += max([round(apart(first, ship)) + 1 for ship in self.unit])
        found = [self._target(u[0].unit, "ships", u, reach) for u in state.units(1 - self.seat)]
        own = state.traits(first).shoots_own_hulks  # F-HLK-4
        hulks = [ship for ship in state.ships if ship.wrecked and (own or ship.seat != self.seat)]
        found += [self._target(hulk.id, "hulk", [hulk], reach) for hulk in hulks]
        flights = [flight for flight in state.flights.values() if flight.seat != self.seat]
        found += [self._target(flight.id, "ordnance", [flight], reach) for flight in flights]
        return {t.id: t for t in sorted(filter(None, found), key=lambda target: target.distance)}

    def _target(
        self,
        key: str,
        kind: Literal["ships", "hulk", "ordnance"],
        bodies: Sequence[Body],
        reach: int,
    ) -> Target | None:
        x, y = spot(self.unit[0])
        near = [body for body in bodies if hypot(body.x - x, body.y - y) <= reach]
        if not near:
            return None
        distance = min([apart(ship, body) for ship in self.unit for body in near])
        ships = [body for body in bodies if isinstance(body, Ship)]
        name = unit_name(ships) if ships else name_of(near[0])
        return Target(key, name + " (hulk)" * (kind == "hulk"), kind, near, distance)

    @lazy
    def guns(self) -> list[Gun]:
        """Those that have something to shoot at."""
        guns = []
        for ship, weapons in self.armed if self.targets else ():
            if is_silenced(self.state, ship):
                continue
            reaches: list[dict[str, list[Body]]] = [{} for _ in weapons]
            for key, distance, body in self._in_sight(ship, max([w.range for w in weapons]) * CM):
                arc = _arc_picked(arcs_to(ship, body), weapons, distance)
                for weapon, reach in zip(weapons, reaches, strict=True):
                    if distance <= weapon.range * CM and arc in weapon.arcs:
                        reach.setdefault(key, []).append(body)
            times = halvings(self.state, ship)
            for weapon, reach in zip(weapons, reaches, strict=True):
                gun = Gun(ship, weapon, times, reach)
                for key in [
                    key for key in reach if self.instinctive and not self.is_free(gun, key)
                ]:
                    del reach[key]
                guns += [gun] * bool(reach)
        return guns

    def _in_sight(self, ship: Ship, reach: int) -> Iterable[tuple[str, float, Body]]:
        among_rocks = self.state.setup.sky.field_at(ship.x, ship.y, ship.radius)  # F-CEL-7
        if among_rocks and (ship.order == "brace" or is_crippled(self.state, ship)):
            return
        for key, target in self.targets.items():
            if among_rocks and target.kind == "ordnance":
                continue
            ranged = [(d, body) for body in target.bodies if (d := apart(ship, body)) <= reach]
            for distance, body in sorted(ranged, key=lambda pair: pair[0]):
                if not is_blocked(self.state, spot(ship), spot(body), ship, body):
                    yield key, distance, body

    def first(self, gun: Gun, kind: str) -> str | None:
        return next((key for key in gun.reach if self.targets[key].kind == kind), None)

    def is_free(self, gun: Gun, key: str) -> bool:
        """Whether a gun needs no test for a target: each takes the nearest that it bears on."""
        target, nearest = self.targets[key], self.first(gun, "ships")
        limit = self.targets[nearest].distance if nearest else target.distance
        if target.kind == "ships" and target.distance <= limit:
            return True
        if self.instinctive:
            return self._is_spotted(gun.ship, target)
        if target.kind == "ordnance":
            return key == self.first(gun, "ordnance")
        return target.kind == "hulk" and key == self.first(gun, "hulk") and target.distance <= limit

    def _is_spotted(self, firer: Ship, target: Target) -> bool:
        """F-TTG-2."""
        return any(
            apart(spotter, body) <= reach
            for spotter, reach in self._spotters
            if spotter is not firer
            for body in target.bodies
        )

    @lazy
    def _spotters(self) -> list[tuple[Ship, int]]:
        ranges = [(s, self.state.traits(s).spotter * CM) for s in self.state.side(self.seat)]
        return [(ship, reach) for ship, reach in ranges if reach]

    def usual(self, gun: Gun) -> str | None:
        return self.first(gun, "ships") or self.first(gun, "ordnance")

    def plan(self, wanted: str = "") -> Plan:
        """Every gun that bears on `wanted` at it, and the rest at their nearest."""
        aimed: dict[str, list[tuple[Gun, int]]] = {}
        for gun, strength in self.strengths:
            if key := wanted if wanted in gun.reach else self.usual(gun):
                aimed.setdefault(key, []).append((gun, strength))
        keys = sorted(aimed, key=lambda key: (key != wanted, self.targets[key].distance))
        return {key: shots for key in keys if (shots := self.shots(key, aimed[key]))}

    @lazy
    def strengths(self) -> list[tuple[Gun, int]]:
        """F-TGT-5: halved before any choice of target, so that no choice gains by rounding."""
        unsplit: dict[object, list[Gun]] = {}
        for gun in self.guns:
            usual = self.usual(gun)
            key = bool(usual) if is_escort(self.state, gun.ship) else usual
            unsplit.setdefault(key, []).append(gun)
        return [pair for guns in unsplit.values() for pair in self.halved(guns)]

    def shots(self, key: str, given: list[tuple[Gun, int]]) -> list[Shot]:
        """At one target. Guns that were rounded up apart gain nothing by coming together."""
        pools = [self.pool(gun) for gun, _ in given]
        left = dict.fromkeys(pools, 0)
        for pool, (_, strength) in zip(pools, self.halved([gun for gun, _ in given]), strict=True):
            left[pool] += strength
        shots = []
        for pool, (gun, strength) in zip(pools, given, strict=True):
            if fired := min(strength, left[pool]):
                left[pool] -= fired
                shots.append(Shot(gun.ship, gun.weapon, fired, gun.reach[key]))
        return shots

    def pool(self, gun: Gun) -> tuple[str, str, int]:
        """F-SQN-6: guns that are added together before they are halved."""
        owner = "" if is_escort(self.state, gun.ship) else gun.ship.id
        return owner, gun.weapon.name, gun.halvings

    def halved(self, guns: Sequence[Gun]) -> list[tuple[Gun, int]]:
        totals: dict[tuple[str, str, int], int] = {}
        shares = []
        for gun in guns:
            before = totals.get(pool := self.pool(gun), 0)
            after = totals[pool] = before + gun.weapon.strength
            shares.append((gun, halve(after, gun.halvings) - halve(before, gun.halvings)))
        return shares

    def needs_test(self, plan: Plan) -> bool:
        """F-TGT-1 to F-TGT-5."""
        if self.instinctive or self.state.traits(self.unit[0]).unerring:
            return False
        for gun in self.guns:
            for key, shots in plan.items():
                used = any(shot.ship is gun.ship and shot.weapon is gun.weapon for shot in shots)
                if used and not self.is_free(gun, key):
                    return True
        borne = [first for gun in self.guns if (first := self.first(gun, "ships"))]
        engaged = [self.targets[key].distance for key in plan if self.targets[key].kind == "ships"]
        return bool(engaged) and min(engaged) > min([self.targets[key].distance for key in borne])
