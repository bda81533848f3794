"""A league's rules in words, as its page states them before anyone joins."""

from msgspec import Struct

from games.leagues import deadlines
from games.leagues.charter import Charter
from games.matches import pace, pictures
from rules.armies.names import counted
from rules.system import LIST_RULES

FORMATS = {"swiss": "Swiss", "round-robin": "Round robin", "knockout": "Knockout"}
CRITERIA = {
    "head-to-head": "head to head",
    "opponents": "opponents’ points",
    "margin": "score difference",
    "wins": "most wins",
    "lot": "drawn lots",
    "knockout": "knockout results",
}
_MEANINGS = {
    "head-to-head": " (points between those level, if all of them have met)",
    "opponents": " (their average)",
    "margin": " (game score for, less against)",
}


class Clause(Struct, frozen=True):
    heading: str
    text: str


def in_brief(charter: Charter) -> str:
    length = f", {counted(charter.rounds, 'round')}" if charter.format == "swiss" else ""
    cut = f", top {charter.cut}" if charter.cut else ""
    return f"{FORMATS[charter.format]}{length}{cut} · {charter.limit} points"


def clauses(charter: Charter) -> list[Clause]:
    texts = {
        "Format": _format(charter),
        "Forces": _forces(charter),
        "Games": _games(charter),
        "Scoring": _scoring(charter),
        "Byes": _byes(charter),
        "Tie-breaks": _tie_breaks(charter),
        "Entry": _entry(charter),
        "Deadlines": _deadlines(charter),
        "Forfeits": _forfeits(charter),
        "Disputes": (
            "Either player may dispute a result or any moment of a game. An organiser upholds, "
            "amends, forfeits or annuls it, with a reason, on the public record. Nobody rules on "
            "their own game if there is another organiser. Published pairings always stand."
        ),
    }
    return [Clause(heading, text) for heading, text in texts.items()]


def _format(charter: Charter) -> str:
    times = "once" if charter.legs == 1 else f"{charter.legs} times"
    text = {
        "swiss": (
            f"Swiss, over {counted(charter.rounds, 'round')}. You meet someone on similar points, "
            "and nobody twice while that can be avoided."
        ),
        "round-robin": f"Round robin: everyone meets everyone {times}.",
        "knockout": "Knockout, seeded by rating and then by lot.",
    }[charter.format]
    if charter.cut:
        text += f" The top {charter.cut} then play a knockout, which settles their places."
    if charter.cut or charter.format == "knockout":
        score = "the higher game score, then " if charter.drawn == "score" else ""
        text += f" A knockout game with no winner goes to {score}the better seed."
    return text


def _forces(charter: Charter) -> str:
    limit = f"{charter.limit} points"
    text = {
        "fixed": f"One force of {limit}, for the whole season.",
        "pool": (
            f"Declare a pool of up to {charter.pool_limit} points, and pick {limit} of whole "
            "units from it for each game. Picks are hidden until the game starts."
        ),
        "open": (
            f"Any force of {limit} for each game, hidden until it starts. You play the one that "
            "you entered with unless you pick another."
        ),
    }[charter.consistency]
    return (
        f"{text} Tournament rules apply, but none that ties your force to your opponent’s. What "
        "you enter is hidden from everyone until round 1 is published, and is then frozen."
    )


def _games(charter: Charter) -> str:
    game, every = charter.game, charter.each_scenario()
    names = {offer.id: offer.name for offer in (*game.scenarios, *game.tables)}
    scenarios = names[every[0].scenario]
    if every[1:]:
        listed = ", ".join(names[it or game.scenarios[0].id] for it in charter.scenarios)
        scenarios = f"By round: {listed}, repeating as needed"
    parts = [scenarios, names[charter.table] if charter.table else ""]
    if not charter.table and game.tables[1:]:
        parts.append("The table changes each round")
    own = {setting.name for setting in game.settings if setting.id != LIST_RULES.id}
    lines = {label: it.name for terms in every for label, it in pictures.in_words(game, terms)}
    parts += [f"{label}: {name}" for label, name in lines.items() if label in own]
    if any(game.limit(terms, 0) != game.limit(terms, 1) for terms in every):
        parts.append("The first player named in a fixture is its host")
    parts.append(pace.describe(pace.settle(charter.clock)))
    if charter.delay:
        parts.append(f"Spectators and the standings are {pace.span(charter.delay)} behind")
    parts.append("A game on a real table counts once one player reports it and the other confirms")
    return " ".join(f"{part}." for part in parts if part)


def _scoring(charter: Charter) -> str:
    it = charter.scoring
    return (
        f"{counted(it.win, 'point')} for a win, {it.draw} for a draw and {it.loss} for a loss. "
        "A forfeited or annulled game scores nothing."
    )


def _byes(charter: Charter) -> str:
    return {
        "swiss": (
            f"With odd numbers, someone near the foot of the table has a bye, worth "
            f"{counted(charter.scoring.bye, 'point')}. Nobody has two until everyone has had one."
        ),
        "round-robin": "With odd numbers, each player rests in turn. A rest scores nothing.",
        "knockout": "The best seeds have any byes in the first round.",
    }[charter.format]


def _tie_breaks(charter: Charter) -> str:
    steps = [f"{CRITERIA[it]}{_MEANINGS.get(it, '')}" for it in charter.tie_breaks]
    order = ", then ".join([*steps, "lots drawn on entry"])
    return f"Players level on points are split by {order}."


def _entry(charter: Charter) -> str:
    who = "Open to anyone with an account" if charter.entry == "open" else "By invitation"
    leaving = "If you withdraw, your results stand and you forfeit a fixture not yet begun."
    if charter.format == "knockout" or charter.late_entry == 0:
        return f"{who}, until round 1 is published. {leaving}"
    played = (
        "half the rounds" if charter.late_entry is None else counted(charter.late_entry, "round")
    )
    late = "A late entrant catches up in extra rounds"
    if charter.format == "swiss":
        credit = counted(charter.scoring.late, "point")
        late = f"A late entrant gets {credit} for each round missed, on first entry only"
    verb = "is" if charter.late_entry == 1 else "are"
    return f"{who}, until {played} {verb} played. {late}. {leaving}"


def _deadlines(charter: Charter) -> str:
    publisher = "itself once the last is complete" if charter.automatic else "an organiser"
    return (
        f"Each round is published by {publisher}. It ends {counted(charter.days, 'day')} later at "
        f"23:59, {charter.timezone} time, unless an organiser sets another deadline. A game with "
        f"a move in the last {pace.span(deadlines.LIVELY.seconds)} may run up to "
        f"{pace.span(deadlines.OVERTIME.seconds)} over."
    )


def _forfeits(charter: Charter) -> str:
    text = {
        "effort": (
            "At the deadline, an unplayed game goes to the only player who came at the agreed "
            "time, or else the only one who tried to arrange it. If both tried it is drawn, and if "
            "neither did, both forfeit. A paused game is drawn; a game left waiting is forfeited "
            "by whoever is awaited."
        ),
        "draw": "At the deadline, a game that is unplayed or unfinished is drawn.",
        "forfeit": "At the deadline, both players forfeit a game that is unplayed or unfinished.",
    }[charter.overdue]
    return f"{text} An unanswered report stands, and reports that differ wait for an organiser."
