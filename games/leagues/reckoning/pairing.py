"""Swiss and round-robin pairing, both by maximum-weight matching."""

from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import combinations
from math import ceil

import rustworkx

from games.leagues.reckoning.results import Meeting, Table

Pair = frozenset[int]

# How far down the table a player's opponent is first looked for.
NEIGHBOURS = 32


class Past:
    """What has been published, whatever came of it."""

    def __init__(self, meetings: Iterable[Meeting]) -> None:
        self.met: Counter[Pair] = Counter()
        self.byes: Counter[int] = Counter()
        self.first_seats: Counter[int] = Counter()  # less second seats
        for meeting in meetings:
            first, *others = meeting.players
            if others:
                self.met[frozenset(meeting.players)] += 1
                self.first_seats[first] += 1
                self.first_seats[others[0]] -= 1
            else:
                self.byes[first] += 1

    def seated(self, one: int, other: int) -> Table:
        """Seats differ in some scenarios, so the first goes to whoever has had it less."""
        return (other, one) if self.first_seats[other] < self.first_seats[one] else (one, other)


def swiss(points: Mapping[int, int], past: Past, apart: Collection[Pair] = ()) -> list[Table]:
    """`points` is in table order, best first. A bye goes only to one of those with fewest.

    Each aim outweighs all that follow it: no rematch, named players kept apart, equal points, and
    neighbours in the table. The bye counts as an opponent below the last place.
    """
    order, scores = list(points), list(points.values())
    count = len(order)
    floor = min(scores, default=0) - 1
    point_gap = count**2
    kept_apart = point_gap * count * (max(scores, default=0) - floor + 1) ** 2
    rematch = kept_apart * count

    def cost(high: int, low: int) -> int:
        if low == count:
            return point_gap * (scores[high] - floor) ** 2 + low - high
        pair = frozenset((order[high], order[low]))
        faults = rematch * past.met[pair] ** 2 + kept_apart * (pair in apart)
        return faults + point_gap * (scores[high] - scores[low]) ** 2 + low - high

    fewest = min((past.byes[player] for player in order), default=0)
    byes = [(at, count) for at in range(count) if count % 2 and past.byes[order[at]] == fewest]
    # Matching is cubic, so a large field is tried among neighbours first.
    for reach in (NEIGHBOURS, count):
        edges = [(a, b) for a in range(count) for b in range(a + 1, min(count, a + 1 + reach))]
        costs = {edge: cost(*edge) for edge in edges + byes}
        matched = _cheapest(count + 1, costs)
        if reach >= count or all(costs[edge] < kept_apart for edge in matched):
            break
    games = [past.seated(order[high], order[low]) for high, low in matched if low < count]
    return games + [(order[high],) for high, low in matched if low == count]


def round_robin(field: Sequence[int], past: Past, legs: int, number: int) -> list[Table]:
    """Round `number` of the circle method, or the nearest to it once players have come or gone.

    Whoever has most games left is seated first, and anyone with nobody left to meet rests.
    """
    owed = _owed(field, past, legs)
    left = _games_left(owed)
    circle = _circle(field, number)
    place = {player: at for at, player in enumerate(field)}
    costs = {}
    for pair, games in owed.items():
        high, low = sorted(place[player] for player in pair)
        urgency = games * len(field) * legs * 2 + left[field[high]] + left[field[low]]
        costs[high, low] = -(urgency * len(field) + (pair in circle))
    tables = [past.seated(field[high], field[low]) for high, low in _cheapest(len(field), costs)]
    seated = {player for table in tables for player in table}
    return tables + [(player,) for player in field if player not in seated]


def rounds_left(field: Sequence[int], past: Past, legs: int) -> int:
    """The fewest rounds in which a round robin could be completed."""
    owed = _owed(field, past, legs)
    if not owed:
        return 0
    return max(*_games_left(owed).values(), ceil(sum(owed.values()) / (len(field) // 2)))


def cycle(players: int) -> int:
    """The rounds that it takes for all to meet once."""
    return max(1, players - 1 + players % 2)


def _owed(field: Sequence[int], past: Past, legs: int) -> dict[Pair, int]:
    pairs = map(frozenset, combinations(field, 2))
    return {pair: legs - past.met[pair] for pair in pairs if past.met[pair] < legs}


def _games_left(owed: Mapping[Pair, int]) -> Counter[int]:
    return Counter(player for pair, games in owed.items() for player in [*pair] * games)


def _circle(field: Sequence[int], number: int) -> set[Pair]:
    size = cycle(len(field))
    ring = [field[(number + step) % size] for step in range(size)]
    pairs = {frozenset((ring[step], ring[-step])) for step in range(1, size // 2 + 1)}
    return pairs | {frozenset((ring[0], hub)) for hub in field[size:]}


def _cheapest(nodes: int, costs: Mapping[tuple[int, int], int]) -> list[tuple[int, int]]:
    """Of the matchings that seat most players, the one that costs least."""
    graph: rustworkx.PyGraph[int, int] = rustworkx.PyGraph()
    graph.add_nodes_from(range(nodes))
    dearest = max(costs.values(), default=0)
    graph.add_edges_from([(a, b, dearest + 1 - cost) for (a, b), cost in costs.items()])
    matching = rustworkx.max_weight_matching(graph, max_cardinality=True, weight_fn=int)
    return sorted((min(edge), max(edge)) for edge in matching)
