"""The table, counted afresh from the results each time."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby, pairwise
from typing import Annotated, Literal

from msgspec import Meta, Struct

from games.leagues.reckoning.results import Meeting

TieBreak = Literal["head-to-head", "opponents", "margin", "wins"]
Criterion = Literal["knockout", "points", "lot"] | TieBreak
Points = Annotated[int, Meta(ge=0, le=100)]


class Scoring(Struct, frozen=True, forbid_unknown_fields=True):
    """`late` is for each round that a late entrant missed. A forfeit scores nothing."""

    win: Points = 3
    draw: Points = 1
    loss: Points = 0
    bye: Points = 3
    late: Points = 1


class Line(Struct, kw_only=True):
    player: int
    credit: int = 0
    points: int = 0
    wins: int = 0
    draws: int = 0
    losses: int = 0
    byes: int = 0
    margin: int = 0  # game score for, less game score against
    opponents: float = 0  # their mean points
    taken: list[tuple[int, int]] = []  # each opponent, and the points taken from them
    split_by: Criterion | None = None  # what puts it above the next line, if level on points


def table(
    missed: Mapping[int, int],
    meetings: Iterable[Meeting],
    scoring: Scoring,
    tie_breaks: Sequence[TieBreak],
    reached: Mapping[int, int] | None = None,
) -> list[Line]:
    """Best first. `missed` gives each player's rounds of late entry, in the order of their lots."""
    lines = {
        player: Line(player=player, credit=rounds * scoring.late, points=rounds * scoring.late)
        for player, rounds in missed.items()
    }
    for meeting in meetings:
        for seat, player in enumerate(meeting.players):
            _count(lines[player], meeting, seat, scoring)
    for line in lines.values():
        if line.taken:
            line.opponents = sum(lines[other].points for other, _ in line.taken) / len(line.taken)
    ranked = _rank(list(lines.values()), ("knockout", "points", *tie_breaks), reached or {})
    for line, below in pairwise(ranked):
        if line.points != below.points:
            line.split_by = None
    return ranked


def _count(line: Line, meeting: Meeting, seat: int, scoring: Scoring) -> None:
    outcome = meeting.outcome
    if outcome is None or outcome.how == "annulled":
        return
    if outcome.how == "bye":
        line.byes += 1
        line.points += scoring.bye
        return
    match outcome.for_seat(seat):
        case "win":
            line.wins += 1
            points = scoring.win
        case "draw":
            line.draws += 1
            points = scoring.draw
        case _:
            line.losses += 1
            points = 0 if outcome.how == "forfeit" else scoring.loss
    line.points += points
    line.taken.append((meeting.players[1 - seat], points))
    if outcome.score:
        line.margin += outcome.score[seat] - outcome.score[1 - seat]


def _rank(
    tied: list[Line], criteria: Sequence[Criterion], reached: Mapping[int, int]
) -> list[Line]:
    if len(tied) < 2 or not criteria:
        for line in tied[:-1]:
            line.split_by = "lot"
        return tied
    values = _values(tied, criteria[0], reached)
    ranked: list[Line] = []
    best_first = sorted(tied, key=lambda line: -values[line.player])
    for _, level in groupby(best_first, key=lambda line: values[line.player]):
        if ranked:
            ranked[-1].split_by = criteria[0]
        ranked += _rank(list(level), criteria[1:], reached)
    return ranked


def _values(tied: list[Line], by: Criterion, reached: Mapping[int, int]) -> Mapping[int, float]:
    if by == "knockout":
        return {line.player: reached.get(line.player, 0) for line in tied}
    if by != "head-to-head":
        return {line.player: getattr(line, by) for line in tied}
    players = {line.player for line in tied}
    all_met = all(len(players & dict(line.taken).keys()) == len(tied) - 1 for line in tied)
    return {
        line.player: sum(points for other, points in line.taken if all_met and other in players)
        for line in tied
    }
