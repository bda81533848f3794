"""Torpedo tubes: what they would launch, alone or together (F-TRP-1, F-TRP-6, F-SQN-11)."""

from math import hypot, sqrt
from typing import NamedTuple

from msgspec.structs import replace

from rules.fleet.condition import grappled, is_crippled, is_escort, is_silenced, working
from rules.fleet.lengths import halve
from rules.fleet.ordnance.aiming import Aim, launch_swing
from rules.fleet.profiles import Craft, Weapon
from rules.fleet.space import ahead_and_right, apart, spot, touching, turn_between
from rules.fleet.state import Body, Flight, Play, Ship, State, Unit, note
from rules.fleet.words import listed, named


class Tube(NamedTuple):
    ship: Ship
    place: int  # among its ship's weapons
    weapon: Weapon


def launch_halvings(state: State, ship: Ship) -> int:
    """F-DMG-3, F-ORD-6, F-CLW-3."""
    return is_crippled(state, ship) + (ship.order == "brace") + bool(grappled(state, ship))


def loaded(state: State, ship: Ship, kind: str) -> list[Tube]:
    """F-OD-1, F-TOR-3."""
    ready = working(state, ship, kind)
    if not ready or (state.traits(ship).spawns and is_crippled(state, ship)):
        return []
    if kind == "torpedoes" and state.setup.sky.field_at(ship.x, ship.y, ship.radius):  # F-CEL-7
        return []
    weapons = enumerate(state.profile(ship).weapons)
    tubes = [Tube(ship, n, w) for n, w in weapons if n not in ship.empty and w in ready]
    return [] if tubes and is_silenced(state, ship) else tubes


def joint_tubes(state: State, unit: Unit) -> list[Tube]:
    """The largest set of touching members that could share one salvo."""
    if len(unit) < 2:
        return []
    tubes = [own[0] for ship in unit if (own := loaded(state, ship, "torpedoes"))]
    best: list[Tube] = []
    for first in tubes:
        group = [first]
        for link in group:
            group += [
                tube
                for tube in tubes
                if tube not in group and touching(link.ship, tube.ship)
                if tube.weapon.launches == first.weapon.launches
                if abs(turn_between(first.ship.facing, tube.ship.facing)) <= 35
            ]
        best = max(best, group, key=len)
    return best if len(best) > 1 else []


def _is_outside_arc(ship: Ship, body: Body) -> bool:
    ahead, right = ahead_and_right(spot(ship), ship.facing, spot(body))
    gap = hypot(ahead, right) if ahead < -abs(right) else (abs(right) - ahead) / sqrt(2)
    return gap > body.radius


def salvo_from(state: State, tubes: list[Tube], craft: Craft) -> Aim:
    """The salvo, not yet in play, on the rearmost launcher's base."""
    ships, first = [tube.ship for tube in tubes], tubes[0].ship
    rear = min(ships, key=lambda ship: ahead_and_right(spot(first), first.facing, spot(ship))[0])
    if is_escort(state, rear):  # F-SQN-6
        strength = halve(sum([t.weapon.strength for t in tubes]), launch_halvings(state, rear))
    else:
        strength = sum([halve(t.weapon.strength, launch_halvings(state, t.ship)) for t in tubes])
    salvo = Flight("", rear.seat, (craft,), strength, *spot(rear), rear.facing, rear.id, state.turn)
    bodies: list[Body] = [*state.afloat(), *state.flights.values()]
    spared = [
        b
        for b in bodies
        if apart(rear, b) <= 2 * (rear.radius + b.radius) and _is_outside_arc(rear, b)
    ]
    spared += [s for s in state.side(rear.seat) if any(touching(s, ship) for ship in ships)]
    salvo = replace(salvo, spares=tuple(dict.fromkeys([(body.id, state.turn) for body in spared])))
    swing, turns = launch_swing(salvo.speed), [turn_between(rear.facing, s.facing) for s in ships]
    return Aim(state, salvo, max(turns) - swing, min(turns) + swing, "F-TRP-1")


def fire_tubes(table: Play, tubes: list[Tube], salvo: Flight, heading: int) -> None:
    state = table.state
    salvo = replace(salvo, id=state.new_id("f"), facing=heading)
    state.flights[salvo.id] = salvo
    note([tube.ship for tube in tubes], "shot")
    for tube in tubes:
        tube.ship.empty += (tube.place,) * (tube.place not in tube.ship.empty)
    launchers = listed([named(tube.ship) for tube in tubes])
    verb, rule = ("launch", "F-SQN-11") if len(tubes) > 1 else ("launches", "F-TRP-1")
    table.tell(f"{launchers} {verb} {named(salvo)}.", rule, salvo.seat)
