"""What must be true of every position, whatever was played."""

from itertools import combinations

from rules.void.bodies import gap
from rules.void.ground import open_course
from rules.void.rulings import RULINGS
from rules.void.state import State


def faults(state: State) -> list[str]:
    models = [model for unit in state.units for model in unit.models]
    found = [f"{a.id} overlaps {b.id}" for a, b in combinations(models, 2) if gap(a, b) < -1e-3]
    if len({model.id for model in models}) != len(models):
        found.append("a model is in two units")
    if state.turn > RULINGS.scenarios.turns:
        found.append("the game has run over")
    for model in models:
        course = open_course(state.setup.layout, model.radius)
        if not course.on_table(model.x, model.y) or course.obstacle_at(model.x, model.y):
            found.append(f"{model.id} is off the table or in impassable terrain")
        if not 0 <= model.hurt < state.profile(model).wounds:
            found.append(f"{model.id} has {model.hurt} wounds")
    for unit in state.units:
        if unit.models and unit.panicked and unit.hold:
            found.append(f"{unit.id} holds while panicked")
        if unit.host and not any(m.home == unit.id for m in state.unit(unit.host).models):
            found.append(f"{unit.id} is missing from the squad that it joined")
    return found
