"""A first game of Void: three squads a side, a rush apart."""

from dataclasses import replace

from rules.armies.roster import Roster, Row
from rules.lessons.notes import Aside, Lesson, Note, Task, controls
from rules.system import Terms
from rules.void import forces
from rules.void.beginning import new_state
from rules.void.state import State
from rules.void.system import VOID
from rules.void.tables.pieces import Sketch, mirrored
from rules.void.terrain import INCH, Layout

_TERMS = Terms(points=300, scenario="annihilation", table="Proving Ground")
_WIDTH, _HEIGHT = 32 * INCH, 37 * INCH
# From either edge the Stingers are proposed in the west, so the cover is there and not mirrored.
_SKETCHES = (
    Sketch("broken", (-10, 4.6), (9.5, 5.5), 8),
    Sketch("broken", (-10, -4.6), (9.5, 5.5), -8),
    Sketch("spire", (7, 15), (4, 3.6), 20),
    Sketch("spire", (7, -15), (4, 3.6), -20),
    Sketch("water", (-8, 15), (6, 4), 15),
    Sketch("water", (-8, -15), (6, 4), -15),
)
_GROUND = Layout(
    _TERMS.table, _WIDTH, _HEIGHT, tuple([mirrored(it, _WIDTH, _HEIGHT)[0] for it in _SKETCHES])
)
_ROSTERS = (
    Roster(
        name="Reef Patrol",
        list="koralon",
        points=_TERMS.points,
        mode="friendly",
        units=(Row("Brood", 6, ("Leader",)), Row("Stingers", 5), Row("Brood", 6)),
    ),
    Roster(
        name="Picket",
        list="garrison",
        points=_TERMS.points,
        mode="friendly",
        units=(Row("Regulars", 5), Row("Militia", 7), Row("Militia", 7)),
    ),
)


def _begin(terms: Terms, rosters: tuple[Roster, Roster]) -> State:
    """No lobby offers this table, which is smaller than V-TAB-1 allows."""
    sides = [(roster.name, forces.muster(roster)) for roster in rosters]
    return new_state("annihilation", terms.points, _GROUND, sides)


def _brood_act(state: State) -> bool:
    return state.unit(state.active).name.startswith("Brood")


def _stingers_act(state: State) -> bool:
    return not _brood_act(state)


def _worth_holding(state: State) -> bool:
    enemies = state.enemies(state.unit(state.active))
    return _stingers_act(state) and state.turn > 1 and not all(it.activated for it in enemies)


_ASIDES: tuple[Aside[State], ...] = (
    Aside(
        Note(
            "welcome",
            "Welcome to Void",
            "You lead the teal Koralon: Brood with blades, and Stingers with guns. You have six "
            "turns to destroy more points of the amber garrison than you lose. The table is small, "
            "and the dice are real.",
            "V-SCN-2",
        ),
        before="",
    ),
    Aside(controls("V-TRN-1"), before=""),
    Aside(
        Note(
            "odds",
            "Know the odds first",
            "Pick a target and a card shows the losses to expect, before you commit. Open it to "
            "see each roll needed, and why. A shorter range helps; moving first costs 1 to hit.",
            "V-SHT-3",
            control="odds",
        ),
        before="shoot:",
    ),
    Aside(
        Note(
            "damage",
            "Hit, then wound",
            "Each attack rolls a ten-sided die to hit, and each hit rolls again to wound. One "
            "wound fells any model here. The battle log shows every die: solid ones succeeded.",
            "V-DAM-1",
        ),
        after=("V-DAM-1",),
    ),
    Aside(
        Note(
            "holds",
            "On hold",
            "A unit that does not rush, shoot or charge can go on hold, as its label then says. It "
            "may react once this turn: fire on an enemy that moves in its sight, or meet a charge.",
            "V-HLD-1",
        ),
        after=("V-HLD-1",),
    ),
    Aside(
        Note(
            "combat",
            "Blade to blade",
            "Chargers strike first, and the dead do not strike back. The side that lost more tests "
            "its nerve. Units that still touch are engaged: they cannot shoot, and fight on.",
            "V-ASL-5",
        ),
        after=("V-ASL-4",),
    ),
    Aside(
        Note(
            "morale",
            "A test of nerve",
            "A unit that loses half its models at once, or loses a fight, tests its morale. If it "
            "fails it panics: it cannot shoot or charge, and runs for its edge until it rallies.",
            "V-MOR-1",
        ),
        after=("V-MOR-1", "V-ASL-8"),
    ),
    Aside(
        Note(
            "winning",
            "Who is winning?",
            "The score at the top counts the points of enemy models that each side has destroyed. "
            "Lead by 15 when turn 6 ends to win, or wipe the enemy out to win at once.",
            "V-SCN-2",
            control="score",
        ),
        before="",
        when=lambda state: state.turn > 1 and any(state.losses),
    ),
)

_TASKS: tuple[Task[State], ...] = (
    Task(
        Note(
            "edge",
            "Pick a side",
            "You won the roll for table edges. This table is alike from both, so take the one "
            "proposed. Your edge is always drawn at the bottom.",
            "V-SCN-1",
        ),
        "edge",
    ),
    Task(
        Note(
            "deploy",
            "Deploy your squads",
            "The dashed ghosts show where this squad will stand. Drag the round handle, or use the "
            "arrow keys, to shift it within your zone, then confirm. Stay near the front.",
            "V-SCN-1",
            "Place this squad near the front of your zone, and confirm.",
        ),
        "deploy",
        "deploy:",
    ),
    Task(
        Note(
            "initiative",
            "You have the initiative",
            "Each turn opens with a roll for who starts. Go first to strike before you are struck; "
            "go second to see what the enemy does.",
            "V-TRN-3",
            "Going first lets you strike before you are struck.",
        ),
        "initiative",
    ),
    Task(
        Note(
            "activate",
            "One unit at a time",
            "You and the enemy take it in turns to activate one unit, until all have acted. A unit "
            "may move, then shoot, then charge. Pick one on the table or in the bar.",
            "V-TRN-4",
            "Pick the unit that most needs to act before the enemy does.",
        ),
        "activate",
        "unit:",
    ),
    Task(
        Note(
            "charge",
            "Charge!",
            "The enemy is in reach: 8″ from a standstill, or 4″ after a move. Pick the ringed "
            "squad or the Charge button, and confirm. Chargers strike first, at +1 to hit and to "
            "damage.",
            "V-ASL-1",
            "The Brood can charge. Pick the ringed enemy, and confirm.",
        ),
        "orders",
        "charge:",
        _brood_act,
    ),
    Task(
        Note(
            "rush",
            "Move in one drag",
            "Brood have no guns, so close in. Drag them toward the enemy, or pick Rush and use the "
            "arrow keys, then confirm. A move is 4″. Drag further to rush up to 12″, which ends "
            "their activation.",
            "V-MOV-1",
            "Rush the Brood right up to an enemy, so that they can charge next turn.",
        ),
        "orders",
        "rush",
        _brood_act,
    ),
    Task(
        Note(
            "cover",
            "Use cover",
            "Models in rubble roll to save each hit from shooting, on 8+, though it halves "
            "their pace. Drag the Stingers up to 4″ into it, or pick Move and use the arrow keys. "
            "They can still shoot.",
            "V-LOS-4",
        ),
        "orders",
        "move",
        _stingers_act,
    ),
    Task(
        Note(
            "shoot",
            "Open fire",
            "Pick the ringed enemy or the Shoot button, and confirm. A squad must shoot the "
            "nearest enemy that it sees, unless that one is in cover. Within 12″ each Stinger "
            "rolls two dice.",
            "V-SHT-2",
            "The Stingers have a target. Pick it, check the odds, and confirm.",
        ),
        "orders",
        "shoot:",
        _stingers_act,
    ),
    Task(
        Note(
            "hold",
            "Lie in wait",
            "Some of the enemy have yet to act. Press Hold, and the Stingers save their fire until "
            "one moves or charges in their sight, even if it is not the nearest.",
            "V-HLD-1",
        ),
        "orders",
        "hold",
        _worth_holding,
    ),
    Task(
        Note(
            "advance",
            "Find a target",
            "These Stingers have nothing to shoot from here. Move them until they see an enemy "
            "within 24″ that is not in a fight. The ghost shows the odds from where it stands.",
            "V-LOS-1",
            "No clear shot from here. Move the Stingers to find one.",
        ),
        "orders",
        "move",
        _stingers_act,
        unless="shoot:",
    ),
    Task(
        Note(
            "react",
            "React!",
            "Your squad was on hold, so it may interrupt the enemy. It must pass a command check "
            "first, and the hold is spent either way. Take the reaction, or pass to keep it.",
            "V-HLD-2",
            "A squad on hold may react now, if it passes a command check.",
        ),
        "reaction",
    ),
    Task(
        Note(
            "casualties",
            "Who takes the hits?",
            "You choose which of your models are hit. The proposed ones are crossed in red, and "
            "spare your leader if they can. Pick another to swap it in, or just confirm.",
            "V-SHT-5",
            "Confirm the crossed models, or pick others to take the hits.",
        ),
        "casualties",
    ),
    Task(
        Note(
            "engaged",
            "Fight on, or break off",
            "An engaged unit must fight another round or try to break off, which gives the enemy "
            "free blows. Brood are made for this. Stingers are not.",
            "V-ASL-3",
            "This unit is engaged. Fighting on is usually best.",
        ),
        "engaged",
    ),
)

LESSON = Lesson(
    replace(VOID, begin=_begin),
    _TERMS,
    _ROSTERS,
    "steady",
    _ASIDES,
    _TASKS,
    "A full game has a larger table, more squads, monsters and the Phazons’ powers.",
)
