"""The Movement phase: which unit goes next, on what order and course, and whether it stays."""

from collections.abc import Callable
from typing import NamedTuple, cast

from rules.bots.fleet.answers import offered
from rules.bots.fleet.charges import charges
from rules.bots.fleet.field import Field
from rules.bots.fleet.helmsman import Helmsman, Plan
from rules.bots.fleet.judge import Judge
from rules.bots.fleet.worth import turns_left
from rules.bots.view import Decision
from rules.fleet import orders
from rules.fleet.condition import is_crippled
from rules.fleet.leadership import chance_to_pass, command_target
from rules.fleet.movement.navigator import Navigator
from rules.fleet.movement.question import unmoved
from rules.fleet.movement.tiller import Tiller
from rules.fleet.space import apart, turn_between
from rules.fleet.state import Order, Ship, State, Unit
from rules.fleet.traits import instinct, synapse
from rules.kernel.prompts import Draft, Value

# As shares of a piece's worth.
_FUSS = 0.004  # any order helps the enemy's checks
_BARRED = 0.015  # when a failed check leaves it with no order, or to its instinct
_RELOADED = 0.07  # when it has ordnance ready for a later turn
_ALIGNED = 30  # degrees, within which a squadron can take one course

Leaving = Callable[[Helmsman, Ship], bool]


class Pick(NamedTuple):
    score: float
    answer: Value


def _urgency(state: State, unit: Unit) -> float:
    """One failed check bars the rest, so the likeliest and weightiest go first."""
    cost = sum([state.profile(ship).cost / (1 + is_crippled(state, ship)) for ship in unit])
    gap = min([apart(unit[0], enemy) for enemy in state.side(1 - unit[0].seat)])
    need = (1 + 0.5 * any(ship.empty for ship in unit)) / max(gap, 45_000)
    return cost * need * chance_to_pass(command_target(state, unit)) ** 2


def _movers(state: State, unit: Unit) -> Unit:
    first, *rest = unmoved(state, unit)
    aligned = all(abs(turn_between(first.facing, ship.facing)) <= _ALIGNED for ship in rest)
    return [first, *rest] if aligned else [first]


def _steer(option: str, ship: Ship, plan: Plan) -> Draft:
    return Draft(
        option, paths={ship.id: plan.course.points}, facings={ship.id: plan.course.heading}
    )


class Captain:
    """Decides for the unit that the prompt is about."""

    def __init__(self, view: Decision[State], judging: Callable[[Field], Judge]) -> None:
        self.view = view
        self.open = [option.id for option in view.options]
        # On instinct, the prompt's tools already see the order that it will take.
        tools = [choice.tool for choice in view.question.choices]
        self.state = next((t.state for t in tools if isinstance(t, Tiller)), view.state)
        self.unit = self.state.unit(self.state.active)
        self.movers = _movers(self.state, self.unit)
        self.field = Field(self.state, self.movers)
        self.helmsman = Helmsman(judging(self.field))
        self.total = self.field.piece.later.total
        self.barred = _BARRED * sum([piece.later.total for piece in self.field.waiting])

    def _sail(self, state: State) -> Pick:
        """The best course, on the order that it has in this state."""
        first, several = self.movers[0], len(unmoved(self.state, self.unit)) > 1
        navigator = Navigator(state, state.ship(first.id))
        firing = state.stage == "movement" and "leaving" not in first.done
        plan = self.helmsman.best(navigator, firing=firing)
        option = f"alone:{first.id}" if several and len(self.movers) == 1 else "move"
        pick = Pick(plan.score, _steer(option, first, plan))
        if option not in self.open or (navigator.duties and plan.course == navigator.ahead):
            pick = Pick(plan.score, ("ahead",))
        for ship, charge in charges(self.helmsman, navigator) if firing else ():
            option = f"alone:{ship.id}" if several else "move"
            if charge.score > pick.score:
                pick = Pick(charge.score, _steer(option, ship, charge))
        return pick if "move" in self.open else pick._replace(answer=("ahead",))

    def _on_order(self, order: Order, row: instinct.Instinct | None = None) -> float:
        after = self.state.clone()
        unit = after.unit(self.state.active)
        ships = instinct.adopt(after, unit, row) if row else orders.in_formation(unit)
        bonus = 0.0
        for ship in ships:
            ship.order = order
            if order == "full-ahead":
                ship.surge = instinct.MEAN_SURGE if row else orders.mean_surge(after, ship)
            elif order == "reload" and ship.empty:
                ship.empty, bonus = (), _RELOADED * (turns_left(after) > 1)
        if order == "full-ahead" and not row:  # it may run further than the average
            far = after.clone()
            for ship in far.unit(self.state.active):
                ship.surge = ship.surge * 10 // 7
            return (2 * self._sail(after).score + self._sail(far).score) / 3 - _FUSS * self.total
        return self._sail(after).score + (bonus - _FUSS * bool(order)) * self.total

    def decide(self, leaving: Leaving) -> Value:
        state, unit = self.state, self.unit
        for key in offered(self.view, "leave"):
            if leaving(self.helmsman, state.ship(key)):
                return (f"leave:{key}",)
        urges = [
            Pick(self._on_order(row.order, row), (f"instinct:{row.rule}",))
            for row in (instinct.instincts(state, unit) if offered(self.view, "instinct") else ())
        ]
        if "move" not in self.open and "ahead" not in self.open:
            return _best(urges).answer
        plain = self._sail(state)
        ordered = [
            Pick(self._on_order(cast(Order, order)), (f"order:{order}",))
            for order in offered(self.view, "order")
        ]
        best = _best([plain, *ordered])
        if urges:
            return self._guided(best, _best(urges))
        if state.traits(unit[0]).instinctive:
            return best.answer
        chance = chance_to_pass(command_target(state, orders.in_formation(unit)))
        worthwhile = chance * (best.score - plain.score) > (1 - chance) * self.barred
        return best.answer if worthwhile else plain.answer

    def _guided(self, best: Pick, urge: Pick) -> Value:
        """Whether to risk a synapse check, which leaves the rest to instinct if it fails."""
        state, gain = self.state, best.score - urge.score
        tester = synapse.controllers(state, self.unit)[0]
        chance = chance_to_pass(command_target(state, tester))
        shared = not state.traits(tester[0]).leadership_by_numbers
        if "imperative" in self.open and (1 - chance) * (gain + self.barred) > 0.05 * self.total:
            return ("imperative",)
        return (best if chance * gain > (1 - chance) * self.barred * shared else urge).answer


def _best(picks: list[Pick]) -> Pick:
    return max(picks, key=lambda pick: pick.score)


def move(view: Decision[State], judging: Callable[[Field], Judge], leaving: Leaving) -> Value:
    state = view.state
    others = offered(view, "pick")
    first = max(sorted([state.active, *others]), key=lambda key: _urgency(state, state.unit(key)))
    if first != state.active:
        return (f"pick:{first}",)
    return Captain(view, judging).decide(leaving)
