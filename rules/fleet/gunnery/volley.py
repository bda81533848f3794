"""The dice that some guns throw at one target. These are all queries (F-GUN, F-SQN-5 to 9)."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from rules.fleet import blasts
from rules.fleet.condition import armour, has_holofield, is_escort
from rules.fleet.gunnery import table
from rules.fleet.lengths import CM, UNDER_WAY, cm_over
from rules.fleet.profiles import Weapon
from rules.fleet.space import apart, arcs_at, arcs_to, spot
from rules.fleet.state import Body, Flight, Ship, State
from rules.geometry.shapes import Point
from rules.kernel.scene import Line


class Shot(Struct, frozen=True):
    """One weapon's fire at one target, after any halving."""

    ship: Ship
    weapon: Weapon
    strength: int
    reach: Sequence[Body]  # the target's members in its range and arc, nearest first


class Profile(Struct, frozen=True):
    """How a target presents itself to one firer."""

    column: int
    armour: int
    aspect: str


class Throw(Struct, frozen=True):
    """Dice that are read together. Each mark is a member that they can hurt, with its roll."""

    weapon: Weapon
    strength: int
    dice: int
    marks: tuple[tuple[Body, int], ...]  # nearest first
    rerolls: bool
    sources: tuple[Point, ...]
    detail: str
    steps: tuple[Line, ...]

    @property
    def need(self) -> int:
        return min([need for _, need in self.marks])

    @property
    def rule(self) -> str:
        if self.weapon.rule:
            return self.weapon.rule
        if self.weapon.bypasses_shields:
            return "F-BIO-1"
        return "F-LAN-1" if self.weapon.kind == "lance" else "F-GUN-1"


def presents(state: State, firer: Ship, body: Body, closing: bool = False) -> Profile:
    """F-GUN-2, F-GUN-7. On a boundary the firer takes the aspect that gives more hits (F-ARC-3)."""
    if isinstance(body, Flight):
        return Profile(table.ORDNANCE, table.ORDNANCE_NEED, "Ordnance")
    escort = is_escort(state, body)
    still = body.travelled < UNDER_WAY or state.profile(body).type == "defence"
    kind = "Escort" if escort else "Capital ship"
    profiles = [
        Profile(table.DEFENCES, armour(state, body, side), "Stationary")
        if still
        else Profile(
            table.column_for(escort, "front" if closing else side),
            armour(state, body, side),
            f"{kind}, {'as if closing' if closing else table.ASPECTS[side]}",
        )
        for side in arcs_to(body, firer)
    ]
    if len(profiles) == 1:
        return profiles[0]
    return max(
        profiles, key=lambda profile: table.dice_for(20, profile.column) * (7 - profile.armour)
    )


def _shifts(state: State, shot: Shot, body: Body) -> list[tuple[int, str, str]]:
    """F-GUN-4."""
    ship, weapon, distance = shot.ship, shot.weapon, apart(shot.ship, body)
    sky, shifts = state.setup.sky, []
    among_rocks = ship.active and sky.field_at(ship.x, ship.y, ship.radius)  # F-CEL-7
    if distance <= table.SHORT_RANGE and not among_rocks:
        shifts.append((-1, "Within 15 cm", "F-GUN-4"))
    elif distance > table.LONG_RANGE and not weapon.no_long_shift:
        shifts.append((1, "Over 30 cm", "F-GUN-4"))
    if (
        shifts
        and 0 < sky.zone <= 3
        and "front" in arcs_at(spot(ship), state.sunward or 0, spot(body))
    ):
        shifts.append((shifts[0][0], "Toward the sun", "F-CEL-15"))
    if isinstance(body, Ship) and has_holofield(state, body) and not weapon.ignores_holofields:
        shifts.append((1, "Holofield", "F-HOL-1"))
    if weapon.left_shift:
        shifts.append((-1, "Targeting matrix", "F-IMP-6"))
    if blasts.are_about(state) and (
        blasts.in_contact(state, body)
        or blasts.in_contact(state, ship)
        or blasts.crosses(state, spot(ship), spot(body))
    ):
        shifts.append((1, "Blast markers", "F-BM-9"))
    return shifts


def _is_linked(state: State, ship: Ship) -> bool:
    """F-EVO-10."""
    return state.traits(ship).drone_link and any(
        apart(ship, friend) <= reach * CM
        for friend in state.side(ship.seat)
        if friend is not ship and (reach := state.traits(friend).spotter)
    )


def _alone(state: State, shot: Shot, aspect: int) -> tuple[int, Throw]:
    """One shot's column, and its throw before any pooling."""
    ship, weapon, first = shot.ship, shot.weapon, shot.reach[0]
    rerolls = ship.order == "lock-on"
    if weapon.kind == "lance":
        need = table.ORDNANCE_NEED if isinstance(first, Flight) else table.LANCE_NEED
        column, marks, steps = 0, [(body, need) for body in shot.reach], []
        detail = cm_over(apart(ship, first))
    else:
        seen = [(body, presents(state, ship, body, weapon.always_closing)) for body in shot.reach]
        # F-SQN-7: it can hurt only those on the column that it picks, or on an easier one.
        worst = max(aspect, min([p.column for _, p in seen])) if aspect else seen[0][1].column
        seen = [(body, profile) for body, profile in seen if profile.column <= worst]
        picked = max([profile for _, profile in seen], key=lambda profile: profile.column)
        shifts = _shifts(state, shot, seen[0][0])
        linked = ship.active and _is_linked(state, ship)
        column = table.shifted(picked.column, -linked)
        column = table.shifted(column, sum([shift for shift, _, _ in shifts]))
        shifts[:0] = [(-1, "Drone link", "F-EVO-10")] * linked
        marks = [(body, profile.armour) for body, profile in seen]
        steps = [Line(picked.aspect, f"column {picked.column}", "F-GUN-2")]
        steps += [Line(why, "1 right" if by > 0 else "1 left", rule) for by, why, rule in shifts]
        detail = f"{cm_over(apart(ship, seen[0][0]))} · {picked.aspect.split(', ')[-1].lower()}"
    steps += [Line("Lock On", "re-roll misses", "F-ORD-4")] * rerolls
    sources = (spot(ship),)
    return column, Throw(
        weapon, shot.strength, 0, tuple(marks), rerolls, sources, detail, tuple(steps)
    )


def volley(state: State, shots: Sequence[Shot], aspect: int = 0) -> list[Throw]:
    """In the order of landing: acid last, so that others take the shields down first (F-GUN-6).

    `aspect` is the column to pick in a squadron; by default, that of its nearest member.
    """
    pools: dict[tuple[str, int, int, bool], Throw] = {}
    for shot in sorted(shots, key=lambda shot: apart(shot.ship, shot.reach[0])):
        column, throw = _alone(state, shot, aspect)
        key = (shot.weapon.name, column, throw.marks[0][1], throw.rerolls)
        if pool := pools.get(key):
            known = [body.id for body, _ in pool.marks]
            throw = replace(
                pool,
                strength=pool.strength + throw.strength,
                marks=(*pool.marks, *[mark for mark in throw.marks if mark[0].id not in known]),
                sources=tuple(dict.fromkeys(pool.sources + throw.sources)),
            )
        dice = table.dice_for(throw.strength, column) if column else throw.strength
        pools[key] = replace(throw, dice=dice)
    throws = [throw for throw in pools.values() if throw.dice]
    return sorted(throws, key=lambda throw: throw.weapon.starts_fires)


def burst_at(state: State, ship: Ship, weapon: Weapon, strength: int, body: Body) -> Throw:
    """An explosion's attack on one thing (F-CAT-2, F-TCT-2)."""
    column, throw = _alone(state, Shot(ship, weapon, strength, [body]), 0)
    return replace(
        throw, dice=table.dice_for(strength, column) if column else strength, rerolls=False
    )
