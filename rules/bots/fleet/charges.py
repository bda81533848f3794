"""Closing to contact, to board or to bite."""

from collections.abc import Iterator, Sequence
from math import dist
from typing import NamedTuple

from rules.bots.fleet.assault import bite_gain, boarding_gain, willing
from rules.bots.fleet.helmsman import Helmsman, Plan
from rules.fleet.lengths import CM
from rules.fleet.movement.course import Course
from rules.fleet.movement.navigator import Navigator
from rules.fleet.space import apart, spot
from rules.fleet.state import Ship, State
from rules.geometry.shapes import bearing


class Charge(NamedTuple):
    ship: Ship  # the first to go
    plan: Plan


def contact_course(state: State, ship: Ship, victim: Ship) -> Course | None:
    navigator, reach = Navigator(state, ship), ship.radius + victim.radius
    if apart(ship, victim) > navigator.helm.most + reach:
        return None
    course = navigator.toward(spot(victim))
    if dist(course.end, spot(victim)) > reach or navigator.fault(course):
        return None
    turned = navigator.facing(course, bearing(spot(ship), spot(victim)))
    return turned if dist(turned.end, spot(victim)) <= reach else course


def boarders_of(state: State, victim: Ship) -> list[Ship]:
    return [ship for ship in state.ships if ship.boarding == victim.id]


def joining_gain(state: State, party: Sequence[Ship], victim: Ship) -> float:
    """What more boarders add to any that are there."""
    there = boarders_of(state, victim)
    return boarding_gain(state, [*party, *there], victim) - boarding_gain(state, there, victim)


def charges(helmsman: Helmsman, navigator: Navigator) -> Iterator[Charge]:
    """One for each enemy ship that any of the piece can reach. It is scored as if all went."""
    state, piece = navigator.state, helmsman.piece
    ships = [state.ship(ship.id) for ship in piece.ships]
    for mark in helmsman.judge.marks:
        enemy = mark.stand.piece
        if abs(enemy.at - piece.at) > navigator.helm.most / CM + 25:
            continue
        if helmsman.judge.field.assault(piece, enemy) <= 0:
            continue
        victims = [state.ship(ship.id) for ship in enemy.ships]
        for victim in sorted(victims, key=lambda ship: apart(ship, navigator.ship))[:2]:
            able = willing(state, ships, victim)
            courses = [(s, c) for s in able if (c := contact_course(state, s, victim))]
            if not courses:
                continue
            party, (first, course) = [ship for ship, _ in courses], courses[0]
            plan = helmsman.weigh(navigator, course, helmsman.tables(navigator))
            share = len(party) / len(ships)
            boarding = joining_gain(state, party, victim) - share * plan.fire
            gain = bite_gain(state, party, victim) + max(0, boarding)
            yield Charge(first, Plan(plan.score + gain, course, plan.fire + gain))
