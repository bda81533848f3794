"""Playing a sketch on by instinct, and what the outcome is worth."""

from rules.bots.void.instinct import ranked
from rules.bots.void.nerves import activate, check_morale
from rules.bots.void.outlook import Outlook
from rules.bots.void.posts import Post, posts
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE, Token
from rules.void.scenarios import SCENARIOS

# What a win is worth, as a share of the points limit, and what each point traded is worth besides.
_STAKES = {"annihilation": (0.6, 0.5), "seize-ground": (1, 0.25), "tower": (1, 0.25)}
_SOONER = 0.3  # how much the outlook a turn earlier counts, since it owes less to guesswork
_FIRST_CLASH = 3  # the turn by which forces have usually met
_A_TURN_APART = 15  # inches
_FADE = 0.85  # each later turn's losses are that much less certain
_CROWDED = 9  # inches that a unit will go on, to an objective that no friend has claimed


def play_on(sketch: Sketch, outlook: Outlook, last: int) -> float:
    """In points, for the outlook's seat, after turn `last`. It uses both up."""
    setup, lost, seat = sketch.setup, sketch.lost, outlook.seat
    (winning, trust), traded, counted = _STAKES[setup.scenario], 0.0, 0.0
    chances = []
    while True:
        _play_turn(sketch, seat)
        margin = lost[1 - seat] - lost[seat]
        traded, counted, trust = traded + trust * (margin - counted), margin, trust * _FADE
        chances.append(outlook.after_turn(sketch))
        if sketch.turn >= last:
            break
        sketch.turn += 1
        sketch.next_seat = int(sketch.luck[-sketch.turn % len(sketch.luck)] > 0)
        for token in sketch.tokens:
            token.ready, token.hold, token.shell = True, False, False
    chance = chances[-1] + _SOONER * (chances[-2:][0] - chances[-1])
    return traded + winning * setup.points * chance


def horizon(sketch: Sketch) -> int:
    """The last turn to play. Later ones would add more noise than knowledge."""
    last = sketch.turn + 1
    if not posts(sketch.setup):  # nothing but a fight tells one future from another
        apart = min([ranked(sketch, token)[0][0] for token in sketch.sides[0]])
        last = max(_FIRST_CLASH, last + int(apart / _A_TURN_APART))
    return min(SCENARIOS.turns, last)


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
    check_morale(sketch)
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
            activate(sketch, token, duties.get(token.index), wary=seat == wary)
            check_morale(sketch)
            seat = 1 - seat
