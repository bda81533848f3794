"""Void 1.1, as the site hosts it."""

from typing import cast

from rules.armies.roster import MAX_POINTS, Roster
from rules.kernel.prompts import Refusal
from rules.kernel.ruleset import Ruleset
from rules.kernel.scene import Entity
from rules.system import LIST_RULES, Offer, Setting, System, Terms, settled
from rules.void import forces
from rules.void.beginning import new_state
from rules.void.calculator import CALCULATOR
from rules.void.drawing import draw, draw_setup
from rules.void.invariants import faults
from rules.void.measuring import measure
from rules.void.rulings import RULINGS
from rules.void.scenarios import NAMES, with_tower
from rules.void.state import Scenario, Setup, State
from rules.void.tables import TABLES, lay_table
from rules.void.terrain import INCH, Layout
from rules.void.turn import play

RULESET = Ruleset(
    state_type=State,
    migrations=(),
    clone=State.clone,
    play=play,
    result=lambda state: state.result,
    draw=draw,
    measure=measure,
    faults=faults,
)

_POINTS = (500, 750, 1000)
_SCENARIOS = (
    Offer("annihilation", NAMES["annihilation"], "Destroy more than you lose, in six turns."),
    Offer("seize-ground", NAMES["seize-ground"], "Hold three objectives on the centre line."),
    Offer("tower", NAMES["tower"], "One side defends the centre against a larger force."),
)
_ROLES = Setting(
    "role", "Host's role", (Offer("defend", "Defend"), Offer("attack", "Attack")), scenario="tower"
)
_SETTINGS = (_ROLES, LIST_RULES)


def _settle(terms: Terms) -> Terms:
    terms = settled(terms, _POINTS[0], _SCENARIOS, TABLES, _SETTINGS, "V-LST-1")
    if _limit(terms, _attacker(terms)) > MAX_POINTS:
        raise Refusal("V-SCN-4", f"That would give the attacker more than {MAX_POINTS:,} points.")
    return terms


def _attacker(terms: Terms) -> int:
    """The role is that of seat 0."""
    return int(terms.options.get(_ROLES.id) != "attack")


def _limit(terms: Terms, seat: int) -> int:
    attacking = terms.scenario == "tower" and seat == _attacker(terms)
    return int(terms.points * (1 + RULINGS.scenarios.attacker_bonus * attacking))


def _layout(terms: Terms) -> Layout:
    sizes = RULINGS.table  # V-TAB-1
    width, height = sizes.small if terms.points <= sizes.small_up_to else sizes.large
    layout = lay_table(terms.table, terms.seed, width * INCH, height * INCH)
    return with_tower(layout) if terms.scenario == "tower" else layout


def _empty_table(terms: Terms) -> dict[str, Entity]:
    scenario = cast(Scenario, terms.scenario)
    return draw_setup(Setup(scenario, terms.points, 0, ("", ""), _layout(terms), ()))


def _begin(terms: Terms, rosters: tuple[Roster, Roster]) -> State:
    sides = [(roster.name, forces.muster(roster)) for roster in rosters]
    scenario = cast(Scenario, terms.scenario)
    return new_state(scenario, terms.points, _layout(terms), sides, _attacker(terms))


VOID = System(
    id="void",
    name="Void 1.1",
    blurb="Squads of Koralon and their foes, one unit at a time, on a d10.",
    ruleset=RULESET,
    points=_POINTS,
    scenarios=_SCENARIOS,
    tables=TABLES,
    settings=_SETTINGS,
    settle=_settle,
    limit=_limit,
    starters=forces.starters,
    check=forces.check,
    layout=_empty_table,
    begin=_begin,
    armoury=forces.ARMOURY,
    calculator=CALCULATOR,
)
