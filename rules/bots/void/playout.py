"""Playing a sketch on by instinct, and what the outcome is worth."""

from math import erf, sqrt

from rules.bots.void.instinct import act, ranked
from rules.bots.void.posts import Post, held, posts
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE, Token
from rules.void.scenarios import SCENARIOS

_WINNING = 0.6  # of the points limit
_SWING = 0.12  # of the points limit: how far one turn usually moves the lead
_FIRST_CLASH = 3  # the turn by which forces have usually met
_A_TURN_APART = 15  # inches
_KEPT = 0.5  # the share of later turns for which an objective stays with its holder
_FADE = 0.85  # each later turn's losses are that much less certain
_OBJECTIVE_TURN = 0.1  # of the points limit, for holding one objective for one turn
_TOWER = 0.4  # of the points limit
_CROWDED = 9  # inches that a unit will go on, to an objective that no friend has claimed


def play_on(sketch: Sketch, seat: int, lead: float, last: int) -> float:
    """In points, after turn `last`, for a seat that had this lead. It uses the sketch up."""
    setup, lost = sketch.setup, sketch.lost
    value, counted, trust = 0.0, 0.0, 0.5 if posts(setup) else 1.0
    stormed = []
    while True:
        _play_turn(sketch, seat)
        margin = lost[1 - seat] - lost[seat]
        value, counted, trust = value + trust * (margin - counted), margin, trust * _FADE
        if setup.scenario == "seize-ground" and sketch.turn >= SCENARIOS.scoring_from:
            turns = 1 + _KEPT * (SCENARIOS.turns - last) * (sketch.turn == last)
            value += turns * _OBJECTIVE_TURN * setup.points * held(sketch, seat)
        elif setup.scenario == "tower" and sketch.turn >= SCENARIOS.tower_from:
            stormed.append(held(sketch, setup.attacker))
        if sketch.turn >= last:
            break
        sketch.turn += 1
        sketch.next_seat = int(sketch.luck[-sketch.turn % len(sketch.luck)] > 0)
        for token in sketch.tokens:
            token.ready, token.hold, token.shell, token.firm = True, False, False, 1
    if stormed:
        taken = (max(stormed) + sum(stormed) / len(stormed)) / 2
        value += _TOWER * setup.points * (taken if seat == setup.attacker else -taken)
    if not posts(setup):
        return value / 2 + _WINNING * setup.points * _chance_to_win(sketch, seat, lead)
    return value


def horizon(sketch: Sketch) -> int:
    """The last turn to play. Later ones would add more noise than knowledge."""
    decisive = SCENARIOS.tower_from if sketch.setup.scenario == "tower" else _FIRST_CLASH
    apart = min([ranked(sketch, token)[0][0] for token in sketch.sides[0]])
    return min(SCENARIOS.turns, max(decisive, sketch.turn + 1 + int(apart / _A_TURN_APART)))


def _chance_to_win(sketch: Sketch, seat: int, lead: float) -> float:
    """V-SCN-2, by a normal curve. A draw counts for a little."""
    lead += sketch.lost[1 - seat] - sketch.lost[seat]
    for token in sketch.tokens:
        if token.troop.count == 1 and token.wounds >= 1:  # a wounded model scores nothing
            hurt = (token.troop.wounds - token.wounds) * token.troop.worth
            lead += 0.6 * hurt * (1 if token.seat == seat else -1)
    needed = 0.7 * SCENARIOS.draw_margin * sketch.setup.points
    unplayed = (0.3 + SCENARIOS.turns - sketch.turn) * (_SWING * sketch.setup.points) ** 2
    return (1 + erf((lead - needed) / sqrt(2 * (unplayed + sketch.doubt)))) / 2


def assigned(sketch: Sketch, seat: int) -> dict[int, Post]:
    """An objective for each of a seat's units, by index. The nearest have first pick."""
    every = posts(sketch.setup)
    if not every:
        return {}
    ways = [
        ([post.beyond(t) + 3 * sketch.die(t, n) for n, post in enumerate(every, 1)], t.index)
        for t in sketch.sides[seat]
    ]
    claims, found = [0] * len(every), {}
    for lengths, index in sorted(ways, key=lambda way: min(way[0])):
        costs = [length + _CROWDED * count for length, count in zip(lengths, claims, strict=True)]
        pick = costs.index(min(costs))
        claims[pick] += 1
        found[index] = every[pick]
    return found


def _play_turn(sketch: Sketch, wary: int) -> None:
    """Each seat begins with its units that have most to gain."""
    if not all(sketch.sides):
        return

    def urgency(token: Token) -> float:
        if token.foe != FREE:
            return 0
        near, troop = ranked(sketch, token), token.troop
        reach = max(troop.charge, troop.range + troop.move)
        gain = max([token.against[n].best for gap, n in near[:2] if gap < reach], default=0)
        return gain * token.strength * (1 + sketch.die(token, 4) / 2) - near[0][0] / 4

    queues = [sorted([t for t in side if t.ready], key=urgency) for side in sketch.sides]
    duties = assigned(sketch, 0) | assigned(sketch, 1)
    seat = sketch.next_seat
    while queues[0] or queues[1]:
        if not queues[seat]:
            seat = 1 - seat
        token = queues[seat].pop()
        if token.wounds:
            act(sketch, token, duties.get(token.index), wary=seat == wary)
            seat = 1 - seat
