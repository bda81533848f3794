"""Knockouts. The winners of slots 2n and 2n + 1 meet in slot n of the next round."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from typing import Literal

from games.leagues.reckoning.results import Meeting, Table

DrawnRule = Literal["score", "seed"]


def depth(players: int) -> int:
    """The rounds that a field of this size needs."""
    return max(0, players - 1).bit_length()


def title(rounds_after: int) -> str:
    names = ("Final", "Semi-finals", "Quarter-finals")
    return names[rounds_after] if rounds_after < 3 else f"Last {2 ** (rounds_after + 1)}"


def opening(seeded: Sequence[int]) -> list[Table]:
    """The best seeds take any byes, and meet each other as late as can be."""
    lines = [0]
    for _ in range(depth(len(seeded))):
        lines = [seed for line in lines for seed in (line, 2 * len(lines) - 1 - line)]
    return [
        tuple(seeded[seed] for seed in lines[at : at + 2] if seed < len(seeded))
        for at in range(0, len(lines), 2)
    ]


def advancing(meeting: Meeting, seeds: Mapping[int, int], drawn: DrawnRule) -> int | None:
    """Who goes through. Someone always does, even from a game that was annulled."""
    outcome, players = meeting.outcome, meeting.players
    if outcome is None:
        return None
    if outcome.winner is not None:
        return players[outcome.winner]
    if drawn == "score" and outcome.score and outcome.score[0] != outcome.score[1]:
        return players[outcome.score[1] > outcome.score[0]]
    return min(players, key=seeds.__getitem__)


def following(through: Mapping[int, int | None], slots: int, gone: Collection[int]) -> list[Table]:
    """The next round's `slots` tables, from who went through in each slot of this one."""
    feeders = [(through.get(2 * slot), through.get(2 * slot + 1)) for slot in range(slots)]
    return [tuple(p for p in pair if p is not None and p not in gone) for pair in feeders]


def progress(
    meetings: Iterable[Meeting], seeds: Mapping[int, int], drawn: DrawnRule
) -> dict[int, int]:
    """How far each has come, as a number to sort by. `meetings` are in order of round."""
    reached = {}
    for meeting in meetings:
        if meeting.knockout:
            through = advancing(meeting, seeds, drawn)
            for player in meeting.players:
                fate = 1 if through is None else 2 * (through == player)
                reached[player] = 3 * meeting.round + fate
    return reached
