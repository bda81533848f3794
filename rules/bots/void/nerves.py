"""Panic, rallying and flight on a sketch that is played on (V-MOR)."""

from math import hypot

from rules.bots.void.instinct import act
from rules.bots.void.posts import Post
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE, Token

_FLIGHT = 1.7  # moves, allowing for what is in the way


def check_morale(sketch: Sketch) -> None:
    """For each unit that the last action shook."""
    while sketch.shaken:
        index, likelihood = sketch.shaken.popitem()
        token = sketch.tokens[index]
        if _fails(sketch, token, 5, likelihood):
            token.firm, token.hold = 0, False


def activate(sketch: Sketch, token: Token, post: Post | None, *, wary: bool) -> None:
    """By instinct, unless it is panicked and fails to rally."""
    if token.firm < 1 and _fails(sketch, token, 6):
        _flee(sketch, token)
    else:
        token.firm = 1
        act(sketch, token, post, wary=wary)


def _fails(sketch: Sketch, token: Token, purpose: int, likelihood: float = 1) -> bool:
    risk = likelihood * (1 - token.troop.nerve)
    return not token.troop.unshakeable and sketch.die(token, purpose) > 1 - 2 * risk


def _flee(sketch: Sketch, token: Token) -> None:
    token.ready, token.firm = False, 0
    if token.foe != FREE:
        foe = sketch.tokens[token.foe]
        odds = token.against[foe.index]
        _, taken, _ = odds.exchange(token.models, foe.models, 1, 0, charged=False)
        token.foe = FREE
        sketch.disengage(token)
        sketch.hurt(token, taken * sketch.roll(foe))
    (x, y), flight = sketch.homes[token.index], _FLIGHT * token.troop.move
    if hypot(x - token.x, y - token.y) < flight:
        sketch.hurt(token, token.wounds)
    else:
        sketch.put(token, *token.stride(x, y, flight, rushing=True))
