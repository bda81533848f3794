"""The table, counted afresh from the results each time."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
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
    return _rank(list(lines.values()), ("points", *tie_breaks), reached or {})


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


def _rank(lines: list[Line], order: Sequence[Criterion], reached: Mapping[int, int]) -> list[Line]:
    """Ties are broken before the knockout is looked at, so a cut reorders nobody outside it."""
    keys: dict[int, tuple[float, ...]] = {line.player: () for line in lines}
    ties = [lines]
    for by in order:
        level: dict[tuple[float, ...], list[Line]] = defaultdict(list)
        for tied in ties:
            for line, value in zip(tied, _values(tied, by), strict=True):
                keys[line.player] += (value,)
                level[keys[line.player]].append(line)
        ties = [tied for tied in level.values() if len(tied) > 1]
    keys = {player: (reached.get(player, 0), *key) for player, key in keys.items()}
    ranked = sorted(lines, key=lambda line: keys[line.player], reverse=True)
    criteria: list[Criterion] = ["knockout", *order]
    for line, below in pairwise(ranked):
        if line.points == below.points:
            compared = zip(criteria, keys[line.player], keys[below.player], strict=False)
            line.split_by = next((by for by, own, other in compared if own != other), "lot")
    return ranked


def _values(tied: list[Line], by: Criterion) -> list[float]:
    if by != "head-to-head":
        return [getattr(line, by) for line in tied]
    players = {line.player for line in tied}
    all_met = all(len(players & dict(line.taken).keys()) == len(tied) - 1 for line in tied)
    if not all_met:
        return [0] * len(tied)
    return [sum(points for other, points in line.taken if other in players) for line in tied]
