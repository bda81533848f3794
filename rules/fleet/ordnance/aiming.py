"""The tool that points a salvo, at launch or when boarding torpedoes turn (F-TRP-1, F-TRP-8)."""

from math import asin, degrees

from msgspec.structs import replace

from rules.fleet.deciding import wished_point
from rules.fleet.lengths import CM, LARGE_BASE, SALVO_RADIUS
from rules.fleet.ordnance.encounters import first_phenomenon, is_boarding, stops_for_ship
from rules.fleet.ordnance.strikes import expected_damage
from rules.fleet.space import HEADINGS, apart, astride, bow, reaches, spot, to_edge, turn_between
from rules.fleet.state import Flight, Ship, State
from rules.geometry.shapes import Point, bearing, project
from rules.kernel.lazy import lazy
from rules.kernel.prompts import Draft, Overlay, Preview, Refusal, Tone

STEERS = 45
MOVES_AHEAD = 3  # how far the track is drawn, and a target thought worth a salvo


def launch_swing(speed: int) -> int:
    """The first move must end wholly inside the arc."""
    return int(45 - degrees(asin(SALVO_RADIUS / speed)))


def track(state: State, salvo: Flight, moves: int = 1) -> tuple[Point, Point]:
    start = spot(salvo)
    length = min(
        _run(state, salvo, salvo.facing, moves), to_edge(state.setup, start, HEADINGS[salvo.facing])
    )
    return start, project(start, salvo.facing, length)


def _run(state: State, salvo: Flight, angle: int, moves: int) -> float:
    """How far it gets in these moves, before any phenomenon destroys it."""
    sky, length = state.setup.sky, moves * salvo.speed
    return (
        min(length, first_phenomenon(sky, salvo, spot(salvo), HEADINGS[angle])[0])
        if sky.solids
        else length
    )


class Aim:
    """`left` and `right` bound the turn from the salvo's own facing."""

    def __init__(self, state: State, salvo: Flight, left: int, right: int, rule: str) -> None:
        self.state = state
        self.salvo = salvo
        self.left = left
        self.right = right
        self.rule = rule
        self.taken: int | None = None  # the heading of a split salvo's other part (F-TRP-6)

    def _nearest_legal(self, angle: int) -> int:
        facing = self.salvo.facing
        turn = min(self.right, max(self.left, turn_between(facing, angle)))
        closed = {self.taken, *self._at_own_hulks, *self._at_the_same_target}
        if (facing + turn) % 360 in closed:
            turns = [
                n for n in range(self.right, self.left - 1, -1) if (facing + n) % 360 not in closed
            ]
            return (facing + min(turns, key=lambda n: abs(n - turn))) % 360
        return (facing + turn) % 360

    @lazy
    def _at_own_hulks(self) -> list[int]:
        """F-HLK-4: the headings that it may not take, so long as others are left."""
        hulks = [ship for ship in self.state.ships if ship.wrecked and ship.seat == self.salvo.seat]
        if not hulks:
            return []
        angles = [(self.salvo.facing + turn) % 360 for turn in range(self.left, self.right + 1)]
        barred = [
            angle for angle in angles if any(s in hulks for s in self.in_the_way(angle, 1)[:1])
        ]
        return barred if len(barred) < len(angles) - 1 else []

    @lazy
    def _at_the_same_target(self) -> list[int]:
        """F-TRP-6: the headings that lead to the target of a split salvo's other part."""
        if self.taken is None or (target := self.target(self.taken)) is None:
            return []
        angles = [(self.salvo.facing + turn) % 360 for turn in range(self.left, self.right + 1)]
        barred = [angle for angle in angles if self.target(angle) is target]
        return barred if len({*barred, *self._at_own_hulks}) < len(angles) else []

    def target(self, angle: int) -> Ship | None:
        return next(iter(self.in_the_way(angle, MOVES_AHEAD)), None)

    def can_part(self) -> bool:
        """F-TRP-6: not if one ship fills the whole arc."""
        left, right = [self.target((self.salvo.facing + n) % 360) for n in (self.left, self.right)]
        return left is None or left is not right

    def in_the_way(self, angle: int, moves: int) -> list[Ship]:
        """The ships that it would meet if none of them moved, nearest first."""
        state, salvo, start, heading = self.state, self.salvo, spot(self.salvo), HEADINGS[angle]
        length, radius = _run(state, salvo, angle, moves), salvo.radius
        met = [
            (distance, ship)
            for ship in astride(start, heading, state.ships, radius + LARGE_BASE)
            if (distance := reaches(start, heading, ship, radius + ship.radius)) <= length
            and stops_for_ship(state, salvo, ship)
        ]
        return [ship for _, ship in sorted(met, key=lambda pair: pair[0])]

    @lazy
    def _enemies(self) -> list[Ship]:
        """The nearest few, with escorts thought further off."""
        state, salvo = self.state, self.salvo
        return sorted(
            state.side(1 - salvo.seat),
            key=lambda ship: apart(salvo, ship) + 15 * CM * (state.profile(ship).hits == 1),
        )[:4]

    @lazy
    def worthwhile(self) -> int | None:
        """A heading that promises an enemy, and no friend."""
        moves = 2 + 2 * is_boarding(self.salvo)
        for enemy in self._enemies:
            angle = self._nearest_legal(bearing(spot(self.salvo), spot(enemy)))
            met = self.in_the_way(angle, moves)
            if met and all(ship.seat != self.salvo.seat for ship in met):
                return angle
        return None

    @lazy
    def proposal(self) -> int:
        if self.worthwhile is not None:
            return self.worthwhile
        salvo, wish = self.salvo, self.salvo.facing
        if self._enemies and is_boarding(salvo):
            wish = bearing(spot(salvo), spot(self._enemies[0]))
        angles = (self._nearest_legal(wish + turn) for turn in (0, 20, -20, 45, -45, 90, -90))
        clear = (angle for angle in angles if _run(self.state, salvo, angle, 1) == salvo.speed)
        return next(clear, self._nearest_legal(wish))

    def solve(self, draft: Draft) -> Draft:
        wish = draft.face or wished_point(self.state, draft, self.rule)
        angle = self._nearest_legal(bearing(spot(self.salvo), wish)) if wish else self.proposal
        return Draft(draft.option, angle=angle)

    def check(self, draft: Draft) -> None:
        if draft.angle is None:
            raise Refusal(self.rule, "Give the salvo an angle.")
        if draft.angle == self.taken:
            raise Refusal("F-TRP-6", "The two parts of a split salvo need different headings.")
        if draft.angle in self._at_the_same_target:
            raise Refusal("F-TRP-6", "The two parts of a split salvo need different targets.")
        if draft.angle in self._at_own_hulks:
            raise Refusal("F-HLK-4", "Torpedoes may not be aimed at a hulk of your own.")
        turn = turn_between(self.salvo.facing, draft.angle)
        if not self.left <= turn <= self.right:
            side, most = ("right", self.right) if turn > self.right else ("left", -self.left)
            raise Refusal(self.rule, f"That is {abs(turn)}° {side}; the most is {most}°.")

    def show(self, draft: Draft) -> Preview:
        if draft.angle is None:
            return Preview()
        state, start, facing = self.state, spot(self.salvo), self.salvo.facing
        salvo, turn = replace(self.salvo, facing=draft.angle), turn_between(facing, draft.angle)
        end, sides = project(start, draft.angle, salvo.speed), (draft.angle - 90, draft.angle + 90)
        lane = [project(at, side, salvo.radius) for at in (start, end) for side in sides]
        fan = (start, *bow(start, facing + self.left, facing + self.right, salvo.speed))
        overlays = [
            Overlay("shape", fan, look="fan"),
            Overlay("shape", (lane[0], lane[2], lane[3], lane[1]), tone="good"),
            Overlay("line", track(state, salvo, MOVES_AHEAD), look="track"),
        ]
        label = f"{abs(turn)}° {'right' if turn > 0 else 'left'}" if turn else "Dead ahead"
        now = self.in_the_way(draft.angle, 1)
        for ship in self.in_the_way(draft.angle, MOVES_AHEAD):
            damage = f"about {expected_damage(state, salvo, ship):.1f} damage"
            text = damage if ship in now else "if it stays"
            friend = ship.seat == salvo.seat
            tone: Tone = "bad" if friend else "good" if ship in now else "warn"
            overlays.append(Overlay("ring", (spot(ship),), ship.radius + 400, tone, text))
        label += f" · strikes {now[0].name}" if now else ""
        if (run := _run(state, salvo, draft.angle, 1)) < salvo.speed:
            overlays.append(
                Overlay(
                    "ring", (project(start, draft.angle, run),), salvo.radius, "bad", "Lost here"
                )
            )
        return Preview(label=label, overlays=overlays)
