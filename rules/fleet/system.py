"""Battlefleet Gothic, as the site hosts it."""

from typing import cast

from msgspec.structs import replace

from rules.armies.roster import Roster
from rules.fleet import forces
from rules.fleet.beginning import new_state
from rules.fleet.calculator import CALCULATOR
from rules.fleet.drawing import draw, draw_setup
from rules.fleet.invariants import faults
from rules.fleet.measuring import measure
from rules.fleet.phenomena.charts import draw_sky
from rules.fleet.phenomena.tables import TABLES, lay_table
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

_ROUNDS = Setting(
    "rounds",
    "Round limit",
    tuple([Offer(str(rounds), f"{rounds} rounds") for rounds in (10, 6, 8, 12, 16, 20)]),
    scenario="fleet-engagement",
)
_EVOLUTIONS = Setting(
    "evolutions",
    "Tyranid evolutions",
    (
        Offer("no", "Not allowed"),
        Offer("yes", "Allowed", "A friendly hive fleet may buy refits for its ships."),
    ),
)
_SETTINGS = (_ROUNDS, LIST_RULES, _EVOLUTIONS)


def _settle(terms: Terms) -> Terms:
    return settled(terms, _POINTS[0], _SCENARIOS, TABLES, _SETTINGS, "F-FLT-1")


def _rounds(terms: Terms) -> int:
    return int(terms.options.get(_ROUNDS.id, CLASH_ROUNDS))


def _empty_table(terms: Terms) -> dict[str, Entity]:
    sky = lay_table(terms.table, terms.seed)
    setup = Setup(cast(Scenario, terms.scenario), _rounds(terms), WIDTH, HEIGHT, sky=sky)
    return draw_setup(setup) | draw_sky(setup, sky.sunward)


def _begin(terms: Terms, rosters: tuple[Roster, Roster]) -> State:
    sides = [(roster.name, forces.muster(roster)) for roster in rosters]
    sky = lay_table(terms.table, terms.seed)
    return new_state(cast(Scenario, terms.scenario), _rounds(terms), sides, sky)


class _Fleet(System[State]):
    def held_to(self, terms: Terms, seat: int, roster: Roster) -> Roster:
        """F-EVO-1: evolutions that the host has not allowed are judged as in a tournament."""
        roster = super().held_to(terms, seat, roster)
        barred = terms.options.get(_EVOLUTIONS.id) != "yes" and forces.has_evolved(roster)
        return replace(roster, mode="tournament") if barred else roster


FLEET = _Fleet(
    id="fleet",
    name="Battlefleet Gothic",
    blurb="Tyranid hive fleets against the Imperium, Chaos, the Eldar and the Necrons.",
    ruleset=RULESET,
    points=_POINTS,
    scenarios=_SCENARIOS,
    tables=TABLES,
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
