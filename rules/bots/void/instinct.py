"""How a unit on a sketch acts when nobody thinks for it: the obvious thing.

The sketch's luck blurs its choices, or a plan could score by steering it into one exact blunder.
"""

from math import hypot
from typing import NamedTuple

from rules.bots.void import headings
from rules.bots.void.posts import Post
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE, Token

_GUARDED = 7  # inches beyond an objective's reach within which its holder will charge
_ON_THE_MOVE = 0.8  # what a shot keeps of its effect
_PILING_ON = 10  # points, for charging an enemy that is already in a fight


class Shot(NamedTuple):
    mark: Token
    wounds: float
    worth: float
    step: float  # how far it moves in first


def act(sketch: Sketch, token: Token, post: Post | None = None, *, wary: bool = False) -> None:
    """A `wary` unit is the bot's own, and keeps out of the reach of charges."""
    token.ready = False
    if token.foe != FREE:
        sketch.fight(token, sketch.tokens[token.foe], charged=False)
        return
    if not (near := ranked(sketch, token)):
        return
    troop, whim = token.troop, sketch.die(token, 1)
    shot = _best_shot(sketch, token, near, None if post else troop.move) if troop.range else None
    fire = shot.worth if shot else 0
    if _charge(sketch, token, near, troop.charge + whim, shot, post):
        return
    if post:
        way = headings.to_post(sketch, token, post, fire)
    else:
        way = headings.to_enemy(sketch, token, near, fire)
        if shot and shot.step:
            way = headings.Way(shot.mark.x, shot.mark.y, shot.step, rushing=False)
        if wary and not troop.reckless:
            way = headings.out_of_reach(sketch, token, near, way, fire)
    if way is None:
        _shoot(sketch, token, shot)
        return
    x, y, length, rushing = way
    astray = 1 if post else 3
    x, y = x + astray * sketch.die(token, 2), y + astray * sketch.die(token, 3)
    sketch.put(token, *token.stride(x, y, length * (1 + whim / 5), rushing=rushing))
    sketch.provoke(token)
    if shot and length == shot.step and shot.mark.wounds:
        _shoot(sketch, token, shot)
    elif shot and not (rushing or wary or post) and shot.mark.wounds:
        _shoot(sketch, token, shot._replace(wounds=_ON_THE_MOVE * shot.wounds))
    elif not rushing:
        follow_up(sketch, token, post)


def follow_up(sketch: Sketch, token: Token, post: Post | None = None) -> None:
    """After a move."""
    if token.wounds:
        near = ranked(sketch, token)
        shot = _best_shot(sketch, token, near, None, moved=True) if token.troop.range else None
        if not _charge(sketch, token, near, token.troop.lunge, shot, post):
            _shoot(sketch, token, shot)


def ranked(sketch: Sketch, token: Token) -> headings.Ranked:
    x, y, radius = token.x, token.y, token.radius
    enemies = sketch.sides[1 - token.seat]
    return sorted([(hypot(e.x - x, e.y - y) - radius - e.radius, e.index) for e in enemies])


def _shoot(sketch: Sketch, token: Token, shot: Shot | None) -> None:
    if shot is None:
        token.hold = True
    elif token.wounds:
        sketch.hurt(shot.mark, shot.wounds * sketch.roll(token))


def _best_shot(
    sketch: Sketch, token: Token, near: headings.Ranked, move: float | None, *, moved: bool = False
) -> Shot | None:
    """Of those that V-SHT-2 allows, from where it stands or after closing by `move`."""
    best, most, reach = None, 0.0, token.troop.range + (move or 0)
    for gap, index in near:
        if gap > reach:
            break
        enemy = sketch.tokens[index]
        if enemy.foe != FREE:
            continue
        wounds, step = sketch.volley(token, enemy, moved), 0.0
        if move and gap > 1:
            closer = min(move, gap - 1)
            if (nearer := sketch.volley(token, enemy, True, closer)) > wounds:
                wounds, step = nearer, closer
        if (worth := wounds * enemy.troop.worth) > most:
            best, most = Shot(enemy, wounds, worth, step), worth
        if sketch.sight(token, enemy) == 1 and not enemy.troop.swarm:
            break
    return best


def _charge(
    sketch: Sketch,
    token: Token,
    near: headings.Ranked,
    reach: float,
    shot: Shot | None,
    post: Post | None,
) -> bool:
    """Make the best charge, if it beats shooting. Its target may be shot first."""
    prey, most, arriving = None, shot.worth if shot else 0, 0.0
    for gap, index in near:
        if gap > reach:
            break
        enemy = sketch.tokens[index]
        slack = reach - gap * token.pace(enemy.x, enemy.y)
        if slack < 0 or enemy.shell or not (sketch.sight(token, enemy) or slack > 2):
            continue
        share = token.arriving(slack)
        if token.troop.reckless:
            prey, arriving = enemy, share
            break
        if post and post.beyond(enemy) > _GUARDED:
            continue
        gain = token.against[index].appeal * token.strength + _PILING_ON * (enemy.foe != FREE)
        gain = gain * (0.5 + share / 2) + (shot.worth if shot and shot.mark is enemy else 0)
        if gain > most:
            prey, most, arriving = enemy, gain, share
    if prey is None:
        return False
    if shot and shot.mark is prey:
        _shoot(sketch, token, shot)
    sketch.charge(token, prey, arriving)
    return True
