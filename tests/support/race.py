"""A toy game: first to walk as far as the points limit.

It shows that the site knows no particular game, and has what tests need on demand: a secret, a
reaction, a crash, and editions in which the rules differ.
"""

from msgspec import Struct
from msgspec.structs import replace

from rules.armies.armoury import Armoury
from rules.armies.roster import Roster, Row, Verdict
from rules.kernel.beats import Result
from rules.kernel.prompts import Option, Preview, Problem, Reaction, Refusal
from rules.kernel.questions import Choice, Question
from rules.kernel.ruleset import Ruleset
from rules.kernel.scene import Board, Marker, Status
from rules.system import LIST_RULES, Offer, System


class State(Struct):
    goal: int
    forces: tuple[str, str]
    places: tuple[int, int] = (0, 0)
    hidden: tuple[bool, bool] = (False, False)
    seat: int = 0
    turn: int = 0
    new_turn: bool = True


def secret_of(seat):
    return f"secret-cache-{seat}"


def with_one(pair, seat, value):
    return (value, pair[1]) if seat == 0 else (pair[0], value)


def ask(table, seat, key, options, **more):
    choices = [
        Choice(option, show=lambda option=option: Preview(label=f"You would {option.id}."))
        for option in options
    ]
    question = Question(f"Seat {seat}: {key}", f"to {key}", choices, **more)
    return table.ask(seat, key, lambda: question).id


def advance(table, seat, distance):
    state = table.state
    state.places = with_one(state.places, seat, state.places[seat] + distance)
    table.tell(f"{{{seat}}} moves {distance}.", "T-MOV-1", seat)


def play(table, edition):
    state = table.state
    seat = state.seat
    if edition == "broken":
        raise ZeroDivisionError
    if state.new_turn:
        state.turn, state.new_turn = state.turn + 1, False
        table.tell(f"Turn {state.turn}", heading=True)
    names = ["dash", "walk", "rest", "hide", "crash", *([] if edition == "second" else ["shove"])]
    options = [Option(name, name) for name in names]
    flight = Option("fly", "fly", disabled="Runners have no wings.", rule="T-MOV-2")
    match ask(table, seat, "act", [*options, flight]):
        case "walk":
            advance(table, seat, 2 if edition == "second" else 1)
            return
        case "hide":
            state.hidden = with_one(state.hidden, seat, True)
            table.whisper(seat, f"You bury {secret_of(seat)}.")
            return
        case "dash":
            advance(table, seat, *table.roll("dash", 1, 6))
        case "shove":
            table.roll("shove", 2, 6)
            table.tell(f"{{{seat}}} shoves.", seat=seat)
            options = [Option("brace", "brace"), Option("duck", "duck")]
            reactions = (Reaction("brace", f"runner:{1 - seat}", "brace", stake=3.5),)
            ask(table, 1 - seat, "react", options, reactions=reactions, decline="duck")
            advance(table, 1 - seat, -table.roll("stumble", 1, 6)[0])
        case "crash":
            advance(table, seat, 1)
            raise KeyError("a slip in the rules")
    state.seat, state.new_turn = 1 - seat, seat == 1


def draw(state, seat):
    if seat is not None:
        cache = Marker(0, 0, 100, "cache", secret_of(seat))
        return [{f"cache:{seat}": cache} if state.hidden[seat] else {}]
    runners = {
        f"runner:{lane}": Marker(place * 100, 500 + lane * 1000, 100, "runner", "Runner")
        for lane, place in enumerate(state.places)
    }
    return [track(state.forces), {"status": Status(f"Turn {state.turn}", state.places, 0)}, runners]


def track(forces=("", "")):
    return {"board": Board(4000, 2000, 100, " paces", 500, "ground", "Track", forces)}


def result(state):
    for seat, place in enumerate(state.places):
        if place >= state.goal:
            return Result(seat, f"{{{seat}}} is home.", state.places)
    return None


def measure(state, probe):
    return Preview(label=f"{abs(state.places[0] - state.places[1])} paces")


def check(roster, edition):
    cost = sum(row.models for row in roster.units) * (100 if edition == "second" else 1)
    problems = [Problem("T-LST-1", f"It costs {cost}.")] if cost > roster.points else []
    if roster.mode == "tournament" and len(roster.units) > 1:
        problems.append(Problem("T-LST-2", "A tournament allows one unit."))
    return Verdict(not problems, cost, tuple(problems))


def starters(points, *_):
    return {
        name.lower(): Roster(name=name, list="race", points=points, units=(Row(name, 5),))
        for name in ("Hares", "Tortoises")
    }


def settle(terms):
    if terms.scenario not in {"", "sprint", "handicap"}:
        raise Refusal("", "There is no such scenario.")
    return replace(terms, points=terms.points or 20, scenario=terms.scenario or "sprint")


def system(edition="first"):
    return System(
        id="race",
        name="Race",
        blurb="First one home.",
        ruleset=Ruleset(
            State, (), replace, lambda table: play(table, edition), result, draw, measure, list
        ),
        points=(20, 40),
        scenarios=(Offer("sprint", "Sprint"), Offer("handicap", "Handicap")),
        tables=(Offer("track", "Track"),),
        settings=(LIST_RULES,),
        settle=settle,
        limit=lambda terms, seat: terms.points * (1 + seat * (terms.scenario == "handicap")),
        starters=starters,
        check=lambda roster: check(roster, edition),
        layout=lambda terms: track(),
        begin=lambda terms, rosters: State(terms.points, (rosters[0].name, rosters[1].name)),
        armoury=Armoury(tuple, None, lambda folder: ()),
    )
