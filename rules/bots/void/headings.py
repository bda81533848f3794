"""Where a unit on a sketch goes by instinct, when it has no charge to make."""

from typing import NamedTuple

from rules.bots.void.posts import Post
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE, Token
from rules.void.scenarios import SCENARIOS
from rules.void.terrain import INCH

Ranked = list[tuple[float, int]]  # enemies' gaps and indexes, the nearest first

_NOTABLE = 10  # points: the least attack that is worth a change of course
_CORNERED = 3  # inches from an edge


class Way(NamedTuple):
    """Toward a point, for at most `length`."""

    x: float
    y: float
    length: float
    rushing: bool


def to_post(sketch: Sketch, token: Token, post: Post, fire: float) -> Way | None:
    """`fire`, here and below, is what its best shot is worth."""
    length, move = post.beyond(token) + token.spread + 0.3, token.troop.move
    if length < 0.8:
        return None
    late = length > move * (SCENARIOS.turns - sketch.turn)
    return Way(post.x, post.y, length, length > move and (late or fire < _NOTABLE))


def to_enemy(sketch: Sketch, token: Token, near: Ranked, fire: float) -> Way | None:
    if sketch.turn == SCENARIOS.turns:
        return None
    troop, against = token.troop, token.against
    _, gap, index = max([(against[n].best / (10 + max(0, gap)), gap, n) for gap, n in near])
    odds, quarry = against[index], sketch.tokens[index]
    length = gap - odds.reach
    if fire and (length < 0 or fire > 0.5 * odds.best * token.strength):
        return None
    if length < 0:
        length = max(0, gap - 3) * odds.shoots  # to find a line of sight
    rushing = length > troop.move and not (fire and odds.shoots) and fire < 0.25 * odds.best
    return Way(quarry.x, quarry.y, length, rushing)


def out_of_reach(
    sketch: Sketch, token: Token, near: Ranked, way: Way | None, fire: float
) -> Way | None:
    """The same way, but stopping short of the nearest enemy's charge, or backing out of it."""
    gap, index = near[0]
    enemy, troop = sketch.tokens[index], token.troop
    odds = enemy.against[token.index]
    spare, danger = gap - enemy.troop.charge - 1, odds.appeal * enemy.strength
    if enemy.foe != FREE or odds.shoots or danger < max(_NOTABLE, fire):
        return way
    if spare >= 0:
        return way and Way(way.x, way.y, min(way.length, spare), way.rushing and spare > troop.move)
    if -spare > (troop.move if fire > danger / 2 else troop.rush):
        return way
    layout, away = sketch.setup.layout, -spare / (gap + token.radius + enemy.radius + 0.1)
    x, y = token.x + (token.x - enemy.x) * away, token.y + (token.y - enemy.y) * away
    room = min(x, y, layout.width / INCH - x, layout.height / INCH - y)
    return way if room < _CORNERED else Way(x, y, -spare, -spare > troop.move)
