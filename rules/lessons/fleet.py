"""A first fleet battle: three Imperial cruisers against three bio-ships, in four rounds."""

from rules.armies.roster import Roster, Row
from rules.fleet.state import State
from rules.fleet.system import FLEET
from rules.lessons.notes import LEARNER, Aside, Lesson, Note, Task, controls
from rules.system import Terms

# No lobby offers a Cruiser Clash shorter than F-CC-4's.
_TERMS = Terms(points=550, scenario="cruiser-clash", table="open-space", options={"rounds": "4"})
_GUNSHIP = ("Prow pyro-acid", "Thorax boarding torpedoes", "Side pyro-acid", "Side pyro-acid")


def _fleet(name: str, list_id: str, *ships: Row) -> Roster:
    return Roster(
        name=name, list=list_id, points=_TERMS.points, scenario=_TERMS.scenario, units=ships
    )


def _past_round_one(state: State) -> bool:
    return state.turn > 2


def _has_hit(state: State) -> bool:
    return any(ship.damage for ship in state.ships if ship.seat != LEARNER)


_ASIDES: tuple[Aside[State], ...] = (
    Aside(
        Note(
            "welcome",
            "Welcome aboard",
            "You command three teal Imperial cruisers against three amber Tyranid bio-ships. Do "
            "more damage than you take. This battle is cut to four rounds, and the dice are real.",
            "F-CC-5",
        ),
        before="",
    ),
    Aside(controls("F-TRN-2"), before=""),
    Aside(
        Note(
            "odds",
            "Know the odds first",
            "The outlined card shows the hits to expect, and why, before you commit. Batteries "
            "roll more dice up close, and at a ship’s bow or stern. Lances always hit on 4+.",
            "F-GUN-1",
            control="odds",
        ),
        before="fire:",
    ),
    Aside(
        Note(
            "instinct",
            "The enemy acts on instinct",
            "Bio-ships with no hive ship near follow fixed instincts, which the battle log names. "
            "Expect them to close in. Stay out of base contact, or they will board you.",
            "F-SYN-4",
        ),
        after=tuple([f"F-INS-{row}" for row in range(1, 8)]),
    ),
    Aside(
        Note(
            "salvo",
            "The salvo strikes",
            "Turrets or spores shoot some torpedoes down. The rest each roll against armour, and "
            "no shield stops them. Those that miss run on, and can hit your own ships too.",
            "F-TRP-3",
        ),
        after=("F-TRP-3",),
    ),
    Aside(
        Note(
            "shields",
            "Shields and spores",
            "Your blue rings are shields, and the enemy’s green clouds are spores. Each stops one "
            "hit, and is then down. So turn several ships’ guns on one target, to break through.",
            "F-SHD-1",
        ),
        after=("F-SHD-1", "F-SPO-3"),
    ),
    Aside(
        Note(
            "blasts",
            "Blast markers",
            "Each stopped hit leaves an orange blast marker. It keeps a shield down while it "
            "touches the ship, slows a move through it by 5 cm, and spoils battery fire across it.",
            "F-BM-1",
        ),
        after=("F-SHD-1", "F-SPO-3"),
    ),
    Aside(
        Note(
            "criticals",
            "A critical hit",
            "Each point of damage is critical on a 6: it may silence guns, start a fire or worse. "
            "The ship’s label names it, and the crew tries to repair it as each turn ends.",
            "F-CRT-1",
        ),
        after=("F-CRT-3", "F-TCH-1"),
    ),
    Aside(
        Note(
            "winning",
            "Who is winning?",
            "The score at the top is 1 for each point of damage done, plus 1 for a ship crippled, "
            "at half its hits, or 3 for one destroyed. The higher score after round 4 wins.",
            "F-CC-5",
            control="score",
        ),
        before="move",
        when=_has_hit,
    ),
)

_TASKS: tuple[Task[State], ...] = (
    Task(
        Note(
            "deploy",
            "Place your cruisers",
            "The ghost shows where this ship will start. Drag it, or use the arrow keys, to shift "
            "it within your zone, then confirm. Keep your ships close, so that they share targets.",
            "F-CC-3",
            "Place this ship near the others, and confirm.",
        ),
        "deploy",
        "place:",
    ),
    Task(
        Note(
            "start",
            "Who starts?",
            "You won the roll. In a turn, a whole fleet moves, then shoots, and then all torpedoes "
            "run. Going second lets the enemy sail into your range.",
            "F-TRN-1",
        ),
        "first turn",
    ),
    Task(
        Note(
            "fan",
            "Steer within the fan",
            "A cruiser must run 10 cm, and only then may turn, by up to 45°. The small teal fan "
            "ahead is all that it can reach. Drag the ship into it, or use the arrow keys, and "
            "confirm.",
            "F-MOV-4",
        ),
        "move",
        "move",
    ),
    Task(
        Note(
            "reload",
            "Give a special order",
            "Before it moves, a ship may try one order, on two dice against its leadership. Its "
            "tubes are empty, so pick Reload Ordnance and confirm. One failure ends your orders "
            "for the turn.",
            "F-ORD-5",
            "This ship’s tubes are empty. Try Reload Ordnance before it moves.",
        ),
        "move",
        "order:reload",
    ),
    Task(
        Note(
            "arcs",
            "Show them your side",
            "Your guns fire left and right, 30 cm, and not ahead. The pale sectors on the ghost "
            "show where. Steer to pass beside the enemy; the knob, or Q and E, turns the ship as "
            "its move ends.",
            "F-ARC-1",
            "Steer to bring an enemy into a pale sector, now or next turn, and confirm.",
        ),
        "move",
        "move",
    ),
    Task(
        Note(
            "lock-on",
            "Orders have a price",
            "Lock On re-rolls your misses, but the ship cannot turn. All Ahead Full and Come to "
            "New Heading trade half your fire for speed or a second turn. Pick one to see its "
            "course first.",
            "F-ORD-4",
        ),
        "move",
        "order:lock-on",
        _past_round_one,
    ),
    Task(
        Note(
            "fire",
            "Fire a broadside",
            "An enemy is in arc and in range. The bright button fires every gun that bears at its "
            "nearest target. Or pick an enemy, to aim this ship alone.",
            "F-TGT-1",
            "Fire all that bears, or pick a target for this ship.",
        ),
        "shoot",
    ),
    Task(
        Note(
            "torpedoes",
            "Launch torpedoes",
            "Torpedoes leave the prow and run 30 cm straight on, in every turn of both sides. They "
            "ignore shields. Take Launch as proposed, or pick a ship and point its salvo yourself.",
            "F-TRP-1",
            "Launch as proposed, or pick a ship to aim its salvo yourself.",
        ),
        "launch",
        "rest",
    ),
    Task(
        Note(
            "loaded",
            "Keep the tubes loaded",
            "No enemy is in the way of your torpedoes. A ship that launches must spend an order to "
            "reload, so launch nothing until it has a target ahead.",
            "F-OD-1",
            "No target for torpedoes. Launch nothing.",
        ),
        "launch",
        "done",
        unless="rest",
    ),
    Task(
        Note(
            "brace",
            "Brace for Impact?",
            "You are under attack. A ship that braces saves each point of damage on 4+, but fires "
            "at half strength through its next turn. Brace against heavy blows, and take light "
            "ones.",
            "F-ORD-6",
            "Brace if the damage expected is worth half of this ship’s next broadside.",
        ),
        "brace",
    ),
    Task(
        Note(
            "boarders",
            "Boarders!",
            "A bio-ship has made contact, and sends its creatures aboard. Each side rolls, and the "
            "loser takes the difference as damage. Fight on, unless this ship is doomed anyway.",
            "F-BRD-4",
            "Fight on, unless this ship is doomed anyway.",
        ),
        "scuttle",
    ),
    Task(
        Note(
            "raid",
            "A teleport raid",
            "An enemy within 10 cm has no shields up, so you may teleport raiders aboard to try "
            "for a critical hit. It costs nothing: pick a ship and confirm.",
            "F-HR-5",
            "A raid costs nothing. Pick a ship, and confirm.",
        ),
        "teleport",
    ),
    Task(
        Note(
            "repair",
            "Damage control",
            "The crew has rolled a 6, but has more critical hits than it can mend. Pick what to "
            "repair first, and confirm. Fires do more damage each turn that they burn.",
            "F-END-1",
            "Pick what to repair, and confirm.",
        ),
        "repair",
    ),
    Task(
        Note(
            "clear",
            "Clear the debris",
            "Some blast markers fade as your turn ends, and you choose which. The proposed ones "
            "are marked. Clear those that lie in your way, and confirm.",
            "F-BM-12",
            "Confirm the marked blast markers, or pick others.",
        ),
        "clear",
    ),
)

LESSON = Lesson(
    FLEET,
    _TERMS,
    (
        _fleet("Navy Patrol", "gothic-sector", *[Row("Lunar")] * 3),
        _fleet("Hunting Pack", "hive-fleet", *[Row("Tyranid cruiser", options=_GUNSHIP)] * 3),
    ),
    "steady",
    _ASIDES,
    _TASKS,
    "A full battle adds escorts, hive ships, attack craft, boarding actions and asteroid fields.",
)
