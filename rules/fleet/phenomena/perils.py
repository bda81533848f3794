"""What a course runs into, and the odds of coming through. These are all queries."""

from collections.abc import Sequence

from rules.fleet.condition import is_escort
from rules.fleet.leadership import HIGHEST, best_leadership, chance_to_pass, leadership_lost
from rules.fleet.lengths import TOUCH
from rules.fleet.movement.course import Course
from rules.fleet.orders import in_formation
from rules.fleet.phenomena.sky import Feature
from rules.fleet.space import HEADINGS
from rules.fleet.state import Ship, State, Unit
from rules.geometry.shapes import Point, project


def is_within(feature: Feature, x: int, y: int, radius: int) -> bool:
    """Whether a ship that starts here has no need to enter it. A rift takes it all the same."""
    return feature.kind != "rift" and feature.touches(x, y, radius)


def entered(features: Sequence[Feature], radius: int, course: Course) -> dict[Feature, Point]:
    """Each that a base enters on a course, with where its stem then is."""
    found, length = {}, course.length
    for feature in features:
        if feature.gap(*course.start) > length + radius + TOUCH:
            continue
        start = course.start
        for leg in () if is_within(feature, *start, radius) else course.legs:
            if (run := feature.entry(start, HEADINGS[leg.heading], radius)) <= leg.length + TOUCH:
                found[feature] = project(start, leg.heading, run)
                break
            start = leg.end
    return found


def convoy(state: State, ship: Ship) -> Unit:
    """Those that test together. A stray tests alone (F-SQN-3)."""
    return [ship] if "astray" in ship.done else in_formation(state.unit(ship.unit))


def navigation_target(state: State, ship: Ship) -> int:
    """F-SQN-4, F-SYN-6, F-LD-7."""
    ships = convoy(state, ship)
    if state.traits(ship).instinctive:
        return HIGHEST - min([leadership_lost(state, each) for each in ships])
    return best_leadership(state, ships)


def navigation_dice(ship: Ship, feature: Feature) -> int:
    """F-CEL-6, F-CEL-8."""
    return 3 if feature.kind == "rift" or (feature.kind == "asteroids" and ship.surge) else 2


def chance_to_fail(state: State, ship: Ship, feature: Feature) -> float:
    if state.traits(ship).unerring:
        return 0
    fails = 1 - chance_to_pass(navigation_target(state, ship), navigation_dice(ship, feature))
    return fails**2 if is_escort(state, ship) and feature.kind != "rift" else fails
