"""Battlefleet Gothic, as the site hosts it."""

from typing import cast

from rules.armies.roster import Roster
from rules.fleet import forces
from rules.fleet.beginning import new_state
from rules.fleet.calculator import CALCULATOR
from rules.fleet.drawing import draw, draw_setup
from rules.fleet.invariants import faults
from rules.fleet.measuring import measure
from rules.fleet.scenarios import CLASH_ROUNDS, HEIGHT, NAMES, WIDTH
from rules.fleet.state import Scenario, Setup, State
from rules.fleet.turn import play
from rules.kernel.ruleset import Ruleset
from rules.kernel.scene import Entity
from rules.system import LIST_RULES, Offer, Setting, System, Terms, settled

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

_POINTS = (750, 1000, 1500, 500)
_SCENARIOS = (
    Offer("fleet-engagement", NAMES["fleet-engagement"], "Two fleets, for victory points."),
    Offer("cruiser-clash", NAMES["cruiser-clash"], "Up to four cruisers a side, in eight rounds."),
)
_TABLES = (Offer("open-space", "Open space"),)
_ROUNDS = Setting(
    "rounds",
    "Round limit",
    tuple([Offer(str(rounds), f"{rounds} rounds") for rounds in (10, 6, 8, 12, 16, 20)]),
    scenario="fleet-engagement",
)
_SETTINGS = (_ROUNDS, LIST_RULES)


def _settle(terms: Terms) -> Terms:
    return settled(terms, _POINTS[0], _SCENARIOS, _TABLES, _SETTINGS, "F-FLT-1")


def _rounds(terms: Terms) -> int:
    return int(terms.options.get(_ROUNDS.id, CLASH_ROUNDS))


def _empty_table(terms: Terms) -> dict[str, Entity]:
    return draw_setup(Setup(cast(Scenario, terms.scenario), _rounds(terms), WIDTH, HEIGHT))


def _begin(terms: Terms, rosters: tuple[Roster, Roster]) -> State:
    sides = [(roster.name, forces.muster(roster)) for roster in rosters]
    return new_state(cast(Scenario, terms.scenario), _rounds(terms), sides)


FLEET = System(
    id="fleet",
    name="Battlefleet Gothic",
    blurb="Tyranid hive fleets against the Imperium and Chaos, a whole fleet at a time.",
    ruleset=RULESET,
    points=_POINTS,
    scenarios=_SCENARIOS,
    tables=_TABLES,
    settings=_SETTINGS,
    settle=_settle,
    limit=lambda terms, _: terms.points,
    starters=forces.starters,
    check=forces.check,
    layout=_empty_table,
    begin=_begin,
    armoury=forces.ARMOURY,
    calculator=CALCULATOR,
    matched=forces.matched,
)
