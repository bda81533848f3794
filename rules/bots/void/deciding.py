"""Which plans answer which question. The rest take the rules' proposal, which is sensible."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial
from math import dist
from typing import cast

from rules.bots.view import View
from rules.bots.void import instinct
from rules.bots.void.appraisal import Appraisal, worst
from rules.bots.void.attacks import attack_plans
from rules.bots.void.moves import in_inches, move_plans
from rules.bots.void.plans import Judge, Plan, choose, place, spend
from rules.bots.void.playout import assigned
from rules.bots.void.powers import power_plans
from rules.bots.void.sketch import FREE, Sketch, Token, sketch_of
from rules.geometry.shapes import Point, between, middle
from rules.kernel.prompts import Draft, Refusal, Value
from rules.void.deployment import Deployment
from rules.void.orders import Activation, Order
from rules.void.state import State
from rules.void.terrain import INCH

_HOPELESS = 0.2  # a unit that deals less than this of what it takes tries to break off
_POWERS_FIRST = 5  # points: most powers are no use once the other units have acted
_FRONTAGE = 12  # places weighed along a deployment zone


@dataclass
class Deliberation:
    view: View[State]
    judging: Callable[[View[State], Sketch], Judge]
    firmed: int  # how many rough plans to work out

    @cached_property
    def sketch(self) -> Sketch:
        return sketch_of(self.view.state)

    @cached_property
    def judge(self) -> Judge:
        return self.judging(self.view, self.sketch)

    def answer(self) -> Value:
        match self.view.key:
            case "deploy":
                return self._deploy()
            case "initiative":
                return self._initiative()
            case "activate":
                return self._activate()
            case "orders" | "jump":
                return self._orders()
            case "engaged":
                return self._engaged()
        return self.view.default

    def _deploy(self) -> Value:
        """The next unit of the roster. An infiltrator takes the hiding place proposed."""
        choice = self.view.question.choices[0]
        key, tool = choice.option.id, choice.tool
        if not isinstance(tool, Deployment):
            return self.view.default
        token, layout = self.sketch.token(tool.unit.id), tool.state.setup.layout
        front = [tool.zone.post((n + 0.5) / _FRONTAGE) for n in range(_FRONTAGE)]
        centre = (layout.width // 2, layout.height // 2)
        back = [between(spot, centre, -7 * INCH / dist(spot, centre)) for spot in front[1::2]]
        placed = [t for t in self.sketch.sides[token.seat] if tool.state.unit(t.id).models]

        def plan_for(spot: Point, answer: Value) -> Plan:
            return Plan(answer, token.index, (partial(place, *in_inches(spot)),))

        def firm(spot: Point | None) -> list[Plan]:
            draft = tool.solve(Draft(key, to=spot))
            try:
                tool.check(draft)
            except Refusal:
                return []
            return [plan_for(middle(list((draft.spots or {}).values())), draft)]

        plans = firm(None)
        for wish in front + back:
            (spot,) = tool.zone.bring_in([wish], round(token.radius * INCH))
            # Friends that stand in one another's way block sight and charges.
            if all(dist(in_inches(spot), (t.x, t.y)) > t.radius + token.radius + 1 for t in placed):
                plans.append(plan_for(spot, ()))
                plans[-1].firm_up = partial(firm, spot)
        return choose(plans, Appraisal(self.sketch, token), self.judge, 2)

    def _initiative(self) -> Value:
        """With nothing to attack yet, it is better to see the enemy's move first."""
        sketch, seat = self.sketch, self.view.seat
        urgent = any(token.foe != FREE or worst(sketch, token) for token in sketch.tokens)

        def lead(first: int, after: Sketch, _: Token) -> None:
            after.next_seat = first

        plans = [
            Plan((key,), 0, (partial(lead, first),))
            for key, first in (("first", seat), ("second", 1 - seat))
        ]
        return self.judge(plans, [urgent, 0.5], 1)[0].answer

    def _activate(self) -> Value:
        """The unit with most to gain at once; of equals, the nearest to the enemy."""
        sketch, seat = self.sketch, self.view.seat
        duties, plans, scores = assigned(sketch, seat), [], []
        for option in self.view.options:
            if option.entities:
                token = sketch.token(option.entities[0])
                deed = partial(instinct.act, post=duties.get(token.index))
                plans.append(Plan((option.id,), token.index, (spend, deed)))
                lost = plans[-1].done(sketch).lost
                # A combat goes the same way whenever it is fought.
                gain = (lost[1 - seat] - lost[seat]) * (1 if token.foe == FREE else 0.2)
                scores.append(gain + _POWERS_FIRST * (len(token.troop.mark.abilities.powers) > 1))
        return self.judge(plans, scores, 1)[0].answer

    def _orders(self) -> Value:
        state, sketch, question = self.view.state, self.sketch, self.view.question
        act = cast(Activation, question.about)
        tools: dict[str, object] = {
            choice.option.id: choice.tool
            for choice in question.choices
            if not choice.option.disabled
        }
        orders = [choice for choice in question.choices if isinstance(choice, Order)]
        plans = [
            *attack_plans(state, act, orders, sketch),
            *move_plans(state, act, tools, sketch),
            *power_plans(state, act, tools, sketch),
        ]
        if all(plan.firm_up for plan in plans):
            return self.view.default
        return choose(plans, Appraisal(sketch, sketch.token(act.unit.id)), self.judge, self.firmed)

    def _engaged(self) -> Value:
        token = self.sketch.token(self.view.state.active)
        after = self.sketch.copy()
        instinct.act(after, after.tokens[token.index])
        hopeless = after.lost[1 - token.seat] < _HOPELESS * after.lost[token.seat]
        may_leave = any(option.id == "break" for option in self.view.options)
        return ("break",) if hopeless and may_leave else self.view.default
