"""Laying out the cross-table, the bracket and the chart of places."""

from collections import defaultdict
from itertools import pairwise
from typing import NamedTuple

from games.leagues import shapes, showing, statistics
from games.leagues.season import Season

CHARTED = 16
COLOURS = 8
STEP = 32  # pixels from one place to the next

LETTERS = {"win": "W", "draw": "D", "loss": "L", "bye": "B", "annulled": "×", "pending": "·"}


class Mark(NamedTuple):
    """One fixture, from one player's side."""

    fixture: str
    fate: str
    letter: str
    against: int | None  # the opponent's place
    text: str


class Trace(NamedTuple):
    name: str
    colour: int
    dots: list[tuple[str, int, int]]  # across as a percentage, down in pixels, and the place

    @property
    def legs(self) -> list[tuple[object, object]]:
        return list(pairwise(self.dots))


class Chart(NamedTuple):
    height: int
    rounds: list[tuple[str, int]]
    traces: list[Trace]


def marks(season: Season) -> dict[int, dict[int, Mark]]:
    """By player, then by round."""
    places = {line.player: place for place, line in enumerate(season.table, 1)}
    found: dict[int, dict[int, Mark]] = defaultdict(dict)
    for it in season.meetings:
        for seat, player in enumerate(it.players):
            fate = it.outcome.for_seat(seat) if it.outcome else "pending"
            other = it.players[1 - seat] if it.players[1:] else 0
            text = f"Round {it.round}: {fate}"
            text += f" against {season.entrants[other].name}" if other else ""
            found[player][it.round] = Mark(it.id, fate, LETTERS[fate], places.get(other), text)
    return found


def cross_table(season: Season) -> tuple[range, list[tuple[shapes.Standing, list[list[Mark]]]]]:
    """A round robin has a column for each opponent, and a Swiss one for each round."""
    every, last = marks(season), min(season.main_rounds, len(season.rounds))
    by_opponent = season.charter.format == "round-robin"
    columns = range(1, (len(season.table) if by_opponent else last) + 1)
    rows = []
    for line, standing in zip(season.table, showing.standings(season), strict=True):
        cells: dict[int | None, list[Mark]] = defaultdict(list)
        for number, mark in every[line.player].items():
            if number <= last:
                cells[mark.against if by_opponent else number].append(mark)
        rows.append((standing, [cells[column] for column in columns]))
    return columns, rows


def bracket(season: Season) -> list[tuple[str, list[shapes.FixtureShown | None]]]:
    """Every round down to the final, with None for a table that is not filled."""
    columns = []
    for number in range(season.main_rounds + 1, season.length + 1):
        tables = {it.slot: showing.listed(season, it) for it in season.in_round(number)}
        slots = range(2 ** (season.length - number))
        columns.append((season.title(number), [tables.get(slot) for slot in slots]))
    return columns


def chart(season: Season) -> Chart | None:
    """The leaders' places after each round. A place below those charted is drawn at the foot."""
    places = statistics.places(season)
    count, levels = len(next(iter(places.values()), [])), min(len(places), CHARTED)
    if count < 2:
        return None
    across = [f"{100 * at / (count - 1):.2f}%" for at in range(count)]
    traces = [
        Trace(
            name,
            at % COLOURS,
            [(x, STEP * min(it, levels + 1), it) for x, it in zip(across, own, strict=True) if it],
        )
        for at, (name, own) in enumerate(list(places.items())[:levels])
    ]
    height = STEP * min(len(places), levels + 1) + STEP // 2
    return Chart(height, [(x, number) for number, x in enumerate(across, 1)], traces)
