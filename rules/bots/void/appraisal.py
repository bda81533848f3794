"""What a unit's action is worth, with no lookahead: damage, threat, prospects and objectives."""

from math import exp

from rules.bots.void.posts import Post, posts, weight
from rules.bots.void.sketch import Sketch
from rules.bots.void.tokens import FREE, Token
from rules.void.scenarios import SCENARIOS

_NEXT_ATTACK = 0.4
_EACH_TURN_NEARER = 0.4  # of its best attack
_WATCHING = 0.4  # of the reaction fire that a hold may give
_WORST_THREAT = 0.25  # of each enemy's best attack, on whichever friend
_OWN_THREAT = 0.2  # of each enemy's attack on this unit
_LATER_ROUNDS = 1.2
_OBJECTIVE = 0.2  # of the points limit
_ON_STATION = {"annihilation": 0, "seize-ground": 0.15, "tower": 0.7}  # of the unit's cost


def menace(sketch: Sketch, token: Token, target: Token) -> float:
    """The points that a free unit could gain from one target when it next acts."""
    troop, odds, fire, charge = token.troop, token.against[target.index], 0.0, 0.0
    if troop.range and target.foe == FREE:
        standing = sketch.volley(token, target, False)
        moving = sketch.volley(token, target, True, troop.leap or troop.move)
        fire = max(standing, moving) * target.troop.worth
    slack = troop.charge - token.gap(target)
    if slack > -1 and odds.appeal > 0 and not (target.shell and token.ready):
        charge = odds.appeal * token.strength * (0.5 + token.arriving(slack) / 2)
        charge *= (0.8 if target.hold and token.ready else 1) * min(1, 1 + slack)
        charge *= 1 if sketch.sight(token, target) else 0.5
    return max(fire, charge)


def worst(sketch: Sketch, token: Token, spared: Token | None = None) -> float:
    """Its best attack on any enemy but one."""
    targets = sketch.sides[1 - token.seat] if token.foe == FREE else ()
    return max([menace(sketch, token, t) for t in targets if t is not spared], default=0)


class Appraisal:
    """For one unit. Scores are in points, and only their differences mean anything."""

    def __init__(self, before: Sketch, token: Token, boldness: float = 1) -> None:
        """`boldness` scales what attacks yet to come count for, against those of now."""
        self.before, self.index, self.boldness = before, token.index, boldness
        self.enemies = before.sides[1 - token.seat]
        self.turns_left = SCENARIOS.turns - before.turn
        self.elsewhere = {enemy.index: worst(before, enemy, token) for enemy in self.enemies}
        self.posts = posts(before.setup)
        friends = [friend for friend in before.sides[token.seat] if friend is not token]
        self.support = [sum([self._claim(t, post) for t in friends]) for post in self.posts]
        self.rivals = [[self._claim(t, post) for t in self.enemies] for post in self.posts]

    def score(self, after: Sketch) -> float:
        token = after.tokens[self.index]
        swing = after.lost[1 - token.seat] - after.lost[token.seat]
        value = swing - self._threat(after, token) + self._objectives(after, token)
        return value + self._prospects(after, token) if token.wounds else value

    def _threat(self, after: Sketch, token: Token) -> float:
        total = 0.0
        for enemy in after.sides[1 - token.seat]:
            if enemy.foe == FREE and (enemy.ready or self.turns_left):
                own = menace(after, enemy, token) if token.wounds else 0
                other = self.elsewhere[enemy.index] * enemy.strength
                total += _WORST_THREAT * max(own, other) + _OWN_THREAT * own
        return total

    def _prospects(self, after: Sketch, token: Token) -> float:
        """Against the enemies as they were, so that killing one never looks like a loss."""
        against, value = token.against, 0.0
        if token.foe != FREE:
            foe = after.tokens[token.foe]
            value = against[foe.index].grind * (_LATER_ROUNDS if self.turns_left else foe.ready)
        elif self.turns_left:
            best = max([menace(after, token, enemy) for enemy in self.enemies])
            value = _NEXT_ATTACK * self.boldness * best
        if token.hold and token.troop.range:
            coming = [e for e in self.enemies if e.ready and e.foe == FREE]
            shots = [after.volley(token, e, False, e.troop.move) * e.troop.worth for e in coming]
            value += _WATCHING * token.troop.nerve * max(shots, default=0)
        turns = min(3, self.turns_left)
        nearness = [
            against[e.index].best
            * (turns - max(0, token.gap(e) - against[e.index].reach) / token.troop.rush)
            for e in self.enemies
        ]
        haste = self.boldness * (0.3 if self.posts else 1) * (turns > 0)
        return value + _EACH_TURN_NEARER * haste * max(nearness)

    def _objectives(self, after: Sketch, token: Token) -> float:
        if not self.posts:
            return 0
        setup = after.setup
        claims = [self._claim(token, post) for post in self.posts]
        strengths = [after.tokens[enemy.index].strength for enemy in self.enemies]
        lead = 0.0
        for claim, support, rivals in zip(claims, self.support, self.rivals, strict=True):
            theirs = sum([rival * left for rival, left in zip(rivals, strengths, strict=True)])
            lead += (support + claim - theirs) / (support + claim + theirs + 30)
        return _OBJECTIVE * setup.points * lead + _ON_STATION[setup.scenario] * max(claims)

    def _claim(self, token: Token, post: Post) -> float:
        """Its weight at an objective: in full if it is there, and less the longer the way."""
        inside = post.inside(token)
        if inside == 1:
            return weight(token)
        turns = max(0, post.beyond(token) + token.radius) / token.troop.rush
        hope = 0.6 * exp(-turns) * (self.turns_left > 0 or token.ready)
        return weight(token) * (inside + (1 - inside) * hope)
