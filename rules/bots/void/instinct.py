"""How a unit on a sketch acts when nobody thinks for it: the obvious thing.

The sketch's luck blurs its choices, or a plan could score by steering it into one exact blunder.
"""

from math import hypot

from rules.bots.void.posts import Post
from rules.bots.void.sketch import FREE, Sketch, Token
from rules.void.scenarios import SCENARIOS
from rules.void.terrain import INCH

Ranked = list[tuple[float, int]]  # enemies' gaps and indexes, the nearest first

_DANGER = 10  # points
_WORTH_FIRING = 10  # points
_GUARDED = 7  # how far beyond an objective's reach its holder will charge


def act(sketch: Sketch, token: Token, post: Post | None = None, *, wary: bool = False) -> None:
    token.ready = False
    if token.foe != FREE:
        sketch.fight(token, sketch.tokens[token.foe], charged=False)
        return
    if not (near := ranked(sketch, token)):
        return
    mark, wounds = _mark(sketch, token, near, False)
    fire = wounds * mark.troop.worth if mark else 0
    whim = sketch.die(token, 1)
    prey, share = _prey(sketch, token, near, token.troop.charge + whim, fire, post)
    way = (
        None
        if prey
        else _to_post(sketch, token, post, fire)
        if post
        else _hunt(sketch, token, fire)
    )
    if wary and not prey and not post and not token.troop.reckless:
        way = _out_of_reach(sketch, token, near, way, fire)
    if way:
        x, y, length, rushing = way
        astray = 1 if post else 3
        x, y = x + astray * sketch.die(token, 2), y + astray * sketch.die(token, 3)
        sketch.put(token, *stride(token, x, y, length * (1 + whim / 5), rushing=rushing))
        sketch.provoke(token)
        if not rushing:
            follow_up(sketch, token, post)
    else:
        _attack(sketch, token, mark, wounds, prey, share)


def follow_up(sketch: Sketch, token: Token, post: Post | None = None) -> None:
    """After a move."""
    near = ranked(sketch, token) if token.wounds else []
    mark, wounds = _mark(sketch, token, near, True)
    fire = wounds * mark.troop.worth if mark else 0
    prey, share = _prey(sketch, token, near, token.troop.lunge, fire, post)
    _attack(sketch, token, mark, wounds, prey, share)


def ranked(sketch: Sketch, token: Token) -> Ranked:
    x, y, radius = token.x, token.y, token.radius
    enemies = sketch.sides[1 - token.seat]
    return sorted([(hypot(e.x - x, e.y - y) - radius - e.radius, e.index) for e in enemies])


def stride(
    token: Token, x: float, y: float, length: float, *, rushing: bool
) -> tuple[float, float]:
    """Where it gets to by going at most `length` toward a point."""
    dx, dy = x - token.x, y - token.y
    apart = hypot(dx, dy) or 1
    most = token.troop.rush if rushing else token.troop.move
    share = min(length, most, apart) / apart
    share = min(share, most / apart / token.pace(token.x + dx * share, token.y + dy * share))
    return token.x + dx * share, token.y + dy * share


def _attack(
    sketch: Sketch,
    token: Token,
    mark: Token | None,
    wounds: float,
    prey: Token | None,
    share: float,
) -> None:
    if mark and prey in (None, mark):
        sketch.hurt(mark, wounds * sketch.roll(token))
    if prey:
        sketch.charge(token, prey, share)
    token.hold = not mark and not prey


def _mark(sketch: Sketch, token: Token, near: Ranked, moved: bool) -> tuple[Token | None, float]:
    """The best target that V-SHT-2 allows, and the wounds that it would take."""
    mark, most, wounds, reach = None, 0.0, 0.0, token.troop.range
    for gap, index in near if reach else ():
        enemy = sketch.tokens[index]
        if gap > reach:
            break
        if enemy.foe == FREE and (done := sketch.volley(token, enemy, moved)):
            if done * enemy.troop.worth > most:
                mark, most, wounds = enemy, done * enemy.troop.worth, done
            if sketch.sight(token, enemy) == 1 and not enemy.troop.swarm:
                break
    return mark, wounds


def _prey(
    sketch: Sketch, token: Token, near: Ranked, reach: float, fire: float, post: Post | None
) -> tuple[Token | None, float]:
    """The best charge that beats shooting, and the share of its models that would arrive."""
    prey, most, arriving, reckless = None, 0.0, 0.0, token.troop.reckless
    for gap, index in near:
        if gap > reach:
            break
        enemy = sketch.tokens[index]
        slack = reach - gap * token.pace(enemy.x, enemy.y)
        if slack < 0 or enemy.shell or not sketch.sight(token, enemy):
            continue
        share = token.arriving(slack)
        if reckless:
            return enemy, share
        if post and post.beyond(enemy) > _GUARDED:
            continue
        appeal = token.against[index].appeal * token.strength + 10 * (enemy.foe != FREE)
        if (gain := appeal * (0.5 + share / 2) - fire / 2) > most:
            prey, most, arriving = enemy, gain, share
    return prey, arriving


Way = tuple[float, float, float, bool]  # toward a point, how far, and whether at a rush


def _out_of_reach(
    sketch: Sketch, token: Token, near: Ranked, way: Way | None, fire: float
) -> Way | None:
    """The same way, but stopping short of the nearest enemy's charge, or backing out of it."""
    gap, index = near[0]
    enemy, troop = sketch.tokens[index], token.troop
    spare = gap - enemy.troop.charge - 1
    danger = enemy.against[token.index].appeal * enemy.strength
    if enemy.foe != FREE or danger < _DANGER or enemy.against[token.index].shoots:
        return way
    if spare >= 0:
        return way and (way[0], way[1], min(way[2], spare), way[3] and spare > troop.move)
    if -spare > (troop.move if fire > danger / 2 else troop.rush):
        return way
    layout, away = sketch.setup.layout, -spare / (gap + token.radius + enemy.radius + 0.1)
    x, y = token.x + (token.x - enemy.x) * away, token.y + (token.y - enemy.y) * away
    cornered = not (3 < x < layout.width / INCH - 3 and 3 < y < layout.height / INCH - 3)
    return way if cornered else (x, y, -spare, -spare > troop.move)


def _to_post(sketch: Sketch, token: Token, post: Post, fire: float) -> Way | None:
    length = post.beyond(token) + token.radius - token.troop.base + 0.3
    if length < 0.8:
        return None
    late = length > token.troop.move * (SCENARIOS.turns - sketch.turn)
    return post.x, post.y, length, length > token.troop.move and (late or fire < _WORTH_FIRING)


def _hunt(sketch: Sketch, token: Token, fire: float) -> Way | None:
    troop, against = token.troop, token.against
    quarry = max(
        sketch.sides[1 - token.seat], key=lambda e: against[e.index].best / (token.gap(e) + 10)
    )
    odds, gap = against[quarry.index], token.gap(quarry)
    length = gap - odds.reach
    if not odds.shoots:
        return quarry.x, quarry.y, max(length, 0), length > troop.move
    if fire and (length < 0 or fire > 0.6 * odds.volley * token.strength):
        return None
    rushing = not fire and gap - troop.move > troop.range and length > troop.move
    return quarry.x, quarry.y, length if length > 0 else max(0, gap - 3), rushing
