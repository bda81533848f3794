"""Playing a sketch to the end of the game by instinct, and what the outcome is worth."""

from rules.bots.void.instinct import act, ranked
from rules.bots.void.posts import Post, held, posts
from rules.bots.void.sketch import Sketch, Token
from rules.void.scenarios import SCENARIOS

_FADE = 0.85  # each later turn's losses are that much less certain
_OBJECTIVE_TURN = 0.1  # of the points limit, for holding one objective for one turn
_TOWER = 0.4  # of the points limit
_CROWDED = 9  # inches that a unit will go on, to an objective that no friend has claimed


def play_on(sketch: Sketch, seat: int) -> float:
    """In points, for a seat. It uses the sketch up."""
    setup, lost = sketch.setup, sketch.lost
    value, counted, trust = 0.0, 0.0, 0.5 if posts(setup) else 1.0
    stormed = []
    while True:
        _play_turn(sketch)
        margin = lost[1 - seat] - lost[seat]
        value, counted, trust = value + trust * (margin - counted), margin, trust * _FADE
        if setup.scenario == "seize-ground" and sketch.turn >= SCENARIOS.scoring_from:
            value += _OBJECTIVE_TURN * setup.points * held(sketch, seat)
        elif setup.scenario == "tower" and sketch.turn >= SCENARIOS.tower_from:
            stormed.append(held(sketch, setup.attacker))
        if sketch.turn >= SCENARIOS.turns:
            break
        sketch.turn += 1
        sketch.next_seat = int(sketch.luck[-sketch.turn % len(sketch.luck)] > 0)
        for token in sketch.tokens:
            token.ready, token.hold, token.shell = True, False, False
    if stormed:
        taken = (max(stormed) + sum(stormed) / len(stormed)) / 2
        value += _TOWER * setup.points * (taken if seat == setup.attacker else -taken)
    return value


def assigned(sketch: Sketch, seat: int) -> dict[int, Post]:
    """An objective for each of a seat's units, by index. The nearest have first pick."""
    every = posts(sketch.setup)
    if not every:
        return {}
    ways = [([post.beyond(t) for post in every], t.index) for t in sketch.sides[seat]]
    claims, found = [0] * len(every), {}
    for lengths, index in sorted(ways, key=lambda way: min(way[0])):
        costs = [length + _CROWDED * count for length, count in zip(lengths, claims, strict=True)]
        pick = costs.index(min(costs))
        claims[pick] += 1
        found[index] = every[pick]
    return found


def _play_turn(sketch: Sketch) -> None:
    """Each seat begins with its units that are nearest to the enemy."""
    if not all(sketch.sides):
        return

    def distance(token: Token) -> float:
        return -ranked(sketch, token)[0][0]

    queues = [sorted([t for t in side if t.ready], key=distance) for side in sketch.sides]
    duties = assigned(sketch, 0) | assigned(sketch, 1)
    seat = sketch.next_seat
    while queues[0] or queues[1]:
        if not queues[seat]:
            seat = 1 - seat
        token = queues[seat].pop()
        if token.wounds:
            act(sketch, token, duties.get(token.index))
            seat = 1 - seat
