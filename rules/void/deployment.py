"""Picking edges and deploying (V-SCN-1)."""

from collections.abc import Sequence
from functools import partial
from math import hypot

from msgspec.structs import replace

from rules.geometry.shapes import Point, bearing
from rules.kernel.beats import player
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Draft, Option, Problem, Refusal
from rules.kernel.questions import Choice, Question, Reply
from rules.void.abilities.infiltrate import Infiltration, can_infiltrate
from rules.void.checks import roll_off
from rules.void.movement.landing import Landing, Spots
from rules.void.movement.stepping import set_down
from rules.void.state import Play, State, Unit
from rules.void.terrain import INCH
from rules.void.words import does
from rules.void.zones import zone

_OUTSIDE = Problem("V-SCN-1", "Each base must be wholly inside your deployment zone.")
_DEEPER_BY = 3 * INCH


class Deployment(Landing):
    def __init__(self, state: State, unit: Unit, extra: int = 0) -> None:
        super().__init__(state, unit, "V-SCN-1")
        self.extra = extra
        self.zone = zone(state.setup, state.south_seat, unit.seat, extra)

    def wishes(self) -> Sequence[Point]:
        """Units fan out from the middle of the front, in the order of the roster."""
        own = [unit for unit in self.state.units if unit.seat == self.unit.seat]
        shares = sorted([(n + 0.5) / len(own) for n in range(len(own))], key=lambda s: abs(s - 0.5))
        wanted = shares[own.index(self.unit)]
        others = sorted([n / 8 for n in range(8)], key=lambda share: abs(share - wanted))
        return [self.zone.post(share) for share in (wanted, *others)]

    def out_of_bounds(self, x: int, y: int, radius: int) -> Problem | None:
        return None if self.zone.holds(x, y, radius) else _OUTSIDE

    def bring_in(self, goals: list[Point]) -> list[Point]:
        return self.zone.bring_in(goals, max([model.radius for model in self.models]))

    def near(self, centre: Point) -> Spots | None:
        return super().near(self.bring_in([centre])[0])

    @lazy
    def overflow(self) -> "Deployment | None":
        """A deeper zone, if this one has no room for the unit."""
        layout = self.state.setup.layout
        if self.proposal or self.extra > hypot(layout.width, layout.height):
            return None
        return Deployment(self.state, self.unit, self.extra + _DEEPER_BY)

    def solve(self, draft: Draft) -> Draft:
        solved = super().solve(draft)
        return solved if solved.spots or not self.overflow else self.overflow.solve(draft)

    def check(self, draft: Draft) -> None:
        try:
            super().check(draft)
        except Refusal:
            if not self.overflow:
                raise
            self.overflow.check(draft)


def pick_edges(table: Play) -> None:
    state = table.state
    winner = roll_off(table, "roll-off")
    table.tell(f"{player(winner)} wins the roll-off, and deploys second.", "V-SCN-1", winner)
    if state.setup.scenario == "tower":
        state.south_seat = 0
    else:
        edge = table.ask(winner, "edge", partial(_edge_question, winner)).id
        state.south_seat = winner if edge == "south" else 1 - winner
        table.tell(f"{player(winner)} takes the {edge} edge.", "V-SCN-1", winner)
    state.stage, state.next_seat = "deployment", 1 - winner


def deploy_next(table: Play) -> None:
    state = table.state
    waiting = [unit for unit in state.units if unit.reserve]
    due = [unit for unit in waiting if not can_infiltrate(state, unit)] or waiting
    seat = state.next_seat if any(u.seat == state.next_seat for u in due) else 1 - state.next_seat
    own = [unit for unit in due if unit.seat == seat]
    reply = table.ask(seat, "deploy", partial(_deploy_question, state, own))
    if reply.id == "rest":
        state.unattended += (seat,)
        reply = table.ask(seat, "deploy", partial(_deploy_question, state, own))
    how, _, unit_id = reply.id.partition(":")
    unit, draft = state.unit(unit_id), reply.draft
    spots = draft.spots or {}
    unit.reserve = tuple(
        [replace(m, facing=_inward(state, unit, spots[m.id])) for m in unit.reserve]
    )
    unit.models, unit.reserve = set_down(state, unit, spots, draft.facings), ()
    home = zone(state.setup, state.south_seat, seat)
    at_home = all(home.holds(model.x, model.y, model.radius) for model in unit.models)
    unit.infiltrated = how == "infiltrate" and not at_home
    state.next_seat = 1 - seat
    if len(waiting) == 1:
        state.stage = "markers"
    if unit.infiltrated:
        table.tell(f"{does(unit, 'infiltrate')}.", "V-ABL-8", seat)
    else:
        table.tell(f"{does(unit, 'deploy')}.", "V-SCN-1", seat)


def _edge_question(seat: int) -> Question:
    edges = ("south", "north") if seat == 0 else ("north", "south")
    choices = [Choice(Option(e, f"{e.title()} edge", entities=(f"zone:{e}",))) for e in edges]
    hint = "You deploy along it, and panicked units flee to it."
    return Question("Pick your table edge", "to pick an edge", choices, hint=hint, rule="V-SCN-1")


def _deploy_question(state: State, units: Sequence[Unit]) -> Question | Reply:
    tools: list[tuple[str, str, Landing]] = []
    for unit in units:
        ordinary = Deployment(state, unit)
        tools.append((f"deploy:{unit.id}", f"Deploy {unit.name}", ordinary))
        if can_infiltrate(state, unit):
            ambush = Infiltration(state, unit, ordinary)
            entry = (f"infiltrate:{unit.id}", f"Infiltrate {unit.name}", ambush)
            tools.insert(len(tools) - bool(ambush.proposal), entry)
    if units[0].seat in state.unattended:
        option, _, tool = tools[0]
        return Reply((option,), tool.solve(Draft(option)))
    choices = [
        Choice(Option(option, label, entities=(tool.unit.id,), input=tool.input()), tool)
        for option, label, tool in tools
    ]
    choices.append(Choice(Option("rest", "Deploy the rest for me")))
    hint = "Drag the unit or draw a line, or take the spot proposed."
    return Question("Deploy a unit", "to deploy", choices, hint=hint, rule="V-SCN-1")


def _inward(state: State, unit: Unit, spot: Point) -> int:
    """A facing for while there is no enemy on the table."""
    layout = state.setup.layout
    if state.setup.scenario != "tower":
        return 270 if unit.seat == state.south_seat else 90
    toward = bearing(spot, (layout.width / 2, layout.height / 2))
    return toward if unit.seat == state.setup.attacker else (toward + 180) % 360
