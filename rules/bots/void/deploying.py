"""Plans to set a unit down: along its zone's front, and further back."""

from functools import partial
from math import dist

from rules.bots.void.moves import centre_of, in_inches, legal
from rules.bots.void.plans import Plan, place
from rules.bots.void.sketch import Sketch
from rules.geometry.shapes import Point, between
from rules.kernel.prompts import Draft
from rules.void.deployment import Deployment
from rules.void.terrain import INCH

_FRONTAGE = 12  # places weighed along the front
_SECOND_LINE = 7 * INCH


def deploy_plans(key: str, tool: Deployment, sketch: Sketch) -> list[Plan]:
    token, layout = sketch.token(tool.unit.id), sketch.setup.layout
    front = [tool.zone.post((n + 0.5) / _FRONTAGE) for n in range(_FRONTAGE)]
    centre = (layout.width // 2, layout.height // 2)
    back = [between(spot, centre, -_SECOND_LINE / dist(spot, centre)) for spot in front[1::2]]
    placed = [sketch.token(unit.id) for unit in tool.state.side(token.seat)]

    def firm(spot: Point | None) -> list[Plan]:
        draft = legal(tool, Draft(key, to=spot))
        return [Plan(draft, token.index, (partial(place, *centre_of(draft)),))] if draft else []

    plans = firm(None)
    for wish in front + back:
        (spot,) = tool.zone.bring_in([wish], round(token.radius * INCH))
        there = in_inches(spot)
        # Friends that stand in one another's way block sight and charges.
        if all(dist(there, (t.x, t.y)) > t.radius + token.radius + 1 for t in placed):
            plans.append(Plan((), token.index, (partial(place, *there),), 0, partial(firm, spot)))
    return plans
